#pragma once

#include "engine/sim/world.hpp"

// Between a World and its Snapshot.
namespace bramble {

/// All of a world, with its scripts wherever they stand.
Node save_world(const World& world);

/// For World's constructor. A script whose place an edit has taken away is dropped.
void load_world(World& world, const Node& saved, const GameChanges& since);

/// Sixteen hex digits that cover what `save_world` gives. Of the script that the hero has set off they cover only its
/// place, and they leave out what is merely seen: the curtain, the camera and what steps draw.
std::string hash_of(const World& world);

/// Takes in the files that have changed, with the hero, the story and the scripts where they were. If it throws Error,
/// the world is as it was.
void refresh(World& world);

} // namespace bramble
