#pragma once

#include "engine/core/files/path.hpp"

namespace bramble {

struct World;

/// Saves the hero's map as a new file beside it, with each NPC where it stands and the first spawn where the hero
/// does. Gives the new file's path. Throws Error.
Path save_map_snapshot(const World& world);

} // namespace bramble
