#include "engine/sim/world.hpp"

#include "engine/sim/actor_snapshot.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// A century of play.
constexpr std::int64_t latest_tick = std::int64_t{1} << 38;

Counters counters_from(const Value& saved) {
    Counters counters;
    for (const Member& member : saved.as_node().members)
        counters.set(member.key, member.value.as_int());
    return counters;
}

Story story_from(const Node& saved) {
    Story story{counters_from(saved["flags"]), counters_from(saved["items"]), {}, saved["ended"].as_bool()};
    for (const Value& key : saved["done"].as_list())
        story.done.insert(key.as_string());
    return story;
}

std::int64_t tick_from(const Value& saved) {
    return std::clamp<std::int64_t>(saved.as_int64(), 0, latest_tick);
}

std::vector<int> things_named(const Stage& stage, const List& keys) {
    std::vector<int> things;
    for (const Value& key : keys)
        if (const std::optional<int> thing = stage.find(key.as_string()))
            things.push_back(*thing);
    std::ranges::sort(things);
    return things;
}

List keys_of(const Stage& stage, const std::vector<int>& things) {
    List keys;
    for (const int thing : things)
        keys.emplace_back(stage.things[thing].key);
    return keys;
}

} // namespace

Node counters_to_node(const Counters& counters) {
    Node node;
    for (const auto& [name, value] : counters.entries())
        node.members.push_back({name, value});
    return node;
}

Node World::snapshot() const {
    const GameRef game = rules_.content->game();
    Node poses;
    for (const auto& [key, pose] : poses_)
        poses.members.push_back({key, Node{{"state", pose.state}, {"since", pose.since}}});
    Node npcs;
    for (const Place& place : places_)
        npcs.set(place.stage->name, npcs_to_node(place, *rules_.motions));
    Node node{{"tick", tick()},
              {"random", static_cast<std::int64_t>(random_.state)},
              {"map", stage().name},
              {"hero", actor_to_node(places_.front(), Place::hero, *rules_.motions)},
              {"standing_in", keys_of(stage(), standing_in_)},
              {"flags", counters_to_node(story_.flags)},
              {"items", counters_to_node(story_.items)},
              {"done", List(story_.done.begin(), story_.done.end())},
              {"ended", story_.ended},
              {"music", music_.empty() ? "" : game->name_for(music_)},
              {"poses", std::move(poses)}};
    node.set("npcs", std::move(npcs));
    return node;
}

std::string World::hash() const {
    return fmt::format("{:016x}", hash_of(format_json(snapshot()) + script_.position()));
}

void World::restore(const Node& snapshot) {
    restore_actor(places_.front(), Place::hero, snapshot["hero"].as_node(), *rules_.motions);
    put_hero(point_from_value(snapshot["hero"]["at"]));
    standing_in_ = things_named(stage(), snapshot["standing_in"].as_list());
    for (Place& place : places_)
        restore_npcs(place, snapshot["npcs"][place.stage->name].as_node(), *rules_.motions);
}

World::World(Rules rules, const Node& snapshot)
    : rules_(std::move(rules)), story_(story_from(snapshot)),
      random_{static_cast<std::uint64_t>(snapshot["random"].as_int64())}, clock_(tick_from(snapshot["tick"])) {
    const GameRef game = rules_.content->game();
    for (const auto& [key, pose] : snapshot["poses"].as_node().members)
        poses_[key] = {pose["state"].as_string(), std::min(tick_from(pose["since"]), tick())};
    const Path map = resolve_reference(game->file, snapshot["map"].as_string());
    if (map.empty() || !rules_.content->library().exists(map)) {
        begin_at({});
        return;
    }
    lay_out(map, false);
    restore(snapshot);
    IVec2 safe = safe_footing(hero().position);
    if (is_cut_off_at(safe))
        safe = nearest_spawn_footing(safe);
    if (safe != hero().position) {
        put_hero(safe);
        arrive(false);
    }
    music_ = resolve_reference(game->file, snapshot["music"].as_string());
    if (!music_.empty() && !rules_.content->library().exists(music_))
        music_ = stage().music;
}

void World::refresh() {
    World fresh = *this;
    fresh.reload_places();
    fresh.reload_script();
    *this = std::move(fresh);
}

void World::reload_places() {
    const Node before = snapshot();
    const List entered = keys_of(stage(), entered_);
    const Path music_before = stage().music;
    const bool was_awaiting = is_waiting() && awaited_;
    const Place& awaited_place = places_[was_awaiting ? awaited_->place : 0];
    const bool awaits_hero = was_awaiting && awaited_->actor == Place::hero;
    const std::string awaited_key =
        was_awaiting && !awaits_hero ? awaited_place.thing_of(awaited_place.actors[awaited_->actor]).key : "";

    lay_out(Path(stage().level->file), false);
    restore(before);
    entered_ = things_named(stage(), entered);
    if (stage().music != music_before)
        music_ = stage().music;
    if (awaits_hero)
        awaited_ = ActorId{};
    else if (const std::optional<ThingId> id = find_by_key(awaited_key);
             id && places_[id->place].actor_of(id->thing) != Actor::no_thing)
        awaited_ = {id->place, places_[id->place].actor_of(id->thing)};
}

void World::reload_script() {
    const auto newer = [&](const ScriptRef& old) -> ScriptRef {
        if (!old->subject)
            return rules_.content->sound_script(old->file);
        const std::optional<ThingId> id = find_by_key(old->subject->key);
        const Thing* const thing = id ? &places_[id->place].stage->things[id->thing] : nullptr;
        const ScriptRef hook = !thing ? nullptr : old->on_entering ? thing->on_enter : thing->on_confirm;
        return hook ? hook : old;
    };
    // Showing a prompt changes nothing, so its step can run again to give the edited text.
    if (script_.reload(newer, prompt_.has_value()) && prompt_) {
        prompt_.reset();
        run_script();
    }
}

} // namespace bramble
