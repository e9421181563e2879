#include "engine/sim/scripts/acting.hpp"

#include "engine/sim/scripts/scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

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
    Node arguments = step().arguments;
    for (const Field& field : step().kind->fields)
        if (is_file_kind(field.kind) && !text(field.key).empty())
            arguments.set(field.key, world.rules.content->game()->name_for(text(field.key)));
    world.state.screen.shows.push_back({std::string(step().kind->name), std::move(arguments), {world.tick(), ticks}});
}

ScreenEffects& Acting::screen() const {
    thread().uses_screen = true;
    return world.state.screen;
}

void Acting::start(const Path& script) const {
    if (world.scripts.all.size() >= Threads::most)
        throw this->script().error(fmt::format("{} scripts are running at once, which is the limit", Threads::most));
    Thread started{.run = this->script().for_same_object()};
    started.run.call(world.rules.content->sound_script(script), world.story());
    world.scripts.all.push_back(std::move(started));
}

Landmark Acting::landmark(std::string_view name) const {
    const Place& place = world.maps.own();
    if (const Landmark* const found = place.stage->landmark(name, [&](int thing) { return place.states[thing].there; }))
        return *found;
    for (const Actor& actor : place.spawned_actors())
        if (actor.there && place.thing_of(actor).name == name)
            return {actor.position, actor.thing};
    throw script().error(place.stage->unknown_landmark(name));
}

GoalKind Acting::kind_of_goal(std::string_view name) const {
    if (name == hero_name)
        return GoalKind::Actor;
    const Place& place = world.maps.own();
    const int thing = landmark(name).thing;
    if (thing == FixedBox::no_thing)
        return GoalKind::Spot;
    return place.thing(thing).is_actor() ? GoalKind::Actor
           : place.state(thing).blocks   ? GoalKind::Obstacle
                                         : GoalKind::Spot;
}

IVec2 Acting::position_of(std::string_view name) const {
    if (name == hero_name)
        return world.hero().position;
    const Landmark found = landmark(name);
    return found.thing == FixedBox::no_thing ? found.position : world.maps.own().position_of(found.thing);
}

std::optional<ThingId> Acting::find_thing(std::string_view name) const {
    if (name == hero_name)
        return std::nullopt;
    if (name.empty())
        return script().subject() ? world.maps.find(script().self()) : std::nullopt;
    const int thing = landmark(name).thing;
    if (thing == FixedBox::no_thing)
        throw script().error(fmt::format("\"{}\" is not one of Bramble's objects: give it a type", name));
    return ThingId{0, thing};
}

ThingId Acting::take_actor(std::string_view name) const {
    ThingId id;
    if (const std::optional<ThingId> found = find_thing(name)) {
        if (world.places()[found->place].thing(found->thing).is_actor())
            id = *found;
        else if (!name.empty() || script().subject()->is_actor_of_steps)
            throw script().error(cannot_walk(name));
    }
    hold_actor(world, thread(), id);
    return id;
}

ThingId Acting::spawn(const Archetype& archetype, IVec2 position) const {
    Place& place = world.maps.own();
    if (!place.stage->bounds.contains(position))
        throw script().error(fmt::format("the {} cannot be spawned outside the map", archetype.type));
    if (world.state.spawned >= most_spawned)
        throw script().error(fmt::format("{} actors have been spawned, which is the limit", most_spawned));
    auto thing = at_step(script(), [&] { return world.rules.content->thing_from(archetype, place.level->file); });
    return {0, place.spawn(std::move(thing), world.state.spawned++, position, world.story(), *world.rules.motions)};
}

void Acting::set_tile(std::string_view layer, IVec2 cell, Gid gid) const {
    Place& place = world.maps.own();
    const TileChange change = at_step(script(), [&] { return describe_change(*place.level, layer, cell, gid); });
    std::vector<TileChange>& changes = world.state.tiles[place.stage->name];
    std::erase_if(changes, [&](const TileChange& old) { return old.cell == change.cell && old.layer == change.layer; });
    changes.push_back(change);
    place.change_tiles({&change, 1});
}

} // namespace bramble
