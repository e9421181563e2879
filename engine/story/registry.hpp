#pragma once

#include "engine/story/objects/object_type.hpp"
#include "engine/story/scripts/step_kind.hpp"
#include "engine/tiled/references.hpp"

namespace bramble {

/// The words that a game's files may use: Bramble's own, and any that a program has added. Of two with one name, the
/// first counts.
struct Registry {
    StepKinds steps;
    ObjectTypes object_types;
    /// Beside those that the NPC's own field offers.
    std::vector<std::string> more_motions;
};

/// Which custom properties of maps, and of objects of these types, are paths. `types` must outlive it.
PathProperties path_properties(std::span<const ObjectType> types);

} // namespace bramble
