#pragma once

#include "engine/sim/world.hpp"

// Runs a world's threads, and acts out their cues. All of these throw Error.
namespace bramble {

/// Has the hero arrive, if a warp has hidden the map by now.
void finish_due_warp(World& world);

/// Runs each script until it must wait, and starts those that the hero has set off.
void run_scripts(World& world);

/// Starts the script of the nearest entity in reach.
void confirm(World& world);

/// See `World::answer`.
void answer_prompt(World& world, int option);

void hold_actor(World& world, Thread& thread, EntityId actor);

} // namespace bramble
