#pragma once

#include "engine/check/files/findings.hpp"
#include "engine/check/solver/model.hpp"

namespace bramble::checker {

// The checks that search. Each adds to `findings`, and fills in its part of `report`.

/// What the hero can never come to.
void check_reach(Setting& setting, bool wants_ground, Findings& findings, CheckReport& report);

/// Whether the game can be finished, and whether some play makes that impossible. The plot has an `end` step.
void check_ending(Setting& setting, Findings& findings, CheckReport& report);

} // namespace bramble::checker
