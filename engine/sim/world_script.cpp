#include "engine/sim/world.hpp"

#include "engine/core/text.hpp"
#include "engine/sim/errand.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

constexpr int most_warps_without_a_turn = 32;
constexpr int pan_back_ticks = 30;

} // namespace

bool World::is_waiting() const {
    return prompt_ || timing_ || (awaited_ && places_[awaited_->place].actors[awaited_->actor].on_errand);
}

void World::run_script() {
    while (!is_waiting() && !story_.ended) {
        awaited_.reset();
        if (!script_.running()) {
            if (entered_.empty())
                break;
            const int thing = take_next_entered(entered_, [&](int one) -> auto& { return stage().things[one]; });
            if (!places_.front().states[thing].answers())
                continue;
            script_.call(stage().things[thing].on_enter, story_);
        }
        script_is_open_ = true;
        std::optional<Cue> cue = script_.advance(story_, *rules_.content);
        follow_story();
        if (cue)
            std::visit(Overloaded{
                           [&](PromptCue& prompt) { prompt_ = std::move(prompt); },
                           [&](WaitCue& pause) { wait(pause.ticks); },
                           [&](SoundCue& sound) { signals_.sounds.push_back(std::move(sound.file)); },
                           [&](MusicCue& music) { music_ = std::move(music.file); },
                           [&](SaveCue& save) { (save.ask ? wants_save_screen_ : wants_autosave_) = true; },
                           [&](NoticeCue& notice) { signals_.notices.push_back(std::move(notice)); },
                           [&](auto& other) { act(other); },
                       },
                       *cue);
    }
    if (is_free())
        finish_script();
}

void World::finish_script() {
    signals_.autosave = std::exchange(wants_autosave_, false) || signals_.autosave;
    signals_.ask_to_save = std::exchange(wants_save_screen_, false) || signals_.ask_to_save;
    if (!std::exchange(script_is_open_, false))
        return;
    for (Place& place : places_)
        for (Actor& actor : place.actors)
            actor.held = false;
    if (std::exchange(faded_out_, false))
        curtain_ = {curtain_.color, false, false, {tick(), curtain_ticks}};
    if (pan_.to)
        pan_ = {pan_.to, std::nullopt, {tick(), pan_back_ticks}};
}

void World::answer(int option) {
    if (prompt_ && !prompt_->options.empty()) {
        script_.choose(option, story_);
        warps_without_a_turn_ = 0;
    }
    prompt_.reset();
    run_script();
}

void World::wait(int ticks, Event event) {
    if (ticks > 0)
        clock_.after(ticks, {script_owner, event});
    timing_ = ticks > 0;
}

void World::act(const WarpCue& cue) {
    const StageRef there = rules_.content->stage(cue.map.empty() ? stage().level->file : cue.map);
    if (!there->spawn(cue.spawn, story_)) {
        if (rules_.content->game()->lone)
            return;
        throw script_.error(fmt::format("it leads to {}, which has an {}", there->name,
                                        unknown_word("spawn", cue.spawn, there->spawn_names())));
    }
    if (++warps_without_a_turn_ > most_warps_without_a_turn)
        throw script_.error("one warp leads to the next without end, and the player never gets a turn");
    warp_ = {there->level->file, cue.spawn};
    if (!faded_out_)
        curtain_ = {black, cue.wipe, true, {tick(), curtain_ticks}};
    wait(faded_out_ ? 1 : curtain_ticks, WarpIsDue);
}

void World::finish_warp() {
    const WarpCue warp = *std::exchange(warp_, std::nullopt);
    const bool same_map = warp.map == stage().level->file;
    places_.front().drop_journey(Place::hero);
    lay_out(warp.map, true);
    const Thing* const spawn = stage().spawn(warp.spawn, story_);
    put_hero(footing_at(spawn));
    if (spawn && !property(stage().object_of(*spawn).properties, "facing").is_null())
        hero_actor().facing = spawn->look.facing;
    pan_ = {};
    if (!faded_out_)
        curtain_ = {black, curtain_.wipe, false, {tick(), curtain_ticks}};
    arrive(!same_map);
}

