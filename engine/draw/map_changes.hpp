#pragma once

#include "engine/content/maps/map.hpp"

namespace bramble {

/// Visits areas, in map pixels, that hold every place where the layer at some index looks different in the two
/// maps, leaving aside what a RunLayer says. Gives false, perhaps after some visits, if that may be anywhere.
bool for_each_changed_area(const Map& before, const Map& after, FunctionRef<void(const Rect&)> visit);

} // namespace bramble
