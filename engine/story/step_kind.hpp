#pragma once

#include "engine/tiled/field.hpp"

#include <functional>

namespace bramble {

class StepCall;

/// One word that a step's `do` may be. The game, the editor's forms and the checker all read this.
struct StepKind {
    std::string_view name;
    /// One sentence, for menus and tooltips.
    std::string_view help;
    std::vector<Field> fields;
    /// Runs the step. See StepCall, in script_run.hpp, for what it may do.
    std::function<void(StepCall&)> run;
};

using StepKinds = std::vector<StepKind>;

/// Bramble's own steps.
const StepKinds& standard_steps();

/// Null if there is no such step.
const StepKind* find_step_kind(const StepKinds& kinds, std::string_view name);

/// The question that a `warp` step and a `warp` object share.
Field transition_field();

} // namespace bramble
