#include "engine/check/plot/plot.hpp"
#include "engine/core/function_ref.hpp"
#include "engine/story/scripts/cue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble::checker {
namespace {

/// Scripts that each call the next twice would otherwise take for ever.
constexpr std::size_t most_steps = 3'000'000;
constexpr std::size_t deepest_call = 256;

template <class T>
int last_index(const std::vector<T>& list) {
    return count_of(list) - 1;
}

/// Whether a step of the hook itself marks its object as done.
bool finishes(const ScriptRef& hook) {
    bool found = false;
    if (hook)
        for_each_step(hook->steps, [&](const Step& step) {
            for (const CounterWrite& write : declaration_of(step).writes)
                found = found || write.counter.kind == Counter::Done;
        });
    return found;
}

class PlotReader {
public:
    PlotReader(GameContent& content, Plot& plot) : content_(content), plot_(plot) {}

    void read() {
        plot_.posts.resize(plot_.game_maps.size());
        for (int map = 0; map < count_of(plot_.game_maps); ++map) {
            plot_.map_by_file[plot_.game_maps[map]->map->file] = map;
            plot_.first_entity.push_back(count_of(plot_.entities));
            for (const Entity& entity : plot_.game_maps[map]->entities)
                add_entity(map, entity);
        }
        for (int map = 0; map < count_of(plot_.game_maps); ++map)
            plot_.arrivals.push_back(add_hook({Hook::Arrival, map, none, plot_.game_maps[map]->on_arrival}));
        for (int i = 0; i < count_of(plot_.entities); ++i) {
            PlotEntity& plot_entity = plot_.entities[i];
            plot_entity.confirm = add_hook({Hook::Confirm, plot_entity.map, i, plot_entity.entity->on(Cause::Confirm)});
            plot_entity.enter = add_hook({Hook::Enter, plot_entity.map, i, plot_entity.entity->on(Cause::Enter)});
            plot_entity.meeting = add_meeting(i);
            // The search knows no moves that set these off.
            for (const Cause cause : {Cause::Touch, Cause::Hit})
                if (const ScriptRef& hook = plot_entity.entity->on(cause))
                    note_opaque(*hook, hook->steps.front(),
                                "runs on a touch or a hit, which the checker cannot follow");
        }
    }

private:
    int variable(Variable::Kind kind, const std::string& name) {
        const auto [entry, is_new] = variables_.try_emplace({kind, name}, count_of(plot_.variables));
        if (is_new)
            plot_.variables.push_back({kind, name});
        return entry->second;
    }

    std::vector<TermTest> tests_of(const Condition& condition) {
        std::vector<TermTest> tests;
        tests.reserve(condition.terms.size());
        for (const Term& term : condition.terms)
            tests.push_back({variable(term.item ? Variable::Item : Variable::Flag, term.name), term});
        return tests;
    }

    /// `none` for a script that runs for no object that can be done.
    int variable(const Counter& counter) {
        if (counter.kind == Counter::Done)
            return subject_ == none ? none : plot_.entities[subject_].done;
        return variable(counter.kind == Counter::Item ? Variable::Item : Variable::Flag, counter.name);
    }

    void add_entity(int map, const Entity& entity) {
        PlotEntity plot_entity{map, &entity, tests_of(entity.when)};
        if (std::ranges::any_of(entity.hooks, finishes))
            plot_entity.done = variable(Variable::Done, entity.key);
        if (entity.is_actor())
            plot_entity.posts = {entity.look.position};
        plot_.entities.push_back(std::move(plot_entity));
    }

    int add_hook(const Hook& hook) {
        if (!hook.script)
            return none;
        std::vector<TermTest> present;
        if (hook.entity != none) {
            const PlotEntity& entity = plot_.entities[hook.entity];
            present = entity.when;
            if (entity.done != none)
                present.push_back({entity.done, {.comparison = Comparison::Equal}});
        }
        return read_hook(hook, std::move(present), [&] { read_script(*hook.script); });
    }

