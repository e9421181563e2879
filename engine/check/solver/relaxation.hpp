#pragma once

#include "engine/check/solver/model.hpp"

namespace bramble::checker {

/// All that could come of some states if nothing done ever shut off anything else. It takes one pass and errs only
/// by hoping too much, so what it rules out is impossible.
struct Relaxation {
    std::vector<bool> areas;
    /// One for each variable.
    std::vector<Range> ranges;
    std::vector<bool> effects;
    bool may_end = false;

    /// Whether the placement blocks throughout.
    bool is_blocked_by(const Model& model, Placement placement) const;
};

/// The hooks in `unrun` are taken never to run.
Relaxation relax_from(const Model& model, std::span<const SearchState> states, std::span<const int> unrun = {});

/// The areas in which a warp may put the hero down.
std::vector<int> landings_of(const Plot& plot, const AreaGraph& graph, const Effect& warp);

/// Calls `visit` with each hook that the hero can set off in an area.
void for_each_hook_in(const Model& model, int area, FunctionRef<void(int hook)> visit);

} // namespace bramble::checker
