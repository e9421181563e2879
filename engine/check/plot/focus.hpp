#pragma once

#include "engine/check/plot/plot.hpp"

namespace bramble::checker {

/// What a search wants to know.
enum class Query { Ending, Reach };

/// The part of a plot that can change the answer to a question. The rest is left out of the search's states.
struct Focus {
    Query query = Query::Ending;
    std::vector<bool> variables;
    std::vector<bool> effects;
    std::vector<bool> forks;
    std::vector<bool> hooks;
    /// The `choose` steps at which the answer matters.
    std::set<const Step*> choices;

    bool has_hook(int hook) const { return hook != none && hooks[hook]; }
};

/// `of_place` are the variables that decide where the hero can go, and `trigger_cycles` the hooks that may set each
/// other off without end.
Focus focus_on(const Plot& plot, Query query, const std::vector<int>& of_place,
               const std::vector<int>& trigger_cycles = {});

/// Adds those that decide whether and where an entity is.
void add_variables_of(const PlotEntity& entity, std::vector<int>& variables);

} // namespace bramble::checker
