#pragma once

#include "engine/check/solver/caps.hpp"
#include "engine/check/solver/explorer.hpp"

#include <unordered_map>

namespace bramble::checker {

/// One walk over the states that can come of a first one.
class Search {
public:
    enum class Style {
        /// Does all that is safe at once, and dives. It sees few states, but one as good as any.
        Eager,
        /// Sees every state, those of fewer actions first.
        Thorough,
    };
    enum class Next { Expand, Skip, Stop };

    struct Visit {
        int node = 0;
        const SearchState& state;
        const Frontier& frontier;
        /// The same for states that differ only in where among their home areas the hero is.
        const std::string& key;
    };

    /// Without `caps`, every count is exact.
    Search(Explorer& explorer, Style style, CounterCaps* caps = nullptr)
        : explorer_(explorer), style_(style), caps_(caps) {}

    /// Gives whether it has seen all that there is, but for what it was told to skip.
    bool run(SearchState first, FunctionRef<Next(const Visit&)> visit);

    /// Why it has not, unless it was told to stop.
    const std::optional<Cutoff>& cutoff() const { return cut_; }

    /// From the first state.
    Plan plan_to(int node) const;
    /// The actions since the node before.
    const Plan& actions_of(int node) const { return nodes_[node].actions; }
    /// `none` for the first.
    int parent_of(int node) const { return nodes_[node].parent; }
    const std::string& key_of(int node) const { return *nodes_[node].key; }
    SearchState state_of(int node) const;
    int node_count() const { return count_of(nodes_); }

private:
    struct Node {
        int parent = none;
        Plan actions;
        const std::string* key = nullptr;
    };
    struct Lead {
        int node = 0;
        int move = 0;
        int outcome = 0;
        /// For `CounterCaps::variant`.
        int variant = 0;
    };

    Next arrive(SearchState state, int parent, Plan actions, FunctionRef<Next(const Visit&)> visit);
    void add_leads(const SearchState& state, const Frontier& frontier);

    Explorer& explorer_;
    Style style_;
    CounterCaps* caps_;
    std::vector<Node> nodes_;
    std::set<std::string> keys_;
    /// Those before `oldest_` have been followed.
    std::vector<Lead> leads_;
    std::size_t oldest_ = 0;
    std::optional<Cutoff> cut_;
};

enum class Solvability { Unknown, Solvable, DeadEnd };

/// Says whether the ending can still be reached from a state, and remembers what it has learnt.
class EndingSearch {
public:
    explicit EndingSearch(Explorer& explorer) : explorer_(explorer) {}

    Solvability solvability_of(const SearchState& state);

    /// After `Solvable` from a search that knew nothing yet: the way to the ending.
    Plan way_to_end;
    /// After `DeadEnd`: the state in which the hero had come furthest.
    SearchState furthest;
    /// After `Unknown`: what stood in the way.
    Cutoff cutoff;

private:
    Explorer& explorer_;
    std::unordered_map<std::string, Solvability> solvabilities_;
};

} // namespace bramble::checker
