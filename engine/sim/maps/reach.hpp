#pragma once

#include "engine/sim/maps/live_map.hpp"
#include "engine/story/maps/sight.hpp"

namespace bramble {

/// An entity in one of the maps in play; `Actor::no_entity` in the first is the hero. It holds until those change.
struct EntityId {
    int live_map = 0;
    int entity = Actor::no_entity;

    bool operator==(const EntityId&) const = default;
};

/// The centres of the hero's feet from which confirm, facing that way, reaches one of an entity's boxes as the maps are
/// now. `box` is in the hero's map, which is the first of them.
std::vector<IRect> points_reaching(std::span<const LiveMap> live_maps, EntityId id, const IRect& box, Facing facing);

/// The gap between two boxes, and then how far apart their centres are; both squared.
std::pair<double, double> nearness(const IRect& a, const IRect& b);

/// What confirm would act on: the nearest entity in reach that answers. `live_maps` starts with the one that `feet` are
/// in.
std::optional<EntityId> entity_in_reach(std::span<const LiveMap> live_maps, const IRect& feet, Facing facing);

/// Fills `entities` with those but actors that `area` overlaps and that answer to `cause`, in the map's order.
void entities_under(const LiveMap& live_map, const IRect& area, Cause cause, std::vector<int>& entities);

} // namespace bramble
