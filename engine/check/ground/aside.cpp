#include "engine/check/ground/area_graph.hpp"

#include <set>

namespace bramble::checker {
namespace {

/// The spots that no rival can take away, as area and placement.
using SureSpots = std::set<std::pair<int, Placement>>;

SureSpots sure_stands(const AreaGraph& graph) {
    SureSpots sure;
    for (int area = 0; area < count_of(graph.areas); ++area)
        for (const ConfirmSpot& spot : graph.areas[area].spots)
            if (spot.rivals.empty() && graph.areas[area].is_open())
                sure.emplace(area, spot.placement);
    return sure;
}

/// A contested stand is of no use one step from a sure one, and would make its rivals matter.
void drop_needless_stands(AreaGraph& graph, const SureSpots& sure) {
    for (Area& area : graph.areas)
        std::erase_if(area.spots, [&](const ConfirmSpot& spot) {
            return !spot.rivals.empty() &&
                   std::ranges::any_of(area.links, [&](int link) { return sure.contains({link, spot.placement}); });
        });
}

/// The one open area from which all that `cluster` offers can be had, or `none`.
int area_round(const AreaGraph& graph, const std::vector<int>& cluster, const SureSpots& sure,
               const std::set<int>& landings) {
    std::vector<int> open;
    std::vector<int> sensors;
    std::vector<int> entered_alone;
    for (const int index : cluster) {
        const Area& area = graph.areas[index];
        if (!area.seams.empty() || landings.contains(index))
            return none;
        sensors.insert(sensors.end(), area.sensors.begin(), area.sensors.end());
        for (const int link : area.links) {
            if (!graph.areas[link].is_open())
                continue;
            open.push_back(link);
            if (area.blockers.empty() && area.sensors.size() == 1)
                entered_alone.push_back(area.sensors.front());
        }
    }
    for (std::vector<int>* const list : {&open, &sensors, &entered_alone})
        sort_unique(*list);
    if (open.size() != 1 || sensors != entered_alone)
        return none;
    for (const int index : cluster)
        for (const ConfirmSpot& spot : graph.areas[index].spots)
            if (spot.placement.post != PlotEntity::adrift && !sure.contains({open.front(), spot.placement}))
                return none;
    return open.front();
}

std::set<int> spawn_areas(const AreaGraph& graph, const Plot& plot) {
    std::set<int> areas;
    for (const PlotEntity& entity : plot.entities)
        if (entity.entity->is_spawn())
            areas.insert(graph.maps[entity.map].floor.area_at(entity.entity->look.position));
    return areas;
}

void find_who_stands_aside(AreaGraph& graph, const Plot& plot, const SureSpots& sure) {
    const std::set<int> landings = spawn_areas(graph, plot);
    std::vector<bool> clustered(graph.areas.size());
    IndexSet seen(graph.areas.size());
    for (int first = 0; first < count_of(graph.areas); ++first) {
        if (clustered[first] || graph.areas[first].is_open())
            continue;
        const std::vector<int> cluster = flood({first}, seen, [&](int area, const auto& add) {
            for (const int link : graph.areas[area].links)
                if (!graph.areas[link].is_open())
                    add(link);
        });
        const int around = area_round(graph, cluster, sure, landings);
        for (const int index : cluster) {
            Area& area = graph.areas[index];
            clustered[index] = true;
            area.around = area.blockers.empty() ? none : around;
            for (const Placement placement : area.blockers)
                graph.aside[placement.entity] = graph.aside[placement.entity] && around != none;
            for (const int entity : area.sensors)
                graph.aside[entity] = graph.aside[entity] && around != none;
        }
    }
    for (Area& area : graph.areas)
        if (std::ranges::none_of(area.blockers,
                                 [&](Placement placement) -> bool { return graph.aside[placement.entity]; }))
            area.around = none;
}

/// Whether one area has a sure stand for each of an NPC's posts.
bool is_always_at_hand(const AreaGraph& graph, const Plot& plot, int index, const SureSpots& sure) {
    const PlotEntity& entity = plot.entities[index];
    int homes = 0;
    for (int area = graph.maps[entity.map].areas.first; area < graph.maps[entity.map].areas.end; ++area) {
        int posts = 0;
        for (int post = 0; post < count_of(entity.posts); ++post)
            posts += sure.contains({area, {index, post}}) ? 1 : 0;
        if (posts > 0 && posts < count_of(entity.posts))
            return false;
        homes += posts > 0 ? 1 : 0;
    }
    return homes == 1;
}

} // namespace

void find_who_is_in_the_way(AreaGraph& graph, const Plot& plot, const Focus& focus) {
    const SureSpots sure = sure_stands(graph);
    drop_needless_stands(graph, sure);
    graph.aside.assign(plot.entities.size(), true);
    find_who_stands_aside(graph, plot, sure);

    graph.in_the_way.assign(plot.entities.size(), false);
    for (const Area& area : graph.areas) {
        for (const Placement placement : area.blockers)
            if (!graph.aside[placement.entity])
                graph.in_the_way[placement.entity] = true;
        for (const ConfirmSpot& spot : area.spots)
            for (const Placement rival : spot.rivals)
                graph.in_the_way[rival.entity] = true;
    }
    for (int i = 0; i < count_of(plot.entities); ++i) {
        const PlotEntity& entity = plot.entities[i];
        if (entity.entity->is_spawn() && !entity.when.empty())
            add_variables_of(entity, graph.placing);
        else if (entity.post != none && focus.has_hook(entity.confirm) && !is_always_at_hand(graph, plot, i, sure))
            graph.placing.push_back(entity.post);
    }
    sort_unique(graph.placing);
}

} // namespace bramble::checker
