#include "engine/check/solver/coverage.hpp"

#include "engine/check/solver/search.hpp"

namespace bramble::checker {
namespace {

/// Ticks off what the relaxation allows, as a search comes to it.
class CoverageSearch {
public:
    CoverageSearch(Model& model, const Coverage& possible, bool wants_areas)
        : seen{std::vector<bool>(possible.areas.size()), std::vector<bool>(possible.entities.size()),
               std::vector<bool>(possible.maps.size())},
          model_(model), explorer_(model), possible_(possible), wants_areas_(wants_areas),
          awaited_(std::ranges::count(possible.entities, true) + std::ranges::count(possible.maps, true) +
                   (wants_areas ? std::ranges::count(possible.areas, true) : 0)) {
        for (int area = 0; area < count_of(model.graph.areas); ++area)
            if (model.graph.areas[area].around != none)
                covered_.emplace(model.graph.areas[area].around, area);
        explorer_.judge.met = possible.entities;
        explorer_.judge.met.flip();
        explorer_.on_frontier = [this](const SearchState& state, const Frontier& frontier) { look(state, frontier); };
    }

    /// Gives whether `seen` is all that can be.
    bool run(const SearchState& first) {
        const bool whole = Search(explorer_, Search::Style::Eager).run(first, [&](const Search::Visit&) {
            return awaited_ == 0 ? Search::Next::Stop : Search::Next::Expand;
        });
        return whole || awaited_ == 0;
    }

    Coverage seen;

private:
    void look(const SearchState& state, const Frontier& frontier) {
        for (const int area : frontier.reached) {
            see(area, state.values, true);
            for (auto [move, end] = model_.moves_from(area); move < end; ++move) {
                const Results& results = model_.results(move, state.values);
                if (results.possible && model_.moves[move].kind == Move::Walk)
                    see(model_.moves[move].target, state.values, false);
                see_arrivals(results);
            }
            for (auto [under, end] = covered_.equal_range(area); under != end; ++under)
                see(under->second, state.values, true);
        }
    }

    /// The search may stop before it goes on from there.
    void see_arrivals(const Results& results) {
        for (const int map : results.maps)
            tick(seen.maps, possible_.maps, map);
        for (const Outcome& outcome : results.outcomes)
            if (!outcome.ended)
                tick_area(outcome.area);
    }

    void tick_area(int area) {
        awaited_ -= wants_areas_ && !seen.areas[area] && possible_.areas[area] ? 1 : 0;
        seen.areas[area] = true;
    }

    /// Where the hero may only step in, to be sent away, confirm reaches nothing.
    void see(int area, const Values& values, bool may_stay) {
        tick_area(area);
        const Plot& plot = model_.plot;
        for (const int entity : model_.graph.areas[area].meets) {
            if (seen.entities[entity] || (!may_stay && plot.entities[entity].enter == none))
                continue;
            const int guard = plot.effects[plot.hooks[plot.entities[entity].meeting].effects.first].guard;
            if (plot.may_reach(guard, [&](int variable) { return Range{values[variable], values[variable]}; })) {
                tick(seen.entities, possible_.entities, entity);
                explorer_.judge.met[entity] = true;
            }
        }
        model_.effort.spend(model_.graph.areas[area].meets.size() / 16);
    }

    void tick(std::vector<bool>& list, const std::vector<bool>& possible, int index) {
        awaited_ -= !list[index] && possible[index] ? 1 : 0;
        list[index] = true;
    }

    Model& model_;
    Explorer explorer_;
    const Coverage& possible_;
    bool wants_areas_;
    /// For an open area, those under the entities that stand aside in it.
    std::multimap<int, int> covered_;
    std::ptrdiff_t awaited_;
};

Coverage possible_from(const Model& model, const std::vector<SearchState>& starts) {
    const Plot& plot = model.plot;
    Coverage possible{.entities = std::vector<bool>(plot.entities.size()),
                      .maps = std::vector<bool>(plot.game_maps.size()),
                      .relaxation = relax_from(model, starts)};
    possible.areas = possible.relaxation.areas;
    for (int area = 0; area < model.graph.title; ++area)
        if (possible.areas[area])
            possible.maps[model.graph.areas[area].map] = true;
    for (int entity = 0; entity < count_of(plot.entities); ++entity)
        if (const int meeting = plot.entities[entity].meeting; meeting != none)
            possible.entities[entity] = possible.relaxation.effects[plot.hooks[meeting].effects.first];
    return possible;
}

} // namespace

std::optional<Coverage> find_coverage(Model& model, int first_area, bool wants_areas) {
    const SearchState first{model.title().values, first_area};
    std::vector<SearchState> starts;
    std::vector<int> passed;
    for (auto [move, end] = model.moves_from(first_area); move < end; ++move) {
        const Results& results = model.results(move, first.values);
        if (results.cut)
            return std::nullopt;
        for (const Outcome& outcome : results.outcomes) {
            starts.push_back({first.values, outcome.area});
            make_changes(outcome.writes, starts.back().values);
        }
        passed.insert(passed.end(), results.maps.begin(), results.maps.end());
    }
    if (starts.empty())
        return std::nullopt;
    Coverage possible = possible_from(model, starts);
    for (const int map : passed)
        possible.maps[map] = true;

    CoverageSearch search(model, possible, wants_areas);
    if (!search.run(first))
        return possible;
    Coverage& seen = search.seen;
    seen.whole = true;
    seen.relaxation = std::move(possible.relaxation);
    return std::move(seen);
}

} // namespace bramble::checker
