#include "engine/check/solver/explorer.hpp"

#include "engine/core/random.hpp"

#include <utility>

namespace bramble::checker {
namespace {

/// Applies `writes`, and gives those that undo them.
std::vector<Write> exchange_values(std::vector<Write> writes, Values& values) {
    for (Write& write : writes)
        std::swap(write.value, values[write.variable]);
    return writes;
}

std::uint64_t hash_change(const Values& values, const std::vector<Write>& writes) {
    const auto hash = [](int variable, int value) {
        return scramble(static_cast<std::uint64_t>(variable) << 32 | static_cast<std::uint32_t>(value));
    };
    std::uint64_t change = 0;
    for (const Write& write : writes)
        change ^= hash(write.variable, values[write.variable]) ^ hash(write.variable, write.value);
    return change;
}

/// The one of `results` that a player who meant `wanted` would get.
const Outcome* counterpart(const Results& results, const Outcome& wanted) {
    const Outcome* found = nullptr;
    for (const Outcome& outcome : results.outcomes) {
        if (outcome.ended != wanted.ended || (!outcome.ended && outcome.area != wanted.area))
            continue;
        if (outcome.answers == wanted.answers)
            return &outcome;
        if (!found && std::ranges::equal(outcome.writes, wanted.writes, {}, &Write::variable, &Write::variable))
            found = &outcome;
    }
    return found;
}

} // namespace

Explorer::Explorer(Model& explored)
    : model(explored), judge(explored), seen_(model.graph.areas.size()), arrivals_(model.graph.areas.size()),
      first_edges_(model.graph.areas.size()) {}

Frontier Explorer::frontier_of(const SearchState& state) {
    Frontier found;
    edges_.clear();
    first_edges_[state.area] = none;
    found.reached = flood({state.area}, seen_, [&](int area, const auto& add) {
        for (auto [move, end] = model.moves_from(area); move < end; ++move) {
            for (const Outcome& outcome : model.results(move, state.values).outcomes) {
                if (!outcome.is_free())
                    continue;
                edges_.push_back({area, seen_.contains(outcome.area) ? first_edges_[outcome.area] : none});
                first_edges_[outcome.area] = count_of(edges_) - 1;
                add(outcome.area);
            }
        }
    });
    const std::vector<int> home = flood({state.area}, seen_, [&](int area, const auto& add) {
        for (int edge = first_edges_[area]; edge != none; edge = edges_[edge].next)
            add(edges_[edge].from);
    });
    found.home = std::ranges::min(home);
    for (const int area : found.reached) {
        for (auto [move, end] = model.moves_from(area); seen_.contains(area) && move < end; ++move) {
            const Results& results = model.results(move, state.values);
            if (results.cut && !found.cut)
                found.cut = results.cut;
            if (results.trap && !found.trap)
                found.trap = {move, *results.trap};
            for (const Outcome& outcome : results.outcomes)
                if (!outcome.is_free() || !seen_.contains(outcome.area))
                    found.actions.push_back({move, outcome});
        }
    }
    model.effort.spend(20 + 5 * found.actions.size());
    if (on_frontier)
        on_frontier(state, found);
    return found;
}

bool Explorer::search(const Values& values, int from, int to, bool freely) {
    seen_.clear();
    seen_.insert(from);
    queue_ = {from};
    for (std::size_t next = 0; next < queue_.size() && !seen_.contains(to); ++next) {
        for (auto [move, end] = model.moves_from(queue_[next]); move < end; ++move) {
            const std::vector<Outcome>& outcomes = model.results(move, values).outcomes;
            for (int i = 0; i < count_of(outcomes); ++i) {
                if ((freely ? outcomes[i].is_free() : !outcomes[i].ended) && seen_.insert(outcomes[i].area)) {
                    arrivals_[outcomes[i].area] = {move, i};
                    queue_.push_back(outcomes[i].area);
                }
            }
        }
    }
    return seen_.contains(to);
}

bool Explorer::connects(const Values& values, int from, int to) {
    return search(values, from, to, true);
}

bool Explorer::leads_back(const Values& values, int from, int to) {
    return search(values, from, to, false);
}

std::optional<Plan> Explorer::route(const SearchState& state, int to) {
    if (!connects(state.values, state.area, to))
        return std::nullopt;
    Plan plan;
    for (int area = to; area != state.area; area = model.moves[plan.back().move].from) {
        const auto [move, outcome] = arrivals_[area];
        plan.push_back({move, model.results(move, state.values).outcomes[outcome]});
    }
    std::ranges::reverse(plan);
    return plan;
}

std::vector<Write> Explorer::writes_of(const Values& values, const Action& action) const {
    std::vector<Write> writes = action.outcome.writes;
    for (Write& write : writes) {
        const Variable& variable = model.plot.variables[write.variable];
        const std::int64_t before = values[write.variable];
        if (action.times == 1 || write.value == plenty || !(variable.rises || variable.falls))
            continue;
        const int sum = clamped_to_int(before + (write.value - before) * action.times);
        write.value = action.times == plenty && sum > before ? plenty : settled(variable, sum);
    }
    return writes;
}

bool Explorer::is_safe(Values& values, const Action& action, HarmJudge::Mode mode) {
    const std::vector<Write> writes = writes_of(values, action);
    if (action.outcome.ended || !judge.is_harmless(values, writes, mode))
        return false;
    // The way back must be free from the first time on: with plenty, any toll is.
    const std::vector<Write> undo = exchange_values(action.outcome.writes, values);
    const bool returns = connects(values, action.outcome.area, model.moves[action.move].from);
    make_changes(undo, values);
    return returns;
}

bool Explorer::take_safely(SearchState& state, int move, std::set<std::uint64_t>& seen, std::uint64_t& hash,
                           Plan& plan) {
    Values& values = state.values;
    const auto can_grow = [&](const Write& write) {
        const Variable& variable = model.plot.variables[write.variable];
        return write.value > values[write.variable] && settled(variable, plenty - 1) == plenty;
    };
    for (const std::vector<Outcome> outcomes = model.results(move, values).outcomes;
         const Outcome& outcome : outcomes) {
        if (outcome.writes.empty())
            continue;
        Action action{move, outcome, plenty};
        if (!std::ranges::all_of(outcome.writes, can_grow) || !is_safe(values, action, HarmJudge::Mode::Repeated) ||
            (must_wait && must_wait(state, action)))
            action.times = 1;
        const std::vector<Write> writes = writes_of(values, action);
        const std::uint64_t next_hash = hash ^ hash_change(values, writes);
        // Harmless changes may still go round in a circle.
        if (seen.contains(next_hash) || (action.times == 1 && !is_safe(values, action)) ||
            !connects(values, state.area, model.moves[move].from) ||
            (action.times == 1 && must_wait && must_wait(state, action)))
            continue;
        seen.insert(hash = next_hash);
        make_changes(writes, values);
        state.area = outcome.area;
        plan.push_back(std::move(action));
        return true;
    }
    return false;
}

Frontier Explorer::saturate(SearchState& state, Plan& plan) {
    std::set<std::uint64_t> seen{0};
    std::uint64_t hash = 0;
    for (;;) {
        Frontier found = frontier_of(state);
        bool changed = false;
        for (std::size_t i = 0; i < found.actions.size() && !model.effort.exhausted(); ++i)
            if (i == 0 || found.actions[i].move != found.actions[i - 1].move)
                changed = take_safely(state, found.actions[i].move, seen, hash, plan) || changed;
        if (!changed)
            return found;
    }
}

bool Explorer::perform(SearchState& state, Action& action) {
    if (action.outcome.held_at) {
        const Results& results = model.results(action.move, state.values);
        action.outcome = results.trap.value_or(action.outcome);
        return results.possible && connects(state.values, state.area, model.moves[action.move].from);
    }
    const Outcome* const outcome = counterpart(model.results(action.move, state.values), action.outcome);
    if (!outcome)
        return false;
    Action done{action.move, *outcome, action.times};
    model.effort.spend(5);
    if (!connects(state.values, state.area, model.moves[action.move].from))
        return false;
    if (done.times != 1 && done.times != plenty) {
        // If the last time can be paid for, so can all before it.
        const std::vector<Write> undo =
            exchange_values(writes_of(state.values, {done.move, done.outcome, done.times - 1}), state.values);
        const Results& last = model.results(done.move, state.values);
        const Outcome* const again = counterpart(last, done.outcome);
        // What has become plenty on the way changes no more.
        const auto changing = std::ranges::count_if(
            done.outcome.writes, [&](const Write& write) { return state.values[write.variable] != plenty; });
        const bool affordable = last.cut || (again && count_of(again->writes) >= changing);
        make_changes(undo, state.values);
        const auto is_in_debt = [&](const Write& write) {
            return write.value < model.plot.variables[write.variable].floor;
        };
        if (!affordable || std::ranges::any_of(writes_of(state.values, done), is_in_debt))
            return false;
    }
    make_changes(writes_of(state.values, done), state.values);
    state.area = done.outcome.area;
    action = std::move(done);
    return true;
}

} // namespace bramble::checker