void World::act(const FadeCue& cue) {
    curtain_ = {cue.out ? cue.color : curtain_.color, false, cue.out, {tick(), cue.ticks}};
    faded_out_ = cue.out;
    wait(cue.ticks);
}

void World::act(const MoveCue& cue) {
    const ActorId id = take_actor(cue.actor);
    Place& place = places_[id.place];
    const int thing = cue.target == hero_name ? FixedBox::no_thing : find_landmark(cue.target).thing;
    const bool to_an_actor =
        cue.target == hero_name || (thing != FixedBox::no_thing && stage().things[thing].is_actor());
    begin_errand(place, {{&place, 1}, {}, rules_.motions.get(), id.actor}, find_target(cue.target) - place.offset,
                 to_an_actor,
                 cue.speed > 0 ? speed_of(cue.speed, place.stage->level->tile_size) : place.actors[id.actor].speed);
    if (cue.wait)
        awaited_ = id;
}

void World::act(const FaceCue& cue) {
    const ActorId id = take_actor(cue.actor);
    Actor& actor = places_[id.place].actors[id.actor];
    if (cue.facing)
        actor.facing = *cue.facing;
    else
        actor.facing = facing_towards(find_target(cue.target.empty() ? std::string(hero_name) : cue.target) -
                                          places_[id.place].offset - actor.position,
                                      actor.facing);
}

void World::act(const AnimateCue& cue) {
    const Subject* const subject = cue.actor.empty() ? script_.subject() : nullptr;
    const std::optional<ThingId> id = cue.actor.empty() ? std::nullopt : find_thing(cue.actor);
    const std::string key = subject && subject->is_animated ? subject->key
                            : id                            ? places_[id->place].stage->things[id->thing].key
                                                            : std::string(hero_name);
    if (cue.state.empty())
        poses_.erase(key);
    else if (const HeldPose* const held = pose_of(key); !held || held->state != cue.state)
        poses_[key] = {cue.state, tick()};
}

void World::act(const CameraCue& cue) {
    const bool to_hero = cue.target.empty() || cue.target == hero_name;
    pan_ = {pan_.to, to_hero ? std::nullopt : std::optional(find_target(cue.target)), {tick(), cue.ticks}};
    wait(cue.ticks);
}

void World::act(const ScreenCue& cue) {
    signals_.screen = cue;
    // The world has no ticks while another state is on top.
    wait(1);
}

const Landmark& World::find_landmark(const std::string& name) const {
    const Landmark* const found =
        stage().landmark(name, [&](int thing) { return places_.front().states[thing].there; });
    if (!found)
        throw script_.error(stage().unknown_landmark(name));
    return *found;
}

IVec2 World::find_target(const std::string& name) const {
    if (name == hero_name)
        return hero().position;
    const Landmark& landmark = find_landmark(name);
    return landmark.thing == FixedBox::no_thing ? landmark.position : places_.front().position_of(landmark.thing);
}

std::optional<ThingId> World::find_thing(const std::string& name) const {
    if (name == hero_name)
        return std::nullopt;
    if (!name.empty()) {
        const int thing = find_landmark(name).thing;
        if (thing == FixedBox::no_thing)
            throw script_.error(fmt::format("\"{}\" is not one of Bramble's objects: give it a type", name));
        return ThingId{0, thing};
    }
    return script_.subject() ? find_by_key(script_.subject()->key) : std::nullopt;
}

std::optional<ThingId> World::find_by_key(std::string_view key) const {
    for (int place = 0; place < static_cast<int>(places_.size()); ++place)
        if (const std::optional<int> thing = places_[place].stage->find(key))
            return ThingId{place, *thing};
    return std::nullopt;
}

World::ActorId World::take_actor(const std::string& name) {
    ActorId id;
    if (const std::optional<ThingId> found = find_thing(name)) {
        const int actor = places_[found->place].actor_of(found->thing);
        if (actor != Actor::no_thing)
            id = {found->place, actor};
        else if (!name.empty() || script_.subject()->is_actor_of_steps)
            throw script_.error(cannot_walk(name));
    }
    places_[id.place].actors[id.actor].held = true;
    return id;
}

} // namespace bramble