    int add_meeting(int index) {
        const PlotEntity& plot_entity = plot_.entities[index];
        const Entity& entity = *plot_entity.entity;
        if (!entity.is_actor() && !entity.on(Cause::Enter) && !entity.type->must_be_opened)
            return none;
        std::vector<TermTest> tests = plot_entity.when;
        // To come to a lock is not to open it.
        if (const ScriptRef& opening = entity.on(Cause::Confirm); opening && entity.type->must_be_opened)
            std::ranges::copy(tests_of(declaration_of(opening->steps.front()).condition), std::back_inserter(tests));
        return read_hook({Hook::Meeting, plot_entity.map, index}, std::move(tests), [&] { add({Effect::Meet}); });
    }

    int read_hook(const Hook& hook, std::vector<TermTest> tests, FunctionRef<void()> body) {
        plot_.hooks.push_back(hook);
        maps_ = {hook.map};
        subject_ = hook.entity;
        const int fork = open_fork(nullptr);
        read_branch(fork, std::move(tests), false, body);
        plot_.hooks.back().effects = plot_.forks[fork].effects;
        sort_unique(plot_.hooks.back().variables);
        if (!plot_.whole && plot_.too_deep == none)
            plot_.too_deep = last_index(plot_.hooks);
        return last_index(plot_.hooks);
    }

    int open_fork(const Step* step) {
        const int next = count_of(plot_.effects);
        plot_.forks.push_back({step, {next, next}, step ? calls_.back() : nullptr});
        return last_index(plot_.forks);
    }

    void read_branch(int fork, std::vector<TermTest> tests, bool negated, FunctionRef<void()> body) {
        const int guard = count_of(plot_.guards);
        for (const TermTest& test : tests) {
            std::vector<int>& readers = plot_.variables[test.variable].readers;
            if (readers.empty() || readers.back() != guard)
                readers.push_back(guard);
            plot_.hooks.back().variables.push_back(test.variable);
        }
        plot_.guards.push_back({last_index(plot_.hooks),
                                guard_,
                                fork,
                                std::move(tests),
                                negated,
                                {count_of(plot_.effects)},
                                last_index(calls_)});
        plot_.forks[fork].guards.push_back(guard);
        guard_ = guard;
        body();
        guard_ = plot_.guards[guard].outer;
        plot_.forks[fork].effects.end = plot_.guards[guard].effects.end = count_of(plot_.effects);
    }

    /// For what may or may not happen, by no rule that a guard could state.
    void read_perhaps(bool certain, FunctionRef<void()> body) {
        if (certain)
            body();
        else
            read_branch(open_fork(nullptr), {}, false, body);
    }

    void add(Effect effect) {
        if (effect.kind == Effect::Add && effect.amount == 0)
            return;
        effect.step = step_;
        effect.script = calls_.empty() ? nullptr : calls_.back();
        effect.hook = last_index(plot_.hooks);
        effect.guard = guard_;
        effect.call_depth = last_index(calls_);
        plot_.effects.push_back(effect);
        if (effect.writes()) {
            plot_.variables[effect.variable].writers.push_back(last_index(plot_.effects));
            plot_.hooks.back().variables.push_back(effect.variable);
        }
    }

    void read_script(const Script& script) {
        if (const auto running = std::ranges::find(calls_, &script); running != calls_.end()) {
            plot_.hooks.back().loops = true;
            add({.kind = Effect::Loop, .loop_depth = static_cast<int>(running - calls_.begin())});
            return;
        }
        plot_.whole = plot_.whole && calls_.size() < deepest_call;
        calls_.push_back(&script);
        read_steps(script.steps);
        calls_.pop_back();
    }

