#pragma once

#include "engine/sim/actors/actor.hpp"
#include "engine/sim/saving/archive.hpp"
#include "engine/sim/world_state.hpp"
#include "engine/story/script_run.hpp"

namespace bramble {

struct SavedActor {
    /// But for what its map says of it.
    Actor actor;
    std::optional<Journey> journey;
    /// Its motion's name, and its state's if that has one.
    std::string motion;
    Value state;
    IVec2 home{};
    /// Set if it was spawned.
    std::optional<Archetype> archetype;
};

struct SavedThread {
    std::vector<SavedFrame> frames;
    // As in a Thread and its Wait, with keys for entities.
    std::int64_t until = 0;
    std::string actor;
    std::optional<Cue> cue;
    bool has_turn = false;
    std::vector<std::string> held;
    bool uses_screen = false;
    std::string map;
};

struct SavedEvent {
    std::string entity;
    Cause cause = Cause::Enter;
};

/// A whole world, with names in place of ids and pointers. So it outlasts edits to the game.
struct Snapshot {
    using Npcs = std::vector<std::pair<std::string, SavedActor>>;

    WorldState state;
    std::string map;
    SavedActor hero;
    /// By map, and then by key. NPCs that stand where the map put them are left out.
    std::vector<std::pair<std::string, Npcs>> npcs;
    std::vector<std::string> standing_in;
    std::vector<std::string> touching;
    std::vector<SavedEvent> queue;
    SavedThread main;
    std::vector<SavedThread> background;
};

/// The one list of all that a save holds of a world.
void describe(Archive& archive, Snapshot& snapshot);

/// Throws an Error that has only a cause unless `saved` is whole.
void check_snapshot(const Node& saved);

} // namespace bramble
