#include "engine/check/solver/choice_graph.hpp"

namespace bramble::checker {

bool ChoiceGraph::State::operator<(const State& other) const {
    return std::tie(step, writes, area, entered, standing_in) <
           std::tie(other.step, other.writes, other.area, other.entered, other.standing_in);
}

int ChoiceGraph::add(int from, State state, std::vector<const Step*> steps_ahead,
                     const std::vector<ChosenOption>& answers) {
    auto& [key, alike] = *nodes_by_state_.try_emplace(std::move(state)).first;
    if (const auto same =
            std::ranges::find_if(alike, [&](int node) { return nodes_[node].steps_ahead == steps_ahead; });
        same != alike.end()) {
        link(from, *same);
        return none;
    }
    std::vector<int> earlier;
    for (int node = from; node != none && !alike.empty(); node = nodes_[node].parent)
        if (nodes_[node].state == &key)
            earlier.push_back(node);
    if (count_of(earlier) > deepest_recursion) {
        link(from, earlier.front());
        deepest_.push_back(from);
        return none;
    }
    alike.push_back(count_of(nodes_));
    nodes_.push_back({&key, std::move(steps_ahead), answers, from, std::max(recursion_of(from), count_of(earlier))});
    successors_.emplace_back();
    predecessors_.emplace_back();
    link(from, alike.back());
    return alike.back();
}

void ChoiceGraph::add_exit(int node) {
    if (node != none)
        exits_.push_back(node);
}

void ChoiceGraph::link(int from, int to) {
    if (from == none)
        return;
    successors_[from].push_back(to);
    predecessors_[to].push_back(from);
}

std::optional<Outcome> ChoiceGraph::find_trap() const {
    IndexSet seen(nodes_.size());
    const auto follow = [&](const std::vector<int>& seeds, const std::vector<std::vector<int>>& edges) {
        return flood(seeds, seen, [&](int node, const auto& add) { std::ranges::for_each(edges[node], add); });
    };
    if (follow(exits_, predecessors_).size() == nodes_.size())
        return std::nullopt;
    // Where a recursion can unwind, a deeper one might do so to a better end.
    std::vector<int> exits = exits_;
    for (const int node : deepest_) {
        const std::vector<int> ahead = follow({node}, successors_);
        follow({node}, predecessors_);
        if (!std::ranges::all_of(ahead, [&](int other) { return seen.contains(other); }))
            exits.push_back(node);
    }
    follow(exits, predecessors_);
    for (int node = 0; node < count_of(nodes_); ++node)
        if (const Node& trap = nodes_[node]; !seen.contains(node))
            return Outcome{
                .area = trap.state->area, .answers = trap.answers, .eventful = true, .held_at = trap.state->step};
    return std::nullopt;
}

} // namespace bramble::checker
