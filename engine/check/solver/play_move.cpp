#include "engine/check/solver/choice_graph.hpp"
#include "engine/check/solver/partial_state.hpp"

#include <utility>

namespace bramble::checker {
namespace {

constexpr int most_lines_of_play = 2000;
/// Entities that set each other off, or warp to each other, more often than this will never stop.
constexpr int most_rounds = 64;
constexpr std::uint64_t cost_of_a_cue = 60;

/// One way through a move's scripts. It follows the order of `run_scripts`.
struct Trace {
    PartialState partial;
    Outcome outcome;
    ScriptRun script;
    /// Sensors that are still to go off, and those that have.
    std::vector<int> entered;
    std::vector<int> standing_in;
    int rounds = 0;
    /// The node of the last choice.
    int choice = none;
};

class MovePlayer {
public:
    MovePlayer(Model& model, const Values& values, Results& results)
        : model_(model), plot_(model.plot), values_(values), results_(results) {}

    void play(const Move& move) {
        Trace trace{PartialState(model_, values_, move.from, results_)};
        attempt(trace, [&] {
            results_.possible = begin(move, trace);
            if (results_.possible)
                run(trace);
        });
        for (int next = 0; next < count_of(waiting_); ++next) {
            if (next >= most_lines_of_play) {
                give_up(waiting_[next], {Cutoff::Loop});
                continue;
            }
            trace = std::move(waiting_[next]);
            attempt(trace, [&] { run(trace); });
        }
        // If the last time round a recursion has brought something new, so may the next.
        if (has(recursions_, ChoiceGraph::deepest_recursion))
            results_.cut = {Cutoff::Loop};
        if (!waiting_.empty())
            results_.trap = choices_.find_trap();
    }

private:
    void attempt(const Trace& trace, FunctionRef<void()> action) {
        try {
            action();
        } catch (const Error& error) {
            // A loop may be endless only because plenty is, or for want of a choice that is outside the focus.
            const bool has_plenty = std::ranges::count(results_.reads, plenty, &Write::value) > 0;
            if (loops_ && trace.script.running() && (has_plenty || has_passed_a_choice_))
                return give_up(trace, {Cutoff::Loop});
            choices_.add_exit(trace.choice);
            model_.context.note(error);
        }
    }

    void give_up(const Trace& trace, Cutoff cutoff) {
        results_.cut = results_.cut.value_or(cutoff);
        choices_.add_exit(trace.choice);
    }

    /// Gives up on a trace if one of its counts has run too far.
    bool can_follow(const Trace& trace, const std::vector<Write>& writes) {
        const auto too_far = std::ranges::find_if(writes, [&](Write write) {
            const Range followed = plot_.variables[write.variable].followed;
            const int before = values_[write.variable];
            return write.value < std::min(followed.least, before) ||
                   (write.value != plenty && write.value > std::max(followed.most, before));
        });
        if (too_far != writes.end())
            give_up(trace, {Cutoff::Counter, too_far->variable});
        return too_far == writes.end();
    }

    bool begin(const Move& move, Trace& trace) {
        PartialState& partial = trace.partial;
        trace.outcome.eventful = move.kind != Move::Walk;
        if (move.kind == Move::Begin) {
            arrive(trace, partial.landing(0, move.target == none ? "" : plot_.entities[move.target].entity->name));
            return true;
        }
        if (move.kind != Move::Confirm && !partial.lets_through(move.from, move.target))
            return false;
        if (move.kind == Move::Cross) {
            arrive(trace, move.target);
            return true;
        }
        trace.standing_in = partial.sensors_underfoot();
        if (move.kind == Move::Walk) {
            partial.area = move.target;
            return true;
        }
        const ConfirmSpot& spot = model_.spot_of(move);
        if (!partial.answers(spot.placement) ||
            std::ranges::any_of(spot.rivals, [&](Placement one) { return partial.answers(one); }))
            return false;
        call(trace, plot_.entities[spot.placement.entity].confirm);
        return true;
    }

    void call(Trace& trace, int hook) {
        if (!model_.focus.has_hook(hook))
            return;
        loops_ = loops_ || plot_.hooks[hook].loops;
        may_trap_ = may_trap_ || model_.may_trap(hook);
        trace.outcome.eventful = true;
        trace.partial.load(plot_.hooks[hook]);
        trace.script.call(plot_.hooks[hook].script, trace.partial.story);
    }

    void arrive(Trace& trace, int area) {
        const int old_map = trace.partial.map();
        trace.partial.go_to(area);
        trace.entered.clear();
        trace.standing_in = trace.partial.sensors_underfoot();
        std::erase_if(trace.standing_in, [&](int entity) { return !plot_.entities[entity].entity->type->leads_away; });
        if (trace.partial.map() == old_map)
            return;
        trace.outcome.maps.push_back(trace.partial.map());
        results_.maps.push_back(trace.partial.map());
        call(trace, plot_.arrivals[trace.partial.map()]);
    }

    /// Gives false if nothing is left to go off.
    bool start_next(Trace& trace) {
        if (trace.entered.empty()) {
            const std::vector<int> before = std::exchange(trace.standing_in, trace.partial.sensors_underfoot());
            std::ranges::set_difference(trace.standing_in, before, std::back_inserter(trace.entered));
            if (trace.entered.empty())
                return false;
            count_round(trace, plot_.entities[trace.entered.front()].map);
        }
        const int entity = take_next(trace.entered, [&](int one) -> auto& { return *plot_.entities[one].entity; });
        if (trace.partial.state_of(entity).answers())
            call(trace, plot_.entities[entity].enter);
        return true;
    }

