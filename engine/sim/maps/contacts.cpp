#include "engine/sim/maps/contacts.hpp"

#include "engine/sim/maps/reach.hpp"

#include <algorithm>

namespace bramble {
namespace {

void add_actors(const LiveMap& live_map, std::span<const Actor> actors, const IRect& area, Cause cause,
                std::vector<int>& entities) {
    for (const Actor& actor : actors)
        if (actor.there && actor.box().overlaps(area) && live_map.entity_of(actor).on(cause))
            entities.push_back(actor.entity);
}

} // namespace

void Contacts::update(const LiveMap& live_map, const IRect& swept) {
    const Actor& hero = live_map.actors[LiveMap::hero];
    entities_under(live_map, swept, Cause::Enter, found_);
    queue_new(standing_in, Cause::Enter);
    entities_under(live_map, hero.box(), Cause::Enter, found_);
    // A script that walks the hero into something does not set it off; something that appears underfoot does go off.
    if (swept.empty() && hero.position == hero.previous)
        std::erase_if(standing_in, [&](int entity) { return !std::ranges::binary_search(found_, entity); });
    else
        standing_in = found_;
    update_touching(live_map);
}

void Contacts::update_touching(const LiveMap& live_map) {
    // What blocks stops beside the feet, and never overlaps them.
    const IRect near = live_map.actors[LiveMap::hero].box().grown(1);
    found_.clear();
    if (!live_map.game_map->touchable.empty())
        entities_under(live_map, near, Cause::Touch, found_);
    for (const int entity : live_map.game_map->touchable)
        if (const int actor = live_map.actor_of(entity); actor != Actor::no_entity)
            add_actors(live_map, {&live_map.actors[actor], 1}, near, Cause::Touch, found_);
    add_actors(live_map, live_map.spawned_actors(), near, Cause::Touch, found_);
    std::ranges::sort(found_);
    queue_new(touching, Cause::Touch);
    touching = found_;
}

void Contacts::queue_new(const std::vector<int>& before, Cause cause) {
    for (const int entity : found_)
        if (!std::ranges::binary_search(before, entity))
            queue.push_back({entity, cause});
}

void Contacts::arrive(const LiveMap& live_map) {
    entities_under(live_map, live_map.actors[LiveMap::hero].box(), Cause::Enter, standing_in);
    std::erase_if(standing_in, [&](int entity) { return !live_map.entity(entity).type->leads_away; });
}

void Contacts::hit(const LiveMap& live_map, const IRect& area) {
    entities_under(live_map, area, Cause::Hit, found_);
    add_actors(live_map, std::span(live_map.actors).subspan(LiveMap::hero + 1), area, Cause::Hit, found_);
    std::ranges::sort(found_);
    queue_new({}, Cause::Hit);
}

std::optional<Contacts::Event> Contacts::take_event(const LiveMap& live_map) {
    std::erase_if(queue, [&](const Event& event) { return !live_map.has(event.entity); });
    while (!queue.empty())
        if (const Event event =
                take_next(queue, [&](const Event& one) -> auto& { return live_map.entity(one.entity); });
            live_map.state(event.entity).answers())
            return event;
    return std::nullopt;
}

} // namespace bramble
