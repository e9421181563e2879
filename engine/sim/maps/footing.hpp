#pragma once

#include "engine/sim/actors/surroundings.hpp"

namespace bramble {

// Where feet of some size can be put down, in subpixels.

/// Whether a hero in the cell would be seen, on land. Maps seldom say which tiles are sea, or the black beyond a cave's
/// walls, so this goes by their colour.
bool looks_like_land(const GameMap& game_map, IVec2 cell);

/// The free point nearest to `wanted`, at most `reach` away.
std::optional<IVec2> free_point_near(const Surroundings& around, IVec2 feet, IVec2 wanted, int reach);

/// The middle of the largest area of ground that the feet can walk all over; nothing if no cell is free. One that
/// looks like water or darkness is passed over if there is land.
std::optional<IVec2> middle_of_open_ground(const Surroundings& around, IVec2 feet);

} // namespace bramble
