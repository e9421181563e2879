#pragma once

#include "engine/check/solver/model.hpp"

namespace bramble::checker {

/// The states in which one move's scripts wait for an answer, and where the answers lead.
class ChoiceGraph {
public:
    /// All that decides how play goes on from a choice, but for the call stack.
    struct State {
        const Step* step = nullptr;
        std::vector<Write> writes;
        int area = none;
        std::vector<int> entered;
        std::vector<int> standing_in;

        bool operator==(const State&) const = default;
        bool operator<(const State& other) const;
    };

    /// A menu that calls itself and has steps after the call comes back to a state with an ever deeper stack. It is
    /// followed this many times round.
    static constexpr int deepest_recursion = 2;

    /// Notes that an answer at the node `from`, or the move itself if that is `none`, leads to a choice. Gives its
    /// node if it is new, and otherwise `none`.
    int add(int from, State state, std::vector<const Step*> steps_ahead, const std::vector<ChosenOption>& answers);
    /// Notes that an answer at `node` may let the hero go.
    void add_exit(int node);

    /// How often the way to `node` has come back to one state.
    int recursion_of(int node) const { return node == none ? 0 : nodes_[node].recursion; }

    /// The way to the nearest choice from which no answers lead out.
    std::optional<Outcome> find_trap() const;

private:
    struct Node {
        const State* state = nullptr;
        std::vector<const Step*> steps_ahead;
        std::vector<ChosenOption> answers;
        int parent = none;
        int recursion = 0;
    };

    void link(int from, int to);

    std::vector<Node> nodes_;
    std::map<State, std::vector<int>> nodes_by_state_;
    // One for each node.
    std::vector<std::vector<int>> successors_;
    std::vector<std::vector<int>> predecessors_;

    std::vector<int> exits_;
    /// The nodes after which a recursion was not followed.
    std::vector<int> deepest_;
};

} // namespace bramble::checker
