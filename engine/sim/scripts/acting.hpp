#pragma once

#include "engine/sim/actors/errand.hpp"
#include "engine/sim/world.hpp"

namespace bramble {

/// What a step's `act` sees and may do. Its functions throw an Error that names the step.
class Acting {
public:
    enum class Scope {
        /// It runs for the same object, and ends when the hero leaves the map, unless by a warp of its own.
        Map,
        /// It runs for no object, and goes on from map to map.
        Game,
    };

    Acting(World& acted_on, std::size_t thread) : world(acted_on), thread_(thread) {}

    const ScriptRun& script() const { return thread().run; }
    const Step& step() const { return script().step(); }
    const Value& operator[](std::string_view key) const { return step()[key]; }
    const std::string& text(std::string_view key) const { return step().text(key); }

    /// Holds the script for so long.
    void wait(int ticks) const { thread().wait.until = world.tick() + ticks; }
    /// Has the step's own `draw` called in each frame, for so long. It holds nothing up.
    void show(int ticks) const;
    /// What is done to its curtain and camera is undone when the script is over.
    ScreenEffects& screen() const;
    /// Starts a script beside this one, which does not hold the hero.
    void start(const Path& script, Scope scope = Scope::Map) const;

    // A name is that of an object in the hero's map, or `hero_name`.

    /// Nothing for the hero. An empty name is the object whose script this is, if that is still in play.
    std::optional<EntityId> find_entity(std::string_view name) const;
    /// The same for one who can walk, or else the hero. Its motion rests until the script is over. Nothing if a
    /// script that was started beside the hero's has lost its own actor.
    std::optional<EntityId> take_actor(std::string_view name) const;
    GoalKind kind_of_goal(std::string_view name) const;
    /// In subpixels of the hero's map.
    IVec2 position_of(std::string_view name) const;

    // These act on the hero's map.

    /// The actor lasts until it is removed, or its map goes out of play.
    EntityId spawn(Archetype archetype, IVec2 position) const;
    /// Takes away an actor that was spawned.
    void remove(EntityId id) const { world.maps.all()[id.live_map].remove(id.entity); }
    /// For good. A `gid` of 0 empties the cell.
    void set_tile(std::string_view layer, IVec2 cell, Gid gid) const;
    /// Sets off what answers to a hit in `area`.
    void hit(const IRect& area) const { world.contacts.hit(world.maps.own(), area); }

    World& world;

private:
    Thread& thread() const { return world.scripts.all[thread_]; }
    Landmark landmark(std::string_view name) const;

    std::size_t thread_;
};

} // namespace bramble
