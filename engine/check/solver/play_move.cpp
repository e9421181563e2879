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
};

class MovePlayer {
public:
    MovePlayer(Model& model, Results& results) : model_(model), plot_(model.plot), results_(results) {}

    void play(const Move& move, const Values& values) {
        Line line{Scene(model_, values, move.from, results_)};
        attempt(line, [&] {
            results_.possible = begin(move, line);
            if (results_.possible)
                run(line);
        });
        for (std::size_t next = 0; next < waiting_.size(); ++next) {
            if (next == most_lines_of_play) {
                results_.cut = true;
                break;
            }
            line = std::move(waiting_[next]);
            attempt(line, [&] { run(line); });
        }
    }

private:
    void attempt(const Line& line, FunctionRef<void()> action) {
        try {
            action();
        } catch (const Error& error) {
            // A loop may be endless only for want of a flag that is outside the focus, or of a choice.
            const bool doubtful = loops_ && line.script.running();
            results_.cut = results_.cut || doubtful;
            if (!doubtful)
                model_.setting.note(error);
        }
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
        line.outcome.eventful = true;
        line.scene.load(plot_.hooks[hook]);
        line.script.call(plot_.hooks[hook].script, line.scene.story);
    }

    void arrive(Line& line, int area) {
        const int old_map = line.scene.map();
        line.scene.go_to(area);
        line.entered.clear();
        line.standing_in = line.scene.sensors_underfoot();
        std::erase_if(line.standing_in, [&](int prop) { return !plot_.props[prop].thing->waits_to_be_left(); });
        if (line.scene.map() == old_map)
            return;
        line.outcome.maps.push_back(line.scene.map());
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
        const int prop = take_next_entered(line.entered, [&](int one) -> auto& { return *plot_.props[one].thing; });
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
        if (prompt.options.empty() || !model_.focus.choices.contains(&step))
            return false;
        const auto writes = line.scene.writes();
        results_.cut = results_.cut || !writes;
        if (!writes || !asked_.emplace(&step, line.script.steps_ahead(), *writes, line.scene.area, line.entered).second)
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
        }
        return true;
    }

    void finish(Line& line) {
        Outcome& outcome = line.outcome;
        outcome.area = line.scene.area;
        outcome.ended = line.scene.story.ended;
        std::optional<std::vector<Write>> writes = line.scene.writes();
        if (!writes && !outcome.ended) {
            results_.cut = true;
            return;
        }
        outcome.writes = std::move(writes).value_or(std::vector<Write>{});
        const auto is_same = [&](const Outcome& other) {
            return other.area == outcome.area && other.ended == outcome.ended && other.writes == outcome.writes &&
                   other.maps == outcome.maps;
        };
        if (std::ranges::none_of(results_.outcomes, is_same))
            results_.outcomes.push_back(std::move(outcome));
    }

    Model& model_;
    const Plot& plot_;
    Results& results_;
    std::vector<Line> waiting_;
    /// A menu that comes round again unchanged has nothing new.
    std::set<std::tuple<const Step*, std::vector<const Step*>, std::vector<Write>, int, std::vector<int>>> asked_;
    bool loops_ = false;
};

} // namespace

Results play_move(Model& model, const Move& move, const Values& values) {
    Results results;
    model.effort.spend(10);
    MovePlayer(model, results).play(move, values);
    sort_unique(results.reads);
    return results;
}

} // namespace bramble::checker
