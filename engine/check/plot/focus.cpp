#include "engine/check/plot/focus.hpp"

namespace bramble::checker {
namespace {

class FocusFinder {
public:
    FocusFinder(const Plot& plot, Focus& focus) : plot_(plot), focus_(focus) {}

    void want_variable(int variable) {
        if (focus_.variables[variable])
            return;
        focus_.variables[variable] = true;
        for (const int writer : plot_.variables[variable].writers)
            want_effect(writer);
    }

    void want_effect(int effect) {
        if (!focus_.effects[effect])
            waiting_.push_back(effect);
        focus_.effects[effect] = true;
    }

    void finish() {
        while (!waiting_.empty()) {
            const Effect& effect = plot_.effects[waiting_.back()];
            waiting_.pop_back();
            want_hook(effect.hook);
            want_guard(effect.guard);
        }
    }

    /// Whether a script ever lets the hero go depends on its loops, and on each choice that it offers.
    void want_traps(const std::vector<int>& trigger_cycles) {
        for (int index = 0; index < count_of(plot_.guards); ++index) {
            const Guard& guard = plot_.guards[index];
            if (!plot_.hooks[guard.hook].may_trap && !has(trigger_cycles, guard.hook))
                continue;
            want_hook(guard.hook);
            if (plot_.forks[guard.fork].is_choice)
                want_guard(index);
        }
    }

private:
    void want_guard(int guard) {
        for (; guard != none; guard = plot_.guards[guard].outer)
            want_fork(plot_.guards[guard].fork);
    }

    void want_hook(int hook) {
        if (focus_.hooks[hook])
            return;
        focus_.hooks[hook] = true;
        for (int i = plot_.hooks[hook].effects.first; i < plot_.hooks[hook].effects.end; ++i)
            if (plot_.effects[i].kind == Effect::Loop)
                want_effect(i);
    }

    void want_fork(int index) {
        if (focus_.forks[index])
            return;
        focus_.forks[index] = true;
        const Fork& fork = plot_.forks[index];
        if (fork.is_choice)
            focus_.choices.insert(fork.step);
        for (const int guard : fork.guards)
            for (const TermTest& test : plot_.guards[guard].tests)
                want_variable(test.variable);
    }

    const Plot& plot_;
    Focus& focus_;
    std::vector<int> waiting_;
};

} // namespace

Focus focus_on(const Plot& plot, Query query, const std::vector<int>& of_place,
               const std::vector<int>& trigger_cycles) {
    Focus focus{query, std::vector<bool>(plot.variables.size()), std::vector<bool>(plot.effects.size()),
                std::vector<bool>(plot.forks.size()), std::vector<bool>(plot.hooks.size())};
    FocusFinder finder(plot, focus);
    for (const int variable : of_place)
        finder.want_variable(variable);
    for (int i = 0; i < count_of(plot.effects); ++i) {
        const Effect::Kind kind = plot.effects[i].kind;
        if (kind == Effect::Warp || kind == Effect::Lead || kind == Effect::End ||
            (kind == Effect::Meet && query == Query::Reach))
            finder.want_effect(i);
    }
    finder.want_traps(trigger_cycles);
    finder.finish();
    return focus;
}

void add_variables_of(const PlotEntity& entity, std::vector<int>& variables) {
    for (const TermTest& test : entity.when)
        variables.push_back(test.variable);
    for (const int variable : {entity.done, entity.post})
        if (variable != none)
            variables.push_back(variable);
}

} // namespace bramble::checker
