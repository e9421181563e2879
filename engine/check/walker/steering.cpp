#include "engine/check/walker/steering.hpp"

#include "engine/sim/motion_call.hpp"

#include <set>

namespace bramble::checker {
namespace {

/// A search stops after trying this many places without getting nearer, or once it has come this many ticks.
constexpr int most_fruitless = 1500;
constexpr int most_strides = 240;
/// Above 1, so that the search heads for the goal rather than proving its way the shortest.
constexpr double greed = 1.6;
/// In strides. It keeps a recording from dithering between two buttons.
constexpr double cost_of_turning = 0.7;

struct Footprint {
    Stride stride;
    int before = none;
    int count = 0;
    double cost = 0;
};

std::vector<Buttons> ways_to_walk() {
    std::vector<Buttons> ways;
    for (const Buttons pace : {Buttons{Button::Run}, Buttons{}})
        for (const IVec2 way : {IVec2{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
            ways.push_back(Buttons::towards(way).with(pace));
    return ways;
}

Steering steering_to(const std::vector<Footprint>& prints, int last, bool arrives) {
    Steering steering{.arrives = arrives};
    for (int i = last; prints[i].before != none; i = prints[i].before)
        steering.strides.push_back(prints[i].stride);
    std::ranges::reverse(steering.strides);
    return steering;
}

} // namespace

Steering steer(const World& world, Crowd crowd, WayField& field, FunctionRef<FootRoom(IVec2, const Stride&)> judge,
               Effort& effort) {
    static const std::vector<Buttons> ways = ways_to_walk();
    const Actor& hero = world.hero();
    Surroundings around = world.maps.round_hero();
    around.crowd = crowd;
    const double pace = steered_step(hero, {Button::Right, Button::Run}).x;
    const IVec2 grain(std::max(1, hero.speed / 2));

    std::vector<Footprint> prints{{{{}, hero.position, hero.facing}}};
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> frontier;
    frontier.emplace(0, 0);
    // A stride that a wall has cut short may have lined the hero up with a gap, so it counts to the subpixel.
    std::set<std::tuple<int, int, bool>> trodden;
    std::pair<double, int> nearest{field.distance_from(hero.position).value_or(1e18), 0};
    for (int fruitless = 0; !frontier.empty() && fruitless < most_fruitless; ++fruitless) {
        const int index = frontier.top().second;
        frontier.pop();
        const Footprint from = prints[index];
        if (from.count >= most_strides)
            return steering_to(prints, index, false);
        effort.spend(200);
        for (const Buttons buttons : ways) {
            const IVec2 wanted = steered_step(hero, buttons);
            const IVec2 moved = around.slide_round_corners(box_around(from.stride.position, hero.feet), wanted,
                                                           corner_reach(world.game_map()));
            const Stride stride{buttons, from.stride.position + moved, facing_towards(wanted, from.stride.facing)};
            const FootRoom footing = judge(from.stride.position, stride);
            const double cost = from.cost + 1 + (buttons == from.stride.buttons ? 0 : cost_of_turning);
            if (footing == FootRoom::Goal) {
                prints.push_back({stride, index});
                return steering_to(prints, count_of(prints) - 1, true);
            }
            const IVec2 cell = moved == wanted ? floor_div(stride.position, grain) : stride.position;
            if (footing == FootRoom::Forbidden || !trodden.emplace(cell.x, cell.y, moved == wanted).second)
                continue;
            // Whoever starts inside an NPC has no way until out of it.
            const std::optional<double> distance = field.distance_from(stride.position);
            if (!distance && nearest.first < 1e18)
                continue;
            prints.push_back({stride, index, from.count + 1, cost});
            frontier.emplace(cost + greed * distance.value_or(1e9) / pace, count_of(prints) - 1);
            if (distance && *distance < nearest.first) {
                nearest = {*distance, count_of(prints) - 1};
                fruitless = 0;
            }
        }
    }
    return steering_to(prints, nearest.second, false);
}

} // namespace bramble::checker
