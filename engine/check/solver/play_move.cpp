#include "engine/check/solver/choice_graph.hpp"
#include "engine/check/solver/scene.hpp"

#include <utility>

namespace bramble::checker {
namespace {

constexpr int most_lines_of_play = 2000;
/// Things that set each other off, or warp to each other, more often than this will never stop.
constexpr int most_rounds = 64;
constexpr std::uint64_t cost_of_a_cue = 60;

/// One way through a move's scripts. It follows the order of `World::run_script`.
struct Line {
    Scene scene;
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
        Line line{Scene(model_, values_, move.from, results_)};
        attempt(line, [&] {
            results_.possible = begin(move, line);
            if (results_.possible)
                run(line);
        });
        for (int next = 0; next < count_of(waiting_); ++next) {
            if (next >= most_lines_of_play) {
                give_up(waiting_[next], {Cutoff::Loop});
                continue;
            }
            line = std::move(waiting_[next]);
            attempt(line, [&] { run(line); });
        }
        // If the last time round a recursion has brought something new, so may the next.
        if (has(recursions_, ChoiceGraph::deepest_recursion))
            results_.cut = {Cutoff::Loop};
        if (!waiting_.empty())
            results_.trap = choices_.find_trap();
    }

private:
    void attempt(const Line& line, FunctionRef<void()> action) {
        try {
            action();
        } catch (const Error& error) {
            // A loop may be endless only because plenty is, or for want of a choice that is outside the focus.
            const bool has_plenty = std::ranges::count(results_.reads, plenty, &Write::value) > 0;
            if (loops_ && line.script.running() && (has_plenty || has_passed_a_choice_))
                return give_up(line, {Cutoff::Loop});
            choices_.add_exit(line.choice);
            model_.setting.note(error);
        }
    }

    void give_up(const Line& line, Cutoff cutoff) {
        results_.cut = results_.cut.value_or(cutoff);
        choices_.add_exit(line.choice);
    }

    /// Gives up on a line if one of its counts has run too far.
    bool can_follow(const Line& line, const std::vector<Write>& writes) {
        const auto too_far = std::ranges::find_if(writes, [&](Write write) {
            const Range followed = plot_.variables[write.variable].followed;
            const int before = values_[write.variable];
            return write.value < std::min(followed.least, before) ||
                   (write.value != plenty && write.value > std::max(followed.most, before));
        });
        if (too_far != writes.end())
            give_up(line, {Cutoff::Counter, too_far->variable});
        return too_far == writes.end();
    }

    bool begin(const Move& move, Line& line) {
        Scene& scene = line.scene;
        line.outcome.eventful = move.kind != Move::Walk;
        if (move.kind == Move::Begin) {
            arrive(line, scene.landing(0, move.target == none ? "" : plot_.props[move.target].thing->name));
            return true;
        }
        if (move.kind != Move::Confirm && !scene.lets_through(move.from, move.target))
            return false;
        if (move.kind == Move::Cross) {
            arrive(line, move.target);
            return true;
        }
        line.standing_in = scene.sensors_underfoot();
        if (move.kind == Move::Walk) {
            scene.area = move.target;
            return true;
        }
        const Stand& stand = model_.stand_of(move);
        if (!scene.answers(stand.body) ||
            std::ranges::any_of(stand.rivals, [&](Body one) { return scene.answers(one); }))
            return false;
        call(line, plot_.props[stand.body.prop].confirm);
        return true;
    }

    void call(Line& line, int hook) {
        if (!model_.focus.has_hook(hook))
            return;
        loops_ = loops_ || plot_.hooks[hook].loops;
        may_trap_ = may_trap_ || model_.may_trap(hook);
        line.outcome.eventful = true;
        line.scene.load(plot_.hooks[hook]);
        line.script.call(plot_.hooks[hook].script, line.scene.story);
    }

    void arrive(Line& line, int area) {
        const int old_map = line.scene.map();
        line.scene.go_to(area);
        line.entered.clear();
        line.standing_in = line.scene.sensors_underfoot();
        std::erase_if(line.standing_in, [&](int prop) { return !plot_.props[prop].thing->type->leads_away; });
        if (line.scene.map() == old_map)
            return;
        line.outcome.maps.push_back(line.scene.map());
        results_.maps.push_back(line.scene.map());
        call(line, plot_.arrivals[line.scene.map()]);
    }

    /// Gives false if nothing is left to go off.
    bool start_next(Line& line) {
        if (line.entered.empty()) {
            const std::vector<int> before = std::exchange(line.standing_in, line.scene.sensors_underfoot());
            std::ranges::set_difference(line.standing_in, before, std::back_inserter(line.entered));
            if (line.entered.empty())
                return false;
            count_round(line, plot_.props[line.entered.front()].map);
        }
        const int prop = take_next(line.entered, [&](int one) -> auto& { return *plot_.props[one].thing; });
        if (line.scene.state_of(prop).answers())
            call(line, plot_.props[prop].enter);
        return true;
    }

