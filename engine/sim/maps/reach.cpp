#include "engine/sim/maps/reach.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bramble {
namespace {

/// Calls `visit(entity, box)` for the entities that answer and overlap `area`.
template <class Visit>
void for_each_answering(const LiveMap& live_map, const IRect& area, const Visit& visit) {
    live_map.game_map->object_boxes.for_each_in(area, [&](const FixedBox& box) {
        if (box.entity != FixedBox::no_entity && live_map.states[box.entity].answers())
            visit(box.entity, box.area);
    });
}

bool has_counters(std::span<const LiveMap> live_maps) {
    return std::ranges::any_of(live_maps, [](const LiveMap& live_map) { return live_map.game_map->has_counters(); });
}

} // namespace

std::pair<double, double> nearness(const IRect& a, const IRect& b) {
    const glm::dvec2 gap =
        glm::max(glm::max(a.position() - b.position() - b.size(), b.position() - a.position() - a.size()), 0);
    const glm::dvec2 apart = a.centre() - b.centre();
    return {gap.x * gap.x + gap.y * gap.y, apart.x * apart.x + apart.y * apart.y};
}

std::vector<IRect> points_reaching(std::span<const LiveMap> live_maps, EntityId id, const IRect& box, Facing facing) {
    const IVec2 feet = live_maps.front().actors[LiveMap::hero].feet;
    const IVec2 tile = live_maps.front().game_map->tile;
    const IRect area = sight_round(box, feet, tile, has_counters(live_maps));
    Partitions partitions;
    for (int i = 0; i < static_cast<int>(live_maps.size()); ++i) {
        const std::vector<EntityState>& states = live_maps[i].states;
        partitions.add(
            *live_maps[i].game_map, *live_maps[i].map, *live_maps[i].tile_boxes, live_maps[i].offset, area,
            [&](int entity) { return states[entity].blocks && !states[entity].done && EntityId{i, entity} != id; });
    }
    return points_reaching(box, feet, tile, facing, partitions);
}

std::optional<EntityId> entity_in_reach(std::span<const LiveMap> live_maps, const IRect& feet, Facing facing) {
    const IRect reach = reach_of(feet, facing, live_maps.front().game_map->tile, has_counters(live_maps));
    std::optional<EntityId> nearest;
    std::pair<double, double> least;
    for (int i = 0; i < static_cast<int>(live_maps.size()); ++i) {
        const LiveMap& live_map = live_maps[i];
        const IRect area = reach.moved(-live_map.offset);
        const auto consider = [&](int entity, const IRect& box) {
            const std::pair<double, double> distance = nearness(feet, box.moved(live_map.offset));
            if (live_map.entity(entity).on(Cause::Confirm) && (!nearest || distance < least) &&
                std::ranges::any_of(points_reaching(live_maps, {i, entity}, box.moved(live_map.offset), facing),
                                    [&](const IRect& points) { return points.contains(feet.centre()); })) {
                nearest = {i, entity};
                least = distance;
            }
        };
        for_each_answering(live_map, area, consider);
        // The index holds only those that block.
        for (const Actor& actor : std::span(live_map.actors).subspan(LiveMap::hero + 1))
            if (actor.there && actor.box().overlaps(area))
                consider(actor.entity, actor.box());
    }
    return nearest;
}

void entities_under(const LiveMap& live_map, const IRect& area, Cause cause, std::vector<int>& entities) {
    entities.clear();
    for_each_answering(live_map, area, [&](int entity, const IRect&) {
        if (live_map.game_map->entities[entity].on(cause) && std::ranges::find(entities, entity) == entities.end())
            entities.push_back(entity);
    });
    std::ranges::sort(entities);
}

} // namespace bramble
