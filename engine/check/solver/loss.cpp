#include "engine/check/solver/loss.hpp"

#include "engine/check/solver/relaxation.hpp"

namespace bramble::checker {
namespace {

bool can_flip(const TermTest& test, Range range) {
    return test.may_hold(range) && test.may_fail(range);
}

Range widened(Range range, int value) {
    return {std::min(range.least, value), std::max(range.most, value)};
}

/// Nothing that the story does can stop such a step.
bool is_onto_open_ground(const Model& model, const Move& move) {
    return move.kind == Move::Walk && model.graph.areas[move.target].sensors.empty() &&
           model.graph.areas[move.target].blockers.empty();
}

bool moves_the_hero(const Effect& effect) {
    return effect.kind == Effect::Warp || effect.kind == Effect::Lead;
}

/// Whether a move leads to an area only if a script takes the hero there.
bool is_jump(const Move& move, int to) {
    return to != (move.kind == Move::Confirm ? move.from : move.target);
}

/// Whether an effect runs whenever its hook is set off, whatever the player answers.
template <class RangeOf>
bool must_run(const Plot& plot, const Effect& effect, const RangeOf& range_of) {
    for (int index = effect.guard; index != none; index = plot.guards[index].outer) {
        const Guard& guard = plot.guards[index];
        const auto may_fail = [&](const TermTest& test) { return test.may_fail(range_of(test.variable)); };
        const auto may_hold = [&](const TermTest& test) { return test.may_hold(range_of(test.variable)); };
        const Fork& fork = plot.forks[guard.fork];
        if (fork.is_choice || (!fork.step && guard.outer != none) ||
            (guard.negated ? std::ranges::all_of(guard.tests, may_hold) : std::ranges::any_of(guard.tests, may_fail)))
            return false;
    }
    return true;
}

} // namespace

LossJudge::LossJudge(Model& model)
    : model_(model), plot_(model.plot), barring_(plot_.variables.size()), steering_(plot_.variables.size()),
      trapping_(plot_.variables.size()), weighed_(model.moves.size()), seen_(model.graph.areas.size()) {
    for (int entity = 0; entity < count_of(plot_.entities); ++entity)
        if (model.graph.in_the_way[entity])
            for (const TermTest& test : plot_.entities[entity].when)
                barring_[test.variable].push_back(test);
    for (const Effect& effect : plot_.effects)
        if (moves_the_hero(effect))
            for (int guard = effect.guard; guard != none; guard = plot_.guards[guard].outer)
                for (const TermTest& test : plot_.guards[guard].tests)
                    steering_[test.variable].push_back(test);
    for (int variable = 0; variable < count_of(plot_.variables); ++variable)
        for (const int guard : plot_.variables[variable].readers)
            if (model.may_trap(plot_.guards[guard].hook) && model.focus.forks[plot_.guards[guard].fork])
                trapping_[variable].push_back(guard);
}

void LossJudge::learn(const SearchState& state, const Frontier& frontier) {
    std::vector<std::pair<int, int>> fresh;
    for (const int area : frontier.reached) {
        for (auto [move, end] = model_.moves_from(area); move < end && area != model_.graph.title; ++move) {
            for (const Outcome& outcome : model_.results(move, state.values).outcomes) {
                if (outcome.ended || outcome.area == area || has(weighed_[move], outcome.area))
                    continue;
                weighed_[move].push_back(outcome.area);
                fresh.emplace_back(move, outcome.area);
            }
        }
    }
    for (const auto& [move, to] : fresh)
        weigh(move, to, state.values);
}

/// Looks for the way back in the barest story in which the move still leads there.
void LossJudge::weigh(int move, int to, const Values& values) {
    const Move& made = model_.moves[move];
    Exit exit{made.from, to, model_.results(move, values).reads};
    for (Write& need : exit.needs) {
        int too_many = std::max(need.value, 0) + 1;
        for (need.value = 0; too_many - need.value > 1;) {
            const int trial = need.value == 0 ? 1 : need.value + (too_many - need.value) / 2;
            (is_needed(made, to, {need.variable, trial}) ? need.value : too_many) = trial;
        }
    }
    std::erase_if(exit.needs, [](const Write& need) { return need.value == 0; });
    Values bare(values.size());
    model_.effort.spend(bare.size() / 8);
    make_changes(exit.needs, bare);
    // What the hero stands in has gone.
    std::vector<int> known;
    for (const Placement placement : model_.graph.areas[exit.from].blockers)
        add_variables_of(plot_.entities[placement.entity], known);
    for (const int variable : known)
        bare[variable] = values[variable];
    const std::vector<Outcome>& outcomes = model_.results(move, bare).outcomes;
    if (const auto outcome = std::ranges::find(outcomes, to, &Outcome::area); outcome != outcomes.end())
        for (const Write& write : outcome->writes)
            if (is_always_made(made, to, write.variable))
                bare[write.variable] = write.value;
    if (always_leads(bare, to, exit.from) || always_leads(bare, to, exit.from, kept_beyond(exit, known)))
        return;
    for (const Write& need : exit.needs)
        exit.leaves.push_back({need.variable, bare[need.variable]});
    exits_.push_back(std::move(exit));
}

/// Whether with less than `need` a move cannot lead to an area, whatever else the story holds.
bool LossJudge::is_needed(const Move& move, int to, Write need) const {
    const Range less{plot_.variables[need.variable].floor, need.value - 1};
    const auto blocks = [&](Placement placement) {
        const PlotEntity& entity = plot_.entities[placement.entity];
        const auto may_go = [&](const TermTest& test) { return test.variable != need.variable || test.may_fail(less); };
        return !has(model_.graph.areas[move.from].blockers, placement) && entity.post == none &&
               (!entity.stops_blocking_when_done() || entity.done == need.variable) &&
               std::ranges::none_of(entity.when, may_go);
    };
    if (move.kind != Move::Confirm && std::ranges::any_of(model_.graph.areas[move.target].blockers, blocks))
        return true;
    const bool jumps = is_jump(move, to);
    bool may_have_risen = false;
    const auto range_of = [&](int variable) { return variable == need.variable && !may_have_risen ? less : Range{}; };
    for (const int hook : model_.hooks_of(move)) {
        for (auto [index, end] = plot_.hooks[hook].effects; index < end; ++index) {
            const Effect& effect = plot_.effects[index];
            model_.effort.spend(1);
            if (moves_the_hero(effect) &&
                (jumps ? plot_.may_reach(effect.guard, range_of) : must_run(plot_, effect, range_of)))
                return !jumps;
            may_have_risen = may_have_risen || (effect.variable == need.variable && effect.amount >= 0 &&
                                                plot_.may_reach(effect.guard, range_of));
        }
    }
    return jumps;
}

/// Whether a move changes a variable alike, by whichever branches and answers it leads to an area.
bool LossJudge::is_always_made(const Move& move, int to, int variable) const {
    bool is_written = false;
    for (const int hook : model_.hooks_of(move)) {
        const Span effects = plot_.hooks[hook].effects;
        for (const int writer : plot_.writers_in(variable, effects)) {
            is_written = true;
            if (!is_jump(move, to) && plot_.guards[plot_.effects[writer].guard].outer != none)
                return false;
            for (int index = effects.first; index < effects.end; ++index)
                if (moves_the_hero(plot_.effects[index]) && !plot_.comes_with(writer, index))
                    return false;
        }
    }
    return is_written;
}

/// Those of the variables that nothing changes until the hero is back where the exit began.
std::vector<int> LossJudge::kept_beyond(const Exit& exit, std::vector<int> variables) {
    const auto run = [&](int hook) {
        if (hook == none)
            return;
        for (auto [index, end] = plot_.hooks[hook].effects; index < end; ++index) {
            const Effect& effect = plot_.effects[index];
            if (moves_the_hero(effect))
                variables.clear();
            std::erase(variables, effect.variable);
        }
    };
    flood({exit.to}, seen_, [&](int index, const auto& add) {
        const Area& area = model_.graph.areas[index];
        if (index == exit.from || variables.empty())
            return;
        model_.effort.spend(2 + area.links.size() + area.spots.size());
        for_each_hook_in(model_, index, run);
        if (!area.seams.empty())
            variables.clear();
        std::ranges::for_each(area.links, add);
    });
    return variables;
}

/// Whether a later value of the variable could shut a way that this one leaves open.
bool LossJudge::is_fickle(Write read) const {
    const Variable& variable = plot_.variables[read.variable];
    const Range future = future_of(variable, read.value);
    if (variable.kind == Variable::Post || std::ranges::binary_search(model_.graph.placing, read.variable))
        return future.least != future.most;
    const auto may_bar = [&](const TermTest& test) { return !test.term.accepts(read.value) && test.may_hold(future); };
    return std::ranges::any_of(barring_[read.variable], may_bar) ||
           std::ranges::any_of(steering_[read.variable], [&](const TermTest& test) { return can_flip(test, future); });
}

/// Whether there is a way that stays open whatever becomes of the values that are not `kept`.
bool LossJudge::always_leads(const Values& values, int from, int to, const std::vector<int>& kept) {
    flood({from}, seen_, [&](int area, const auto& add) {
        for (auto [move, end] = model_.moves_from(area); move < end && !seen_.contains(to); ++move) {
            const Results& results = model_.results(move, values);
            if (!is_onto_open_ground(model_, model_.moves[move]) && std::ranges::any_of(results.reads, [&](Write read) {
                    return is_fickle(read) && !has(kept, read.variable);
                }))
                continue;
            for (const Outcome& outcome : results.outcomes)
                if (!outcome.ended)
                    add(outcome.area);
        }
    });
    return seen_.contains(to);
}

/// A script that never lets the hero go is a way with no way back too, and what it tests may be the way out.
bool LossJudge::may_hide_a_trap(const Values& values, int variable) const {
    const auto future = [&](int tested) { return future_of(plot_.variables[tested], values[tested]); };
    return std::ranges::any_of(trapping_[variable], [&](int index) {
        const Guard& guard = plot_.guards[index];
        // That a trap comes to be there hides nothing.
        return guard.outer != none && plot_.may_reach(guard.outer, future) &&
               (!plot_.writers_in(variable, plot_.hooks[guard.hook].effects).empty() ||
                std::ranges::any_of(guard.tests, [&](const TermTest& test) {
                    return test.variable == variable && can_flip(test, future(variable));
                }));
    });
}

bool LossJudge::can_be_lost(const SearchState& state, const Action& action) {
    if (std::ranges::any_of(action.outcome.writes,
                            [&](Write write) { return may_hide_a_trap(state.values, write.variable); }))
        return true;
    const Results results = model_.results(action.move, state.values);
    std::vector<Write> rival_writes;
    for (const Outcome& rival : results.outcomes)
        if (!rival.ended && rival.writes != action.outcome.writes)
            rival_writes.insert(rival_writes.end(), rival.writes.begin(), rival.writes.end());
    const std::vector<int> hooks = hooks_of(action);
    const auto shuts = [&](int hook) { return can_be_shut(hook, state.values, action, rival_writes); };
    const auto is_fickle_to_others = [&](Write read) {
        return std::ranges::none_of(hooks, [&](int hook) { return has(plot_.hooks[hook].variables, read.variable); }) &&
               is_fickle(read);
    };
    if (results.cut || std::ranges::any_of(hooks, shuts) || std::ranges::any_of(results.reads, is_fickle_to_others))
        return true;
    // If the hook can run in no other way, a play that has not done the action has not run it. One that has not done it
    // often enough may have.
    const auto is_it_or_nothing = [&](const Outcome& outcome) {
        return outcome.area == action.outcome.area && !outcome.ended;
    };
    const bool is_only_way = action.times == 1 && hooks.size() == 1 && rival_writes.empty() &&
                             std::ranges::all_of(results.outcomes, is_it_or_nothing);
    return can_be_left(state, model_.moves[action.move].from, std::span(hooks).first(is_only_way ? 1 : 0));
}

std::vector<int> LossJudge::hooks_of(const Action& action) const {
    const Move& move = model_.moves[action.move];
    std::vector<int> hooks = model_.hooks_of(move);
    if (action.outcome.area != move.from)
        for (const int entity : model_.graph.areas[action.outcome.area].sensors)
            hooks.push_back(plot_.entities[entity].enter);
    for (const int map : action.outcome.maps)
        hooks.push_back(plot_.arrivals[map]);
    std::erase_if(hooks, [&](int hook) { return !model_.focus.has_hook(hook); });
    sort_unique(hooks);
    return hooks;
}

/// Whether other scripts, or other answers to this one, can make a test in it go another way.
bool LossJudge::can_be_shut(int hook, const Values& values, const Action& action,
                            const std::vector<Write>& rival_writes) const {
    for (const int index : plot_.hooks[hook].variables) {
        const Variable& variable = plot_.variables[index];
        std::optional<Range> range;
        for (const int reader : variable.readers) {
            const Guard& guard = plot_.guards[reader];
            if (guard.hook != hook || !model_.focus.forks[guard.fork])
                continue;
            if (!range)
                range = range_apart_from(hook, index, values);
            for (const Write& write : rival_writes)
                if (write.variable == index)
                    range = variable.rises || variable.falls ? future_of(variable, values[index])
                                                             : widened(*range, write.value);
            // To be shut out by the very flag that it would set is no loss.
            const bool is_done_then = rival_writes.empty() && *range == Range{0, 1} && !variable.rises &&
                                      values[index] == 0 && action.outcome.writes == std::vector<Write>{{index, 1}};
            if (range->least == range->most || is_done_then)
                continue;
            const Span before_test{plot_.hooks[hook].effects.first, plot_.forks[guard.fork].effects.first};
            if (!plot_.writers_in(index, before_test).empty() ||
                std::ranges::any_of(guard.tests, [&](const TermTest& test) {
                    return test.variable == index && can_flip(test, *range);
                }))
                return true;
        }
    }
    return false;
}

/// What the other hooks can make of a variable.
Range LossJudge::range_apart_from(int hook, int variable, const Values& values) const {
    const auto future = [&](int tested) { return future_of(plot_.variables[tested], values[tested]); };
    Range range{values[variable], values[variable]};
    std::int64_t gain = 0;
    std::int64_t loss = 0;
    model_.effort.spend(2 * plot_.variables[variable].writers.size());
    for (const int writer : plot_.variables[variable].writers) {
        const Effect& effect = plot_.effects[writer];
        if (effect.hook == hook || !plot_.may_reach(effect.guard, future))
            continue;
        if (effect.kind == Effect::Set)
            range = widened(range, effect.amount);
        else
            (effect.amount > 0 ? gain : loss) += effect.once ? std::abs(std::int64_t{effect.amount}) : endless;
    }
    if (range.least == plenty)
        return range;
    return {std::max(clamped_to_int(range.least - loss), std::min(range.least, plot_.variables[variable].floor)),
            clamped_to_int(range.most + gain)};
}

/// Whether a play that runs none of some hooks can leave an area behind for good.
bool LossJudge::can_be_left(const SearchState& state, int area, std::span<const int> unrun_hooks) {
    std::optional<Relaxation> relaxation;
    const auto can_be_taken = [&](const Exit& exit) {
        return relaxation->areas[exit.from] && std::ranges::all_of(exit.needs, [&](const Write& need) {
                   return relaxation->ranges[need.variable].most >= need.value;
               });
    };
    for (const Exit& exit : exits_) {
        if (relaxation && !can_be_taken(exit))
            continue;
        Values after = state.values;
        for (const Write& left : exit.leaves)
            after[left.variable] = std::max(after[left.variable], left.value);
        if (always_leads(after, exit.to, area))
            continue;
        if (!relaxation)
            relaxation = relax_from(model_, {&state, 1}, unrun_hooks);
        if (can_be_taken(exit))
            return true;
    }
    return false;
}

} // namespace bramble::checker
