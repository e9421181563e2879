#include "engine/check/solver/harm.hpp"

namespace bramble::checker {
namespace {

/// How long a chain of entities that set each other off is followed.
constexpr std::size_t most_assumed = 500;

} // namespace

HarmJudge::HarmJudge(const Model& model)
    : met(model.plot.entities.size()), model_(model), plot_(model.plot), obstacles_(plot_.variables.size()) {
    for (int entity = 0; entity < count_of(plot_.entities); ++entity)
        if (model.graph.in_the_way[entity])
            for (const TermTest& test : plot_.entities[entity].when)
                obstacles_[test.variable].push_back(entity);
}

bool HarmJudge::is_harmless(const Values& before, const std::vector<Write>& writes, Mode mode) {
    before_ = &before;
    mode_ = mode;
    written_.clear();
    assumed_.clear();
    supposed_plenty_.clear();
    return judge(writes);
}

int HarmJudge::after(int variable) const {
    const auto found = written_.find(variable);
    return found == written_.end() ? (*before_)[variable] : found->second;
}

bool HarmJudge::is_live(int effect, bool after_writes) const {
    model_.effort.spend(2);
    return model_.focus.effects[effect] && plot_.may_reach(plot_.effects[effect].guard, [&](int variable) {
        return future_of(plot_.variables[variable], after_writes ? after(variable) : (*before_)[variable]);
    });
}

/// Whether, after the writes, running it can never change anything.
bool HarmJudge::is_idle(int index) const {
    const Effect& effect = plot_.effects[index];
    if (!effect.writes())
        return effect.kind == Effect::Meet && met[plot_.hooks[effect.hook].entity];
    const int value = effect.kind == Effect::Set ? effect.amount : plenty;
    return future_of(plot_.variables[effect.variable], after(effect.variable)) == Range{value, value};
}

bool HarmJudge::judge(const std::vector<Write>& writes) {
    const std::map<int, int> outer = written_;
    std::vector<Change> changes;
    changes.reserve(writes.size());
    for (const Write& write : writes) {
        changes.push_back({write.variable, after(write.variable), write.value});
        written_[write.variable] = write.value;
    }
    model_.effort.spend(10 + 2 * written_.size());
    const bool harmless =
        std::ranges::all_of(changes, [&](Change& change) { return describe(change); }) && judge(changes);
    written_ = outer;
    return harmless;
}

bool HarmJudge::judge(const std::vector<Change>& changes) {
    std::vector<Loss> losses;
    for (const Change& change : changes) {
        if (mode_ == Mode::ApartFromSpending && change.is_sum && change.after < change.before)
            continue;
        for (const int entity : obstacles_[change.variable])
            if (flips_of(change, plot_.entities[entity].when, none).on)
                return false;
        for (const int index : plot_.variables[change.variable].readers) {
            const Guard& guard = plot_.guards[index];
            if (!model_.focus.forks[guard.fork])
                continue;
            const auto [on, off] = flips_of(change, guard.tests, index);
            if ((guard.negated ? on : off) && !may_turn_off(index, change.variable, losses))
                return false;
            if ((guard.negated ? off : on) && !may_turn_on(index))
                return false;
        }
    }
    return are_made_good(losses, changes);
}

/// Gives false if the order of this write and another's can matter.
bool HarmJudge::describe(Change& change) const {
    const Variable& variable = plot_.variables[change.variable];
    if (variable.kind == Variable::Post || variable.is_exact ||
        std::ranges::binary_search(model_.graph.placing, change.variable))
        return false;
    // Taking more than there is leaves a lead of one as it is, or ends it.
    const bool may_be_lost = mode_ == Mode::OneMore && assumed_.empty();
    bool all_sums = true;
    bool all_the_same = true;
    const auto as_before = [&](int tested) {
        return tested == change.variable ? Range{change.before, change.before} : Range{};
    };
    for (const int index : variable.writers) {
        const Effect& effect = plot_.effects[index];
        const bool is_plain_gain = effect.kind == Effect::Add && effect.amount > 0;
        // Thousands of coins need no closer look.
        if ((is_plain_gain && !all_the_same) || !is_live(index, false))
            continue;
        all_sums = all_sums && effect.kind == Effect::Add &&
                   (may_be_lost || !(effect.overdraws && variable.kind == Variable::Item));
        if ((effect.kind != Effect::Set || effect.amount != change.after) && plot_.may_reach(effect.guard, as_before))
            all_the_same = false;
        if (effect.kind == Effect::Add && effect.amount < 0 && is_live(index, true))
            change.spendable += effect.once ? -std::int64_t{effect.amount} : endless;
    }
    change.is_sum = all_sums;
    return all_sums || all_the_same;
}

HarmJudge::Flips HarmJudge::flips_of(const Change& change, const std::vector<TermTest>& tests, int guard) const {
    const Variable& variable = plot_.variables[change.variable];
    const Range without = change.is_sum ? future_of(variable, change.before) : Range{change.before, change.before};
    Range with = change.is_sum ? future_of(variable, change.after) : Range{change.after, change.after};
    const std::int64_t gain = std::int64_t{change.after} - change.before;
    const bool keeps_pace = change.is_sum && change.after != plenty;
    if (keeps_pace) {
        // What is spent once and only after this very test is still in hand when the test is made.
        std::int64_t spendable = change.spendable;
        for (const int index : plot_.writers_in(change.variable, guard == none ? Span{} : plot_.guards[guard].effects))
            if (plot_.effects[index].once && plot_.effects[index].amount < 0 && is_live(index, true))
                spendable += plot_.effects[index].amount;
        with.least = clamped_to_int(
            std::max({std::int64_t{with.least}, without.least + gain, std::int64_t{change.after} - spendable}));
        with.most = std::max(with.most, with.least);
    } else {
        with = {change.after, change.after};
    }

    Flips flips;
    model_.effort.spend(1 + tests.size() / 8);
    for (const TermTest& test : tests) {
        if (test.variable != change.variable)
            continue;
        if (!keeps_pace) {
            flips.on |= test.may_fail(without) && test.may_hold(with);
            flips.off |= test.may_hold(without) && test.may_fail(with);
            continue;
        }
        for (const std::int64_t offset :
             {std::int64_t{-1}, std::int64_t{0}, std::int64_t{1}, gain - 1, gain, gain + 1}) {
            const int value = std::clamp(clamped_to_int(test.term.value + offset), with.least, with.most);
            const bool held = test.term.accepts(clamped_to_int(value - gain));
            flips.on |= !held && test.term.accepts(value);
            flips.off |= held && !test.term.accepts(value);
        }
    }
    return flips;
}

bool HarmJudge::may_turn_on(int index) {
    const Guard& guard = plot_.guards[index];
    if (plot_.forks[guard.fork].has_plain_option)
        return true;
    std::optional<bool> avoidable;
    for (int i = guard.effects.first; i < guard.effects.end; ++i) {
        const Effect& effect = plot_.effects[i];
        const bool is_wanted =
            effect.kind == Effect::Meet || (effect.kind == Effect::End && model_.focus.query == Query::Ending);
        if ((is_wanted && allows_gifts) || !is_live(i, true) || is_idle(i))
            continue;
        bool may_decline = false;
        for (int inner = effect.guard; inner != index; inner = plot_.guards[inner].outer)
            may_decline = may_decline || plot_.forks[plot_.guards[inner].fork].may_decline;
        if (may_decline)
            continue;
        if (!avoidable)
            avoidable = is_all_that_runs(index);
        if (*avoidable)
            return true;
        if (!allows_gifts || !is_gift(i, index))
            return false;
    }
    return true;
}

/// Whether a player who does not want what lies under a guard can keep clear of it at no cost.
bool HarmJudge::is_all_that_runs(int index) const {
    const Hook& hook = plot_.hooks[plot_.guards[index].hook];
    int option = plot_.guards[index].outer;
    while (option != none && !plot_.forks[plot_.guards[option].fork].may_decline)
        option = plot_.guards[option].outer;
    const bool is_voluntary =
        hook.cause == Hook::Confirm || (hook.cause == Hook::Enter && model_.graph.aside[hook.entity]);
    if (option == none && (!is_voluntary || (hook.loops && plot_.guards[index].outer != none)))
        return false;
    const Span scope = option == none ? hook.effects : plot_.guards[option].effects;
    for (int i = scope.first; i < scope.end; ++i)
        if (!plot_.guards[index].effects.contains(i) && plot_.effects[i].kind != Effect::Loop &&
            !plot_.excludes(index, i) && is_live(i, false) && !is_idle(i))
            return false;
    return true;
}

/// Whether an effect, with the others under `guard` that it comes with, is harmless in its turn.
bool HarmJudge::is_gift(int index, int guard) {
    if (!plot_.effects[index].writes() || assumed_.size() >= most_assumed)
        return false;
    if (!assumed_.insert(plot_.effects[index].guard).second)
        return true;
    std::map<int, int> values;
    for (int i = plot_.guards[guard].effects.first; i < plot_.guards[guard].effects.end; ++i) {
        const Effect& effect = plot_.effects[i];
        if (!effect.writes() || !model_.focus.effects[i] || !plot_.comes_with(i, index) || is_idle(i))
            continue;
        // It may run many times, and a story that spends again and again has no bound.
        if (effect.kind == Effect::Add && effect.amount < 0 && !effect.once)
            return false;
        int& value = values.try_emplace(effect.variable, after(effect.variable)).first->second;
        if (effect.kind == Effect::Set && value == effect.amount)
            return false;
        value = effect.kind == Effect::Set ? effect.amount
                : effect.once              ? clamped_to_int(std::int64_t{value} + effect.amount)
                                           : plenty;
    }
    std::vector<Write> writes;
    writes.reserve(values.size());
    for (const auto& [variable, value] : values) {
        writes.push_back({variable, value});
        if (value == plenty)
            supposed_plenty_.push_back(variable);
    }
    return judge(writes);
}

bool HarmJudge::may_turn_off(int index, int variable, std::vector<Loss>& losses) const {
    const Guard& guard = plot_.guards[index];
    const Fork& fork = plot_.forks[guard.fork];
    // The option that goes may have been the only way to say no.
    for (int i = fork.effects.first; fork.is_choice && !fork.may_decline && i < fork.effects.end; ++i)
        if (!guard.effects.contains(i) && is_live(i, true) && !is_idle(i))
            return false;
    for (int i = guard.effects.first; i < guard.effects.end; ++i) {
        if (!is_live(i, false))
            continue;
        const Effect& effect = plot_.effects[i];
        // What runs only so often cannot make plenty.
        if (effect.kind == Effect::Add && (mode_ == Mode::Repeated || has(supposed_plenty_, effect.variable)))
            return false;
        if (is_idle(i))
            continue;
        if (!effect.writes())
            return false;
        losses.push_back({i, variable});
    }
    return true;
}

/// Whether each lost effect is one that the changes have had already, and that could have run only along with them.
bool HarmJudge::are_made_good(const std::vector<Loss>& losses, const std::vector<Change>& changes) const {
    const auto change_of = [&](int variable) { return std::ranges::find(changes, variable, &Change::variable); };
    std::vector<int> lost;
    std::vector<int> causes;
    for (const Loss& loss : losses) {
        lost.push_back(loss.effect);
        causes.push_back(loss.variable);
    }
    sort_unique(lost);
    sort_unique(causes);
    std::map<std::pair<int, int>, std::int64_t> sums;
    for (const int index : lost) {
        const Effect& effect = plot_.effects[index];
        const auto change = change_of(effect.variable);
        if (change == changes.end() || (effect.kind == Effect::Set && effect.amount != change->after))
            return false;
        if (effect.kind == Effect::Add)
            sums[{effect.hook, effect.variable}] += effect.amount;
        for (const int cause : causes) {
            const Change& made = *change_of(cause);
            const auto repeats_it = [&](int other) {
                const Effect& twin = plot_.effects[other];
                return plot_.comes_with(other, index) &&
                       twin.amount == (twin.kind == Effect::Set ? made.after : std::int64_t{made.after} - made.before);
            };
            if (plot_.hooks[effect.hook].loops ||
                std::ranges::none_of(plot_.writers_in(cause, plot_.hooks[effect.hook].effects), repeats_it))
                return false;
        }
    }
    return std::ranges::all_of(sums, [&](const auto& entry) {
        const Change& made = *change_of(entry.first.second);
        return entry.second == std::int64_t{made.after} - made.before;
    });
}

} // namespace bramble::checker