    void count_round(Line& line, int map) {
        if (++line.rounds > most_rounds)
            throw Error(plot_.stages[map]->level->file, "",
                        "warps or triggers set each other off without end, and the player never gets a turn");
    }

    void run(Line& line) {
        while (!line.scene.story.ended && (line.script.running() || start_next(line))) {
            model_.effort.spend(cost_of_a_cue);
            const std::optional<Cue> cue = line.script.advance(line.scene.story, *model_.setting.rules.content);
            if (!cue)
                continue;
            if (!is_declared(*cue, declaration_of(line.script.step())))
                return give_up(line, {Cutoff::Undeclared});
            if (const auto* const warp = std::get_if<WarpCue>(&*cue))
                act(line, *warp);
            else if (const auto* const move = std::get_if<MoveCue>(&*cue))
                act(line, *move);
            else if (const auto* const prompt = std::get_if<PromptCue>(&*cue); prompt && branch(line, *prompt))
                return;
        }
        finish(line);
    }

    void act(Line& line, const WarpCue& cue) {
        const int map = cue.map.empty() ? line.scene.map() : plot_.map_of(cue.map);
        // Where there is no such spawn, a lone map plays on. For a game it is a finding already.
        if (map == none || !plot_.stages[map]->spawn(cue.spawn, line.scene.story)) {
            if (!model_.setting.rules.content->game()->lone)
                throw line.script.error("it leads to no spawn");
            return;
        }
        count_round(line, map);
        arrive(line, line.scene.landing(map, cue.spawn));
    }

    void act(Line& line, const MoveCue& cue) {
        const int actor = line.scene.actor_named(cue.actor, line.script);
        const Landmark* const target = line.scene.landmark_named(cue.target, line.script);
        if (actor != none)
            line.scene.lead_npc(actor, target, cue.wait);
        if (actor != none || !target)
            return;
        const std::vector<int> ends = line.scene.lead_hero(*target);
        const auto lead = [](Line& led, int area) {
            led.scene.area = area;
            led.standing_in = led.scene.sensors_underfoot();
        };
        for (const int other : std::span(ends).subspan(1))
            lead(waiting_.emplace_back(line), other);
        lead(line, ends.front());
    }

    /// Gives whether the line has split into one for each option. A choice that cannot matter is passed over.
    bool branch(const Line& line, const PromptCue& prompt) {
        const Step& step = line.script.step();
        if (prompt.options.empty())
            return false;
        if (!model_.focus.choices.contains(&step)) {
            has_passed_a_choice_ = true;
            return false;
        }
        if (may_trap_)
            results_.risky_choice = &step;
        std::vector<Write> writes = line.scene.writes();
        if (!can_follow(line, writes))
            return true;
        const int node =
            choices_.add(line.choice, {&step, std::move(writes), line.scene.area, line.entered, line.standing_in},
                         line.script.steps_ahead(), line.outcome.answers);
        if (node == none)
            return true;
        int offered = 0;
        for (int option = 0; option < count_of(step.branches); ++option) {
            if (!step.branches[option].when.holds(line.scene.story))
                continue;
            model_.effort.spend(cost_of_a_cue);
            Line& chosen = waiting_.emplace_back(line);
            chosen.script.choose(offered++, chosen.scene.story);
            chosen.outcome.answers.push_back({&step, option});
            chosen.rounds = 0;
            chosen.choice = node;
        }
        return true;
    }

    void finish(Line& line) {
        Outcome& outcome = line.outcome;
        outcome.area = line.scene.area;
        outcome.ended = line.scene.story.ended;
        outcome.writes = line.scene.writes();
        if (!outcome.ended && !can_follow(line, outcome.writes))
            return;
        choices_.add_exit(line.choice);
        const auto is_same = [&](const Outcome& other) {
            return other.area == outcome.area && other.ended == outcome.ended && other.writes == outcome.writes &&
                   other.maps == outcome.maps;
        };
        const auto index = std::ranges::find_if(results_.outcomes, is_same) - results_.outcomes.begin();
        if (index == count_of(results_.outcomes)) {
            results_.outcomes.push_back(std::move(outcome));
            recursions_.push_back(ChoiceGraph::deepest_recursion);
        }
        recursions_[index] = std::min(recursions_[index], choices_.recursion_of(line.choice));
    }

    Model& model_;
    const Plot& plot_;
    const Values& values_;
    Results& results_;
    std::vector<Line> waiting_;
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
