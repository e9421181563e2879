#include "engine/check/solver/explain.hpp"

#include "engine/story/objects/entity_reader.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

/// A longer chain of causes is more than anyone reads.
constexpr std::size_t most_causes = 8;

bool sets_off(const Model& model, int area, int hook) {
    bool found =
        model.plot.hooks[hook].cause == Hook::Arrival && model.graph.areas[area].map == model.plot.hooks[hook].map;
    for_each_hook_in(model, area, [&](int other) { found = found || other == hook; });
    return found;
}

std::vector<int> areas_of(const Model& model, int hook) {
    std::vector<int> areas;
    for (const MapInView& seen : model.graph.maps[model.plot.hooks[hook].map].view)
        for (auto [area, end] = model.graph.maps[seen.map].areas; area < end; ++area)
            if (sets_off(model, area, hook))
                areas.push_back(area);
    return areas;
}

class Explainer {
public:
    Explainer(const Model& model, const Relaxation& relaxation)
        : model_(model), plot_(model.plot), relaxation_(relaxation) {}

    bool is_in_reach(const std::vector<int>& areas) const {
        return std::ranges::any_of(areas, [&](int area) -> bool { return relaxation_.areas[area]; });
    }

    std::string hindrance(int effect) {
        const std::vector<int> areas = areas_of(model_, plot_.effects[effect].hook);
        if (!is_in_reach(areas))
            return barrier(areas);
        std::vector<int> guards;
        for (int guard = plot_.effects[effect].guard; guard != none; guard = plot_.guards[guard].outer)
            guards.insert(guards.begin(), guard);
        for (const int guard : guards)
            if (!plot_.guards[guard].may_pass([&](int variable) { return relaxation_.ranges[variable]; }))
                return lack(plot_.guards[guard].tests, plot_.guards[guard].negated);
        Condition all;
        for (const int guard : guards)
            for (const TermTest& test : plot_.guards[guard].tests)
                if (!plot_.guards[guard].negated && !test.term.name.empty())
                    all.terms.push_back(test.term);
        if (all.terms.empty())
            return "is never the nearest thing, or is cut off by a warp or a script on the way";
        return fmt::format("needs {}, which never holds while the hero can get to it", format_condition(all));
    }

    std::string barrier(const std::vector<int>& areas) {
        if (areas.empty())
            return "is inside a wall, or too close to something else to be used";
        const Barrier first = first_barrier_before(areas);
        if (first.effect != none)
            return fmt::format("lies beyond {}, which {}", name_of_source(plot_, first.effect), follow(first.effect));
        if (first.entity == none)
            return "is walled off from wherever the hero can get to";
        const PlotEntity& entity = plot_.entities[first.entity];
        if (has(blamed_, first.entity))
            return fmt::format("is behind the {} that needs it", entity.entity->type->name);
        blamed_.push_back(first.entity);
        const std::string behind = "is behind " + name_of_entity(plot_, first.entity);
        if (!first.blocks)
            return behind + ", which cannot be passed without setting it off";
        if (entity.post != none && relaxation_.ranges[entity.post] != Range{0, 0})
            return behind + ", which has been walked there, and which no script walks away";
        for (const int variable : {entity.stops_blocking_when_done() ? entity.done : none, entity.post})
            if (variable != none)
                return fmt::format("{}, which {}{}", behind,
                                   variable == entity.post ? "is moved by a script that " : "",
                                   follow(plot_.variables[variable].writers.front()));
        return fmt::format("{}, which {}", behind, lack(entity.when, true, " to go away"));
    }

private:
    /// An entity that stands in the way, or a warp that is never taken.
    struct Barrier {
        int entity = none;
        bool blocks = false;
        int effect = none;
    };

    std::string follow(int effect) {
        if (has(followed_, effect) || followed_.size() >= most_causes)
            return "is out of reach in its turn";
        followed_.push_back(effect);
        return hindrance(effect);
    }

    Barrier barrier_between(int from, int to) const {
        for (const Placement placement : model_.graph.areas[to].blockers)
            if (relaxation_.is_blocked_by(model_, placement))
                return {placement.entity, true};
        for (const int area : {from, to})
            if (!model_.graph.areas[area].sensors.empty())
                return {model_.graph.areas[area].sensors.front()};
        return {};
    }

