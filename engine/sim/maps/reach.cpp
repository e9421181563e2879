#include "engine/sim/maps/reach.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bramble {
namespace {

/// Calls `visit(thing, box)` for the things that answer and overlap `area`.
template <class Visit>
void for_each_answering(const Place& place, const IRect& area, const Visit& visit) {
    place.stage->object_boxes.for_each_in(area, [&](const FixedBox& box) {
        if (box.thing != FixedBox::no_thing && place.states[box.thing].answers())
            visit(box.thing, box.area);
    });
}

bool has_counters(std::span<const Place> places) {
    return std::ranges::any_of(places, [](const Place& place) { return place.stage->has_counters(); });
}

} // namespace

std::pair<double, double> nearness(const IRect& a, const IRect& b) {
    const glm::dvec2 gap =
        glm::max(glm::max(a.position() - b.position() - b.size(), b.position() - a.position() - a.size()), 0);
    const glm::dvec2 apart = a.centre() - b.centre();
    return {gap.x * gap.x + gap.y * gap.y, apart.x * apart.x + apart.y * apart.y};
}

std::vector<IRect> points_reaching(std::span<const Place> places, ThingId id, const IRect& box, Facing facing) {
    const IVec2 feet = places.front().actors[Place::hero].feet;
    const IVec2 tile = places.front().stage->tile;
    const IRect area = sight_round(box, feet, tile, has_counters(places));
    Partitions partitions;
    for (int i = 0; i < static_cast<int>(places.size()); ++i) {
        const std::vector<ThingState>& states = places[i].states;
        partitions.add(
            *places[i].stage, *places[i].level, *places[i].tile_boxes, places[i].offset, area,
            [&](int thing) { return states[thing].blocks && !states[thing].done && ThingId{i, thing} != id; });
    }
    return points_reaching(box, feet, tile, facing, partitions);
}

std::optional<ThingId> thing_in_reach(std::span<const Place> places, const IRect& feet, Facing facing) {
    const IRect reach = reach_of(feet, facing, places.front().stage->tile, has_counters(places));
    std::optional<ThingId> nearest;
    std::pair<double, double> least;
    for (int i = 0; i < static_cast<int>(places.size()); ++i) {
        const Place& place = places[i];
        const IRect area = reach.moved(-place.offset);
        const auto consider = [&](int thing, const IRect& box) {
            const std::pair<double, double> distance = nearness(feet, box.moved(place.offset));
            if (place.thing(thing).on(Cause::Confirm) && (!nearest || distance < least) &&
                std::ranges::any_of(points_reaching(places, {i, thing}, box.moved(place.offset), facing),
                                    [&](const IRect& points) { return points.contains(feet.centre()); })) {
                nearest = {i, thing};
                least = distance;
            }
        };
        for_each_answering(place, area, consider);
        // The index holds only those that block.
        for (const Actor& actor : std::span(place.actors).subspan(Place::hero + 1))
            if (actor.there && actor.box().overlaps(area))
                consider(actor.thing, actor.box());
    }
    return nearest;
}

void things_under(const Place& place, const IRect& area, Cause cause, std::vector<int>& things) {
    things.clear();
    for_each_answering(place, area, [&](int thing, const IRect&) {
        if (place.stage->things[thing].on(cause) && std::ranges::find(things, thing) == things.end())
            things.push_back(thing);
    });
    std::ranges::sort(things);
}

} // namespace bramble
