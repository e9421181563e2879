#pragma once

#include "engine/sim/maps/live_map.hpp"

namespace bramble {

enum class Obstacle { Fixed, Edge, Actor };

/// Which other actors count as obstacles.
enum class Crowd {
    All,
    /// For a hero who keeps pushing.
    ExceptThoseWhoGiveWay,
    /// For a `move` step, and for a hero who has room to go round.
    ThoseWalkedRound,
    /// For one that finds no way round: the NPCs who neither have a motion nor are being moved.
    ThoseWhoStand,
    None,
};

/// All that one actor can bump into, in the subpixels of its own map.
struct Surroundings {
    /// The actor's own map, then any that it may walk on into.
    std::span<const LiveMap> live_maps;
    std::span<const IRect> edges;
    const Motions* motions = nullptr;
    int actor = LiveMap::hero;
    Crowd crowd = Crowd::All;

    /// Calls `visit(box, obstacle)` for each box that overlaps `area`, perhaps more than once.
    template <class Visit>
    void for_each_in(const IRect& area, Visit&& visit) const {
        visit_map(live_maps.front(), area, visit);
        if (live_maps.front().game_map->bounds.contains(area))
            return;
        for (const IRect& edge : edges)
            if (edge.overlaps(area))
                visit(edge, Obstacle::Edge);
        for (const LiveMap& other : live_maps.subspan(1))
            visit_map(other, area.moved(-other.offset),
                      [&](const IRect& box, Obstacle kind) { visit(box.moved(other.offset), kind); });
    }

    bool is_clear(const IRect& area) const;

    /// How far of `wanted` the feet get: across first and then down, so that they slide along walls. They never
    /// pass through anything, however far they go, but may walk out of what they start in.
    IVec2 slide(const IRect& feet, IVec2 wanted) const;

    /// The same, but feet that head straight at a corner, and miss the way past it by at most `reach`, step aside.
    IVec2 slide_round_corners(const IRect& feet, IVec2 wanted, int reach) const;

    /// The same for a ghost, whom only the edges stop.
    IVec2 slide_within_edges(const IRect& feet, IVec2 wanted) const;

private:
    bool is_in_crowd(const Actor& other) const;

    template <class Visit>
    void visit_map(const LiveMap& live_map, const IRect& area, Visit&& visit) const {
        live_map.for_each_obstacle(area, [&](const FixedBox& box) { visit(box.area, Obstacle::Fixed); });
        if (crowd == Crowd::None)
            return;
        live_map.index.for_each_in(area, [&](int other, const IRect& feet) {
            if (other != actor && (crowd == Crowd::All || is_in_crowd(live_map.actors[other])))
                visit(feet, Obstacle::Actor);
        });
    }
};

} // namespace bramble
