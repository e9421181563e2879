#include "engine/sim/maps/live_map.hpp"

#include "engine/collision/tile_obstacles.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace bramble {
namespace {

Actor make_actor(const Entity& entity, int id, IVec2 position, EntityState state, const Motions& motions) {
    return {.position = position,
            .previous = position,
            .feet = entity.actor.feet,
            .speed = entity.actor.speed,
            .entity = id,
            .motion = motion_index(motions, entity.actor.motion),
            .facing = entity.look.facing,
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

LiveMap::LiveMap(GameMapRef played, const Actor& hero_actor, const Story& story, const Motions& motions)
    : game_map(std::move(played)), map(game_map->map), tile_boxes(game_map, &game_map->tile_boxes),
      states(game_map->states(story)), actors{hero_actor}, edges(edges_around({&game_map->bounds, 1})),
      actor_of_entity_(game_map->entities.size(), Actor::no_entity) {
    for (int i = 0; i < static_cast<int>(game_map->entities.size()); ++i)
        if (const Entity& one = game_map->entities[i]; one.is_actor())
            actors.push_back(make_actor(one, i, one.look.position, states[i], motions));
    // Actors that are near each other take their turns together, so a crowd's tick stays in the processor's cache.
    std::stable_sort(actors.begin() + 1, actors.end(), [band = game_map->tile.y * 8](const Actor& a, const Actor& b) {
        return std::pair(a.position.y / band, a.position.x) < std::pair(b.position.y / band, b.position.x);
    });
    for (int i = hero + 1; i < static_cast<int>(actors.size()); ++i)
        actor_of_entity_[actors[i].entity] = i;
    index_actors();
}

void LiveMap::index_actors() {
    IVec2 largest{};
    for (const Actor& actor : actors)
        largest = glm::max(largest, actor.feet);
    // With room for as many again as have been spawned, a stream of them seldom needs a new one.
    index = ActorIndex(static_cast<int>(actors.size() + spawned_.size()), largest);
    for (int i = 0; i < static_cast<int>(actors.size()); ++i)
        move(i, actors[i].position);
}

void LiveMap::update(int entity) {
    const int actor = actor_of(entity);
    if (actor == Actor::no_entity)
        return;
    actors[actor].there = state(entity).there;
    actors[actor].blocks = state(entity).blocks;
    index.remove(actor);
    move(actor, actors[actor].position);
}

void LiveMap::follow(const Story& story, FunctionRef<void(int)> finished) {
    const auto take_in = [&](int id, EntityState& known, EntityState now) {
        const EntityState before = std::exchange(known, now);
        if (now.there != before.there || now.blocks != before.blocks)
            update(id);
        if (now.done && !before.done)
            finished(id);
    };
    for (const int id : game_map->changing)
        take_in(id, states[id], state_of(game_map->entities[id], story));
    for (Spawned& one : spawned_)
        if (!one.removed)
            take_in(one.id, one.state, state_of(*one.archetype, story, one.key));
}

void LiveMap::change_tiles(std::span<const TileChange> changes) {
    Map changed = *map;
    apply_changes(changed, changes);
    tile_boxes = std::make_shared<const BoxGrid>(tile_obstacles(changed, *map, *tile_boxes, game_map->is_lone));
    map = std::make_shared<const Map>(std::move(changed));
}

int LiveMap::spawn(std::shared_ptr<const Entity> archetype, int serial, IVec2 position, const Story& story,
                   const Motions& motions) {
    const int id = static_cast<int>(states.size()) + serial;
    std::string key = fmt::format("{}#+{}", game_map->name, serial);
    const EntityState first = state_of(*archetype, story, key);
    actors.push_back(make_actor(*archetype, id, position, first, motions));
    spawned_.push_back({id, std::move(archetype), std::move(key), position, first});
    if (const int actor = static_cast<int>(actors.size()) - 1; index.has_room_for(actor, actors.back().feet))
        move(actor, position);
    else
        index_actors();
    return id;
}

void LiveMap::remove(int entity) {
    if (!is_spawned(entity) || !has(entity))
        return;
    Spawned& one = spawned_[find_spawned(entity) - spawned_.data()];
    one.state = {};
    one.removed = has_removed_ = true;
    update(entity);
}

void LiveMap::sweep(FunctionRef<void(const std::string&)> gone) {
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

const LiveMap::Spawned* LiveMap::find_spawned(int entity) const {
    const auto found = std::ranges::lower_bound(spawned_, entity, {}, &Spawned::id);
    return found == spawned_.end() || found->id != entity ? nullptr : &*found;
}

int LiveMap::actor_of(int entity) const {
    if (!is_spawned(entity))
        return actor_of_entity_[entity];
    return static_cast<int>(actors.size() - spawned_.size()) + static_cast<int>(find_spawned(entity) - spawned_.data());
}

std::optional<int> LiveMap::find(std::string_view key) const {
    const std::optional<int> serial = serial_in(key);
    if (!serial)
        return game_map->find(key);
    const int id = static_cast<int>(states.size()) + *serial;
    return has(id) && key_of(id) == key ? std::optional(id) : std::nullopt;
}

const Journey* LiveMap::journey(int actor) const {
    const auto found = journeys.find(actor);
    return found == journeys.end() || found->second.over ? nullptr : &found->second;
}

void LiveMap::drop_journey(int actor) {
    actors[actor].on_errand = false;
    if (const auto found = journeys.find(actor); found != journeys.end()) {
        found->second.corners.clear();
        found->second = {.corners = std::move(found->second.corners), .over = true};
    }
}

IVec2 LiveMap::position_of(int entity) const {
    if (actor_of(entity) != Actor::no_entity)
        return actors[actor_of(entity)].position;
    const Entity& fixed = game_map->entities[entity];
    return fixed.is_spawn() ? fixed.look.position : fixed.bounds.centre();
}

IRect LiveMap::bounds_of(int entity) const {
    return actor_of(entity) == Actor::no_entity ? game_map->entities[entity].bounds : actors[actor_of(entity)].box();
}

} // namespace bramble
