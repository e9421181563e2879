#pragma once

#include "engine/check/solver/harm.hpp"

namespace bramble::checker {

/// A move that is made, and how it turns out.
struct Action {
    int move = none;
    Outcome outcome;
    /// `plenty` for as often as will ever be needed.
    int times = 1;
};

/// Between one action and the next, the hero gets about by moves that leave the story as it is.
using Plan = std::vector<Action>;

/// Where the hero can get from one state without changing the story.
struct Frontier {
    /// Nearest first.
    std::vector<int> reached;
    /// The least of the areas that can be gone to and come back from, which stands for them all.
    int home = none;
    /// What can be done in those that changes the story or leaves them for good.
    std::vector<Action> actions;
    /// The first of what can be done in those that holds the hero for good.
    std::optional<Action> trap;
    std::optional<Cutoff> cut;
};

/// Gets about in a model.
class Explorer {
public:
    explicit Explorer(Model& explored);

    Frontier frontier_of(const SearchState& state);
    /// The fewest moves that lead from the state to an area and leave the story as it is.
    std::optional<Plan> route(const SearchState& state, int to);
    bool connects(const Values& values, int from, int to);
    /// The same by any moves at all, as if none changed the story.
    bool leads_back(const Values& values, int from, int to);

    /// Whether an action is harmless, and the hero can go back to where it was begun.
    bool is_safe(Values& values, const Action& action, HarmJudge::Mode mode = HarmJudge::Mode::Strict);
    /// Does all that is safe, which leaves the ending as much in reach as it was. Gives the last frontier.
    Frontier saturate(SearchState& state, Plan& plan);

    /// Goes to an action from another plan and does it, if it can be done. Its outcome is brought up to date. One that
    /// stands for a trap is only come to, whether or not it would hold the hero now.
    bool perform(SearchState& state, Action& action);

    Model& model;
    HarmJudge judge;
    /// Is told of each frontier.
    std::function<void(const SearchState&, const Frontier&)> on_frontier;
    /// If set, `saturate` leaves undone what this gives true for.
    std::function<bool(const SearchState&, const Action&)> must_wait;

private:
    struct Arrival {
        int move = none;
        int outcome = 0;
    };
    struct Edge {
        int from = none;
        /// The next edge into the same area.
        int next = none;
    };

    bool search(const Values& values, int from, int to, bool freely);
    bool take_safely(SearchState& state, int move, std::set<std::uint64_t>& seen, std::uint64_t& hash, Plan& plan);
    std::vector<Write> writes_of(const Values& values, const Action& action) const;

    IndexSet seen_;
    std::vector<int> queue_;
    // One for each area, good while it is in `seen_`.
    std::vector<Arrival> arrivals_;
    std::vector<int> first_edges_;
    std::vector<Edge> edges_;
};

} // namespace bramble::checker
