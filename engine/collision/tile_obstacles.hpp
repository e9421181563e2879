#pragma once

#include "engine/collision/box_grid.hpp"
#include "engine/content/maps/map.hpp"

namespace bramble {

/// The map's area in subpixels.
IRect play_bounds(const Map& map);

/// What the tile layers of an orthogonal map block. A `lone` map has more names for walls.
BoxGrid tile_obstacles(const Map& map, bool lone = false);

/// The same, given those of the map as it was before an edit. Only what has changed is worked out again.
BoxGrid tile_obstacles(const Map& map, const Map& before, const BoxGrid& obstacles_before, bool lone = false);

} // namespace bramble
