#pragma once

#include "engine/sim/place.hpp"

namespace bramble {

/// A thing in one of the places in play.
struct ThingId {
    int place = 0;
    int thing = 0;

    bool operator==(const ThingId&) const = default;
};

/// Where confirm looks: from the middle of the feet to a tile in front of them, and at least half a tile wide.
IRect reach_of(const IRect& feet, Facing facing, IVec2 tile);

/// The gap between two boxes, and then how far apart their centres are; both squared.
std::pair<double, double> nearness(const IRect& a, const IRect& b);

/// What confirm would act on: the nearest thing in reach that answers. `places` starts with the one that `feet` are in.
std::optional<ThingId> thing_in_reach(std::span<const Place> places, const IRect& feet, Facing facing);

/// Fills `things` with those that `area` overlaps and that answer to being walked into, in the map's order.
void things_under(const Place& place, const IRect& area, std::vector<int>& things);

} // namespace bramble
