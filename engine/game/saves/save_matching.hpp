#pragma once

#include "engine/sim/world.hpp"

// A save may be older than the game's files, or from another game with the same title.
namespace bramble {

/// Notes in a new save which renames the game has had, and how its maps have been resized.
void note_edition(Node& save, const World& world);

/// Whether the save's map is one that this game has never had, as far as it knows.
bool is_foreign(const Node& save, const Rules& rules);

struct MatchedSave {
    World world;
    /// What in the save the game lacks: `the flag "met"`.
    std::vector<std::string> strays;
    /// The hero could not be put back where the save has it.
    bool is_displaced = false;
};

/// The world of a save, after the renames and resizes that have come since. Throws Error.
MatchedSave match_save(const Node& save, const Rules& rules);

} // namespace bramble
