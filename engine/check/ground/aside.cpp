#include "engine/check/ground/atlas.hpp"

#include <set>

namespace bramble::checker {
namespace {

/// The stands that no rival can take away, as area and body.
using SureStands = std::set<std::pair<int, Body>>;

SureStands sure_stands(const Atlas& atlas) {
    SureStands sure;
    for (int area = 0; area < count_of(atlas.areas); ++area)
        for (const Stand& stand : atlas.areas[area].stands)
            if (stand.rivals.empty() && atlas.areas[area].is_open())
                sure.emplace(area, stand.body);
    return sure;
}

/// A contested stand is of no use one step from a sure one, and would make its rivals matter.
void drop_needless_stands(Atlas& atlas, const SureStands& sure) {
    for (Area& area : atlas.areas)
        std::erase_if(area.stands, [&](const Stand& stand) {
            return !stand.rivals.empty() &&
                   std::ranges::any_of(area.links, [&](int link) { return sure.contains({link, stand.body}); });
        });
}

/// The one open area from which all that `cluster` offers can be had, or `none`.
int area_round(const Atlas& atlas, const std::vector<int>& cluster, const SureStands& sure,
               const std::set<int>& landings) {
    std::vector<int> open;
    std::vector<int> sensors;
    std::vector<int> entered_alone;
    for (const int index : cluster) {
        const Area& area = atlas.areas[index];
        if (!area.seams.empty() || landings.contains(index))
            return none;
        sensors.insert(sensors.end(), area.sensors.begin(), area.sensors.end());
        for (const int link : area.links) {
            if (!atlas.areas[link].is_open())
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
        for (const Stand& stand : atlas.areas[index].stands)
            if (stand.body.post != Prop::adrift && !sure.contains({open.front(), stand.body}))
                return none;
    return open.front();
}

std::set<int> spawn_areas(const Atlas& atlas, const Plot& plot) {
    std::set<int> areas;
    for (const Prop& prop : plot.props)
        if (prop.thing->is_spawn())
            areas.insert(atlas.maps[prop.map].floor.area_at(prop.thing->look.position));
    return areas;
}

void find_who_stands_aside(Atlas& atlas, const Plot& plot, const SureStands& sure) {
    const std::set<int> landings = spawn_areas(atlas, plot);
    std::vector<bool> clustered(atlas.areas.size());
    IndexSet seen(atlas.areas.size());
    for (int first = 0; first < count_of(atlas.areas); ++first) {
        if (clustered[first] || atlas.areas[first].is_open())
            continue;
        const std::vector<int> cluster = flood({first}, seen, [&](int area, const auto& add) {
            for (const int link : atlas.areas[area].links)
                if (!atlas.areas[link].is_open())
                    add(link);
        });
        const int around = area_round(atlas, cluster, sure, landings);
        for (const int index : cluster) {
            Area& area = atlas.areas[index];
            clustered[index] = true;
            area.around = area.blockers.empty() ? none : around;
            for (const Body body : area.blockers)
                atlas.aside[body.prop] = atlas.aside[body.prop] && around != none;
            for (const int prop : area.sensors)
                atlas.aside[prop] = atlas.aside[prop] && around != none;
        }
    }
    for (Area& area : atlas.areas)
        if (std::ranges::none_of(area.blockers, [&](Body body) -> bool { return atlas.aside[body.prop]; }))
            area.around = none;
}

/// Whether one area has a sure stand for each of an NPC's posts.
bool is_always_at_hand(const Atlas& atlas, const Plot& plot, int index, const SureStands& sure) {
    const Prop& prop = plot.props[index];
    int homes = 0;
    for (int area = atlas.maps[prop.map].areas.first; area < atlas.maps[prop.map].areas.end; ++area) {
        int posts = 0;
        for (int post = 0; post < count_of(prop.posts); ++post)
            posts += sure.contains({area, {index, post}}) ? 1 : 0;
        if (posts > 0 && posts < count_of(prop.posts))
            return false;
        homes += posts > 0 ? 1 : 0;
    }
    return homes == 1;
}

} // namespace

void find_who_is_in_the_way(Atlas& atlas, const Plot& plot, const Focus& focus) {
    const SureStands sure = sure_stands(atlas);
    drop_needless_stands(atlas, sure);
    atlas.aside.assign(plot.props.size(), true);
    find_who_stands_aside(atlas, plot, sure);

    atlas.in_the_way.assign(plot.props.size(), false);
    for (const Area& area : atlas.areas) {
        for (const Body body : area.blockers)
            if (!atlas.aside[body.prop])
                atlas.in_the_way[body.prop] = true;
        for (const Stand& stand : area.stands)
            for (const Body rival : stand.rivals)
                atlas.in_the_way[rival.prop] = true;
    }
    for (int i = 0; i < count_of(plot.props); ++i) {
        const Prop& prop = plot.props[i];
        if (prop.thing->is_spawn() && !prop.when.empty())
            add_variables_of(prop, atlas.placing);
        else if (prop.post != none && focus.has_hook(prop.confirm) && !is_always_at_hand(atlas, plot, i, sure))
            atlas.placing.push_back(prop.post);
    }
    sort_unique(atlas.placing);
}

} // namespace bramble::checker
