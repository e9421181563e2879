#include "engine/check/solver/caps.hpp"

namespace bramble::checker {
namespace {

constexpr std::int64_t most_variants = 20'000;

} // namespace

CounterCaps::CounterCaps(const Model& model) : model_(model), judge_(model) {
    for (int i = 0; i < count_of(model.plot.variables); ++i)
        if (model.focus.variables[i] && model.plot.variables[i].cap < plenty / 2)
            counters_.push_back(i);
}

/// Plenty stays so: it is what can be topped up at any time.
bool CounterCaps::is_at_cap(int variable, int value) const {
    return value >= model_.plot.variables[variable].cap && value < plenty / 2;
}

bool CounterCaps::apply(Values& values) {
    bool changed = false;
    for (const int counter : counters_) {
        if (!is_at_cap(counter, values[counter]))
            continue;
        reached_ = true;
        changed = changed || values[counter] != model_.plot.variables[counter].cap;
        values[counter] = model_.plot.variables[counter].cap;
    }
    return changed;
}

bool CounterCaps::spends(const Values& before, Write write) const {
    return is_at_cap(write.variable, before[write.variable]) && write.value < before[write.variable];
}

bool CounterCaps::is_spent_in_a_loop(int variable) const {
    const Plot& plot = model_.plot;
    model_.effort.spend(plot.variables[variable].writers.size());
    return std::ranges::any_of(plot.variables[variable].writers, [&](int index) {
        const Effect& effect = plot.effects[index];
        return effect.kind == Effect::Add && effect.amount < 0 &&
               (plot.may_repeat(index) || has(model_.trigger_cycles, effect.hook));
    });
}

int CounterCaps::count_variants(const Values& before, Write write) const {
    const Variable& variable = model_.plot.variables[write.variable];
    const std::int64_t spent = std::int64_t{variable.cap} - write.value;
    // More than scripts can spend is gone only if a step has set the counter, whatever it was.
    return spends(before, write) && spent <= variable.most_spent ? static_cast<int>(spent) + 1 : 1;
}

int CounterCaps::count_variants(const Values& before, const std::vector<Write>& writes) {
    std::int64_t count = 1;
    for (const Write write : writes) {
        if (!spends(before, write))
            continue;
        count *= count_variants(before, write);
        if (count > most_variants || is_spent_in_a_loop(write.variable)) {
            cutoff = {Cutoff::Counter, write.variable};
            return 1;
        }
    }
    model_.effort.spend(5 * (count - 1));
    return static_cast<int>(count);
}

std::vector<Write> CounterCaps::variant(const Values& before, std::vector<Write> writes, int index) const {
    for (Write& write : writes) {
        const int count = count_variants(before, write);
        write.value += index % count;
        index /= count;
    }
    return writes;
}

void CounterCaps::check_surplus(const Values& values) {
    for (const int counter : counters_)
        if (!cutoff && is_at_cap(counter, values[counter]) &&
            !judge_.is_harmless(values, {{counter, values[counter] + 1}}, HarmJudge::Mode::OneMore))
            cutoff = {Cutoff::Counter, counter};
}

} // namespace bramble::checker
