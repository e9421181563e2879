#pragma once

#include "engine/content/maps/map.hpp"

#include <span>

namespace bramble {

// Play collides with upright boxes alone. These cut any shape into such boxes, in subpixels, a pixel high where it
// slants. A line becomes a wall one pixel thick.

void add_outline_boxes(std::span<const Vec2> outline, bool closed, std::vector<IRect>& boxes);

/// The collision shapes of a tile that is drawn at `placement`.
void add_tile_shape_boxes(const Tile& tile, const TilePlacement& placement, std::vector<IRect>& boxes);

/// What an object that is no actor occupies: a point its cell, a tile object its tile's collision shapes or else the
/// bottom cell-high strip of its picture, and any other shape its own area.
std::vector<IRect> occupied_boxes(const Map& map, const Layer& layer, const MapObject& object);

} // namespace bramble