    void count_round(Trace& trace, int map) {
        if (++trace.rounds > most_rounds)
            throw Error(plot_.game_maps[map]->map->file, "",
                        "warps or triggers set each other off without end, and the player never gets a turn");
    }

    void run(Trace& trace) {
        while (!trace.partial.story.ended && (trace.script.running() || start_next(trace))) {
            model_.effort.spend(cost_of_a_cue);
            const std::optional<Cue> cue = trace.script.advance(trace.partial.story, *model_.context.rules.content);
            if (!cue)
                continue;
            if (!is_declared(*cue, declaration_of(trace.script.step())))
                return give_up(trace, {Cutoff::Undeclared});
            if (const auto* const warp = std::get_if<WarpCue>(&*cue))
                act(trace, *warp);
            else if (const auto* const move = std::get_if<MoveCue>(&*cue))
                act(trace, *move);
            else if (const auto* const prompt = std::get_if<PromptCue>(&*cue); prompt && branch(trace, *prompt))
                return;
        }
        finish(trace);
    }

    void act(Trace& trace, const WarpCue& cue) {
        const int map = cue.map.empty() ? trace.partial.map() : plot_.map_of(cue.map);
        // Where there is no such spawn, a lone map plays on. For a game it is a finding already.
        if (map == none || !plot_.game_maps[map]->spawn(cue.spawn, trace.partial.story)) {
            if (!model_.context.rules.content->game()->lone)
                throw trace.script.error("it leads to no spawn");
            return;
        }
        count_round(trace, map);
        arrive(trace, trace.partial.landing(map, cue.spawn));
    }

    void act(Trace& trace, const MoveCue& cue) {
        const int actor = trace.partial.actor_named(cue.actor, trace.script);
        const Landmark* const target = trace.partial.landmark_named(cue.target, trace.script);
        if (actor != none)
            trace.partial.lead_npc(actor, target, cue.wait);
        if (actor != none || !target)
            return;
        const std::vector<int> ends = trace.partial.lead_hero(*target);
        const auto lead = [](Trace& led, int area) {
            led.partial.area = area;
            led.standing_in = led.partial.sensors_underfoot();
        };
        for (const int other : std::span(ends).subspan(1))
            lead(waiting_.emplace_back(trace), other);
        lead(trace, ends.front());
    }

    /// Gives whether the trace has split into one for each option. A choice that cannot matter is passed over.
    bool branch(const Trace& trace, const PromptCue& prompt) {
        const Step& step = trace.script.step();
        if (prompt.options.empty())
            return false;
        if (!model_.focus.choices.contains(&step)) {
            has_passed_a_choice_ = true;
            return false;
        }
        if (may_trap_)
            results_.risky_choice = &step;
        std::vector<Write> writes = trace.partial.writes();
        if (!can_follow(trace, writes))
            return true;
        const int node =
            choices_.add(trace.choice, {&step, std::move(writes), trace.partial.area, trace.entered, trace.standing_in},
                         trace.script.steps_ahead(), trace.outcome.answers);
        if (node == none)
            return true;
        int offered = 0;
        for (int option = 0; option < count_of(step.branches); ++option) {
            if (!step.branches[option].when.holds(trace.partial.story))
                continue;
            model_.effort.spend(cost_of_a_cue);
            Trace& chosen = waiting_.emplace_back(trace);
            chosen.script.choose(offered++, chosen.partial.story);
            chosen.outcome.answers.push_back({&step, option});
            chosen.rounds = 0;
            chosen.choice = node;
        }
        return true;
    }

    void finish(Trace& trace) {
        Outcome& outcome = trace.outcome;
        outcome.area = trace.partial.area;
        outcome.ended = trace.partial.story.ended;
        outcome.writes = trace.partial.writes();
        if (!outcome.ended && !can_follow(trace, outcome.writes))
            return;
        choices_.add_exit(trace.choice);
        const auto is_same = [&](const Outcome& other) {
            return other.area == outcome.area && other.ended == outcome.ended && other.writes == outcome.writes &&
                   other.maps == outcome.maps;
        };
        const auto index = std::ranges::find_if(results_.outcomes, is_same) - results_.outcomes.begin();
        if (index == count_of(results_.outcomes)) {
            results_.outcomes.push_back(std::move(outcome));
            recursions_.push_back(ChoiceGraph::deepest_recursion);
        }
        recursions_[index] = std::min(recursions_[index], choices_.recursion_of(trace.choice));
    }

    Model& model_;
    const Plot& plot_;
    const Values& values_;
    Results& results_;
    std::vector<Trace> waiting_;
    ChoiceGraph choices_;
    /// For each outcome, the least recursion that has led to it.
    std::vector<int> recursions_;
    bool loops_ = false;
    bool may_trap_ = false;
    bool has_passed_a_choice_ = false;
};

} // namespace

Results play_move(Model& model, const Move& move, const Values& values) {
    Results results;
    model.effort.spend(10);
    MovePlayer(model, values, results).play(move);
    sort_unique(results.reads);
    sort_unique(results.maps);
    return results;
}

} // namespace bramble::checker
