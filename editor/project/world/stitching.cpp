// Moving the maps of an atlas, and keeping that in `.world` files.

#include "editor/document/transaction.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/world/atlas.hpp"
#include "engine/content/maps/map_world.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// Where an edge of `length` starts if it is level with either end of the other's, or else on the other's grid.
int map_with(int wish, int length, int first, int other_length, int cell, int reach) {
    const int last = first + other_length - length;
    const int nearer = std::abs(wish - first) <= std::abs(wish - last) ? first : last;
    return std::abs(wish - nearer) <= reach ? nearer : first + floor_div(wish - first + cell / 2, cell) * cell;
}

/// The four places against the sides of `other` that are nearest to `wish`.
std::array<IRect, 4> places_against(const IRect& other, const IRect& wish, IVec2 cell, int reach) {
    const int x = map_with(wish.x, wish.width, other.x, other.width, cell.x, reach);
    const int y = map_with(wish.y, wish.height, other.y, other.height, cell.y, reach);
    return {IRect::at({other.right(), y}, wish.size()), IRect::at({other.x - wish.width, y}, wish.size()),
            IRect::at({x, other.bottom()}, wish.size()), IRect::at({x, other.y - wish.height}, wish.size())};
}

/// The entries of `maps` that name the map.
std::vector<NodeRef> entries_for(const Document& world, const Path& map) {
    std::vector<NodeRef> entries;
    for (const Value& entry : world.root()["maps"].as_list())
        if (resolve_reference(world.path(), entry["fileName"].as_string()) == map)
            entries.push_back(world.ref(entry.as_node().id));
    return entries;
}

std::vector<NodeRef> own_entries(Workspace& workspace, const AtlasMap& map) {
    std::vector<NodeRef> entries = entries_for(workspace.open(map.world, FileKind::Data), map.file);
    if (entries.empty())
        throw Error(map.world, "",
                    fmt::format("a pattern places {} by its name, so rename the map to move it", name_of(map.file)));
    return entries;
}

Path make_world_file(Transaction& transaction, const Path& game) {
    Path path = join_path(folder_of(game), "maps.world");
    for (int number = 2; stamp_of(path); ++number)
        path = join_path(folder_of(game), fmt::format("maps-{}.world", number));
    add_document(transaction, game,
                 {path, FileKind::Data, {{"maps", List()}, {"onlyShowAdjacentMaps", false}, {"type", "world"}}});
    return path;
}

void write_entry(Transaction& transaction, const Document& world, const AtlasMap& map, IVec2 position) {
    const std::vector<NodeRef> entries = entries_for(world, map.file);
    const NodeRef entry = entries.empty()
                              ? transaction.insert(world.root_ref(), "maps", -1,
                                                   Node{{"fileName", make_reference(world.path(), map.file)}})
                              : entries.front();
    transaction.set(entry, "x", position.x);
    transaction.set(entry, "y", position.y);
    transaction.set(entry, "width", map.area.width);
    transaction.set(entry, "height", map.area.height);
}

Path world_to_join(const Atlas& atlas, const AtlasMap& map, std::span<const AtlasMap* const> touched) {
    const auto placed = std::ranges::find_if(touched, [](const AtlasMap* other) { return !other->world.empty(); });
    if (placed != touched.end())
        return (*placed)->world;
    return !map.world.empty() || atlas.worlds.empty() ? map.world : atlas.worlds.front();
}

} // namespace

std::optional<IRect> seam_between(const IRect& one, const IRect& other) {
    const IRect shared =
        IRect::from_edges(std::max(one.x, other.x), std::max(one.y, other.y), std::min(one.right(), other.right()),
                          std::min(one.bottom(), other.bottom()));
    const bool touches = (shared.width == 0 && shared.height > 0) || (shared.height == 0 && shared.width > 0);
    return touches ? std::optional(shared) : std::nullopt;
}

std::optional<IRect> settle_map(const Atlas& atlas, const AtlasMap& map, IVec2 wish, int reach) {
    const IVec2 cell = map.map ? map.map->tile_size : IVec2(1);
    const IRect wished = IRect::at(wish, map.area.size());
    const auto is_clear = [&](const IRect& area) {
        return std::ranges::none_of(atlas.maps,
                                    [&](const AtlasMap& other) { return &other != &map && other.area.overlaps(area); });
    };
    const IRect on_grid = IRect::at(floor_div(wish + cell / 2, cell) * cell, map.area.size());
    std::optional<IRect> best = is_clear(on_grid) ? std::optional(on_grid) : std::nullopt;
    // One that is let go partly over another slides off it.
    int nearest = best ? reach : std::max({reach, wished.width / 2, wished.height / 2});
    for (const AtlasMap& other : atlas.maps)
        for (const IRect& place : places_against(other.area, wished, cell, reach)) {
            const int away = std::max(std::abs(place.x - wish.x), std::abs(place.y - wish.y));
            if (&other != &map && away <= nearest && seam_between(place, other.area) && is_clear(place)) {
                best = place;
                nearest = away;
            }
        }
    return best;
}

void place_map(Editor& editor, const Atlas& atlas, const AtlasMap& map, const IRect& area) {
    Workspace& workspace = editor.workspace;
    std::vector<const AtlasMap*> touched;
    for (const AtlasMap& other : atlas.maps)
        if (&other != &map && seam_between(area, other.area))
            touched.push_back(&other);
    Path path = world_to_join(atlas, map, touched);
    const IVec2 origin = path.empty() ? IVec2() : atlas.shelves.at(path);
    Transaction transaction(workspace, touched.empty() ? "Move map" : "Stitch maps");
    if (path.empty())
        path = make_world_file(transaction, atlas.game);
    if (!map.world.empty())
        for (const NodeRef entry : own_entries(workspace, map))
            if (map.world != path)
                transaction.remove(entry);
    const Document& world = workspace.open(path, FileKind::Data);
    std::string names;
    for (const AtlasMap* const other : touched) {
        if (other->world.empty())
            write_entry(transaction, world, *other, other->position - origin);
        if (other->world.empty() || other->world == path)
            names += (names.empty() ? "" : " and ") + stem_of(other->file);
    }
    write_entry(transaction, world, map, map.position + area.position() - map.area.position() - origin);
    commit_moves(editor, transaction);
    editor.status = names.empty() ? "" : fmt::format("Stitched {} to {}", stem_of(map.file), names);
}

void unstitch_map(Editor& editor, const AtlasMap& map) {
    Transaction transaction(editor.workspace, "Take map out of world");
    for (const NodeRef entry : own_entries(editor.workspace, map))
        transaction.remove(entry);
    transaction.commit();
}

} // namespace bramble::editor
