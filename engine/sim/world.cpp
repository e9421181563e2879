#include "engine/sim/world.hpp"

#include "engine/sim/errand.hpp"

#include <algorithm>
#include <utility>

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

Rules make_rules(Library& library, const Path& game_file, StepKinds more_steps, Motions more_motions) {
    std::vector<std::string> motion_names(more_motions.size());
    std::ranges::transform(more_motions, motion_names.begin(), &Motion::name);
    more_steps.insert(more_steps.end(), standard_steps().begin(), standard_steps().end());
    more_motions.insert(more_motions.begin(), standard_motions().begin(), standard_motions().end());
    return {std::make_shared<GameContent>(library, game_file, std::move(more_steps), std::move(motion_names)),
            std::make_shared<const Motions>(std::move(more_motions))};
}

World::World(Rules rules, const Start& start) : rules_(std::move(rules)), story_(start.story), random_{start.seed} {
    begin_at(start);
}

void World::step(const Input& input) {
    clock_.tick();
    while (const std::optional<Clock::Alarm> alarm = clock_.take_due()) {
        timing_ = false;
        if (alarm->event == WarpIsDue)
            finish_warp();
    }
    const bool free = is_free();
    const IRect feet_before = hero().box();
    move_actors(free ? input.held : Buttons{});
    // The whole of the step counts, so that no speed carries the hero over a trigger.
    enter_things(free ? feet_before.united(hero().box()) : IRect{});
    cross_seam();
    if (is_free() && input.pressed[Button::Confirm])
        confirm();
    run_script();
    if (free && is_free())
        warps_without_a_turn_ = 0;
}

Surroundings World::hero_surroundings() const {
    return {places_, edges_, rules_.motions.get()};
}

Surroundings World::steering_surroundings() const {
    Surroundings around = hero_surroundings();
    if (hero().on_errand)
        around.crowd = crowd_on_errand(places_.front(), Place::hero);
    else if (hero().stuck >= ticks_of_pushing)
        around.crowd = hero().stuck >= ticks_of_insisting || is_way_shut(around, hero().box())
                           ? Crowd::ExceptThoseWhoGiveWay
                           : Crowd::ThoseWalkedRound;
    return around;
}

void World::move_actors(Buttons buttons) {
    Surroundings around = steering_surroundings();
    MotionCall steering(places_.front(), around, pathfinder_, random_, story_, buttons);
    move_actor(places_.front(), around, steering);
    for (Place& neighbour : std::span(places_).subspan(1))
        neighbour.move(Place::hero, hero().position - neighbour.offset);

    for (Place& place : places_) {
        around = {{&place, 1}, place.edges, rules_.motions.get()};
        MotionCall call(place, around, pathfinder_, random_, story_, buttons);
        for (around.actor = Place::hero + 1; around.actor < static_cast<int>(place.actors.size()); ++around.actor) {
            around.crowd = place.actors[around.actor].on_errand ? crowd_on_errand(place, around.actor) : Crowd::All;
            move_actor(place, around, call);
        }
    }
}

void World::move_actor(Place& place, const Surroundings& around, MotionCall& call) {
    Actor& actor = place.actors[around.actor];
    actor.previous = actor.position;
    const auto& propose = (*rules_.motions)[actor.motion].propose;
    IVec2 wanted{};
    if (actor.on_errand)
        wanted = run_errand(place, around, pathfinder_, call);
    else if (propose && actor.there && !actor.held)
        wanted = propose(call);
    if (wanted == IVec2(0)) {
        if (actor.walking || actor.stuck > 0)
            note_step(actor, {}, {}, false, tick());
        return;
    }

    wanted = {std::clamp(wanted.x, -longest_step, longest_step), std::clamp(wanted.y, -longest_step, longest_step)};
    const bool steered = around.actor == Place::hero && !actor.on_errand;
    IVec2 moved{};
    if (steered && walks_through_walls_)
        moved = around.slide_within_edges(actor.box(), wanted);
    else if (steered)
        moved = around.slide_round_corners(actor.box(), wanted, corner_reach(*place.stage));
    else
        moved = around.slide(actor.box(), wanted);
    place.move(around.actor, actor.position + moved);
    note_step(actor, wanted, moved, steered || moved != IVec2(0), tick());
}

void World::enter_things(const IRect& swept) {
    const Place& place = places_.front();
    things_under(place, swept, scratch_);
    for (const int thing : scratch_)
        if (!std::ranges::binary_search(standing_in_, thing))
            entered_.push_back(thing);
    things_under(place, hero().box(), scratch_);
    // A script that walks the hero into something does not set it off; something that appears underfoot does go off.
    if (swept.empty() && hero().position == hero().previous)
        std::erase_if(standing_in_, [&](int thing) { return !std::ranges::binary_search(scratch_, thing); });
    else
        standing_in_ = scratch_;
}

void World::confirm() {
    const std::optional<ThingId> found = thing_in_reach(places_, hero().box(), hero().facing);
    if (!found)
        return;
    Place& place = places_[found->place];
    if (const int index = place.actor_of(found->thing); index != Actor::no_thing) {
        Actor& actor = place.actors[index];
        actor.held = true;
        actor.facing = facing_towards(-direction_of(hero().facing), actor.facing);
    }
    script_.call(place.stage->things[found->thing].on_confirm, story_);
}

bool World::is_free() const {
    return !script_.running() && entered_.empty() && !hero().on_errand && !story_.ended;
}

Signals World::take_signals() {
    return std::exchange(signals_, {});
}

void World::set_story(Story story) {
    story_ = std::move(story);
    follow_story();
}

} // namespace bramble
