#include "engine/check/plot/plot.hpp"

#include <algorithm>

namespace bramble::checker {
namespace {

/// Whether the way round to a `Loop` effect passes a choice that always offers to keep clear of all of `loops`.
bool can_be_avoided(const Plot& plot, const Effect& loop, const std::vector<int>& loops) {
    const auto leads_out = [&](int index) {
        const Guard& option = plot.guards[index];
        return option.tests.empty() && std::ranges::lower_bound(loops, option.effects.first) ==
                                           std::ranges::lower_bound(loops, option.effects.end);
    };
    for (int guard = loop.guard; plot.guards[guard].call_depth >= loop.loop_depth; guard = plot.guards[guard].outer)
        if (const Fork& fork = plot.forks[plot.guards[guard].fork];
            fork.is_choice && std::ranges::any_of(fork.guards, leads_out))
            return true;
    return false;
}

} // namespace

void find_endless_loops(Plot& plot) {
    for (Hook& hook : plot.hooks) {
        std::vector<int> loops;
        for (auto [effect, end] = hook.effects; hook.loops && effect < end; ++effect)
            if (plot.effects[effect].kind == Effect::Loop)
                loops.push_back(effect);
        // A submenu can be left once the menu that it goes back to can.
        for (std::vector<int> before; before != loops;) {
            before = loops;
            std::erase_if(loops, [&](int loop) { return can_be_avoided(plot, plot.effects[loop], before); });
        }
        hook.may_trap = !loops.empty();
    }
}

bool Plot::may_repeat(int effect) const {
    const Hook& hook = hooks[effects[effect].hook];
    for (auto [other, end] = hook.effects; hook.loops && other < end; ++other)
        if (effects[other].kind == Effect::Loop && effects[other].loop_depth <= effects[effect].call_depth &&
            !excludes(effects[effect].guard, other))
            return true;
    return false;
}

} // namespace bramble::checker
