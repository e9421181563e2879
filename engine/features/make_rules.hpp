#pragma once

#include "engine/sim/rules.hpp"

namespace bramble {

/// Bramble's own rules, and what a program adds to them. `game_file` is a `game.json` or a lone map. The Library must
/// outlive the rules.
Rules make_rules(Library& library, const Path& game_file, StepKinds more_steps = {}, Motions more_motions = {},
                 ObjectTypes more_types = {});

} // namespace bramble
