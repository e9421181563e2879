#include "engine/sim/saving/capture.hpp"

#include "engine/sim/maps/hero_footing.hpp"
#include "engine/sim/maps/travel.hpp"
#include "engine/sim/saving/snapshot.hpp"
#include "engine/sim/scripts/scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace bramble {
namespace {

SavedActor capture_actor(const LiveMap& live_map, int index, const Motions& motions) {
    const Actor& actor = live_map.actors[index];
    const Motion& motion = motions[actor.motion];
    const Journey* const journey = live_map.journey(index);
    const bool is_named = static_cast<std::size_t>(actor.memory.state) < motion.states.size();
    return {actor, journey ? std::optional(*journey) : std::nullopt, motion.name,
            is_named ? Value(motion.states[actor.memory.state]) : Value(actor.memory.state)};
}

/// It does not move the actor.
void restore_actor(LiveMap& live_map, int index, const SavedActor& saved, const Motions& motions) {
    Actor& actor = live_map.actors[index];
    const Actor from_map = std::exchange(actor, saved.actor);
    actor.position = from_map.position;
    actor.previous = saved.actor.position;
    actor.feet = from_map.feet;
    actor.speed = from_map.speed;
    actor.entity = from_map.entity;
    actor.motion = from_map.motion;
    actor.there = from_map.there;
    actor.blocks = from_map.blocks;
    const std::vector<std::string>& states = motions[actor.motion].states;
    const auto state = std::ranges::find(states, saved.state.as_string());
    actor.memory.state = state == states.end() ? saved.state.as_int() : static_cast<int>(state - states.begin());
    if (saved.journey)
        live_map.journeys[index] = *saved.journey;
}

bool has_stirred(const LiveMap& live_map, const Actor& actor, const Motions& motions) {
    const Look& look = live_map.entity_of(actor).look;
    return motions[actor.motion].propose || live_map.is_spawned(actor.entity) || actor.position != look.position ||
           actor.facing != look.facing || actor.on_errand || actor.held;
}

Snapshot::Npcs capture_npcs(const LiveMap& live_map, const Motions& motions) {
    Snapshot::Npcs npcs;
    npcs.reserve(live_map.actors.size());
    for (int i = LiveMap::hero + 1; i < static_cast<int>(live_map.actors.size()); ++i) {
        const int entity = live_map.actors[i].entity;
        if (!live_map.has(entity) || !has_stirred(live_map, live_map.actors[i], motions))
            continue;
        SavedActor& npc = npcs.emplace_back(live_map.key_of(entity), capture_actor(live_map, i, motions)).second;
        npc.home = live_map.home_of(entity);
        if (const auto& archetype = live_map.entity(entity).archetype)
            npc.archetype = *archetype;
    }
    return npcs;
}

/// One that the game can no longer make, or whose place is no longer on the map, is left out.
void respawn(World& world, LiveMap& live_map, const Snapshot::Npcs& npcs) {
    int next = 0;
    for (const auto& [key, npc] : npcs) {
        const std::optional<int> serial = serial_in(key);
        if (!npc.archetype || !serial || *serial < next || !live_map.game_map->bounds.contains(npc.home))
            continue;
        try {
            live_map.spawn(world.rules.content->entity_from(*npc.archetype, live_map.map->file), *serial, npc.home,
                           world.story(), *world.rules.motions);
        } catch (const Error&) {
            continue;
        }
        next = *serial + 1;
        world.state.spawned = std::max(world.state.spawned, next);
    }
}

/// One whom an edit has moved, walled in or given another motion starts afresh.
void restore_npcs(LiveMap& live_map, const Snapshot::Npcs& npcs, const Motions& motions) {
    std::unordered_map<std::string_view, const SavedActor*> by_key;
    for (const auto& [key, npc] : npcs)
        by_key.emplace(key, &npc);
    const Surroundings walls{{&live_map, 1}, live_map.edges, &motions, LiveMap::hero, Crowd::None};
    for (int i = LiveMap::hero + 1; i < static_cast<int>(live_map.actors.size()); ++i) {
        const Actor& actor = live_map.actors[i];
        const auto found = by_key.find(live_map.key_of(actor.entity));
        if (found == by_key.end())
            continue;
        const SavedActor& npc = *found->second;
        const bool walled_in =
            !walls.is_clear(box_around(npc.actor.position, actor.feet)) && walls.is_clear(actor.box());
        if (walled_in || npc.home != actor.position || npc.motion != motions[actor.motion].name)
            continue;
        restore_actor(live_map, i, npc, motions);
        live_map.move(i, npc.actor.position);
    }
}

std::vector<std::string> capture_entities(const LiveMap& live_map, const std::vector<int>& entities) {
    std::vector<std::string> keys;
    for (const int entity : entities)
        if (live_map.has(entity))
            keys.push_back(live_map.key_of(entity));
    return keys;
}

std::vector<int> restore_entities(const LiveMap& live_map, const std::vector<std::string>& keys) {
    std::vector<int> entities;
    for (const std::string& key : keys)
        if (const std::optional<int> entity = live_map.find(key))
            entities.push_back(*entity);
    std::ranges::sort(entities);
    return entities;
}

SavedThread capture_thread(const LiveMaps& maps, const Thread& thread) {
    SavedThread saved{thread.run.save(),  thread.wait.until, "", thread.wait.cue, thread.wait.has_turn, {},
                      thread.uses_screen, thread.map};
    if (const auto id = thread.wait.actor ? maps.find(*thread.wait.actor) : std::nullopt)
        saved.actor = maps.key_of(*id);
    for (const EntityRef& ref : thread.held)
        if (const std::optional<EntityId> id = maps.find(ref))
            saved.held.push_back(maps.key_of(*id));
    return saved;
}

/// A `run` that is over waits for nothing, but still lets go of what it held.
Thread restore_thread(const LiveMaps& maps, const SavedThread& saved, ScriptRun run) {
    const auto actor_with = [&](const std::string& key) -> std::optional<EntityRef> {
        const std::optional<EntityId> id = maps.find(key);
        return id && maps.actor_index(*id) != Actor::no_entity ? std::optional(maps.ref_to(*id)) : std::nullopt;
    };
    Thread thread{.run = std::move(run), .uses_screen = saved.uses_screen, .map = saved.map};
    if (thread.run.has_begun())
        thread.wait = {saved.until, actor_with(saved.actor), saved.cue, saved.has_turn};
    for (const std::string& key : saved.held)
        if (const std::optional<EntityRef> ref = actor_with(key))
            thread.held.push_back(*ref);
    return thread;
}

Snapshot capture(const World& world) {
    const LiveMap& own = world.maps.own();
    const Motions& motions = *world.rules.motions;
    Snapshot snapshot{world.state, own.game_map->name, capture_actor(own, LiveMap::hero, motions)};
    for (const LiveMap& live_map : world.live_maps())
        snapshot.npcs.emplace_back(live_map.game_map->name, capture_npcs(live_map, motions));
    snapshot.standing_in = capture_entities(own, world.contacts.standing_in);
    snapshot.touching = capture_entities(own, world.contacts.touching);
    for (const Contacts::Event& event : world.contacts.queue)
        if (own.has(event.entity))
            snapshot.queue.push_back({own.key_of(event.entity), event.cause});
    snapshot.main = capture_thread(world.maps, world.scripts.all.front());
    for (const Thread& thread : std::span(world.scripts.all).subspan(1))
        snapshot.background.push_back(capture_thread(world.maps, thread));
    return snapshot;
}

/// For a world whose maps have just been laid out.
void restore_maps(World& world, const Snapshot& snapshot) {
    const Motions& motions = *world.rules.motions;
    LiveMap& own = world.maps.own();
    restore_actor(own, LiveMap::hero, snapshot.hero, motions);
    world.maps.put_hero(snapshot.hero.actor.position);
    for (LiveMap& live_map : world.maps.all()) {
        const auto npcs =
            std::ranges::find(snapshot.npcs, live_map.game_map->name, &std::pair<std::string, Snapshot::Npcs>::first);
        if (npcs == snapshot.npcs.end())
            continue;
        respawn(world, live_map, npcs->second);
        restore_npcs(live_map, npcs->second, motions);
    }
    world.contacts.standing_in = restore_entities(own, snapshot.standing_in);
    world.contacts.touching = restore_entities(own, snapshot.touching);
    for (const SavedEvent& event : snapshot.queue)
        if (const std::optional<int> entity = own.find(event.entity); entity && own.entity(*entity).on(event.cause))
            world.contacts.queue.push_back({*entity, event.cause});
}

/// Whether this program can still draw it, and the game has its files.
bool can_be_shown(const Show& show, GameContent& content) {
    const StepKinds& kinds = content.registry()->steps;
    const auto kind = std::ranges::find(kinds, show.step, &StepKind::name);
    return kind != kinds.end() && std::ranges::none_of(kind->fields, [&](const Field& field) {
               const std::string& path = show.arguments[field.key].as_string();
               return is_file_kind(field.kind) && !path.empty() &&
                      !content.library().exists(resolve_reference(content.game_file(), path));
           });
}

void load_threads(World& world, const Snapshot& snapshot) {
    const auto load = [&](const SavedThread& saved) {
        return restore_thread(world.maps, saved,
                              ScriptRun::load(saved.frames, *world.rules.content).value_or(ScriptRun()));
    };
    world.scripts.main() = load(snapshot.main);
    for (const SavedThread& saved : snapshot.background)
        world.scripts.all.push_back(load(saved));
    // Only the end of its warp would open it.
    if (ScreenEffects& screen = world.state.screen; !screen.faded_out && !world.scripts.with_hero())
        screen.curtain.closed = false;
}

/// Gives whether a prompt has gone, to be shown again.
bool refresh_thread(World& world, Thread& thread, const SavedThread& saved) {
    GameContent& content = *world.rules.content;
    const auto newer = [&](const ScriptRef& old) {
        const ScriptRef script = old->subject ? content.script_at(address_of(*old)) : content.sound_script(old->file);
        return script ? script : old;
    };
    thread = restore_thread(world.maps, saved, thread.run);
    // Showing a prompt changes nothing, so its step can run again to give the edited text.
    const bool prompts = thread.wait.cue && std::holds_alternative<PromptCue>(*thread.wait.cue);
    if (!thread.run.reload(newer, prompts) || !prompts)
        return false;
    thread.wait = {};
    return true;
}

} // namespace

