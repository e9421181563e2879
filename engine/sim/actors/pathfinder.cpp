#include "engine/sim/actors/pathfinder.hpp"

#include "engine/sim/actors/surroundings.hpp"

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

/// The search keeps within a square of this many lattice points round its start.
constexpr int window = 256;
constexpr int most_nodes = 24'000;
constexpr int step_cost = 10;
/// Makes straight runs cheaper than stairs, on which an actor would keep turning.
constexpr int turn_cost = 4;
/// A little over `step_cost`, which trades a slightly longer way for a far shorter search.
constexpr int estimated_step_cost = 12;

} // namespace

class Pathfinder::Search {
public:
    Search(Pathfinder& room, const Surroundings& around, const IRect& feet, IVec2 goal)
        : room_(room), around_(around), feet_(feet), goal_(goal), spacing_(around.live_maps.front().game_map->tile / 2),
          corner_(floor_div(feet.centre(), spacing_) - window / 2) {}

    bool run(int slack, std::vector<IVec2>& corners) {
        for_each_cell({window / 2 - 1, window / 2 - 1, 4, 4}, [&](IVec2 node) {
            if (can_leave_for(position(node)))
                reach(node, -1, distance_between(position(node), feet_.centre()) * step_cost * 2 / spacing_.x);
        });
        std::optional<IVec2> nearest;
        for (int nodes = 0; nodes < most_nodes && !room_.frontier_.empty(); ++nodes) {
            const IVec2 node = take_cheapest();
            if (std::exchange(visit(node).settled, true))
                continue;
            if (!nearest || estimate(node) < estimate(*nearest))
                nearest = node;
            const int distance = distance_between(position(node), goal_);
            const bool last_step =
                distance > slack && distance <= spacing_.x && is_clear_between(position(node), goal_);
            if (last_step)
                corners.push_back(goal_);
            if (last_step || distance <= slack) {
                trace_back(node, corners);
                return true;
            }
            expand(node);
        }
        if (nearest)
            trace_back(*nearest, corners);
        return false;
    }

private:
    IVec2 position(IVec2 node) const { return (corner_ + node) * spacing_; }
    Visit& visit(IVec2 node) const { return room_.visits_[node.y * window + node.x]; }

    int estimate(IVec2 node) const {
        const IVec2 steps = (goal_ - position(node)) / spacing_;
        return (std::abs(steps.x) + std::abs(steps.y)) * estimated_step_cost;
    }

    bool is_clear_between(IVec2 a, IVec2 b) const {
        return around_.is_clear(box_around(a, feet_.size()).united(box_around(b, feet_.size())));
    }

    /// What the feet start in does not hold them.
    bool can_leave_for(IVec2 to) const {
        const IRect end = box_around(to, feet_.size());
        bool clear = true;
        around_.for_each_in(feet_.united(end), [&](const IRect& box, Obstacle) {
            clear = clear && box.overlaps(feet_) && !box.overlaps(end);
        });
        return clear;
    }

    void reach(IVec2 node, int way, int cost) {
        visit(node) = {room_.searches_, cost, static_cast<std::int16_t>(way)};
        room_.frontier_.emplace_back(cost + estimate(node), node.y * window + node.x);
        std::ranges::push_heap(room_.frontier_, std::greater());
    }

    IVec2 take_cheapest() {
        std::ranges::pop_heap(room_.frontier_, std::greater());
        const int index = room_.frontier_.back().second;
        room_.frontier_.pop_back();
        return {index % window, index / window};
    }

    void expand(IVec2 node) {
        for (int way = 0; way < 4; ++way) {
            const IVec2 next = node + direction_of(static_cast<Facing>(way));
            if (!IRect{0, 0, window, window}.contains(next))
                continue;
            const int cost = visit(node).cost + step_cost + (visit(node).way == way ? 0 : turn_cost);
            const Visit& known = visit(next);
            if ((known.search != room_.searches_ || (!known.settled && cost < known.cost)) &&
                is_clear_between(position(node), position(next)))
                reach(next, way, cost);
        }
    }

    void trace_back(IVec2 node, std::vector<IVec2>& corners) const {
        for (int leaving = -2; leaving != -1; node -= direction_of(static_cast<Facing>(std::max(leaving, 0)))) {
            if (visit(node).way != leaving)
                corners.push_back(position(node));
            leaving = visit(node).way;
        }
    }

    Pathfinder& room_;
    const Surroundings& around_;
    IRect feet_;
    IVec2 goal_;
    IVec2 spacing_;
    /// The window's first point, in lattice steps.
    IVec2 corner_;
};

bool Pathfinder::find(const Surroundings& around, const IRect& feet, IVec2 goal, int slack,
                      std::vector<IVec2>& corners) {
    corners.clear();
    if (around.is_clear(feet.united(box_around(goal, feet.size())))) {
        corners.push_back(goal);
        return true;
    }
    visits_.resize(static_cast<std::size_t>(window) * window);
    frontier_.clear();
    frontier_.reserve(most_nodes);
    ++searches_;
    return Search(*this, around, feet, goal).run(slack, corners);
}

} // namespace bramble
