#pragma once

#include "engine/check/walker/way_field.hpp"
#include "engine/sim/world.hpp"

namespace bramble::checker {

/// One tick of walking.
struct Stride {
    Buttons buttons;
    /// Where it should leave the hero.
    IVec2 position{};
    Facing facing = Facing::Down;
};

enum class FootRoom { Forbidden, Allowed, Goal };

struct Steering {
    std::vector<Stride> strides;
    /// Otherwise they lead as near as the search came.
    bool arrives = false;
};

/// Looks for the buttons that take the hero to a goal, by trying ticks with the game's own collision. `judge` says
/// what a stride from a point comes to.
Steering steer(const World& world, Crowd crowd, WayField& field, FunctionRef<FootRoom(IVec2, const Stride&)> judge,
               Effort& effort);

} // namespace bramble::checker
