#pragma once

#include "engine/check/solver/search.hpp"

namespace bramble::checker {

/// Looks for plays after which the ending is out of reach.
class SoftLockFinder {
public:
    explicit SoftLockFinder(Explorer& explorer) : explorer_(explorer), endings_(explorer) {}

    /// Tries what could do harm, both with all that could be had first and with as little. It suits games of any size.
    std::optional<Plan> find_among_risks();
    /// Tries every play, but for the order of actions that are harmless and cannot be lost. It suits ordinary games.
    std::optional<Plan> find_among_all();
    /// Tries every play of fewer than `most_actions`, the shortest first. It suits small games.
    std::optional<Plan> find_shortest(int most_actions);

    /// Leaves out what is not needed to get stuck, and counts the repeats if it can.
    void tidy(Plan& plan);
    /// Whether a plan that has led to `state` ends in a trap or a dead end.
    bool is_stuck(const Plan& plan, const SearchState& state);

    /// Why soft-locks are not ruled out. Nothing once `find_among_all` has come to its end with no doubt on the way.
    const std::optional<Cutoff>& cutoff() const { return cutoff_; }

private:
    /// An action that might trap a player who has done less before it than the search had.
    struct Risk {
        int node = 0;
        /// How many of the node's own actions come before it.
        int after = 0;
        Action action;
    };

    std::optional<Plan> search_all(CounterCaps* caps);
    Solvability solvability_at(const Search& search, const Search::Visit& visit);
    void note_risks(const Search& search, const Search::Visit& visit);
    void note_trap(Risk risk);
    void note_risk(Risk risk, const Values& values);
    bool is_risky(const Action& action, const Values& values);
    std::optional<Plan> try_lazily(const Search& search, const Risk& risk, bool from_the_start);

    Explorer& explorer_;
    EndingSearch endings_;
    std::vector<Risk> risks_;
    /// The moves that have been weighed, with the area that each led to and what it changed.
    std::set<std::tuple<int, int, std::vector<int>>> weighed_;
    std::optional<Cutoff> cutoff_ = Cutoff{};
};

} // namespace bramble::checker
