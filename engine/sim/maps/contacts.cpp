#include "engine/sim/maps/contacts.hpp"

#include "engine/sim/maps/reach.hpp"

#include <algorithm>

namespace bramble {
namespace {

void add_actors(const Place& place, std::span<const Actor> actors, const IRect& area, Cause cause,
                std::vector<int>& things) {
    for (const Actor& actor : actors)
        if (actor.there && actor.box().overlaps(area) && place.thing_of(actor).on(cause))
            things.push_back(actor.thing);
}

} // namespace

void Contacts::update(const Place& place, const IRect& swept) {
    const Actor& hero = place.actors[Place::hero];
    things_under(place, swept, Cause::Enter, found_);
    queue_new(standing_in, Cause::Enter);
    things_under(place, hero.box(), Cause::Enter, found_);
    // A script that walks the hero into something does not set it off; something that appears underfoot does go off.
    if (swept.empty() && hero.position == hero.previous)
        std::erase_if(standing_in, [&](int thing) { return !std::ranges::binary_search(found_, thing); });
    else
        standing_in = found_;
    update_touching(place);
}

void Contacts::update_touching(const Place& place) {
    // What blocks stops beside the feet, and never overlaps them.
    const IRect near = place.actors[Place::hero].box().grown(1);
    found_.clear();
    if (!place.stage->touchable.empty())
        things_under(place, near, Cause::Touch, found_);
    for (const int thing : place.stage->touchable)
        if (const int actor = place.actor_of(thing); actor != Actor::no_thing)
            add_actors(place, {&place.actors[actor], 1}, near, Cause::Touch, found_);
    add_actors(place, place.spawned_actors(), near, Cause::Touch, found_);
    std::ranges::sort(found_);
    queue_new(touching, Cause::Touch);
    touching = found_;
}

void Contacts::queue_new(const std::vector<int>& before, Cause cause) {
    for (const int thing : found_)
        if (!std::ranges::binary_search(before, thing))
            queue.push_back({thing, cause});
}

void Contacts::arrive(const Place& place) {
    things_under(place, place.actors[Place::hero].box(), Cause::Enter, standing_in);
    std::erase_if(standing_in, [&](int thing) { return !place.thing(thing).type->leads_away; });
}

void Contacts::hit(const Place& place, const IRect& area) {
    things_under(place, area, Cause::Hit, found_);
    add_actors(place, std::span(place.actors).subspan(Place::hero + 1), area, Cause::Hit, found_);
    std::ranges::sort(found_);
    queue_new({}, Cause::Hit);
}

std::optional<Contacts::Event> Contacts::take_event(const Place& place) {
    std::erase_if(queue, [&](const Event& event) { return !place.has(event.thing); });
    while (!queue.empty())
        if (const Event event = take_next(queue, [&](const Event& one) -> auto& { return place.thing(one.thing); });
            place.state(event.thing).answers())
            return event;
    return std::nullopt;
}

} // namespace bramble
