#include "engine/sim/motion_call.hpp"

#include <algorithm>

namespace bramble {
namespace {

/// Whoever is in the way may well move on by then.
constexpr int patience_ticks = 10;
constexpr int ticks_between_searches = 15;
/// A search that fails is the costly kind.
constexpr int ticks_after_failure = 45;

} // namespace

IVec2 limited(IVec2 offset, int length) {
    // Each of these operations is exact or correctly rounded, so every machine agrees.
    const glm::dvec2 exact = offset;
    const double whole = std::sqrt(exact.x * exact.x + exact.y * exact.y);
    if (whole <= length)
        return offset;
    const IVec2 cut(exact * static_cast<double>(length) / whole);
    if (cut != IVec2(0))
        return cut;
    return std::abs(offset.x) > std::abs(offset.y) ? IVec2(offset.x > 0 ? 1 : -1, 0) : IVec2(0, offset.y > 0 ? 1 : -1);
}

IVec2 steered_step(const Actor& actor, Buttons buttons) {
    const int speed = buttons[Button::Run] ? actor.speed * 8 / 5 : actor.speed;
    return limited(buttons.direction() * speed, speed);
}

int corner_reach(const GameMap& game_map) {
    return game_map.tile.y * 5 / 16;
}

IVec2 MotionCall::step_to(IVec2 goal) const {
    const Journey* const errand = actor().on_errand ? journey() : nullptr;
    return limited(goal - actor().position, errand ? errand->speed : actor().speed);
}

IVec2 MotionCall::find_way_to(IVec2 goal, int slack) const {
    constexpr std::size_t usual_corners = 32;
    Journey& way = live_map_.journeys[around_.actor];
    way.over = false;
    way.corners.reserve(usual_corners);
    while (!way.corners.empty() && way.corners.back() == actor().position)
        way.corners.pop_back();
    way.rest = std::max(way.rest - 1, 0);
    const bool stale =
        way.corners.empty() || actor().stuck >= patience_ticks || distance_between(way.goal, goal) > slack / 2;
    if (stale && way.rest == 0) {
        const bool found = pathfinder_.find(around_, actor().box(), goal, slack, way.corners);
        // A way that ends well short of the goal may only have been too long for one search.
        const bool gains = !way.corners.empty() && distance_between(way.corners.front(), goal) + 16 * tile().x <
                                                       distance_between(actor().position, goal);
        way.goal = goal;
        way.failures =
            (found || gains) && actor().stuck < patience_ticks + ticks_between_searches ? 0 : way.failures + 1;
        way.rest = found ? ticks_between_searches : ticks_after_failure;
    }
    return way.corners.empty() ? IVec2(0) : step_to(way.corners.back());
}

} // namespace bramble