    void read_steps(const std::vector<Step>& steps) {
        for (const Step& step : steps) {
            plot_.whole = plot_.whole && ++steps_read_ <= most_steps;
            if (!plot_.whole)
                return;
            step_ = &step;
            note_names(step);
            read_step(step, declaration_of(step));
        }
    }

    void note_opaque(const Script& script, const Step& step, std::string cause) {
        if (!plot_.opaque)
            plot_.opaque = Error(script.file, step.place, std::move(cause));
    }

    void note_opaque(std::string_view cause) {
        note_opaque(*calls_.back(), *step_, fmt::format("the step \"{}\" {}", step_->kind->name, cause));
    }

    void read_step(const Step& step, const Declaration& declared) {
        if (declared.opaque || (declared.chooser == Chooser::Nothing && !step.branches.empty()))
            return note_opaque("does not tell the checker all that it does");
        // The search runs only rules, so it would never see what is declared happen.
        if (!step.kind->run && (!declared.writes.empty() || declared.ends || declared.warp || !declared.calls.empty() ||
                                (declared.actor && declared.actor->kind == ActorUse::Walk)))
            return note_opaque("has no rule for what it declares");
        if (declared.chooser == Chooser::Chance)
            return note_opaque("goes by chance, which the checker cannot follow");
        read_writes(declared, std::nullopt);
        if (declared.ends)
            add({Effect::End});
        if (declared.actor && declared.actor->kind == ActorUse::Walk)
            read_move(*declared.actor);
        if (declared.warp)
            read_warp(declared.warp->map);
        if (declared.chooser != Chooser::Nothing)
            read_fork(step, declared);
        if (!declared.calls.empty())
            read_call(declared.calls);
    }

    void read_writes(const Declaration& declared, std::optional<int> branch) {
        for (const CounterWrite& write : declared.writes) {
            if (write.branch != branch)
                continue;
            if (const int written = variable(write.counter); written == none)
                note_opaque("marks an object as done from a script file, which the checker cannot follow");
            else if (write.how == CounterWrite::Computed)
                read_computed(written, declared.reads);
            else
                add({write.how == CounterWrite::Set ? Effect::Set : Effect::Add, written, write.amount});
        }
    }

    /// To all that reasons about ranges, it may set the variable to either extreme. The search learns the real value by
    /// running the step, and so needs what that reads to the last digit.
    void read_computed(int written, const std::vector<Counter>& reads) {
        std::vector<TermTest> always;
        for (const Counter& counter : reads)
            if (const int read = variable(counter); read != none)
                always.push_back({read, {.comparison = Comparison::AtLeast, .value = Range{}.least}});
        for (const TermTest& test : always)
            plot_.variables[test.variable].is_exact = true;
        plot_.variables[written].is_exact = true;
        read_branch(open_fork(nullptr), std::move(always), false, [&] {
            for (const int extreme : {Range{}.least, Range{}.most})
                add({.variable = written, .amount = extreme, .is_computed = true});
        });
    }

    void read_fork(const Step& step, const Declaration& declared) {
        const int fork = open_fork(&step);
        const bool is_choice = declared.chooser == Chooser::Player;
        plot_.forks[fork].is_choice = is_choice;
        const std::vector<int> maps_before = maps_;
        std::vector<int> maps_after;
        for (const Branch& branch : step.branches) {
            const bool is_first = &branch == &step.branches.front();
            const std::size_t effects_before = plot_.effects.size();
            maps_ = maps_before;
            read_branch(fork, tests_of(is_choice ? branch.when : declared.condition), !is_choice && !is_first, [&] {
                step_ = &step;
                read_writes(declared, static_cast<int>(&branch - step.branches.data()));
                read_steps(branch.steps);
            });
            maps_after.insert(maps_after.end(), maps_.begin(), maps_.end());
            if (is_choice && branch.when.terms.empty()) {
                plot_.forks[fork].has_plain_option = true;
                plot_.forks[fork].may_decline |= plot_.effects.size() == effects_before;
            }
        }
        if (is_choice && !plot_.forks[fork].has_plain_option)
            maps_after.insert(maps_after.end(), maps_before.begin(), maps_before.end());
        maps_ = std::move(maps_after);
        sort_unique(maps_);
    }

