#pragma once

#include "engine/check/solver/explorer.hpp"
#include "engine/game/input/recording.hpp"

namespace bramble::checker {

struct Walk {
    /// Nothing if real play did not go as planned.
    std::optional<Recording> recording;
    /// With a recording: where real play has come to or, if that is a trap, where it was just before.
    SearchState end;
    /// Without: the move that went wrong, and a clause that says what it was and what stood in the way.
    int failed_move = none;
    std::string failure;
};

/// Plays a plan, whose repeats are counted, in a real session.
Walk walk(Explorer& explorer, const Plan& plan, std::uint64_t seed);

/// Whether a new session that is given only the recording's buttons comes to an `end` step.
bool finishes(const Rules& rules, const Recording& recording, Effort& effort);

} // namespace bramble::checker
