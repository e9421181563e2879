#include "tests/check/toy_game.hpp"

#include <algorithm>
#include <unordered_map>

namespace bramble::test {
namespace {

struct ToyState {
    int room = 0;
    ToyCounters counters{};
    /// A bit for each thing.
    std::uint64_t done = 0;
    bool ended = false;
    /// The one that holds the hero; 0 if the player steers.
    int menu = 0;

    /// Differs for any two states.
    std::uint64_t number() const {
        std::uint64_t bits = ((done * 2 + (ended ? 1 : 0)) * 8 + room) * 4 + menu;
        for (const int count : counters)
            bits = bits * 16 + count;
        return bits;
    }
};
using ToyStates = std::vector<ToyState>;

bool holds(const ToyCondition& condition, const ToyState& state) {
    return std::ranges::all_of(
        condition, [&](const ToyTerm& term) { return (state.counters[term.counter] >= term.least) != term.negated; });
}

void add(const ToyGame& toy, ToyState& state, int counter, int amount) {
    state.counters[counter] = std::clamp(state.counters[counter] + amount, 0, toy.highest_count);
}

void run(const ToyGame& toy, std::span<const ToyStep> steps, ToyState state, ToyStates& results) {
    if (steps.empty() || state.ended)
        return results.push_back(state);
    const ToyStep& step = steps.front();
    if (step.kind == ToyStep::Warp) {
        const bool arrives = step.amount / 2 != state.room / 2;
        state.room = step.amount;
        return run(toy, arrives ? toy.arrivals[state.room / 2] : ToyScript{}, state, results);
    }
    ToyStates after;
    if (step.kind == ToyStep::Call)
        state.menu = step.amount;
    if (step.kind == ToyStep::Set)
        state.counters[step.counter] = step.amount;
    if (step.kind == ToyStep::Add)
        add(toy, state, step.counter, step.amount);
    state.ended = step.kind == ToyStep::End;
    if (step.branches.empty())
        after = {state};
    if (!step.branches.empty() && holds(step.when, state))
        run(toy, step.branches[0], state, after);
    if (step.kind == ToyStep::Choose || (step.kind == ToyStep::If && !holds(step.when, state)))
        run(toy, step.branches[1], state, after);
    for (const ToyState& next : after)
        run(toy, steps.subspan(1), next, results);
}

/// Gives whether the hero has come to it or, for a chest, opened it.
bool use(const ToyGame& toy, int index, ToyState state, ToyStates& results) {
    const ToyEntity& entity = toy.entities[index];
    const std::uint64_t bit = std::uint64_t{1} << index;
    if (entity.kind == ToyEntity::Wall || !holds(entity.when, state) || (state.done & bit) != 0 ||
        (entity.locked && state.counters[0] == 0))
        return false;
    add(toy, state, 0, entity.locked ? -1 : 0);
    if (entity.kind == ToyEntity::Chest || entity.kind == ToyEntity::Item || entity.kind == ToyEntity::Door ||
        entity.once)
        state.done |= bit;
    if (entity.kind == ToyEntity::Chest || entity.kind == ToyEntity::Item)
        add(toy, state, entity.content, 1);
    if (entity.kind == ToyEntity::Warp) {
        run(toy, ToyScript{{ToyStep::Warp, 0, entity.content}}, state, results);
        return true;
    }
    run(toy, entity.script, state, results);
    state.room ^= 1;
    if (entity.kind == ToyEntity::Trigger)
        run(toy, entity.script, state, results);
    return true;
}

ToyStates successors(const ToyGame& toy, const ToyState& state, std::vector<bool>& reached) {
    ToyStates next;
    if (state.menu != 0) {
        run(toy, toy.menus[state.menu - 1], {state.room, state.counters, state.done}, next);
        return next;
    }
    bool way_is_free = true;
    for (int i = 0; i < static_cast<int>(toy.entities.size()); ++i) {
        const ToyEntity& entity = toy.entities[i];
        if (entity.is_in_doorway() ? entity.room / 2 != state.room / 2 : entity.room != state.room)
            continue;
        reached[i] = use(toy, i, state, next) || reached[i];
        if (entity.is_in_doorway())
            way_is_free = !holds(entity.when, state) || (state.done >> i & 1) != 0;
    }
    if (way_is_free)
        next.push_back({state.room ^ 1, state.counters, state.done});
    return next;
}

} // namespace

ToyVerdict try_every_play(const ToyGame& toy) {
    ToyVerdict verdict{.reached = std::vector<bool>(toy.entities.size())};
    ToyStates waiting;
    run(toy, toy.arrivals.front(), {}, waiting);
    std::unordered_map<std::uint64_t, std::vector<std::uint64_t>> comes_from;
    for (const ToyState& first : waiting)
        comes_from[first.number()];
    std::vector<std::uint64_t> alive;
    while (!waiting.empty()) {
        const ToyState state = waiting.back();
        const std::uint64_t number = state.number();
        waiting.pop_back();
        verdict.is_finite = verdict.is_finite && std::ranges::max(state.counters) < toy.highest_count;
        if (state.ended)
            alive.push_back(number);
        for (const ToyState& next : state.ended ? ToyStates{} : successors(toy, state, verdict.reached)) {
            const auto [entry, is_new] = comes_from.try_emplace(next.number());
            if (is_new)
                waiting.push_back(next);
            entry->second.push_back(number);
        }
    }
    verdict.finishable = !alive.empty();
    while (!alive.empty()) {
        const auto entry = comes_from.extract(alive.back());
        alive.pop_back();
        if (entry)
            alive.insert(alive.end(), entry.mapped().begin(), entry.mapped().end());
    }
    verdict.soft_lock = verdict.finishable && !comes_from.empty();
    return verdict;
}

} // namespace bramble::test