    /// The first barrier on the shortest way to `goals` from what is in reach.
    Barrier first_barrier_before(const std::vector<int>& goals) const {
        std::vector<Barrier> barriers(model_.graph.areas.size());
        std::vector<int> seeds;
        for (int area = 0; area < count_of(barriers); ++area)
            if (relaxation_.areas[area])
                seeds.push_back(area);
        IndexSet seen(barriers.size());
        const std::vector<int> found = flood(seeds, seen, [&](int from, const auto& add) {
            const auto go = [&](int to, Barrier here) {
                if (!seen.contains(to))
                    barriers[to] = relaxation_.areas[from] ? here : barriers[from];
                add(to);
            };
            for (const std::vector<int>* const ways :
                 {&model_.graph.areas[from].links, &model_.graph.areas[from].seams})
                for (const int to : *ways)
                    go(to, barrier_between(from, to));
            for_each_hook_in(model_, from, [&](int hook) {
                for (auto [effect, end] = plot_.hooks[hook].effects; effect < end; ++effect)
                    if (plot_.effects[effect].kind == Effect::Warp)
                        for (const int to : landings_of(plot_, model_.graph, plot_.effects[effect]))
                            go(to, {.effect = effect});
            });
        });
        const auto goal = std::ranges::find_first_of(found, goals);
        return goal == found.end() ? Barrier{} : barriers[*goal];
    }

    /// For tests of which one never holds or, if `must_fail`, none ever fails.
    std::string lack(const std::vector<TermTest>& tests, bool must_fail, std::string_view purpose = "") {
        const auto test = std::ranges::find_if(
            tests, [&](const TermTest& one) { return must_fail || !one.may_hold(relaxation_.ranges[one.variable]); });
        if (test == tests.end())
            return "never goes away";
        if (plot_.variables[test->variable].kind == Variable::Done)
            return "has been used up";
        TermTest needed = *test;
        if (must_fail)
            needed.term = parse_condition("!" + spelt_out(needed.term)).terms.front();
        return fmt::format("needs {}{}; {}", format_condition({{needed.term}}), purpose, supply(needed));
    }

    /// Never starts with `!`.
    static std::string spelt_out(const Term& term) {
        const std::string text = format_condition({{term}});
        return text.starts_with('!') ? text.substr(1) + "==0" : text;
    }

    std::string supply(const TermTest& needed) {
        const Variable& variable = plot_.variables[needed.variable];
        const Range range = relaxation_.ranges[needed.variable];
        const bool wants_more = needed.may_hold({range.most, Range{}.most});
        std::vector<int> sources;
        for (const int index : variable.writers) {
            const Effect& effect = plot_.effects[index];
            if (effect.kind == Effect::Set ? needed.term.accepts(effect.amount) : (effect.amount > 0) == wants_more)
                sources.push_back(index);
        }
        const bool is_item = variable.kind == Variable::Item;
        if (sources.empty())
            return is_item && wants_more ? "nothing gives " + variable.name : "no step can bring that about";
        const auto unrun = std::ranges::find_if(
            sources, [&](int effect) { return !relaxation_.effects[effect] && !is_spent(effect); });
        if (unrun == sources.end() && (sources.size() > 1 || relaxation_.effects[sources.front()]))
            return fmt::format("there is not enough of {} to be had", variable.name);
        const int source = unrun == sources.end() ? sources.front() : *unrun;
        return fmt::format("{}{} {} {}, which {}", sources.size() == 1 ? "" : "more of ", variable.name,
                           std::string(is_item ? "is " : "is set ") + (sources.size() == 1 ? "only " : "") +
                               (is_item ? "in" : "by"),
                           name_of_source(plot_, source), follow(source));
    }

    bool is_spent(int effect) const {
        const int entity = plot_.hooks[plot_.effects[effect].hook].entity;
        return entity != none && plot_.entities[entity].done != none &&
               relaxation_.ranges[plot_.entities[entity].done].least > 0;
    }

    const Model& model_;
    const Plot& plot_;
    const Relaxation& relaxation_;
    std::vector<int> followed_;
    std::vector<int> blamed_;
};

