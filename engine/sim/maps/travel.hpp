#pragma once

#include "engine/sim/world.hpp"

// How the hero comes to a map. All of these throw Error.
namespace bramble {

/// Makes `map` the hero's, and leaves the hero's feet where they were. See `LiveMaps::lay_out`.
void enter_map(World& world, const Path& map, bool keep);

void begin_at(World& world, const Start& start);

/// `warp` names its map.
void finish_warp(World& world, const WarpCue& warp);

/// Hands the hero over to the neighbouring map that it has walked into, if any.
void cross_seam(World& world);

/// Puts the NPCs back where the map has them, and the hero somewhere safe if a wall has come. Only while `is_free`.
void restart_map(World& world);

} // namespace bramble
