#include "engine/check/solver/survey.hpp"

#include "engine/check/solver/search.hpp"

namespace bramble::checker {
namespace {

/// Ticks off what the outlook hopes for, as a search comes to it.
class Surveyor {
public:
    Surveyor(Model& model, const Survey& hoped, bool wants_areas)
        : seen{std::vector<bool>(hoped.areas.size()), std::vector<bool>(hoped.props.size()),
               std::vector<bool>(hoped.maps.size())},
          model_(model), explorer_(model), hoped_(hoped), wants_areas_(wants_areas),
          awaited_(std::ranges::count(hoped.props, true) + std::ranges::count(hoped.maps, true) +
                   (wants_areas ? std::ranges::count(hoped.areas, true) : 0)) {
        for (int area = 0; area < count_of(model.atlas.areas); ++area)
            if (model.atlas.areas[area].around != none)
                covered_.emplace(model.atlas.areas[area].around, area);
        explorer_.judge.met = hoped.props;
        explorer_.judge.met.flip();
        explorer_.on_spread = [this](const Situation& situation, const Spread& spread) { look(situation, spread); };
    }

    /// Gives whether `seen` is all that can be.
    bool run(const Situation& first) {
        const bool whole = Search(explorer_, Search::Style::Eager).run(first, [&](const Search::Visit&) {
            return awaited_ == 0 ? Search::Next::Stop : Search::Next::Expand;
        });
        return whole || awaited_ == 0;
    }

    Survey seen;

private:
    void look(const Situation& situation, const Spread& spread) {
        for (const int area : spread.reached) {
            see(area, situation.values, true);
            for (auto [move, end] = model_.moves_from(area); move < end; ++move) {
                const Results& results = model_.results(move, situation.values);
                if (results.possible && model_.moves[move].kind == Move::Walk)
                    see(model_.moves[move].target, situation.values, false);
                see_arrivals(results);
            }
            for (auto [under, end] = covered_.equal_range(area); under != end; ++under)
                see(under->second, situation.values, true);
        }
    }

    /// The search may stop before it goes on from there.
    void see_arrivals(const Results& results) {
        for (const int map : results.maps)
            tick(seen.maps, hoped_.maps, map);
        for (const Outcome& outcome : results.outcomes)
            if (!outcome.ended)
                tick_area(outcome.area);
    }

    void tick_area(int area) {
        awaited_ -= wants_areas_ && !seen.areas[area] && hoped_.areas[area] ? 1 : 0;
        seen.areas[area] = true;
    }

    /// Where the hero may only step in, to be sent away, confirm reaches nothing.
    void see(int area, const Values& values, bool may_stay) {
        tick_area(area);
        const Plot& plot = model_.plot;
        for (const int prop : model_.atlas.areas[area].meets) {
            if (seen.props[prop] || (!may_stay && plot.props[prop].enter == none))
                continue;
            const int guard = plot.effects[plot.hooks[plot.props[prop].meeting].effects.first].guard;
            if (plot.may_reach(guard, [&](int variable) { return Range{values[variable], values[variable]}; })) {
                tick(seen.props, hoped_.props, prop);
                explorer_.judge.met[prop] = true;
            }
        }
        model_.effort.spend(model_.atlas.areas[area].meets.size() / 16);
    }

    void tick(std::vector<bool>& list, const std::vector<bool>& hoped, int index) {
        awaited_ -= !list[index] && hoped[index] ? 1 : 0;
        list[index] = true;
    }

    Model& model_;
    Explorer explorer_;
    const Survey& hoped_;
    bool wants_areas_;
    /// For an open area, those under the things that stand aside in it.
    std::multimap<int, int> covered_;
    std::ptrdiff_t awaited_;
};

Survey hoped_for(const Model& model, const std::vector<Situation>& starts) {
    const Plot& plot = model.plot;
    Survey hoped{.props = std::vector<bool>(plot.props.size()),
                 .maps = std::vector<bool>(plot.stages.size()),
                 .outlook = outlook_from(model, starts)};
    hoped.areas = hoped.outlook.areas;
    for (int area = 0; area < model.atlas.title; ++area)
        if (hoped.areas[area])
            hoped.maps[model.atlas.areas[area].map] = true;
    for (int prop = 0; prop < count_of(plot.props); ++prop)
        if (const int meeting = plot.props[prop].meeting; meeting != none)
            hoped.props[prop] = hoped.outlook.effects[plot.hooks[meeting].effects.first];
    return hoped;
}

} // namespace

std::optional<Survey> survey(Model& model, int first_area, bool wants_areas) {
    const Situation first{model.title().values, first_area};
    std::vector<Situation> starts;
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
    Survey hoped = hoped_for(model, starts);
    for (const int map : passed)
        hoped.maps[map] = true;

    Surveyor surveyor(model, hoped, wants_areas);
    if (!surveyor.run(first))
        return hoped;
    Survey& seen = surveyor.seen;
    seen.whole = true;
    seen.outlook = std::move(hoped.outlook);
    return std::move(seen);
}

} // namespace bramble::checker
