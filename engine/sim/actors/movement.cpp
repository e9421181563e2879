#include "engine/sim/actors/movement.hpp"

#include "engine/sim/actors/errand.hpp"

#include <algorithm>

namespace bramble {
namespace {

/// How long the hero must push before one who gives way does.
constexpr int ticks_of_pushing = 30;
/// The same for one whom the hero could walk round. It is longer than a wanderer strolls and then rests.
constexpr int ticks_of_insisting = 240;
/// A motion that asks for more gets this much, which keeps sums in range.
constexpr int longest_step = 1 << 26;

int taxi_length(IVec2 offset) {
    return std::abs(offset.x) + std::abs(offset.y);
}

/// Sets what an actor shows and remembers after it meant to go `wanted` and got `moved`.
void note_step(Actor& actor, IVec2 wanted, IVec2 moved, bool walking, std::int64_t tick) {
    actor.stuck = 2 * taxi_length(moved) < taxi_length(wanted) ? std::min(actor.stuck + 1, 1 << 20) : 0;
    actor.facing = facing_towards(wanted, actor.facing);
    if (walking != actor.walking)
        actor.since = static_cast<std::uint32_t>(tick);
    actor.walking = walking;
}

/// Whether the feet are up against an actor, with no room to step aside and pass on either hand.
bool is_way_shut(const Surroundings& around, const IRect& feet) {
    bool is_shut = false;
    around.for_each_in(feet.grown(1), [&](const IRect& other, Obstacle kind) {
        if (kind != Obstacle::Actor)
            return;
        const bool is_beside = other.y < feet.bottom() && feet.y < other.bottom();
        const auto can_pass_at = [&](IVec2 corner) {
            const IRect aside = IRect::at(corner, feet.size());
            // Mirrored in the other's centre, the feet are past it.
            const IVec2 past = 2 * (other.centre() - feet.centre()) * (is_beside ? IVec2(1, 0) : IVec2(0, 1));
            return around.is_clear(feet.united(aside)) && around.is_clear(aside.united(aside.moved(past)));
        };
        is_shut = is_shut ||
                  !(is_beside ? can_pass_at({feet.x, other.y - feet.height}) || can_pass_at({feet.x, other.bottom()})
                              : can_pass_at({other.x - feet.width, feet.y}) || can_pass_at({other.right(), feet.y}));
    });
    return is_shut;
}

} // namespace

Surroundings steering_surroundings(const LiveMaps& maps) {
    Surroundings around = maps.round_hero();
    const Actor& hero = maps.hero();
    if (hero.on_errand)
        around.crowd = crowd_on_errand(maps.own(), LiveMap::hero);
    else if (hero.stuck >= ticks_of_pushing)
        around.crowd = hero.stuck >= ticks_of_insisting || is_way_shut(around, hero.box())
                           ? Crowd::ExceptThoseWhoGiveWay
                           : Crowd::ThoseWalkedRound;
    return around;
}

void Mover::move_actors(LiveMaps& maps, WorldState& state, Buttons buttons) {
    Surroundings around = steering_surroundings(maps);
    MotionCall steering(maps.own(), around, pathfinder_, state.random, state.story, buttons);
    move_actor(maps.own(), around, steering, state.tick);
    for (LiveMap& neighbour : maps.all().subspan(1))
        neighbour.move(LiveMap::hero, maps.hero().position - neighbour.offset);

    for (LiveMap& live_map : maps.all()) {
        around = {{&live_map, 1}, live_map.edges, around.motions};
        MotionCall call(live_map, around, pathfinder_, state.random, state.story, buttons);
        for (around.actor = LiveMap::hero + 1; around.actor < static_cast<int>(live_map.actors.size());
             ++around.actor) {
            around.crowd =
                live_map.actors[around.actor].on_errand ? crowd_on_errand(live_map, around.actor) : Crowd::All;
            move_actor(live_map, around, call, state.tick);
        }
    }
}

void Mover::move_actor(LiveMap& live_map, const Surroundings& around, MotionCall& call, std::int64_t tick) {
    Actor& actor = live_map.actors[around.actor];
    actor.previous = actor.position;
    const auto& propose = (*around.motions)[actor.motion].propose;
    IVec2 wanted{};
    if (actor.on_errand)
        wanted = run_errand(live_map, around, pathfinder_, call);
    else if (propose && actor.there && !actor.held)
        wanted = propose(call);
    if (wanted == IVec2(0)) {
        if (actor.walking || actor.stuck > 0)
            note_step(actor, {}, {}, false, tick);
        return;
    }

    wanted = {std::clamp(wanted.x, -longest_step, longest_step), std::clamp(wanted.y, -longest_step, longest_step)};
    const bool steered = around.actor == LiveMap::hero && !actor.on_errand;
    IVec2 moved{};
    if (steered && hero_walks_through_walls)
        moved = around.slide_within_edges(actor.box(), wanted);
    else if (steered)
        moved = around.slide_round_corners(actor.box(), wanted, corner_reach(*live_map.game_map));
    else
        moved = around.slide(actor.box(), wanted);
    live_map.move(around.actor, actor.position + moved);
    note_step(actor, wanted, moved, steered || moved != IVec2(0), tick);
}

} // namespace bramble
