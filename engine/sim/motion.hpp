#pragma once

#include "engine/core/geometry.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace bramble {

class MotionCall;

/// A way of moving, which an NPC picks with its `motion` property. It keeps nothing itself: what it must remember
/// goes in the actor, so that it is copied and saved with the world.
struct Motion {
    std::string name;
    /// The names of the values of `MotionMemory::state`.
    std::vector<std::string> states;
    /// Proposes this tick's move, in subpixels; the world allows as much of it as is free. See motion_call.hpp.
    /// Empty for one that never moves.
    std::function<IVec2(MotionCall&)> propose;
    /// It lets a hero who keeps pushing walk through, because it could otherwise shut the hero in for good.
    bool gives_way = false;
    /// Although it gives way, it is slow to where there is room to go round it, and a `move` step does that.
    bool is_walked_round = false;
};

using Motions = std::vector<Motion>;

/// `still`, which is first, `player`, `wander`, `patrol` and `follow`.
const Motions& standard_motions();

/// That of `still` if there is no such motion.
std::uint8_t motion_index(const Motions& motions, std::string_view name);

} // namespace bramble
