#include "engine/check/solver/relaxation.hpp"

#include <utility>

namespace bramble::checker {
namespace {

/// How far the game looks for room round a spawn that is blocked.
constexpr int tiles_of_shoving = 8;

class Relaxer {
public:
    Relaxer(const Model& model, Relaxation& relaxation)
        : model_(model), plot_(model.plot), relaxation_(relaxation), hooks_(plot_.hooks.size()),
          tallies_(plot_.variables.size()) {}

    void start_from(const SearchState& state, bool is_first) {
        for (int i = 0; i < count_of(tallies_); ++i) {
            const int value = state.values[i];
            if (is_first)
                tallies_[i].base = {value, value};
            widen(i, value);
            if (value != 0 && plot_.variables[i].kind == Variable::Post)
                widen(i, 0);
        }
        reach(state.area);
    }

    void leave_out(int hook) { hooks_[hook] = true; }

    void run() {
        for (changed_ = true; std::exchange(changed_, false);) {
            while (!areas_.empty()) {
                const int area = areas_.back();
                areas_.pop_back();
                enter(area);
            }
            model_.effort.spend(ways_.size() + effects_.size());
            for (const auto& [from, to] : std::exchange(ways_, {}))
                try_way(from, to);
            std::erase_if(effects_, [&](int effect) { return try_effect(effect); });
        }
    }

private:
    /// Sums are kept apart from what steps set, as either may come first.
    struct Tally {
        Range base;
        std::int64_t loss = 0;
        std::int64_t gain = 0;
    };

    void widen(int variable, int value) {
        Range& base = tallies_[variable].base;
        base = {std::min(base.least, value), std::max(base.most, value)};
        update(variable);
    }

    void update(int variable) {
        const Tally& tally = tallies_[variable];
        const int floor = std::min(plot_.variables[variable].floor, tally.base.least);
        relaxation_.ranges[variable] = {std::max(floor, clamped_to_int(tally.base.least - tally.loss)),
                                        clamped_to_int(tally.base.most + tally.gain)};
    }

    void reach(int area) {
        if (relaxation_.areas[area])
            return;
        relaxation_.areas[area] = changed_ = true;
        areas_.push_back(area);
    }

    void enter(int index) {
        const Area& area = model_.graph.areas[index];
        model_.effort.spend(2 + area.links.size() + area.spots.size());
        for_each_hook_in(model_, index, [&](int hook) { wake(hook); });
        for (const std::vector<int>* const ways : {&area.links, &area.seams})
            for (const int next : *ways)
                try_way(index, next);
    }

    void wake(int hook) {
        if (!model_.focus.has_hook(hook) || hooks_[hook])
            return;
        hooks_[hook] = changed_ = true;
        for (auto [effect, end] = plot_.hooks[hook].effects; effect < end; ++effect)
            if (model_.focus.effects[effect])
                effects_.push_back(effect);
    }

    void try_way(int from, int to) {
        const Area& here = model_.graph.areas[from];
        const Area& there = model_.graph.areas[to];
        const auto stops = [&](Placement placement) {
            return !has(here.blockers, placement) && relaxation_.is_blocked_by(model_, placement);
        };
        if (std::ranges::any_of(there.blockers, stops)) {
            ways_.emplace_back(from, to);
            return;
        }
        reach(to);
        if (there.map != here.map)
            wake(plot_.arrivals[there.map]);
    }

    bool try_effect(int index) {
        const Effect& effect = plot_.effects[index];
        if (!plot_.may_reach(effect.guard, [&](int variable) { return relaxation_.ranges[variable]; }))
            return false;
        relaxation_.effects[index] = changed_ = true;
        relaxation_.may_end = relaxation_.may_end || effect.kind == Effect::End;
        if (effect.kind == Effect::Set) {
            widen(effect.variable, effect.amount);
            if (plot_.variables[effect.variable].kind == Variable::Post)
                widen(effect.variable, PlotEntity::adrift);
        } else if (effect.kind == Effect::Add) {
            Tally& tally = tallies_[effect.variable];
            (effect.amount > 0 ? tally.gain : tally.loss) +=
                effect.once ? std::abs(std::int64_t{effect.amount}) : endless;
            update(effect.variable);
        } else if (effect.kind == Effect::Warp) {
            for (const int area : landings_of(plot_, model_.graph, effect))
                reach(area);
        }
        return true;
    }

    const Model& model_;
    const Plot& plot_;
    Relaxation& relaxation_;
    std::vector<bool> hooks_;
    std::vector<Tally> tallies_;
    // What is still to be tried.
    std::vector<int> areas_;
    std::vector<std::pair<int, int>> ways_;
    std::vector<int> effects_;
    bool changed_ = false;
};

} // namespace

bool Relaxation::is_blocked_by(const Model& model, Placement placement) const {
    const PlotEntity& entity = model.plot.entities[placement.entity];
    if (model.graph.aside[placement.entity] ||
        (entity.post != none && ranges[entity.post] != Range{placement.post, placement.post}) ||
        (entity.stops_blocking_when_done() && ranges[entity.done].most > 0))
        return false;
    return std::ranges::none_of(entity.when,
                                [&](const TermTest& test) { return test.may_fail(ranges[test.variable]); });
}

Relaxation relax_from(const Model& model, std::span<const SearchState> states, std::span<const int> unrun) {
    Relaxation relaxation{std::vector<bool>(model.graph.areas.size()), std::vector<Range>(model.plot.variables.size()),
                          std::vector<bool>(model.plot.effects.size())};
    model.effort.spend(50 + states.size() * model.plot.variables.size() / 2);
    Relaxer relaxer(model, relaxation);
    for (const int hook : unrun)
        relaxer.leave_out(hook);
    for (const SearchState& state : states)
        relaxer.start_from(state, &state == &states.front());
    relaxer.run();
    return relaxation;
}

std::vector<int> landings_of(const Plot& plot, const AreaGraph& graph, const Effect& warp) {
    const Floor& floor = graph.maps[warp.map].floor;
    const auto is_actor = [&](Placement placement) { return plot.entities[placement.entity].entity->is_actor(); };
    std::vector<int> areas;
    for (const int entity : plot.entities_named(warp.map, declaration_of(*warp.step).warp->spawn)) {
        const Entity& spawn = *plot.entities[entity].entity;
        const int area = floor.area_at(spawn.look.position);
        if (!spawn.is_spawn())
            continue;
        if (area != none && std::ranges::all_of(graph.areas[area].blockers, is_actor))
            areas.push_back(area);
        else
            floor.for_each_in(
                IRect::at(spawn.look.position, {1, 1}).grown(tiles_of_shoving * plot.game_maps[warp.map]->tile.x),
                [&](int patch) { areas.push_back(floor.patches[patch].area); });
    }
    return areas;
}

void for_each_hook_in(const Model& model, int area, FunctionRef<void(int)> visit) {
    const Area& here = model.graph.areas[area];
    for (const int entity : here.sensors)
        visit(model.plot.entities[entity].enter);
    for (const ConfirmSpot& spot : here.spots)
        visit(model.plot.entities[spot.placement.entity].confirm);
    for (const int entity : here.meets)
        visit(model.plot.entities[entity].meeting);
}

} // namespace bramble::checker
