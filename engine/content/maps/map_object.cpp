#include "engine/content/library.hpp"
#include "engine/content/maps/map_parts.hpp"
#include "engine/content/tilesets/width_change.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {

/// What the instances of a template start from.
struct ObjectTemplate {
    Path file;
    MapObject object;
    std::shared_ptr<const Tileset> tileset;
    std::vector<Gap> gaps;

    static ObjectTemplate load(Library& library, const Path& path, Painted painted);
};

namespace {

Gid gid_of(const Node& node) {
    return static_cast<Gid>(node["gid"].as_int64());
}

/// `object` with all that `node` overrides, but for its tile.
MapObject overridden(const MapObject& base, const Node& node) {
    const std::string& name = node["name"].as_string();
    const std::string& type = class_of(node);
    return {.node = node.id,
            .id = node["id"].as_int(),
            .name = name.empty() ? base.name : name,
            .type = type.empty() ? base.type : type,
            .shape = shape_of(node, base.shape),
            .visible = node["visible"].as_bool(base.visible),
            .opacity = std::clamp(static_cast<float>(node["opacity"].as_double(base.opacity)), 0.F, 1.F),
            .tile = base.tile,
            .properties = properties_of(node)};
}

std::string place_of(const Layer& layer, const Node& object) {
    return fmt::format("layer \"{}\", object {}", layer.name, object["id"].as_int());
}

/// A template's tile is read as those of the map are.
std::shared_ptr<const ObjectTemplate> template_for(Library& library, const Map& map, const Path& path) {
    auto usual = template_as_painted(library, path, Painted::Before);
    const auto was_painted_after = [&](const MapTileset& listed) {
        return listed.tileset && listed.tileset->width_change && listed.tileset->file == usual->tileset->file &&
               reading_of(*listed.tileset) == Painted::After;
    };
    if (!usual->tileset || std::ranges::none_of(map.tilesets, was_painted_after))
        return usual;
    return template_as_painted(library, path, Painted::After);
}

const ObjectTemplate* template_of(Library& library, Map& map, const Layer& layer, const Node& node) {
    const std::string& reference = node["template"].as_string();
    if (reference.empty())
        return nullptr;
    const auto [entry, is_new] = map.templates.try_emplace(resolve_reference(map.file, reference));
    if (is_new) {
        try {
            entry->second = template_for(library, map, entry->first);
            add_gaps(map, entry->second->gaps);
        } catch (const Error& failure) {
            add_gaps(map, {file_gap(map.file, place_of(layer, node), "template", entry->first, failure)});
        }
    }
    return entry->second.get();
}

/// A tile object with no size takes that of its tile, and the tile gives a type and properties.
void inherit_from_tile(const Map& map, MapObject& object) {
    const Vec2 natural = picture_size(map, object.tile);
    for (const int axis : {0, 1})
        if (object.shape.size[axis] == 0)
            object.shape.size[axis] = natural[axis];
    if (!object.tile.tile)
        return;
    if (object.type.empty())
        object.type = object.tile.tile->type;
    inherit(object.properties, object.tile.tile->properties, object.tile.tileset->file, map.file);
}

} // namespace

ObjectTemplate ObjectTemplate::load(Library& library, const Path& path, Painted painted) {
    const auto file = library.file(path, FileKind::Template);
    const Node& node = file->root["object"].as_node();
    ObjectTemplate made{path, overridden({}, node)};
    const Value& listed = file->root["tileset"];
    const Path source = resolve_reference(path, listed["source"].as_string());
    if (source.empty())
        return made;
    const Gid gid = gid_of(node);
    const auto id = static_cast<int>((gid & ~all_flips) - listed["firstgid"].as_int64(1));
    try {
        made.tileset = tileset_listed(library, listed.as_node(), path, painted);
        if (made.tileset->width_change && made.tileset->width_change->is_only_new(id))
            made.tileset = tileset_listed(library, listed.as_node(), path, Painted::After);
    } catch (const Error& failure) {
        made.gaps.push_back(file_gap(path, "", "tileset", source, failure));
        return made;
    }
    made.gaps = made.tileset->gaps;
    made.object.tile = {made.tileset.get(), made.tileset->tile(id), gid & all_flips};
    return made;
}

std::shared_ptr<const ObjectTemplate> template_as_painted(Library& library, const Path& path, Painted painted) {
    return library.get<ObjectTemplate>(path, painted == Painted::After ? "painted after" : "",
                                       [&] { return ObjectTemplate::load(library, path, painted); });
}

const Tileset* tileset_of(const ObjectTemplate& held) {
    return held.tileset.get();
}

void inherit(Properties& properties, const Properties& inherited, const Path& from, const Path& to) {
    for (const Property& offered : inherited) {
        if (std::ranges::find(properties, offered.name, &Property::name) != properties.end())
            continue;
        properties.push_back(offered);
        if (offered.type == "file" && from != to && !offered.value.as_string().empty())
            properties.back().value = make_reference(to, resolve_reference(from, offered.value.as_string()));
    }
}

MapObject compile_object(Library& library, Map& map, const Layer& layer, const Node& node) {
    const ObjectTemplate* const base = template_of(library, map, layer, node);
    MapObject object = base ? overridden(base->object, node) : overridden({}, node);
    if (base)
        inherit(object.properties, base->object.properties, base->file, map.file);
    if (const Gid gid = gid_of(node); gid != 0) {
        object.tile = map.tile(gid);
        if (is_unknown_gid(map, gid))
            note_unknown_gid(map, node.id, place_of(layer, node), gid, 0);
    }
    if (object.shape.kind == ShapeKind::Tile)
        inherit_from_tile(map, object);
    object.bounds = bounds_of(object_outline(map, layer, object));
    return object;
}

} // namespace bramble
