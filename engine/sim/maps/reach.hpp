#pragma once

#include "engine/sim/maps/place.hpp"
#include "engine/story/maps/sight.hpp"

namespace bramble {

/// A thing in one of the places in play; `Actor::no_thing` in the first is the hero. It holds until those change.
struct ThingId {
    int place = 0;
    int thing = Actor::no_thing;

    bool operator==(const ThingId&) const = default;
};

/// The centres of the hero's feet from which confirm, facing that way, reaches one of a thing's boxes as the places are
/// now. `box` is in the hero's map, which is the first of them.
std::vector<IRect> points_reaching(std::span<const Place> places, ThingId id, const IRect& box, Facing facing);

/// The gap between two boxes, and then how far apart their centres are; both squared.
std::pair<double, double> nearness(const IRect& a, const IRect& b);

/// What confirm would act on: the nearest thing in reach that answers. `places` starts with the one that `feet` are in.
std::optional<ThingId> thing_in_reach(std::span<const Place> places, const IRect& feet, Facing facing);

/// Fills `things` with those but actors that `area` overlaps and that answer to `cause`, in the map's order.
void things_under(const Place& place, const IRect& area, Cause cause, std::vector<int>& things);

} // namespace bramble
