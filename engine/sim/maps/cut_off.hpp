#pragma once

#include "engine/sim/maps/live_map.hpp"

namespace bramble {

enum class Walls { ThatNeverOpen, AsTheyAreNow };

/// Whether walls shut the hero, at `position`, off from all of `entries` and from every neighbouring
/// map. No play leads to such a place, but an edit can leave a save there. `live_maps` starts with the hero's.
bool is_cut_off(std::span<const LiveMap> live_maps, IVec2 position, std::span<const IVec2> entries, Walls walls);

} // namespace bramble
