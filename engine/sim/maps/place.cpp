#include "engine/sim/maps/place.hpp"

#include "engine/collision/tile_obstacles.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace bramble {
namespace {

Actor make_actor(const Thing& thing, int id, IVec2 position, ThingState state, const Motions& motions) {
    return {.position = position,
            .previous = position,
            .feet = thing.actor.feet,
            .speed = thing.actor.speed,
            .thing = id,
            .motion = motion_index(motions, thing.actor.motion),
            .facing = thing.look.facing,
            .there = state.there,
            .blocks = state.blocks};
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

std::optional<int> serial_in(std::string_view key) {
    const std::string_view rest = key.substr(map_of_key(key).size());
    int serial = 0;
    if (!rest.starts_with("#+") ||
        std::from_chars(rest.data() + 2, rest.data() + rest.size(), serial).ec != std::errc{})
        return std::nullopt;
    return serial >= 0 && serial < most_spawned ? std::optional(serial) : std::nullopt;
}

Place::Place(StageRef place_stage, const Actor& hero_actor, const Story& story, const Motions& motions)
    : stage(std::move(place_stage)), level(stage->level), tile_boxes(stage, &stage->tile_boxes),
      states(stage->states(story)), actors{hero_actor}, edges(edges_around({&stage->bounds, 1})),
      actor_of_thing_(stage->things.size(), Actor::no_thing) {
    for (int i = 0; i < static_cast<int>(stage->things.size()); ++i)
        if (const Thing& one = stage->things[i]; one.is_actor())
            actors.push_back(make_actor(one, i, one.look.position, states[i], motions));
    // Actors that are near each other take their turns together, so a crowd's tick stays in the processor's cache.
    std::stable_sort(actors.begin() + 1, actors.end(), [band = stage->tile.y * 8](const Actor& a, const Actor& b) {
        return std::pair(a.position.y / band, a.position.x) < std::pair(b.position.y / band, b.position.x);
    });
    for (int i = hero + 1; i < static_cast<int>(actors.size()); ++i)
        actor_of_thing_[actors[i].thing] = i;
    index_actors();
}

void Place::index_actors() {
    IVec2 largest{};
    for (const Actor& actor : actors)
        largest = glm::max(largest, actor.feet);
    // With room for as many again as have been spawned, a stream of them seldom needs a new one.
    index = ActorIndex(static_cast<int>(actors.size() + spawned_.size()), largest);
    for (int i = 0; i < static_cast<int>(actors.size()); ++i)
        move(i, actors[i].position);
}

void Place::update(int thing) {
    const int actor = actor_of(thing);
    if (actor == Actor::no_thing)
        return;
    actors[actor].there = state(thing).there;
    actors[actor].blocks = state(thing).blocks;
    index.remove(actor);
    move(actor, actors[actor].position);
}

void Place::follow(const Story& story, FunctionRef<void(int)> finished) {
    const auto take_in = [&](int id, ThingState& known, ThingState now) {
        const ThingState before = std::exchange(known, now);
        if (now.there != before.there || now.blocks != before.blocks)
            update(id);
        if (now.done && !before.done)
            finished(id);
    };
    for (const int id : stage->changing)
        take_in(id, states[id], state_of(stage->things[id], story));
    for (Spawned& one : spawned_)
        if (!one.removed)
            take_in(one.id, one.state, state_of(*one.archetype, story, one.key));
}

void Place::change_tiles(std::span<const TileChange> changes) {
    Level changed = *level;
    apply_changes(changed, changes);
    tile_boxes = std::make_shared<const BoxGrid>(tile_obstacles(changed, *level, *tile_boxes, stage->is_lone));
    level = std::make_shared<const Level>(std::move(changed));
}

int Place::spawn(std::shared_ptr<const Thing> archetype, int serial, IVec2 position, const Story& story,
                 const Motions& motions) {
    const int id = static_cast<int>(states.size()) + serial;
    std::string key = fmt::format("{}#+{}", stage->name, serial);
    const ThingState first = state_of(*archetype, story, key);
    actors.push_back(make_actor(*archetype, id, position, first, motions));
    spawned_.push_back({id, std::move(archetype), std::move(key), position, first});
    if (const int actor = static_cast<int>(actors.size()) - 1; index.has_room_for(actor, actors.back().feet))
        move(actor, position);
    else
        index_actors();
    return id;
}

void Place::remove(int thing) {
    if (!is_spawned(thing) || !has(thing))
        return;
    Spawned& one = spawned_[find_spawned(thing) - spawned_.data()];
    one.state = {};
    one.removed = has_removed_ = true;
    update(thing);
}

void Place::sweep(FunctionRef<void(const std::string&)> gone) {
    if (!std::exchange(has_removed_, false))
        return;
    const int first = static_cast<int>(actors.size() - spawned_.size());
    int kept = first;
    for (int actor = first; actor < static_cast<int>(actors.size()); ++actor) {
        if (spawned_[actor - first].removed) {
            gone(spawned_[actor - first].key);
            journeys.erase(actor);
            continue;
        }
        if (kept != actor) {
            index.remove(actor);
            actors[kept] = actors[actor];
            spawned_[kept - first] = std::move(spawned_[actor - first]);
            move(kept, actors[kept].position);
            if (auto journey = journeys.extract(actor)) {
                journey.key() = kept;
                journeys.insert(std::move(journey));
            }
        }
        ++kept;
    }
    actors.resize(kept);
    spawned_.resize(kept - first);
}

const Place::Spawned* Place::find_spawned(int thing) const {
    const auto found = std::ranges::lower_bound(spawned_, thing, {}, &Spawned::id);
    return found == spawned_.end() || found->id != thing ? nullptr : &*found;
}

int Place::actor_of(int thing) const {
    if (!is_spawned(thing))
        return actor_of_thing_[thing];
    return static_cast<int>(actors.size() - spawned_.size()) + static_cast<int>(find_spawned(thing) - spawned_.data());
}

std::optional<int> Place::find(std::string_view key) const {
    const std::optional<int> serial = serial_in(key);
    if (!serial)
        return stage->find(key);
    const int id = static_cast<int>(states.size()) + *serial;
    return has(id) && key_of(id) == key ? std::optional(id) : std::nullopt;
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
