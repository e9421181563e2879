#include "engine/sim/maps/tile_change.hpp"

#include "engine/content/level_edit.hpp"
#include "engine/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

constexpr int flips_shift = 28;

int tile_layer_named(const Level& level, std::string_view name) {
    const auto found = std::ranges::find_if(
        level.layers, [&](const Layer& layer) { return layer.kind == LayerKind::Tiles && layer.name == name; });
    return found == level.layers.end() ? -1 : static_cast<int>(found - level.layers.begin());
}

std::optional<Gid> gid_for(const Level& level, const TileChange& change) {
    if (change.tile < 0)
        return 0;
    for (int before = 0; const LevelTileset& entry : level.tilesets)
        if (entry.tileset && entry.tileset->name == change.tileset && before++ == change.namesakes &&
            entry.tileset->tile(change.tile))
            return (entry.first_gid + change.tile) | static_cast<Gid>(change.flips) << flips_shift;
    return std::nullopt;
}

} // namespace

TileChange describe_change(const Level& level, std::string_view layer, IVec2 cell, Gid gid) {
    if (tile_layer_named(level, layer) < 0)
        throw Error(fmt::format("{} has no tile layer called \"{}\"", name_of(level.file), layer));
    if (!level.cells.contains(cell))
        throw Error(fmt::format("the cell {},{} is outside {}", cell.x, cell.y, name_of(level.file)));
    TileChange change{std::string(layer), cell - origin_of(level) / level.tile_size};
    if (gid == 0)
        return change;
    const PlacedTile placed = level.tile(gid);
    if (!placed.tile)
        throw Error(fmt::format("no tileset of {} has the tile {}", name_of(level.file), gid & ~all_flips));
    change.tileset = placed.tileset->name;
    change.tile = placed.tile->id;
    change.flips = static_cast<int>(gid >> flips_shift);
    for (auto entry = level.tilesets.begin(); entry->tileset.get() != placed.tileset; ++entry)
        change.namesakes += entry->tileset && entry->tileset->name == change.tileset ? 1 : 0;
    return change;
}

void apply_changes(Level& level, std::span<const TileChange> changes) {
    const IVec2 origin = origin_of(level) / level.tile_size;
    std::map<int, TileGrid> changed;
    for (const TileChange& change : changes) {
        const int layer = tile_layer_named(level, change.layer);
        if (const std::optional<Gid> gid = gid_for(level, change);
            gid && layer >= 0 && level.cells.contains(change.cell + origin))
            changed.try_emplace(layer, level.layers[layer].cells).first->second.set(change.cell + origin, *gid);
    }
    for (const auto& [layer, cells] : changed)
        set_cells(level, layer, cells);
}

} // namespace bramble
