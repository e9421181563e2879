#pragma once

#include "engine/sim/motion_call.hpp"

// An errand is the walk that a `move` step sends an actor on. Only walls and NPCs who stand can keep it from arriving.
namespace bramble {

/// What a walk leads to: the hero or an NPC, something else that blocks, or a place to stand on.
enum class GoalKind { Actor, Obstacle, Spot };

/// Sends `around.actor` to `goal`. If it is sent to an actor, `to_an_actor`, it stops beside that one.
void begin_errand(LiveMap& live_map, Surroundings around, IVec2 goal, GoalKind kind, int speed);

/// Whom an actor on an errand bumps into.
Crowd crowd_on_errand(const LiveMap& live_map, int actor);

/// Proposes this tick's move for `around.actor`, or ends its errand.
IVec2 run_errand(LiveMap& live_map, const Surroundings& around, Pathfinder& pathfinder, const MotionCall& call);

} // namespace bramble
