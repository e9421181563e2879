#pragma once

#include "engine/sim/place.hpp"

namespace bramble {

/// Whether walls that never open shut the hero, at `position`, off from all of `entries` and from every neighbouring
/// map. No play leads to such a place, but an edit can leave a save there. `places` starts with the hero's.
bool is_cut_off(std::span<const Place> places, IVec2 position, std::span<const IVec2> entries);

} // namespace bramble
