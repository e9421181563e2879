#include "engine/check/solver/model.hpp"

#include "engine/check/solver/relaxation.hpp"

namespace bramble::checker {
namespace {

std::vector<int> find_trigger_cycles(const Plot& plot, const AreaGraph& graph) {
    std::vector<std::vector<int>> lands_on(plot.hooks.size());
    for (const Effect& effect : plot.effects)
        if (effect.kind == Effect::Warp)
            for (const int area : landings_of(plot, graph, effect))
                for (const int entity : graph.areas[area].sensors)
                    if (!plot.entities[entity].entity->type->leads_away)
                        lands_on[effect.hook].push_back(plot.entities[entity].enter);
    std::vector<int> cycles;
    IndexSet seen(plot.hooks.size());
    for (int hook = 0; hook < count_of(plot.hooks); ++hook) {
        flood(lands_on[hook], seen, [&](int next, const auto& add) { std::ranges::for_each(lands_on[next], add); });
        if (seen.contains(hook))
            cycles.push_back(hook);
    }
    return cycles;
}

} // namespace

void make_changes(const std::vector<Write>& writes, Values& values) {
    for (const Write& write : writes)
        values[write.variable] = write.value;
}

void SearchContext::note(const Error& error) {
    if (std::ranges::none_of(errors,
                             [&](const Error& other) { return std::string_view(other.what()) == error.what(); }))
        errors.push_back(error);
}

Model::Model(SearchContext& shared, Query query)
    : context(shared), plot(shared.plot), graph(shared.graph), effort(shared.effort),
      trigger_cycles(find_trigger_cycles(plot, graph)),
      focus(focus_on(plot, query, graph.variables_of_place(plot), trigger_cycles)) {
    for (int area = 0; area < count_of(graph.areas); ++area) {
        first_moves_.push_back(count_of(moves));
        add_moves(area);
    }
    first_moves_.push_back(count_of(moves));
    known_.resize(moves.size());
}

void Model::add_moves(int area) {
    const Area& here = graph.areas[area];
    for (int spot = 0; spot < count_of(here.spots); ++spot)
        if (focus.has_hook(plot.entities[here.spots[spot].placement.entity].confirm))
            moves.push_back({Move::Confirm, area, spot});
    for (const int link : here.links)
        moves.push_back({Move::Walk, area, link});
    for (const int seam : here.seams)
        moves.push_back({Move::Cross, area, seam});
    if (area == graph.title || area == graph.elsewhere)
        moves.push_back({Move::Begin, area});
    if (area == graph.elsewhere)
        for (int entity = 0; entity < count_of(plot.game_maps.front()->entities); ++entity)
            if (plot.entities[entity].entity->is_spawn())
                moves.push_back({Move::Begin, area, entity});
}

const Results& Model::results(int move, const Values& values) {
    std::optional<Results>& known = known_[move];
    const auto still_holds = [&](const Write& read) { return values[read.variable] == read.value; };
    effort.spend(1 + (known ? known->reads.size() / 8 : 0));
    if (!known || !std::ranges::all_of(known->reads, still_holds)) {
        known = play_move(*this, moves[move], values);
        if (known->cut)
            known->cut->move = move;
    }
    return *known;
}

void Model::forbid(int move) {
    known_[move] = Results{.cut = Cutoff{.kind = Cutoff::Unplayable, .move = move}};
}

std::vector<int> Model::hooks_of(const Move& move) const {
    std::vector<int> hooks;
    if (move.kind == Move::Confirm)
        hooks.push_back(plot.entities[spot_of(move).placement.entity].confirm);
    if (move.kind == Move::Walk || move.kind == Move::Cross)
        for (const int entity : graph.areas[move.target].sensors)
            hooks.push_back(plot.entities[entity].enter);
    if (move.kind == Move::Cross)
        hooks.push_back(plot.arrivals[graph.areas[move.target].map]);
    std::erase_if(hooks, [&](int hook) { return !focus.has_hook(hook); });
    return hooks;
}

} // namespace bramble::checker
