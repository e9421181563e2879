#pragma once

#include "engine/sim/actors/movement.hpp"
#include "engine/sim/maps/contacts.hpp"
#include "engine/sim/saving/game_changes.hpp"
#include "engine/sim/scripts/threads.hpp"

namespace bramble {

/// Where and how a world begins.
struct Start {
    /// Empty for the game's own start.
    Path map;
    /// The centre of the hero's feet in pixels, in place of a spawn.
    std::optional<Vec2> position;
    Story story;
    std::uint64_t seed = 0;
    /// Empty for the one that a game begins at in that map.
    std::string spawn;
};

/// What the world has asked of its host since that last looked.
struct Signals {
    std::vector<Path> sounds;
    std::vector<NoticeCue> notices;
    /// The hero has come to another map; this is its title, which may be empty.
    std::optional<std::string> arrival;
    std::optional<ScreenCue> screen;
    bool autosave = false;
    bool ask_to_save = false;
};

/// A game in play. It is a value that counts in whole numbers and knows no real time, so the same inputs always lead to
/// the same world. It holds the parts, and the order of a tick. sim/saving/capture.hpp saves, hashes and refreshes it.
struct World {
    /// Throws Error, as do all functions that can come to another file or run a step.
    World(Rules game_rules, const Start& start);
    /// From `save_world`, perhaps of the game before it was edited. The hero is moved if its place is a wall, is cut
    /// off from every spawn, or is gone.
    World(Rules game_rules, const Node& saved, const GameChanges& since = {});

    /// Runs one tick.
    void step(const Input& input);

    /// What a script is waiting to have shown; null if nothing.
    const PromptCue* prompt() const;
    /// Lets that script go on, with the index of the option chosen if there were any.
    void answer(int option = 0);
    /// No script holds the hero or is waiting to, so the player steers.
    bool is_free() const;

    const Story& story() const { return state.story; }
    std::int64_t tick() const { return state.tick; }
    std::span<const LiveMap> live_maps() const { return maps.all(); }
    const GameMap& game_map() const { return *maps.own().game_map; }
    const Actor& hero() const { return maps.hero(); }

    Rules rules;
    WorldState state;
    LiveMaps maps;
    Contacts contacts;
    Threads scripts;
    Mover mover;
    Signals signals;
};

} // namespace bramble
