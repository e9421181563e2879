#pragma once

#include "tests/sample_game/sample_game.hpp"

namespace bramble::test {

enum class Flaw {
    None,
    /// The way into the 41st map leads one way only.
    EarlyDrop,
    /// The 31st map's door has no key.
    MissingKey,
};

/// Fifty maps of 48 by 32 tiles in a row, each with a locked door, two chests, four NPCs that set a flag each, and
/// wanderers. The ending needs all 200 flags and all the coins.
void write_large_game(const SampleGame& game, Flaw flaw);

} // namespace bramble::test
