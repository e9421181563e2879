#include "engine/sim/maps/tile_change.hpp"

#include "engine/content/maps/map_edit.hpp"
#include "engine/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

constexpr int flips_shift = 28;

int tile_layer_named(const Map& map, std::string_view name) {
    const auto found = std::ranges::find_if(
        map.layers, [&](const Layer& layer) { return layer.kind == LayerKind::Tiles && layer.name == name; });
    return found == map.layers.end() ? -1 : static_cast<int>(found - map.layers.begin());
}

IVec2 cell_of(const Map& map, const TileChange& change) {
    return change.cell + origin_of(map) / map.tile_size;
}

std::optional<Gid> gid_for(const Map& map, const TileChange& change) {
    if (change.tile < 0)
        return 0;
    for (int before = 0; const MapTileset& entry : map.tilesets)
        if (entry.tileset && entry.tileset->name == change.tileset && before++ == change.namesakes &&
            entry.tileset->tile(change.tile))
            return (entry.first_gid + change.tile) | static_cast<Gid>(change.flips) << flips_shift;
    return std::nullopt;
}

} // namespace

TileChange describe_change(const Map& map, std::string_view layer, IVec2 cell, Gid gid) {
    if (tile_layer_named(map, layer) < 0)
        throw Error(fmt::format("{} has no tile layer called \"{}\"", name_of(map.file), layer));
    if (!map.cells.contains(cell))
        throw Error(fmt::format("the cell {},{} is outside {}", cell.x, cell.y, name_of(map.file)));
    TileChange change{std::string(layer), cell - origin_of(map) / map.tile_size};
    if (gid == 0)
        return change;
    const PlacedTile placed = map.tile(gid);
    if (!placed.tile)
        throw Error(fmt::format("no tileset of {} has the tile {}", name_of(map.file), gid & ~all_flips));
    change.tileset = placed.tileset->name;
    change.tile = placed.tile->id;
    change.flips = static_cast<int>(gid >> flips_shift);
    for (auto entry = map.tilesets.begin(); entry->tileset.get() != placed.tileset; ++entry)
        change.namesakes += entry->tileset && entry->tileset->name == change.tileset ? 1 : 0;
    return change;
}

bool can_apply(const Map& map, const TileChange& change) {
    return tile_layer_named(map, change.layer) >= 0 && gid_for(map, change) && map.cells.contains(cell_of(map, change));
}

void apply_changes(Map& map, std::span<const TileChange> changes) {
    std::map<int, TileGrid> changed;
    for (const TileChange& change : changes)
        if (const int layer = tile_layer_named(map, change.layer); can_apply(map, change))
            changed.try_emplace(layer, map.layers[layer].cells)
                .first->second.set(cell_of(map, change), *gid_for(map, change));
    for (const auto& [layer, cells] : changed)
        set_cells(map, layer, cells);
}

} // namespace bramble
