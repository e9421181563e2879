#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// The active layer of the active map, if tiles can be painted on it. It is good for as long as `map`.
/// Throws an Error that tells the user what to do otherwise.
const Layer& paintable_layer(Editor& editor, const Map& map);

/// A box of the cells from which a `picture` of that size may reach into `view`, on a layer with this offset.
IRect cells_seen(const Map& map, const Rect& view, Vec2 offset, Vec2 picture);

/// The cells that a layer of the map can hold.
IRect cell_limits(const Map& map, const Layer& layer);
/// What of `cells` lies within those and, if there is one, within the selection.
/// Throws Error if that is more than one edit may hold.
Region editable_part(Editor& editor, const Map& map, const Layer& layer, const Region& cells);

/// Writes a patch whose gids count from `source` to a layer of the active map.
void paint(Editor& editor, Transaction& transaction, NodeId layer, Patch patch, const TileSource& source);
/// The same for gids that are the map's own.
void paint(Editor& editor, Transaction& transaction, NodeId layer, Patch patch);
/// A patch that empties the cells.
Patch blank_patch(Region cells);

/// The cells of `stamp` that hold a tile, with its top-left corner at `corner`, as far as they lie `within`.
Region stamp_region(const Stamp& stamp, IVec2 corner, const IRect& within);
/// Fills `cells` with the stamp repeated from `corner`, leaving out its holes.
Patch tiled_patch(const Stamp& stamp, IVec2 corner, const Region& cells);
/// Fills each cell with one of the stamp's tiles, by their probabilities. A cell's tile depends only on `seed`.
Patch random_patch(const Stamp& stamp, std::uint64_t seed, Region cells);

/// From 0 up to 1, and the same for the same cell and seed.
double chance_at(IVec2 cell, std::uint64_t seed);

// Shapes.

/// With both ends. With `square_steps` each cell shares a side with the next.
std::vector<IVec2> line_cells(IVec2 from, IVec2 to, bool square_steps = false);
IRect box_between(IVec2 corner, IVec2 opposite);
Region ellipse_cells(const IRect& box);
/// The cells that hold the same as `start`, or one of `alike`, and can be reached from it without leaving `within`.
Region flood_cells(const Map& map, const TileGrid& grid, IVec2 start, const Region& within,
                   std::span<const Gid> alike = {});
/// The cells of `within` that hold `gid`.
Region cells_holding(const TileGrid& grid, Gid gid, const Region& within);
/// Where a fill from `start` may spread: the whole layer or, on an infinite map, as far as the map has been painted.
IRect fill_limits(const Map& map, const Layer& layer, IVec2 start);

} // namespace bramble::editor
