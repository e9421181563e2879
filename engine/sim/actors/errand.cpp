#include "engine/sim/actors/errand.hpp"

#include "engine/core/ticks.hpp"
#include "engine/sim/maps/footing.hpp"

#include <algorithm>

namespace bramble {
namespace {

/// After so long, a walk ends as soon as it is held up.
constexpr int patient_ticks = 120 * ticks_per_second;
constexpr int most_failed_searches = 3;

/// Takes the way through those who walk, if it leads further than the way round them.
void push_through(Journey& errand, Surroundings around, Pathfinder& pathfinder, const Actor& actor) {
    around.crowd = Crowd::ThoseWhoStand;
    std::vector<IVec2> through;
    const bool found = pathfinder.find(around, actor.box(), errand.goal, errand.slack, through);
    const auto left_after = [&](const std::vector<IVec2>& way) {
        return distance_between(way.empty() ? actor.position : way.front(), errand.goal);
    };
    if (!found && left_after(through) + around.live_maps.front().game_map->tile.x >= left_after(errand.corners))
        return;
    errand.corners = std::move(through);
    errand.failures = 0;
    errand.pushes = true;
}

} // namespace

void begin_errand(LiveMap& live_map, Surroundings around, IVec2 goal, GoalKind kind, int speed) {
    Actor& actor = live_map.actors[around.actor];
    const int tile = live_map.game_map->tile.x;
    // Feet that would only brush a wall there go to the nearest place where they fit.
    around.crowd = Crowd::None;
    if (kind == GoalKind::Spot)
        goal = free_point_near(around, actor.feet, goal, std::max(actor.feet.x, actor.feet.y) / 2).value_or(goal);
    Journey errand{.goal = goal, .speed = speed, .ticks_left = patient_ticks};
    // Where something stays on the goal, beside it will do. One who only happens to be there must not leave the actor
    // short of its place, which may be in a doorway.
    around.crowd = kind == GoalKind::Actor ? Crowd::ThoseWalkedRound : Crowd::ThoseWhoStand;
    around.for_each_in(box_around(goal, actor.feet), [&](const IRect& box, Obstacle obstacle) {
        const int beside = std::min(std::min(box.width, box.height) / 2 + tile * 7 / 8, 2 * tile);
        errand.slack = std::max(errand.slack, obstacle == Obstacle::Actor ? tile : beside);
    });
    live_map.journeys[around.actor] = errand;
    actor.on_errand = true;
}

Crowd crowd_on_errand(const LiveMap& live_map, int actor) {
    return live_map.journey(actor)->pushes ? Crowd::ThoseWhoStand : Crowd::ThoseWalkedRound;
}

IVec2 run_errand(LiveMap& live_map, const Surroundings& around, Pathfinder& pathfinder, const MotionCall& call) {
    Journey& errand = live_map.journeys[around.actor];
    const Actor& actor = call.actor();
    const bool arrived = distance_between(actor.position, errand.goal) <= errand.slack &&
                         (errand.slack == 0 || errand.corners.size() <= 1);
    errand.ticks_left = std::max(errand.ticks_left - 1, 0);
    const bool is_out_of_patience = errand.ticks_left == 0 && (actor.stuck > 0 || errand.failures > 0);
    if (arrived || !actor.there || errand.failures >= most_failed_searches || is_out_of_patience) {
        live_map.drop_journey(around.actor);
        return {};
    }
    const int failures = errand.failures;
    const IVec2 step = call.find_way_to(errand.goal, errand.slack);
    if (errand.pushes || errand.failures <= failures)
        return step;
    push_through(errand, around, pathfinder, actor);
    return errand.pushes ? IVec2(0) : step;
}

} // namespace bramble
