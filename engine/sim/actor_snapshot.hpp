#pragma once

#include "engine/sim/place.hpp"

namespace bramble {

// Actors as saves hold them. Reading clamps every number, because a save may have been damaged or edited.

Value point_to_value(IVec2 point);
IVec2 point_from_value(const Value& value);

Node actor_to_node(const Place& place, int index, const Motions& motions);
/// All but where it stands, which the caller must first judge.
void restore_actor(Place& place, int index, const Node& saved, const Motions& motions);

/// The NPCs that have stirred, by their keys.
Node npcs_to_node(const Place& place, const Motions& motions);
/// An NPC that the author has moved or given another motion, or whose place is now a wall, stays as the map has it.
void restore_npcs(Place& place, const Node& saved, const Motions& motions);

} // namespace bramble
