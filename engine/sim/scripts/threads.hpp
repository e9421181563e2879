#pragma once

#include "engine/sim/maps/live_maps.hpp"
#include "engine/story/script_run.hpp"

namespace bramble {

/// What a script waits for. It goes on once none of this is left.
struct Wait {
    /// A tick.
    std::int64_t until = 0;
    /// One whom a `move` step is walking.
    std::optional<EntityRef> actor;
    /// A cue that needs the player or the hero: a prompt that is to be answered, a warp or a screen that ends at
    /// `until`, or the hero's walk. One script at a time has such a cue acted out, and the others wait for their turn.
    std::optional<Cue> cue;
    bool has_turn = false;
};

/// A script that is under way.
struct Thread {
    ScriptRun run;
    Wait wait;
    /// The actors whose motions rest until it is over.
    std::vector<EntityRef> held;
    /// It has changed the curtain or the camera, which go back when it is over.
    bool uses_screen = false;
    /// The name of the map that its names belong to, which it ends on leaving. Empty if it goes wherever the hero does.
    std::string map;
};

/// The scripts that are under way. The first thread runs what the hero sets off, and holds the hero throughout. The
/// others run beside it, in the order that they were started, and hold the hero only while a cue of theirs has its
/// turn.
struct Threads {
    static constexpr std::size_t most = 10'000;

    std::vector<Thread> all{1};
    /// Since the player last steered or chose.
    int warps_without_a_turn = 0;

    Thread& main() { return all.front(); }
    /// The one that holds the hero, with a cue before any other; null if none does.
    const Thread* with_hero() const {
        for (const Thread& thread : all)
            if (thread.wait.has_turn)
                return &thread;
        return all.front().run.running() ? &all.front() : nullptr;
    }
};

} // namespace bramble
