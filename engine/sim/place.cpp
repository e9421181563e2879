#include "engine/sim/place.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

Actor make_actor(const Thing& thing, int index, const Motions& motions) {
    return {.position = thing.look.position,
            .previous = thing.look.position,
            .feet = thing.actor.feet,
            .speed = thing.actor.speed,
            .thing = index,
            .motion = motion_index(motions, thing.actor.motion),
            .facing = thing.look.facing};
}

void add_remainder(const IRect& box, const IRect& cut, std::vector<IRect>& boxes) {
    const IRect hole = box.intersection(cut);
    if (hole.empty()) {
        boxes.push_back(box);
        return;
    }
    for (const IRect& part : {IRect::from_edges(box.x, box.y, box.right(), hole.y),
                              IRect::from_edges(box.x, hole.bottom(), box.right(), box.bottom()),
                              IRect::from_edges(box.x, hole.y, hole.x, hole.bottom()),
                              IRect::from_edges(hole.right(), hole.y, box.right(), hole.bottom())})
        if (!part.empty())
            boxes.push_back(part);
}

} // namespace

std::vector<IRect> edges_around(std::span<const IRect> areas) {
    // Thicker than any feet, so that one who starts astride an edge is nearer its inner side.
    constexpr int thickness = 1 << 24;
    IRect all;
    for (const IRect& area : areas)
        all = all.united(area);
    std::vector<IRect> edges{all.grown(thickness)};
    for (const IRect& area : areas) {
        std::vector<IRect> rest;
        for (const IRect& edge : edges)
            add_remainder(edge, area, rest);
        edges = std::move(rest);
    }
    return edges;
}

Place::Place(StageRef place_stage, const Actor& hero_actor, const Story& story, const Motions& motions)
    : stage(std::move(place_stage)), states(stage->states(story)), actors{hero_actor},
      edges(edges_around({&stage->bounds, 1})), actor_of_thing_(stage->things.size(), Actor::no_thing) {
    IVec2 largest = hero_actor.feet;
    for (int i = 0; i < static_cast<int>(stage->things.size()); ++i) {
        if (stage->things[i].is_actor()) {
            actors.push_back(make_actor(stage->things[i], i, motions));
            largest = glm::max(largest, actors.back().feet);
        }
    }
    // Actors that are near each other take their turns together, so a crowd's tick stays in the processor's cache.
    std::stable_sort(actors.begin() + 1, actors.end(), [band = stage->tile.y * 8](const Actor& a, const Actor& b) {
        return std::pair(a.position.y / band, a.position.x) < std::pair(b.position.y / band, b.position.x);
    });
    index = ActorIndex(static_cast<int>(actors.size()), largest);
    move(hero, hero_actor.position);
    for (int i = hero + 1; i < static_cast<int>(actors.size()); ++i) {
        actor_of_thing_[actors[i].thing] = i;
        update(actors[i].thing);
    }
}

void Place::update(int thing) {
    const int actor = actor_of(thing);
    if (actor == Actor::no_thing)
        return;
    actors[actor].there = states[thing].there;
    index.remove(actor);
    move(actor, actors[actor].position);
}

void Place::follow(const Story& story, FunctionRef<void(const Thing&)> finished) {
    for (const int thing : stage->changing) {
        const ThingState before = std::exchange(states[thing], state_of(stage->things[thing], story));
        if (states[thing].there != before.there)
            update(thing);
        if (states[thing].done && !before.done)
            finished(stage->things[thing]);
    }
}

const Journey* Place::journey(int actor) const {
    const auto found = journeys.find(actor);
    return found == journeys.end() || found->second.over ? nullptr : &found->second;
}

void Place::drop_journey(int actor) {
    actors[actor].on_errand = false;
    if (const auto found = journeys.find(actor); found != journeys.end()) {
        found->second.corners.clear();
        found->second = {.corners = std::move(found->second.corners), .over = true};
    }
}

IVec2 Place::position_of(int thing) const {
    if (actor_of(thing) != Actor::no_thing)
        return actors[actor_of(thing)].position;
    const Thing& fixed = stage->things[thing];
    return fixed.is_spawn() ? fixed.look.position : fixed.bounds.centre();
}

IRect Place::bounds_of(int thing) const {
    return actor_of(thing) == Actor::no_thing ? stage->things[thing].bounds : actors[actor_of(thing)].box();
}

} // namespace bramble
