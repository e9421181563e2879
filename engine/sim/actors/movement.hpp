#pragma once

#include "engine/core/input/buttons.hpp"
#include "engine/sim/actors/pathfinder.hpp"
#include "engine/sim/maps/live_maps.hpp"

namespace bramble {

/// Has each actor propose a move, and gives it as much of that as is free.
class Mover {
public:
    /// The hero goes first, by `buttons`.
    void move_actors(LiveMaps& maps, WorldState& state, Buttons buttons);

    bool hero_walks_through_walls = false;

private:
    void move_actor(LiveMap& live_map, const Surroundings& around, MotionCall& call, std::int64_t tick);

    Pathfinder pathfinder_;
};

/// What is round the hero, without those who will give way in the next tick.
Surroundings steering_surroundings(const LiveMaps& maps);

} // namespace bramble
