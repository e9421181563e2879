#include "engine/sim/reach.hpp"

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

} // namespace

std::pair<double, double> nearness(const IRect& a, const IRect& b) {
    const glm::dvec2 gap =
        glm::max(glm::max(a.position() - b.position() - b.size(), b.position() - a.position() - a.size()), 0);
    const glm::dvec2 apart = a.centre() - b.centre();
    return {gap.x * gap.x + gap.y * gap.y, apart.x * apart.x + apart.y * apart.y};
}

IRect reach_of(const IRect& feet, Facing facing, IVec2 tile) {
    const IVec2 way = direction_of(facing);
    const IVec2 length = glm::abs(way) * (feet.size() / 2 + tile);
    const IVec2 width = (1 - glm::abs(way)) * glm::max(feet.size(), tile / 2);
    return IRect::at(feet.centre() - width / 2 + glm::min(way, 0) * length, length + width);
}

std::optional<ThingId> thing_in_reach(std::span<const Place> places, const IRect& feet, Facing facing) {
    const IRect reach = reach_of(feet, facing, places.front().stage->tile);
    std::optional<ThingId> nearest;
    std::pair<double, double> least;
    for (int i = 0; i < static_cast<int>(places.size()); ++i) {
        const Place& place = places[i];
        const IRect area = reach.moved(-place.offset);
        const auto consider = [&](int thing, const IRect& box) {
            const std::pair<double, double> distance = nearness(feet, box.moved(place.offset));
            if (place.stage->things[thing].on_confirm && (!nearest || distance < least)) {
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

void things_under(const Place& place, const IRect& area, std::vector<int>& things) {
    things.clear();
    for_each_answering(place, area, [&](int thing, const IRect&) {
        if (place.stage->things[thing].on_enter && std::ranges::find(things, thing) == things.end())
            things.push_back(thing);
    });
    std::ranges::sort(things);
}

} // namespace bramble