    void read_call(const Path& script) {
        const auto [entry, is_new] = scripts_.try_emplace(script);
        if (is_new)
            plot_.script_files.push_back(entry->first);
        try {
            if (is_new)
                entry->second = content_.script(entry->first);
        } catch (const Error&) {
            return; // Reported with the game's files.
        }
        if (entry->second)
            read_script(*entry->second);
    }

    void read_warp(const Path& file) {
        const int there = plot_.map_of(file);
        if (file.empty())
            for (const int map : maps_)
                add({.kind = Effect::Warp, .map = map});
        if (there == none)
            return;
        add({.kind = Effect::Warp, .map = there});
        const std::vector<int> from = std::exchange(maps_, {there});
        if (!plot_.game_maps[there]->on_arrival || from == maps_)
            return;
        const int subject = std::exchange(subject_, none);
        read_perhaps(!has(from, there), [&] { read_script(*plot_.game_maps[there]->on_arrival); });
        subject_ = subject;
        if (has(from, there) && !has(maps_, there))
            maps_.insert(std::ranges::lower_bound(maps_, there), there);
    }

    void read_move(const ActorUse& walk) {
        const std::string& name = walk.actor;
        const bool own = name.empty() && subject_ != none && plot_.entities[subject_].entity->is_actor();
        if (own)
            add_posts(subject_, walk.to);
        // A script that has warped away has left its own NPC behind.
        if (name == hero_name || (name.empty() && (!own || maps_ != std::vector{plot_.entities[subject_].map})))
            add({Effect::Lead});
        for (const int map : maps_)
            for (const int entity : plot_.entities_named(map, name == hero_name ? "" : name))
                add_posts(entity, walk.to);
    }

    void add_posts(int index, const std::string& goal) {
        PlotEntity& entity = plot_.entities[index];
        if (!entity.entity->is_actor())
            return;
        const GameMap& game_map = *plot_.game_maps[entity.map];
        for (auto [entry, last] = game_map.landmarks.equal_range(goal); entry != last; ++entry)
            if (!has(entity.posts, entry->second.position))
                entity.posts.push_back(entry->second.position);
        if (entity.roams())
            return;
        // No condition can name it, as it has a colon.
        if (entity.post == none)
            entity.post = plot_.posts[entity.map].emplace_back(variable(Variable::Post, entity.entity->key + ":post"));
        read_perhaps(false, [&] { add({Effect::Set, entity.post, last_index(entity.posts)}); });
    }

    void note_names(const Step& step) {
        const auto is_name = [&](const Field& field) {
            return (field.kind == FieldKind::Object || field.kind == FieldKind::Spawn) && step.arguments.has(field.key);
        };
        if (std::ranges::any_of(step.kind->fields, is_name))
            plot_.name_uses.push_back(
                {&step, calls_.back(), last_index(plot_.hooks), maps_, plot_.guards[guard_].outer == none});
    }

    GameContent& content_;
    Plot& plot_;
    std::map<std::pair<Variable::Kind, std::string>, int> variables_;
    std::map<Path, ScriptRef> scripts_;
    std::size_t steps_read_ = 0;

    // Where the reading stands.
    std::vector<const Script*> calls_;
    const Step* step_ = nullptr;
    int guard_ = none;
    int subject_ = none;
    /// Those that the hero may be in.
    std::vector<int> maps_;
};

} // namespace

Plot read_plot(GameContent& content, std::vector<GameMapRef> game_maps) {
    Plot plot{std::move(game_maps)};
    PlotReader(content, plot).read();
    if (plot.whole) {
        derive_bounds(plot);
        find_endless_loops(plot);
    }
    return plot;
}

} // namespace bramble::checker
