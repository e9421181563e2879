#include "engine/sim/scripts/acting.hpp"

#include "engine/sim/scripts/scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// A whole path would tie saves and hashes to the folder that the game is in.
Node with_paths_from_game(Node values, Fields fields, const Game& game) {
    for (const Field& field : fields)
        if (const std::string& path = values[field.key].as_string(); is_file_kind(field.kind) && !path.empty())
            values.set(field.key, game.name_for(resolve_reference(game.file, path)));
    return values;
}

/// For a function that throws with only a cause.
template <class Call>
auto at_step(const ScriptRun& script, const Call& call) {
    try {
        return call();
    } catch (const Error& error) {
        throw error.file().empty() ? script.error(error.cause()) : error;
    }
}

} // namespace

void Acting::show(int ticks) const {
    Node arguments = with_paths_from_game(step().arguments, step().kind->fields, *world.rules.content->game());
    for (const Field& field : step().kind->fields)
        if (field.kind == FieldKind::Text)
            arguments.set(field.key, fill_in(text(field.key), world.story()));
    world.state.screen.shows.push_back({std::string(step().kind->name), std::move(arguments), {world.tick(), ticks}});
}

ScreenEffects& Acting::screen() const {
    thread().uses_screen = true;
    return world.state.screen;
}

void Acting::start(const Path& script, Scope scope) const {
    if (world.scripts.all.size() >= Threads::most)
        throw this->script().error(fmt::format("{} scripts are running at once, which is the limit", Threads::most));
    Thread started =
        scope == Scope::Map ? Thread{.run = this->script().for_same_object(), .map = world.game_map().name} : Thread{};
    started.run.call(world.rules.content->sound_script(script), world.story());
    world.scripts.all.push_back(std::move(started));
}

Landmark Acting::landmark(std::string_view name) const {
    const LiveMap& live_map = world.maps.own();
    if (const Landmark* const found =
            live_map.game_map->landmark(name, [&](int entity) { return live_map.states[entity].there; }))
        return *found;
    for (const Actor& actor : live_map.spawned_actors())
        if (actor.there && live_map.entity_of(actor).name == name)
            return {actor.position, actor.entity};
    throw script().error(live_map.game_map->unknown_landmark(name));
}

GoalKind Acting::kind_of_goal(std::string_view name) const {
    if (name == hero_name)
        return GoalKind::Actor;
    const LiveMap& live_map = world.maps.own();
    const int entity = landmark(name).entity;
    if (entity == FixedBox::no_entity)
        return GoalKind::Spot;
    return live_map.entity(entity).is_actor() ? GoalKind::Actor
           : live_map.state(entity).blocks    ? GoalKind::Obstacle
                                              : GoalKind::Spot;
}

IVec2 Acting::position_of(std::string_view name) const {
    if (name == hero_name)
        return world.hero().position;
    const Landmark found = landmark(name);
    return found.entity == FixedBox::no_entity ? found.position : world.maps.own().position_of(found.entity);
}

std::optional<EntityId> Acting::find_entity(std::string_view name) const {
    if (name == hero_name)
        return std::nullopt;
    if (name.empty())
        return script().subject() ? world.maps.find(script().self()) : std::nullopt;
    const int entity = landmark(name).entity;
    if (entity == FixedBox::no_entity)
        throw script().error(fmt::format("\"{}\" is not one of Bramble's objects: give it a type", name));
    return EntityId{0, entity};
}

std::optional<EntityId> Acting::take_actor(std::string_view name) const {
    EntityId id;
    if (const std::optional<EntityId> found = find_entity(name)) {
        if (world.live_maps()[found->live_map].entity(found->entity).is_actor())
            id = *found;
        else if (!name.empty() || script().subject()->is_actor_of_steps)
            throw script().error(cannot_walk(name));
    } else if (name.empty() && thread_ != 0 && script().subject() && script().subject()->is_actor_of_steps) {
        return std::nullopt;
    }
    hold_actor(world, thread(), id);
    return id;
}

EntityId Acting::spawn(Archetype archetype, IVec2 position) const {
    if (const ObjectType* const type = world.rules.content->object_type(archetype.type))
        archetype.properties =
            with_paths_from_game(std::move(archetype.properties), type->fields, *world.rules.content->game());
    LiveMap& live_map = world.maps.own();
    if (!live_map.game_map->bounds.contains(position))
        throw script().error(fmt::format("the {} cannot be spawned outside the map", archetype.type));
    if (world.state.spawned >= most_spawned)
        throw script().error(fmt::format("{} actors have been spawned, which is the limit", most_spawned));
    auto entity = at_step(script(), [&] { return world.rules.content->entity_from(archetype, live_map.map->file); });
    return {0, live_map.spawn(std::move(entity), world.state.spawned++, position, world.story(), *world.rules.motions)};
}

void Acting::set_tile(std::string_view layer, IVec2 cell, Gid gid) const {
    LiveMap& live_map = world.maps.own();
    const TileChange change = at_step(script(), [&] { return describe_change(*live_map.map, layer, cell, gid); });
    std::vector<TileChange>& changes = world.state.tiles[live_map.game_map->name];
    std::erase_if(changes, [&](const TileChange& old) { return old.cell == change.cell && old.layer == change.layer; });
    changes.push_back(change);
    live_map.change_tiles({&change, 1});
}

} // namespace bramble