std::string describe(const Model& model, const Action& action) {
    const Move& move = model.moves[action.move];
    const int plot_entity = entity_of(model, action);
    std::string text;
    if (plot_entity != none) {
        const Entity& entity = *model.plot.entities[plot_entity].entity;
        const bool is_confirm = move.kind == Move::Confirm;
        const std::string_view verb = !is_confirm
                                          ? (entity.type->when_done == WhenDone::Vanishes ? "pick up" : "walk into")
                                      : entity.is_actor()                             ? "talk to"
                                      : model.plot.entities[plot_entity].done != none ? "open"
                                                                                      : "use";
        text = fmt::format("{} {}", verb, name_of_entity(model.plot, plot_entity));
    } else if (move.kind == Move::Begin) {
        text = "start a new game";
    } else {
        const Area& area = model.graph.areas[move.target];
        const Vec2 point = to_pixels(area.point);
        text = fmt::format("walk to {:.0f},{:.0f} in {}", point.x, point.y, model.plot.game_maps[area.map]->name);
    }
    for (const ChosenOption& answer : action.outcome.answers)
        text += fmt::format(" and choose \"{}\"", answer.step->branches[answer.option].text);
    return text;
}

} // namespace

std::string name_of_entity(const Plot& plot, int entity) {
    return fmt::format("{} in {}", place_of(plot.object_of(plot.entities[entity])),
                       plot.game_maps[plot.entities[entity].map]->name);
}

std::string describe(const Error& error) {
    return Error(name_of(error.file()), error.place(), error.cause()).what();
}

std::string name_of_source(const Plot& plot, int effect) {
    return name_of_hook(plot, plot.effects[effect].hook);
}

std::string name_of_hook(const Plot& plot, int index) {
    const Hook& hook = plot.hooks[index];
    return hook.entity == none ? "the script of " + plot.game_maps[hook.map]->name : name_of_entity(plot, hook.entity);
}

int entity_of(const Model& model, const Action& action) {
    const Move& move = model.moves[action.move];
    if (move.kind == Move::Confirm)
        return model.spot_of(move).placement.entity;
    if (move.kind == Move::Walk && action.outcome.eventful)
        for (const int entity : model.graph.areas[move.target].sensors)
            if (!has(model.graph.areas[move.from].sensors, entity))
                return entity;
    return none;
}

std::string describe_move(const Model& model, int move) {
    return describe(model, Action{move, {.eventful = true}});
}

std::string describe(const Model& model, const Plan& plan) {
    std::vector<std::pair<std::string, int>> steps;
    for (const Action& action : plan) {
        if (model.moves[action.move].kind == Move::Begin && action.outcome.answers.empty() && plan.size() > 1)
            continue;
        std::string step = describe(model, action);
        if (steps.empty() || steps.back().first != step)
            steps.emplace_back(std::move(step), 0);
        steps.back().second += action.times;
    }
    std::string text;
    for (int i = 0; i < count_of(steps); ++i)
        text += fmt::format("{}{}. {}{}", i == 0 ? "" : "; ", i + 1, steps[i].first,
                            steps[i].second > 1 ? fmt::format(", {} times", steps[i].second) : "");
    return text;
}

Relaxation prospects_of(Explorer& explorer, const SearchState& dead) {
    Model& model = explorer.model;
    Relaxation relaxation = relax_from(model, {&dead, 1});
    if (!relaxation.may_end)
        return relaxation;
    // Hope has missed what is wrong, so go by what the hero has here and now.
    relaxation.areas.assign(relaxation.areas.size(), false);
    relaxation.effects.assign(relaxation.effects.size(), false);
    std::ranges::transform(dead.values, relaxation.ranges.begin(), [](int value) { return Range{value, value}; });
    for (const int area : explorer.frontier_of(dead).reached) {
        relaxation.areas[area] = true;
        for (auto [move, end] = model.moves_from(area); move < end; ++move)
            if (model.moves[move].kind == Move::Walk && model.results(move, dead.values).possible)
                relaxation.areas[model.moves[move].target] = true;
    }
    return relaxation;
}

int nearest_ending(const Model& model, const Relaxation& relaxation) {
    int found = none;
    for (int effect = 0; effect < count_of(model.plot.effects); ++effect) {
        if (model.plot.effects[effect].kind != Effect::End)
            continue;
        if (Explainer(model, relaxation).is_in_reach(areas_of(model, model.plot.effects[effect].hook)))
            return effect;
        found = found == none ? effect : found;
    }
    return found;
}

std::string what_stands_in_the_way(const Model& model, const Relaxation& relaxation, int effect) {
    return Explainer(model, relaxation).hindrance(effect);
}

std::string what_shuts_off(const Model& model, const Relaxation& relaxation, const std::vector<int>& areas) {
    return Explainer(model, relaxation).barrier(areas);
}

} // namespace bramble::checker
