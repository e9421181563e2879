#pragma once

#include "engine/collision/subpixels.hpp"
#include "engine/core/facing.hpp"

#include <optional>
#include <vector>

namespace bramble {

/// All that a motion remembers of one actor. It is saved with the game.
struct MotionMemory {
    /// An index into the motion's `states`.
    int state = 0;
    int timer = 0;
    IVec2 heading{};
    int waypoint = 0;
};

/// The hero or an NPC. Lengths are in subpixels of its own map.
struct Actor {
    static constexpr int no_entity = -1;

    /// The centre of the feet, now and a tick ago.
    IVec2 position{};
    IVec2 previous{};
    IVec2 feet{};
    /// For one tick.
    int speed = 0;
    /// Its id among the entities of its LiveMap; none for the hero.
    int entity = no_entity;
    MotionMemory memory;
    /// For how many ticks it has got less than half as far as it meant to.
    int stuck = 0;
    /// The tick at which it last started or stopped walking, which is its place in its animation.
    std::uint32_t since = 0;
    /// An index into the world's motions.
    std::uint8_t motion = 0;
    Facing facing = Facing::Down;
    bool there : 1 = true;
    bool blocks : 1 = true;
    bool walking : 1 = false;
    /// A running script has it, so its motion rests.
    bool held : 1 = false;
    bool on_errand : 1 = false;

    IRect box() const { return box_around(position, feet); }
};

/// A way that an actor is following round obstacles. Few have one, so it is kept apart from the Actor.
struct Journey {
    IVec2 goal{};
    /// The corners still to pass, the next one last.
    std::vector<IVec2> corners;
    /// Ticks until a way may be looked for again.
    int rest = 0;
    /// How many searches running have not reached the goal.
    int failures = 0;

    // Set for a `move` step's errand.
    int speed = 0;
    /// How near to the goal is near enough.
    int slack = 0;
    int ticks_left = 0;
    /// It has found no way round the hero or some other walker, and so goes through them.
    bool pushes = false;

    /// Once it is over it stays for the sake of the room in `corners`, so that steady play allocates nothing.
    bool over = false;
};

} // namespace bramble
