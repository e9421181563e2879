#pragma once

#include "engine/check/solver/explorer.hpp"

namespace bramble::checker {

/// Tells the actions that no play can lose the chance of. Only those may a search for soft-locks do at once: any other,
/// however harmless, would hide the plays that are stuck for want of it. In doubt an action can be lost.
class LossJudge {
public:
    explicit LossJudge(Model& model);

    /// Learns which of the moves in a frontier may leave the hero with no way back.
    void learn(const SearchState& state, const Frontier& frontier);
    /// A verdict stands only if this has not grown since it was given.
    int exit_count() const { return count_of(exits_); }

    bool can_be_lost(const SearchState& state, const Action& action);

private:
    /// A move that may have no way back.
    struct Exit {
        int from = none;
        int to = none;
        /// The least that it takes, and what is left of that afterwards.
        std::vector<Write> needs;
        std::vector<Write> leaves;
    };

    void weigh(int move, int to, const Values& values);
    bool is_needed(const Move& move, int to, Write need) const;
    bool is_always_made(const Move& move, int to, int variable) const;
    bool may_hide_a_trap(const Values& values, int variable) const;
    std::vector<int> hooks_of(const Action& action) const;
    bool can_be_shut(int hook, const Values& values, const Action& action,
                     const std::vector<Write>& rival_writes) const;
    Range range_apart_from(int hook, int variable, const Values& values) const;
    bool can_be_left(const SearchState& state, int area, std::span<const int> unrun_hooks);
    bool is_fickle(Write read) const;
    bool always_leads(const Values& values, int from, int to, const std::vector<int>& kept = {});
    std::vector<int> kept_beyond(const Exit& exit, std::vector<int> variables);

    Model& model_;
    const Plot& plot_;
    /// For each variable, the tests that put something in the way, and those that decide where a script takes the hero.
    std::vector<std::vector<TermTest>> barring_;
    std::vector<std::vector<TermTest>> steering_;
    /// For each variable, the guards that test it in hooks that may trap the hero.
    std::vector<std::vector<int>> trapping_;
    /// For each move, the areas that it has been seen to lead to.
    std::vector<std::vector<int>> weighed_;
    std::vector<Exit> exits_;
    IndexSet seen_;
};

} // namespace bramble::checker