Node save_world(const World& world) {
    Snapshot snapshot = capture(world);
    return Archive::write(world.rules.content->game_file(), [&](Archive& archive) { describe(archive, snapshot); });
}

std::string hash_of(const World& world) {
    Snapshot snapshot = capture(world);
    const Node hashed = Archive::write_for_hash(world.rules.content->game_file(),
                                                [&](Archive& archive) { describe(archive, snapshot); });
    return fmt::format("{:016x}", hash_of(format_json(hashed) + world.scripts.all.front().run.position()));
}

void load_world(World& world, const Node& saved, const GameChanges& since) {
    GameContent& content = *world.rules.content;
    Snapshot snapshot;
    Archive::read(saved, content.game_file(), since, [&](Archive& archive) { describe(archive, snapshot); });
    world.state = std::move(snapshot.state);
    const Path map = resolve_reference(content.game_file(), snapshot.map);
    if (map.empty() || !content.library().exists(map)) {
        world.state.music.clear();
        world.state.screen = {};
        return begin_at(world, {});
    }
    std::erase_if(world.state.screen.shows, [&](const Show& show) { return !can_be_shown(show, content); });
    enter_map(world, map, false);
    restore_maps(world, snapshot);
    load_threads(world, snapshot);
    const Walls walls = since.may_have_shifted ? Walls::AsTheyAreNow : Walls::ThatNeverOpen;
    if (const IVec2 safe = footing_after_load(world.maps, world.story(), *content.game(), walls);
        safe != world.hero().position) {
        world.maps.put_hero(safe);
        world.contacts.arrive(world.maps.own());
    }
    if (!world.state.music.empty() && !content.library().exists(world.state.music))
        world.state.music = world.game_map().music;
}

void refresh(World& world) {
    const Snapshot snapshot = capture(world);
    World fresh = world;
    enter_map(fresh, world.game_map().map->file, false);
    restore_maps(fresh, snapshot);
    if (fresh.game_map().music != world.game_map().music)
        fresh.state.music = fresh.game_map().music;
    bool prompts_again = refresh_thread(fresh, fresh.scripts.main(), snapshot.main);
    for (std::size_t index = 0; index < snapshot.background.size(); ++index)
        prompts_again |= refresh_thread(fresh, fresh.scripts.all[index + 1], snapshot.background[index]);
    if (prompts_again)
        run_scripts(fresh);
    world = std::move(fresh);
}

} // namespace bramble
