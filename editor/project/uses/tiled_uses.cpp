// The uses in maps, tilesets and templates.

#include "editor/project/uses/use_finder.hpp"
#include "engine/content/maps/map.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/entity_reader.hpp"
#include "engine/story/objects/object_type.hpp"
#include "engine/tiled/codec/parts.hpp"
#include "engine/tiled/references.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// A tile or template without a type may lend its properties to an object of any.
const Field* field_of_any_type(std::string_view key) {
    for (const ObjectType& type : object_types())
        if (const Field* const field = find_field(type.fields, key))
            return field;
    return nullptr;
}

class TiledFinder {
public:
    explicit TiledFinder(UseFinder& finder) : finder_(finder), is_map_(finder.file.kind == FileKind::Map) {
        if (!is_map_)
            return;
        finder_.maps = {finder.file.path};
        map_ = finder.library.get<Map>(finder.file.path);
        for (const Layer& layer : map_->layers)
            for (const MapObject& object : layer.objects)
                objects_.push_back(&object);
    }

    void find() {
        walk(finder_.file.root, root_kind(finder_.file.kind), false);
        finder_.object = 0;
        for_each_reference(finder_.file, path_properties(), [&](const Reference& reference) {
            const Node& holder = reference.holder;
            if (seen_.contains(holder.find(reference.key)))
                return;
            finder_.place = reference.key == "value"
                                ? "property " + holder["name"].as_string()
                                : std::string(reference.key == "source" ? "tilesets" : reference.key);
            finder_.visit(finder_.use(reference.kind, reference.target), holder, reference.key);
        });
    }

private:
    using FieldFor = FunctionRef<const Field*(std::string_view)>;

    void walk(const Node& node, NodeKind kind, bool in_tile) {
        if (kind == NodeKind::Map) {
            finder_.place = "map properties";
            own_properties(node, {}, true, [](std::string_view key) { return find_field(map_property_fields(), key); });
        } else if (kind == NodeKind::Object && is_map_ && !in_tile && next_object_ < objects_.size()) {
            placed_object(node, *objects_[next_object_++]);
        } else if (kind == NodeKind::Tile || (kind == NodeKind::Object && !in_tile)) {
            model(node, kind);
        }
        for_each_child(node, kind, [&](const Node& child, NodeKind child_kind) {
            if (child_kind != NodeKind::Property)
                walk(child, child_kind, in_tile || kind == NodeKind::Tile);
        });
    }

    void own_properties(const Node& owner, const Value& map, bool with_files, FieldFor field_for) {
        const auto visit = [&](std::string_view name, const Node& holder, std::string_view key) {
            const Field* const field = field_for(name);
            if (!field || (is_file_kind(field->kind) && !with_files))
                return;
            seen_.insert(holder.find(key));
            finder_.value(*field, holder, key, map);
        };
        for (const Value& entry : owner["properties"].as_list())
            visit(entry["name"].as_string(), entry.as_node(), "value");
        for (const Member& old : owner["properties"].as_node().members)
            visit(old.key, owner["properties"].as_node(), old.key);
    }

    /// A tile or a template's object. Its paths are left to `for_each_reference`.
    void model(const Node& node, NodeKind kind) {
        const ObjectType* const type = find_object_type(class_of(node));
        if (!node.has("properties") || (!type && !class_of(node).empty()))
            return;
        finder_.place = kind == NodeKind::Tile ? place_of(node, kind) : "its object";
        finder_.object = 0;
        own_properties(node, property(properties_of(node), "map"), false, [&](std::string_view key) {
            return type ? find_field(type->fields, key) : field_of_any_type(key);
        });
    }

    void placed_object(const Node& node, const MapObject& object) {
        const ObjectType* const type = find_object_type(object.type);
        if (object.name.empty() && (!type || object.properties.empty()))
            return;
        finder_.place = trimmed(place_of(object));
        finder_.object = object.id;
        if (!object.name.empty()) {
            Use named = finder_.use(object.type == "spawn" ? FieldKind::Spawn : FieldKind::Object, object.name);
            named.declares = true;
            finder_.visit(named, node, "name");
        }
        if (!type)
            return;
        own_properties(node, property(object.properties, "map"), true,
                       [&](std::string_view key) { return find_field(type->fields, key); });
        inherited(node, object, type->fields);
    }

    /// What means something else on this object than where it was written: a spawn on a map of the object's own
    /// choosing, and a path given as plain text, which starts from the map.
    void inherited(const Node& node, const MapObject& object, Fields fields) const {
        const Properties own = properties_of(node);
        for (const Property& given : object.properties) {
            const Field* const field = find_field(fields, given.name);
            const std::string_view text = trimmed(given.value.as_string());
            if (!field || text.empty() || !property(own, given.name).is_null())
                continue;
            Use use = finder_.use(field->kind, text, Spelling::Inherited);
            if (field->kind == FieldKind::Spawn && !property(own, "map").is_null())
                use.maps = finder_.destination(property(own, "map"));
            else if (is_file_kind(field->kind) && given.type != "file")
                use.name = resolve_reference(finder_.file.path, text);
            else
                continue;
            finder_.visit(use, node, given.name);
        }
    }

    UseFinder& finder_;
    bool is_map_;
    MapRef map_;
    /// The map's objects as the game sees them, in the order in which the walk meets their nodes.
    std::vector<const MapObject*> objects_;
    std::size_t next_object_ = 0;
    std::set<const Value*> seen_;
};

} // namespace

void find_in_tiled_file(UseFinder& finder) {
    TiledFinder(finder).find();
}

} // namespace bramble::editor
