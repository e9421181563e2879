#pragma once

#include "engine/check/files/findings.hpp"
#include "engine/check/solver/model.hpp"

namespace bramble::checker {

// The checks that search. Each adds to `findings`, and fills in its part of `report`.

/// What the hero can never come to.
void check_reach(SearchContext& context, bool wants_ground, Findings& findings, CheckReport& report);

/// Whether the game can be finished, and whether some play makes that impossible. The plot has an `end` step.
void check_ending(SearchContext& context, Findings& findings, CheckReport& report);

/// Says why the verdict is unknown. `reason` is a clause that names what stood in the way.
void note_no_verdict(CheckReport& report, std::string_view reason);

} // namespace bramble::checker
