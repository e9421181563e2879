#include "engine/check/solver/search.hpp"

#include "engine/check/solver/relaxation.hpp"

#include <cstring>
#include <utility>

namespace bramble::checker {
namespace {

constexpr std::uint64_t cost_of_a_node = 300;

void append_int(std::string& bytes, int number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Two bits a value for 0, for 1, and for any other, which then follows whole.
std::string pack(const Values& values, int area) {
    std::string bytes((values.size() + 3) / 4, '\0');
    append_int(bytes, area);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const int code = values[i] == 0 || values[i] == 1 ? values[i] : 2;
        bytes[i / 4] = static_cast<char>(bytes[i / 4] | code << (i % 4 * 2));
        if (code == 2)
            append_int(bytes, values[i]);
    }
    return bytes;
}

SearchState unpack(const std::string& bytes, std::size_t count) {
    std::size_t next = (count + 3) / 4;
    const auto take_int = [&] {
        int number = 0;
        std::memcpy(&number, &bytes[std::exchange(next, next + sizeof number)], sizeof number);
        return number;
    };
    SearchState state{Values(count), take_int()};
    for (std::size_t i = 0; i < count; ++i) {
        const int code = static_cast<unsigned char>(bytes[i / 4]) >> (i % 4 * 2) & 3;
        state.values[i] = code == 2 ? take_int() : code;
    }
    return state;
}

/// How likely an action is to get the story on: doing what has never been done is best, and only losing things worst.
int promise_of(const Action& action, const Values& values) {
    const std::vector<Write>& writes = action.outcome.writes;
    if (std::ranges::any_of(writes, [&](const Write& write) { return values[write.variable] == 0; }))
        return 3;
    if (std::ranges::any_of(writes, [&](const Write& write) { return write.value > values[write.variable]; }))
        return 2;
    return writes.empty() ? 1 : 0;
}

} // namespace

bool Search::run(SearchState first, FunctionRef<Next(const Visit&)> visit) {
    Model& model = explorer_.model;
    Next next = arrive(std::move(first), none, {}, visit);
    // A dive that has come to nothing may have gone wrong long ago, so every other one starts anew near the top.
    for (bool from_top = false; next != Next::Stop && oldest_ < leads_.size();) {
        if (model.effort.exhausted()) {
            cut_ = {Cutoff::Budget};
            return false;
        }
        from_top = style_ == Style::Thorough || (next == Next::Skip && !from_top);
        const Lead lead = from_top ? leads_[oldest_++] : leads_.back();
        if (!from_top)
            leads_.pop_back();
        SearchState state = state_of(lead.node);
        Action action{lead.move, model.results(lead.move, state.values).outcomes[lead.outcome]};
        ++model.times_tried[lead.move];
        make_changes(lead.variant == 0 ? action.outcome.writes
                                       : caps_->variant(state.values, action.outcome.writes, lead.variant),
                     state.values);
        state.area = action.outcome.area;
        next = arrive(std::move(state), lead.node, {std::move(action)}, visit);
    }
    return next != Next::Stop && !cut_;
}

Search::Next Search::arrive(SearchState state, int parent, Plan actions, FunctionRef<Next(const Visit&)> visit) {
    Effort& effort = explorer_.model.effort;
    effort.spend(30 + state.values.size() / 4);
    if (caps_)
        caps_->apply(state.values);
    Frontier frontier = style_ == Style::Eager ? explorer_.saturate(state, actions) : explorer_.frontier_of(state);
    if (caps_ && caps_->apply(state.values))
        frontier = explorer_.frontier_of(state);
    const auto [key, is_new] = keys_.insert(pack(state.values, frontier.home));
    if (!is_new)
        return Next::Skip;
    effort.spend(cost_of_a_node);
    effort.count_state();
    nodes_.push_back({parent, std::move(actions), &*key});
    const Next next = visit({count_of(nodes_) - 1, state, frontier, *key});
    if (next != Next::Expand)
        return next;
    if (!cut_)
        cut_ = frontier.cut;
    const std::size_t leads_before = leads_.size();
    add_leads(state, frontier);
    return leads_.size() > leads_before ? Next::Expand : Next::Skip;
}

void Search::add_leads(const SearchState& state, const Frontier& frontier) {
    std::vector<std::pair<int, Lead>> ranked;
    for (const Action& action : frontier.actions) {
        if (action.outcome.ended)
            continue;
        const std::vector<Outcome>& outcomes = explorer_.model.results(action.move, state.values).outcomes;
        const auto same = std::ranges::find_if(outcomes, [&](const Outcome& outcome) {
            return !outcome.ended && outcome.area == action.outcome.area && outcome.writes == action.outcome.writes;
        });
        const int variants = caps_ ? caps_->count_variants(state.values, action.outcome.writes) : 1;
        for (int variant = 0; variant < variants; ++variant)
            ranked.emplace_back(
                promise_of(action, state.values),
                Lead{count_of(nodes_) - 1, action.move, static_cast<int>(same - outcomes.begin()), variant});
    }
    // A dive takes the last first.
    if (style_ == Style::Eager) {
        std::ranges::reverse(ranked);
        std::ranges::stable_sort(ranked, {}, &std::pair<int, Lead>::first);
    }
    for (const auto& entry : ranked)
        leads_.push_back(entry.second);
}

SearchState Search::state_of(int node) const {
    return unpack(key_of(node), explorer_.model.plot.variables.size());
}

Plan Search::plan_to(int node) const {
    Plan plan;
    for (; node != none; node = parent_of(node))
        plan.insert(plan.end(), actions_of(node).rbegin(), actions_of(node).rend());
    std::ranges::reverse(plan);
    explorer_.model.effort.spend(5 * plan.size());
    return plan;
}

Solvability EndingSearch::solvability_of(const SearchState& state) {
    const Model& model = explorer_.model;
    Search search(explorer_, Search::Style::Eager);
    int winner = none;
    bool doubtful = false;
    std::pair<int, int> best_progress{};
    const bool whole = search.run(state, [&](const Search::Visit& visit) {
        const Values& values = visit.state.values;
        const std::pair<int, int> progress(count_of(values) - std::ranges::count(values, 0),
                                           count_of(visit.frontier.reached));
        if (visit.node == 0 || furthest.area == model.graph.title || best_progress < progress) {
            best_progress = progress;
            furthest = visit.state;
        }
        const auto known = solvabilities_.find(visit.key);
        const auto ending =
            std::ranges::find_if(visit.frontier.actions, [](const Action& action) { return action.outcome.ended; });
        if (ending != visit.frontier.actions.end()) {
            way_to_end = search.plan_to(visit.node);
            way_to_end.push_back(*ending);
        }
        if (ending != visit.frontier.actions.end() ||
            (known != solvabilities_.end() && known->second == Solvability::Solvable)) {
            winner = visit.node;
            return Search::Next::Stop;
        }
        doubtful = doubtful || (known != solvabilities_.end() && known->second == Solvability::Unknown);
        const bool may_end = known == solvabilities_.end() &&
                             (visit.state.area == model.graph.title || relax_from(model, {&visit.state, 1}).may_end);
        return may_end ? Search::Next::Expand : Search::Next::Skip;
    });
    if (winner != none) {
        for (int node = winner; node != none; node = search.parent_of(node))
            solvabilities_[search.key_of(node)] = Solvability::Solvable;
        return Solvability::Solvable;
    }
    cutoff = search.cutoff().value_or(cutoff);
    const Solvability solvability = whole && !doubtful ? Solvability::DeadEnd : Solvability::Unknown;
    for (int node = 0; node < search.node_count() && (solvability == Solvability::DeadEnd || !model.effort.exhausted());
         ++node)
        solvabilities_.try_emplace(search.key_of(node), solvability);
    return solvability;
}

} // namespace bramble::checker
