#include "engine/sim/motion.hpp"

#include "engine/sim/motion_call.hpp"

#include <algorithm>

namespace bramble {
namespace {

IVec2 steer(MotionCall& call) {
    return steered_step(call.actor(), call.buttons());
}

namespace wander {

enum State { Starting, Resting, Strolling };

/// How many ticks it can walk that way and stay in range.
int ticks_in_range(const MotionCall& call, IVec2 direction) {
    const Entity& entity = call.entity();
    const IVec2 strayed = (call.actor().position - call.home()) * direction;
    return entity.actor.range == 0 ? INT32_MAX : (entity.actor.range - strayed.x - strayed.y) / call.actor().speed;
}

void set_out(MotionCall& call) {
    IVec2 direction = direction_of(static_cast<Facing>(call.random().below(4)));
    const int ticks = call.random().between(30, 110);
    if (ticks_in_range(call, direction) < std::min(ticks, ticks_in_range(call, -direction)) / 2)
        direction = -direction;
    call.memory() = {Strolling, std::min(ticks, ticks_in_range(call, direction)), direction};
}

IVec2 propose(MotionCall& call) {
    MotionMemory& memory = call.memory();
    if (memory.state == Strolling && memory.timer > 0 && call.actor().stuck == 0) {
        --memory.timer;
        return memory.heading * call.actor().speed;
    }
    if (memory.state == Starting)
        memory = {Resting, call.random().between(1, 30)};
    else if (memory.state == Strolling)
        memory = {Resting, call.actor().stuck > 0 ? call.random().between(10, 30) : call.random().between(20, 100)};
    else if (--memory.timer <= 0)
        set_out(call);
    return {};
}

} // namespace wander

namespace patrol {

enum State { Onward, Back };

constexpr int ticks_before_a_detour = 20;

void aim_at_next(MotionCall& call) {
    const ActorPlan& plan = call.entity().actor;
    const int count = static_cast<int>(plan.route.size());
    MotionMemory& memory = call.memory();
    if (!plan.route_loops && memory.waypoint == (memory.state == Onward ? count - 1 : 0))
        memory.state = memory.state == Onward ? Back : Onward;
    memory.waypoint = (memory.waypoint + (memory.state == Onward ? 1 : count - 1)) % count;
    call.drop_journey();
}

IVec2 propose(MotionCall& call) {
    const std::vector<IVec2>& route = call.entity().actor.route;
    MotionMemory& memory = call.memory();
    // The route may have been shortened since a save.
    if (static_cast<std::size_t>(memory.waypoint) >= route.size())
        memory.waypoint = 0;
    if (call.actor().position == route[memory.waypoint])
        aim_at_next(call);
    const Journey* const detour = call.journey();
    if (detour && detour->failures > 0 && (detour->corners.empty() || detour->failures > 1)) {
        // No way leads there, so it goes back as it came.
        memory.state = memory.state == Onward ? Back : Onward;
        aim_at_next(call);
        return {};
    }
    const IVec2 goal = route[memory.waypoint];
    return detour || call.actor().stuck >= ticks_before_a_detour ? call.find_way_to(goal, 0) : call.step_to(goal);
}

} // namespace patrol

namespace follow {

enum State { Waiting, Following };

IVec2 propose(MotionCall& call) {
    const int near = call.tile().x * 5 / 4;
    const int distance = distance_between(call.actor().position, call.hero());
    // It sets off further away than it stops, or it would stutter behind a walking hero.
    call.memory().state = distance > (call.memory().state == Following ? near : near * 3 / 2) ? Following : Waiting;
    if (call.memory().state == Waiting)
        return {};
    return call.find_way_to(call.hero(), call.tile().x);
}

} // namespace follow

} // namespace

const Motions& standard_motions() {
    static const Motions motions{
        {"still", {"standing"}},
        {"player", {"steered"}, steer},
        {"wander", {"starting", "resting", "strolling"}, wander::propose, true, true},
        {"patrol", {"onward", "back"}, patrol::propose, true},
        {"follow", {"waiting", "following"}, follow::propose, true},
    };
    return motions;
}

std::uint8_t motion_index(const Motions& motions, std::string_view name) {
    const auto found = std::ranges::find(motions, name, &Motion::name);
    return found == motions.end() ? 0 : static_cast<std::uint8_t>(found - motions.begin());
}

} // namespace bramble
