#pragma once

#include "engine/sim/maps/cut_off.hpp"
#include "engine/sim/maps/live_maps.hpp"

// Where the hero can be put down on its map, in subpixels.
namespace bramble {

/// Beside `spawn` or, without one or room there, in the middle of open ground. Throws Error if no cell is free.
IVec2 footing_at(const LiveMaps& maps, const Entity* spawn);

/// At `wanted` or, if that is in a wall, at the nearest spawn.
IVec2 safe_footing(const LiveMaps& maps, const Story& story, IVec2 wanted);

/// The same for a hero from a save, who also goes to a spawn if `walls` leave no way to any.
IVec2 footing_after_load(const LiveMaps& maps, const Story& story, const Game& game, Walls walls);

} // namespace bramble
