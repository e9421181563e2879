#pragma once

#include "engine/check/solver/harm.hpp"

namespace bramble::checker {

/// A move that is made, and how it turns out.
struct Deed {
    int move = none;
    Outcome outcome;
    /// `plenty` for as often as will ever be needed.
    int times = 1;
};

/// Between one deed and the next, the hero gets about by moves that leave the story as it is.
using Plan = std::vector<Deed>;

/// Where the hero can get from one situation without changing the story.
struct Spread {
    /// Nearest first.
    std::vector<int> reached;
    /// The least of the areas that can be gone to and come back from, which stands for them all.
    int home = none;
    /// What can be done in those that changes the story or leaves them for good.
    std::vector<Deed> deeds;
    /// The first of what can be done in those that holds the hero for good.
    std::optional<Deed> trap;
    std::optional<Cutoff> cut;
};

/// Gets about in a model.
class Explorer {
public:
    explicit Explorer(Model& explored);

    Spread spread(const Situation& situation);
    /// The fewest moves that lead from the situation to an area and leave the story as it is.
    std::optional<Plan> route(const Situation& situation, int to);
    bool connects(const Values& values, int from, int to);
    /// The same by any moves at all, as if none changed the story.
    bool leads_back(const Values& values, int from, int to);

    /// Whether a deed is harmless, and the hero can go back to where it was begun.
    bool is_safe(Values& values, const Deed& deed, HarmJudge::Mode mode = HarmJudge::Mode::Strict);
    /// Does all that is safe, which leaves the ending as much in reach as it was. Gives the last spread.
    Spread saturate(Situation& situation, Plan& plan);

    /// Goes to a deed from another plan and does it, if it can be done. Its outcome is brought up to date. One that
    /// stands for a trap is only come to, whether or not it would hold the hero now.
    bool perform(Situation& situation, Deed& deed);

    Model& model;
    HarmJudge judge;
    /// Is told of each spread.
    std::function<void(const Situation&, const Spread&)> on_spread;
    /// If set, `saturate` leaves undone what this gives true for.
    std::function<bool(const Situation&, const Deed&)> must_wait;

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
    bool take_safely(Situation& situation, int move, std::set<std::uint64_t>& seen, std::uint64_t& hash, Plan& plan);
    std::vector<Write> writes_of(const Values& values, const Deed& deed) const;

    IndexSet seen_;
    std::vector<int> queue_;
    // One for each area, good while it is in `seen_`.
    std::vector<Arrival> arrivals_;
    std::vector<int> first_edges_;
    std::vector<Edge> edges_;
};

} // namespace bramble::checker
