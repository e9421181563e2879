#include "editor/commands/story/copies.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/story/warps.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace bramble::editor {
namespace {

/// Hands out names that no object of a map has.
class FreeNames {
public:
    void take(std::string_view name) { taken_.emplace(name); }

    /// "Guard" gives "Guard 2", "Guard 2" gives "Guard 3", and "to_cave" gives "to_cave_2".
    std::string after(const std::string& name) {
        constexpr std::size_t most_digits = 9;
        const std::size_t digits = std::min(name.size() - (name.find_last_not_of("0123456789") + 1), most_digits);
        std::string stem = name.substr(0, name.size() - digits);
        const int own = digits == 0 ? 1 : std::stoi(name.substr(stem.size()));
        if (digits == 0)
            stem += name.find('_') == std::string::npos ? ' ' : '_';
        int& number = last_[stem];
        for (number = std::max(number, own);;)
            if (const auto [made, is_new] = taken_.insert(fmt::format("{}{:0{}}", stem, ++number, digits)); is_new)
                return *made;
    }

private:
    std::unordered_set<std::string> taken_;
    /// By stem, so that many copies do not each count up from 2.
    std::unordered_map<std::string, int> last_;
};

/// What becomes of one name among the copies. Those that shared it, as one character's several objects do, still will.
struct CopyNames {
    std::string name;
    bool taken = false;
    // What a link can find under it.
    bool has_line = false;
    bool has_spawn = false;
};

using Renamings = std::unordered_map<std::string_view, CopyNames>;

Renamings plan_names(const Map& map, std::span<const FoundObject> copies,
                     const std::unordered_set<std::string_view>& shared) {
    Renamings plan;
    std::unordered_set<NodeId> named;
    for (const auto& [layer, copy] : copies) {
        if (copy->name.empty())
            continue;
        named.insert(copy->node);
        CopyNames& renaming = plan.try_emplace(copy->name, CopyNames{copy->name}).first->second;
        renaming.has_line = renaming.has_line || !copy->shape.points.empty();
        renaming.has_spawn = renaming.has_spawn || copy->type == "spawn";
    }
    if (plan.empty())
        return plan;
    FreeNames names;
    for (const Layer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            names.take(object.name);
            if (const auto same = plan.find(object.name); same != plan.end() && !named.contains(object.node))
                same->second.taken = !shared.contains(object.name);
        }
    }
    for (const auto& [layer, copy] : copies)
        if (const auto own = plan.find(copy->name); own != plan.end() && std::exchange(own->second.taken, false))
            own->second.name = names.after(copy->name);
    return plan;
}

/// Mends the links of one copy.
struct Linker {
    Transaction& transaction;
    const Map& map;
    const Path& origin;
    const Renamings& names;
    const MapObject& copy;
    NodeRef node;

    /// A path that is given as plain text starts from the map, and has not moved along as one of the type `file` has.
    Path file_meant(std::string_view key) const {
        const auto given = std::ranges::find(copy.properties, key, &Property::name);
        if (given == copy.properties.end())
            return {};
        return resolve_reference(given->type == "file" ? map.file : origin, trimmed(given->value.as_string()));
    }

    void point_at(std::string_view key, const Path& file) const {
        put_property(transaction, node, {std::string(key), "file", make_reference(map.file, file)});
    }

    /// Gives whether `name` is that of a copy of the right sort.
    bool follow(std::string_view key, std::string_view name, bool CopyNames::* fits) const {
        const auto found = names.find(name);
        if (found == names.end() || !(found->second.*fits))
            return false;
        if (found->second.name != name)
            put_property(transaction, node, {std::string(key), "string", found->second.name});
        return true;
    }

    void link_spawn(std::string_view key) const {
        const Path leads_to = file_meant("map");
        const std::string spawn = destination_of(map, copy).spawn;
        if (spawn.empty() || (!leads_to.empty() && leads_to != origin))
            return;
        const bool came_along = follow(key, spawn, &CopyNames::has_spawn);
        if (origin == map.file)
            return;
        if (came_along && !leads_to.empty())
            point_at("map", map.file);
        else if (!came_along && !is_borrowed(origin))
            point_at("map", origin);
    }

    void link(const Field& field) const {
        const std::string_view text = trimmed(property(copy.properties, field.key).as_string());
        if (field.kind == FieldKind::Object)
            follow(field.key, text, &CopyNames::has_line);
        else if (field.kind == FieldKind::Spawn)
            link_spawn(field.key);
        else if (is_file_kind(field.kind) && origin != map.file && !text.empty())
            if (const Path file = file_meant(field.key); file != resolve_reference(map.file, text))
                point_at(field.key, file);
    }
};

} // namespace

std::string settle_copies(Transaction& transaction, std::span<const NodeId> copies, const Path& origin,
                          const std::unordered_set<std::string_view>& shared) {
    // The map has what the copies inherit from templates and tiles, which their nodes do not.
    const DocumentId map = transaction.workspace().active;
    const MapRef compiled = transaction.workspace().compiled_map(map);
    const std::vector<FoundObject> found = find_objects(*compiled, copies);
    const Renamings names = plan_names(*compiled, found, shared);
    std::string report;
    for (const auto& [layer, copy] : reported("Naming the copies", found)) {
        const NodeRef node{map, copy->node};
        const ObjectType* const type = find_object_type(copy->type);
        if (type && !copy->properties.empty())
            for (const Field& field : type->fields)
                Linker{transaction, *compiled, origin, names, *copy, node}.link(field);
        const auto own = names.find(copy->name);
        if (own == names.end() || own->second.name == copy->name)
            continue;
        transaction.set(node, "name", own->second.name);
        const bool speaks_as_named =
            type && type->body == Body::Actor && property(copy->properties, "speaker").is_null();
        if (speaks_as_named)
            put_property(transaction, node, {"speaker", "string", copy->name});
        if (report.empty())
            report = fmt::format("The copy of \"{}\" is called \"{}\"{}", copy->name, own->second.name,
                                 speaks_as_named ? ", and keeps the old name as its Speaker" : "");
    }
    return report;
}

} // namespace bramble::editor
