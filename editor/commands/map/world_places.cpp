#include "editor/commands/map/world_places.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/objects/properties.hpp"
#include "engine/content/game.hpp"
#include "engine/content/maps/map_world.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

const WorldEntry& place_in(const MapWorld& world, const Path& map) {
    return *std::ranges::find(world.maps, map, &WorldEntry::map);
}

std::ptrdiff_t times_in(const MapWorld& world, const Path& map) {
    return std::ranges::count(world.maps, map, &WorldEntry::map);
}

std::vector<MapWorld> worlds_holding(Library& library, const Path& map, std::vector<std::string>& warnings) {
    std::vector<MapWorld> worlds;
    // Such a map can only be saved as another, which is in none of its worlds.
    if (is_borrowed(map))
        return worlds;
    const Path game = game_file_above(library, map);
    for (const Path& file : world_files({.file = game.empty() ? map : game, .lone = game.empty()})) {
        try {
            // Afresh, as a pattern may match a map that is newer than what the library holds.
            if (MapWorld world = MapWorld::load(library, file); times_in(world, map) > 0)
                worlds.push_back(std::move(world));
        } catch (const Error& error) {
            warnings.push_back(fmt::format("{} cannot be read, so the map's place in it cannot follow: {}.",
                                           name_of(file), error.cause()));
        }
    }
    return worlds;
}

std::vector<NodeId> entries_for(const File& world, const Path& map) {
    std::vector<NodeId> entries;
    for (const Value& entry : world.root["maps"].as_list())
        if (resolve_reference(world.path, entry["fileName"].as_string()) == map)
            entries.push_back(entry.as_node().id);
    return entries;
}

/// Whether they share more than a corner.
bool meet(const IRect& one, const IRect& other) {
    return IRect{one.x - 1, one.y, one.width + 2, one.height}.overlaps(other) ||
           IRect{one.x, one.y - 1, one.width, one.height + 2}.overlaps(other);
}

void look_at_neighbour(const std::string& name, const IRect& area, const IRect& before, const IRect& after,
                       WorldOutlook& outlook) {
    if (after.overlaps(area) && !before.contains(after.intersection(area)))
        outlook.warnings.push_back(
            fmt::format("It will overlap {}, until you move one of them in the world view.", name));
    else if (meet(before, area) && !meet(after, area))
        outlook.warnings.push_back(
            fmt::format("It will no longer meet {}, so the hero cannot walk across until you move one of them.", name));
    else if (!meet(before, area) && meet(after, area))
        outlook.warnings.push_back(fmt::format("It will now meet {}, so the hero can walk across.", name));
}

void look_at_neighbours(Library& library, const MapWorld& world, const Map& map, const Reframing& reframing,
                        WorldOutlook& outlook) {
    const IVec2 position = place_in(world, map.file).position;
    const IRect before = pixel_bounds(map).moved(position);
    const IRect after = reframing.bounds.moved(position - reframing.shift);
    std::set<Path> seen{map.file};
    for (const WorldEntry& other : world.maps) {
        // As in play, a stated size may be stale, but spares loading the maps that are far away.
        const bool is_far =
            other.size && !IRect::at(other.position - *other.size, *other.size * 3).overlaps(before.united(after));
        if (!seen.insert(other.map).second || is_far)
            continue;
        try {
            const IRect area = pixel_bounds(*library.get<Map>(other.map)).moved(other.position);
            look_at_neighbour(name_of(other.map), area, before, after, outlook);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): play cannot walk into a map that cannot be read
        }
    }
}

/// A regular expression that matches the same names but for one.
std::string without_name(const std::string& regexp, const std::string& name) {
    std::string guard = "^(?!";
    for (const char letter : name) {
        if (std::string_view(R"(\^$.|?*+()[]{})").find(letter) != std::string_view::npos)
            guard += '\\';
        guard += letter;
    }
    guard += "$)";
    return regexp.starts_with("^(?!") ? guard + regexp.substr(1) : fmt::format("{}.*?(?:{})", guard, regexp);
}

/// Otherwise the map would lie in the world twice: where its entry says, and where its name does.
void leave_patterns(Transaction& transaction, const Document& world, const Path& map) {
    const auto times = [&] { return times_in(MapWorld::load(transaction.workspace().library(), world.path()), map); };
    for (const Value& pattern : world.root()["patterns"].as_list()) {
        const auto before = times();
        Transaction trial(transaction.workspace(), "");
        trial.set(world.ref(pattern.as_node().id), "regexp", without_name(pattern["regexp"].as_string(), name_of(map)));
        try {
            if (times() < before)
                trial.commit();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it has grown too long; play goes by the entry anyway
        }
    }
}

void follow_in(Transaction& transaction, const MapWorld& read, const Path& map, const Reframing& reframing) {
    const Document& world = transaction.workspace().open(read.file, FileKind::Data);
    std::vector<NodeId> entries = entries_for(world.file(), map);
    if (reframing.shift != IVec2() && times_in(read, map) > std::ssize(entries))
        leave_patterns(transaction, world, map);
    if (reframing.shift != IVec2() && entries.empty()) {
        const IVec2 position = place_in(read, map).position;
        const Node entry{{"fileName", make_reference(read.file, map)}, {"x", position.x}, {"y", position.y}};
        entries.push_back(transaction.insert(world.root_ref(), "maps", -1, entry).node);
    }
    for (const NodeId id : entries) {
        const NodeRef entry = world.ref(id);
        transaction.set(entry, "x", transaction[entry]["x"].as_int() - reframing.shift.x);
        transaction.set(entry, "y", transaction[entry]["y"].as_int() - reframing.shift.y);
        transaction.set(entry, "width", reframing.bounds.width);
        transaction.set(entry, "height", reframing.bounds.height);
    }
}

} // namespace

WorldOutlook world_outlook(Editor& editor, const Reframing& reframing) {
    const MapRef map = editor.compiled_map();
    Library& library = editor.workspace.library();
    WorldOutlook outlook;
    for (const MapWorld& world : worlds_holding(library, map->file, outlook.warnings)) {
        std::string& note =
            outlook.notes.emplace_back(fmt::format("In {}, what is painted stays where it is.", name_of(world.file)));
        if (reframing.shift != IVec2() && entries_for(*library.file(world.file, FileKind::Data), map->file).empty())
            note += " The map will have a place of its own there, since its name can no longer give it.";
        look_at_neighbours(library, world, *map, reframing, outlook);
    }
    return outlook;
}

void follow_in_worlds(Transaction& transaction, const Reframing& reframing) {
    Workspace& workspace = transaction.workspace();
    const Path map = workspace.find(workspace.active)->path();
    std::vector<std::string> unread;
    for (const MapWorld& world : worlds_holding(workspace.library(), map, unread))
        follow_in(transaction, world, map, reframing);
}

void record_shift(Transaction& transaction, IVec2 shift) {
    Workspace& workspace = transaction.workspace();
    const Document& map = *workspace.find(workspace.active);
    if (map.untitled() || game_file_above(workspace.library(), map.path()).empty())
        return;
    const Properties held = properties_of(map.root());
    for (const int axis : {0, 1}) {
        const std::string_view key = origin_keys.at(axis);
        const Value& so_far = property(held, key);
        // One that holds no number is the author's own.
        if (shift[axis] == 0 || (!so_far.is_null() && !so_far.is_number()))
            continue;
        if (const std::int64_t total = std::int64_t{so_far.as_int()} + shift[axis]; total != 0)
            put_property(transaction, map.root_ref(), {std::string(key), "int", total});
        else
            erase_property(transaction, map.root_ref(), key);
    }
}

} // namespace bramble::editor
