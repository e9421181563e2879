#pragma once

#include "engine/check/effort.hpp"
#include "engine/check/lists.hpp"
#include "engine/check/plot/focus.hpp"
#include "engine/collision/floor.hpp"

#include <compare>

namespace bramble::checker {

/// An entity at one of its posts.
struct Placement {
    int entity = none;
    int post = 0;

    auto operator<=>(const Placement&) const = default;
};

/// Where in an area confirm acts on a placement.
struct ConfirmSpot {
    Placement placement;
    IVec2 point{};
    /// Those that would be nearer, or block the way to it, if they were there.
    std::vector<Placement> rivals;
};

/// Connected ground, all over which the same entities would block the hero or go off.
struct Area {
    int map = none;
    /// One of its points, and the box round them all.
    IVec2 point{};
    IRect bounds;
    /// Only those that do not always block.
    std::vector<Placement> blockers;
    /// The entities that matter and go off when walked into, in the map's order.
    std::vector<int> sensors;
    /// The areas beside it: in its own map, and across the map's edge.
    std::vector<int> links;
    std::vector<int> seams;
    std::vector<ConfirmSpot> spots;
    /// The entities that the hero has come to on getting here.
    std::vector<int> meets;
    /// If it is under a blocker that stands aside: the open area round that.
    int around = none;

    bool is_open() const { return blockers.empty() && sensors.empty(); }
};

/// A map in play, and its 0,0 in the hero's.
struct MapInView {
    int map = none;
    IVec2 offset{};
};

struct MapGround {
    Floor floor;
    /// The hero's feet, round 0,0.
    IRect feet;
    /// The map itself, then its neighbours.
    std::vector<MapInView> view;
    Span areas;
};

/// Where the hero could go and what could be done from there, whatever the story.
struct AreaGraph {
    std::vector<MapGround> maps;
    std::vector<Area> areas;
    /// Two areas of no map: where a game begins, and where a map that is checked alone is come to from.
    int title = none;
    int elsewhere = none;
    // One for each entity.
    /// The hero can always go round it, so it makes no difference whether it blocks or goes off.
    std::vector<bool> aside;
    /// Its coming can keep the hero from somewhere or something.
    std::vector<bool> in_the_way;
    /// The variables that pick one of several spawns, or say where an NPC stands.
    std::vector<int> placing;

    /// The variables that decide where the hero can go.
    std::vector<int> variables_of_place(const Plot& plot) const;
};

AreaGraph make_area_graph(GameContent& content, const Plot& plot, Effort& effort);

/// What a placement takes up in its own map.
std::vector<IRect> boxes_of(const Plot& plot, Placement placement);

// The later game maps of `make_area_graph`. `focus` holds all that could matter.
void add_stands(AreaGraph& graph, const Plot& plot, const Focus& focus, Effort& effort);
void find_who_is_in_the_way(AreaGraph& graph, const Plot& plot, const Focus& focus);

} // namespace bramble::checker
