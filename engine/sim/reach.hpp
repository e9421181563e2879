#pragma once

#include "engine/sim/place.hpp"
#include "engine/story/sight.hpp"

namespace bramble {

/// A thing in one of the places in play.
struct ThingId {
    int place = 0;
    int thing = 0;

    bool operator==(const ThingId&) const = default;
};

/// The centres of the hero's feet from which confirm, facing that way, reaches one of a thing's boxes as the places are
/// now. `box` is in the hero's map, which is the first of them.
std::vector<IRect> points_reaching(std::span<const Place> places, ThingId id, const IRect& box, Facing facing);

/// The gap between two boxes, and then how far apart their centres are; both squared.
std::pair<double, double> nearness(const IRect& a, const IRect& b);

/// What confirm would act on: the nearest thing in reach that answers. `places` starts with the one that `feet` are in.
std::optional<ThingId> thing_in_reach(std::span<const Place> places, const IRect& feet, Facing facing);

/// Fills `things` with those that `area` overlaps and that answer to being walked into, in the map's order.
void things_under(const Place& place, const IRect& area, std::vector<int>& things);

} // namespace bramble
