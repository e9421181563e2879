#include "engine/check/plot/plot.hpp"

#include <algorithm>

namespace bramble::checker {
namespace {

constexpr int room_for_computing = 64;

/// Whether `guard` fails whenever `variable` is in `range`.
bool rules_out(const Guard& guard, int variable, Range range) {
    return !guard.may_pass([&](int tested) { return tested == variable ? range : Range{}; });
}

template <class Accept>
bool any_guard_of(const Plot& plot, const Effect& effect, const Accept& accept) {
    for (int guard = effect.guard; guard != none; guard = plot.guards[guard].outer)
        if (accept(plot.guards[guard]))
            return true;
    return false;
}

/// Whether a test before the spending effect `index` makes sure that there is enough for it.
bool is_covered(const Plot& plot, int index) {
    const Effect& effect = plot.effects[index];
    const int lowest = plot.variables[effect.variable].kind == Variable::Item ? 0 : Range{}.least;
    return any_guard_of(plot, effect, [&](const Guard& guard) {
        if (plot.hooks[effect.hook].loops && guard.call_depth != effect.call_depth)
            return false;
        std::int64_t spent = 0;
        for (const int other : plot.writers_in(effect.variable, {guard.effects.first, index + 1})) {
            if (plot.excludes(effect.guard, other))
                continue;
            if (plot.effects[other].kind == Effect::Set)
                return false;
            spent -= std::min(plot.effects[other].amount, 0);
        }
        return rules_out(guard, effect.variable, {lowest, clamped_to_int(spent - 1)});
    });
}

/// Whether running the effect `index` shuts one of its own guards for good.
bool runs_once(const Plot& plot, int index) {
    const Effect& effect = plot.effects[index];
    return !plot.hooks[effect.hook].loops && any_guard_of(plot, effect, [&](const Guard& guard) {
        return std::ranges::any_of(guard.tests, [&](const TermTest& test) {
            return std::ranges::any_of(plot.writers_in(test.variable, guard.effects), [&](int other) {
                const Effect& latch = plot.effects[other];
                return latch.kind == Effect::Set && plot.comes_with(other, index) &&
                       rules_out(guard, test.variable, future_of(plot.variables[test.variable], latch.amount));
            });
        });
    });
}

void note_directions(Plot& plot, int index) {
    Effect& effect = plot.effects[index];
    Variable& variable = plot.variables[effect.variable];
    if (effect.kind == Effect::Add) {
        (effect.amount > 0 ? variable.rises : variable.falls) = true;
        effect.overdraws = effect.amount < 0 && !is_covered(plot, index);
        if (effect.overdraws && variable.kind != Variable::Item)
            variable.floor = Range{}.least;
        return;
    }
    variable.floor = std::min(variable.floor, effect.amount);
    variable.set_to.most = std::max(variable.set_to.most, effect.amount);
    // A quest's stage is often set only from an earlier one, and so never goes back.
    const Range above{clamped_to_int(std::int64_t{effect.amount} + 1), Range{}.most};
    if (!any_guard_of(plot, effect, [&](const Guard& guard) { return rules_out(guard, effect.variable, above); }))
        variable.set_to.least = std::min(variable.set_to.least, effect.amount);
}

void set_limits(const Plot& plot, int index, Variable& variable, Range tested) {
    std::int64_t gain = 0;
    std::int64_t loss = 0;
    std::int64_t room = 8;
    std::int64_t spent = 0;
    for (const int writer : plot.variables[index].writers) {
        const Effect& effect = plot.effects[writer];
        const std::int64_t size = std::abs(std::int64_t{effect.amount});
        room += effect.is_computed ? 0 : 2 * size;
        if (effect.kind == Effect::Add) {
            std::int64_t& total = effect.amount > 0 ? gain : loss;
            total = effect.once ? total + size : endless;
            spent += effect.amount < 0 ? size : 0;
        }
    }
    if (variable.is_exact)
        room += room_for_computing + 2 * std::max(-std::int64_t{tested.least}, std::int64_t{tested.most});
    variable.telling = {clamped_to_int(tested.least - gain), clamped_to_int(tested.most + loss)};
    variable.followed = {clamped_to_int(tested.least - room), clamped_to_int(tested.most + room)};
    if (gain >= endless && loss >= endless && !variable.is_exact) {
        variable.most_spent = clamped_to_int(spent);
        variable.cap = clamped_to_int(tested.most + spent + 1);
    }
}

} // namespace

void derive_bounds(Plot& plot) {
    const int effect_count = count_of(plot.effects);
    for (int i = 0; i < effect_count; ++i)
        if (plot.effects[i].writes())
            note_directions(plot, i);
    // Leaving a map sends its NPCs home.
    for (Variable& variable : plot.variables)
        if (variable.kind == Variable::Post)
            variable.set_to.least = PlotEntity::adrift;
    for (int i = 0; i < effect_count; ++i)
        plot.effects[i].once = plot.effects[i].kind == Effect::Add && runs_once(plot, i);

    std::vector<Range> tested(plot.variables.size(), {0, 0});
    const auto note = [&](const std::vector<TermTest>& tests) {
        for (const TermTest& test : tests) {
            // Such a test only stands for reading it.
            if (test.term.value == Range{}.least)
                continue;
            Range& range = tested[test.variable];
            range = {std::min(range.least, test.term.value), std::max(range.most, test.term.value)};
        }
    };
    for (const Guard& guard : plot.guards)
        note(guard.tests);
    for (const PlotEntity& entity : plot.entities)
        note(entity.when);
    for (int i = 0; i < count_of(tested); ++i)
        set_limits(plot, i, plot.variables[i], tested[i]);
}

} // namespace bramble::checker
