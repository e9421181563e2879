#include "engine/sim/saving/snapshot.hpp"

namespace bramble {
namespace {

template <class T, class Each>
void maybe(Archive& archive, std::string_view key, std::optional<T>& value, const Each& each) {
    if (!archive.has(key, value.has_value()))
        return;
    Archive member = archive[key];
    each(member, value ? *value : value.emplace());
}

void position(Archive& archive, IVec2& point) {
    archive.position(point);
}

void describe_cause(Archive&& archive, Cause& cause) {
    archive.number(cause, 0, causes.size() - 1);
}

void describe_archetype(Archive& archive, Archetype& archetype) {
    archive["type"].text(archetype.type);
    archive.optional("name").text(archetype.name);
    archive.optional("properties").record(archetype.properties);
}

void describe_journey(Archive& archive, Journey& journey, Actor& actor) {
    archive["goal"].position(journey.goal);
    archive["corners"].list(journey.corners, position);
    archive["rest"].count(journey.rest);
    archive["failures"].count(journey.failures);
    actor.on_errand = archive.has("errand", actor.on_errand);
    if (actor.on_errand) {
        Archive errand = archive["errand"];
        errand["speed"].count(journey.speed);
        errand["slack"].count(journey.slack);
        errand["ticks_left"].count(journey.ticks_left);
    }
    journey.pushes = archive.optional("pushes").flag(journey.pushes);
}

void describe_actor(Archive& archive, SavedActor& saved) {
    Actor& actor = saved.actor;
    archive["at"].position(actor.position);
    std::string facing(name_of(actor.facing));
    archive["facing"].text(facing);
    actor.facing = parse_facing(facing).value_or(actor.facing);
    archive["motion"].text(saved.motion);
    archive["state"].any(saved.state);
    archive["timer"].number(actor.memory.timer, -(1 << 24), 1 << 24);
    archive["heading"].vector(actor.memory.heading);
    archive["waypoint"].number(actor.memory.waypoint, INT32_MIN, INT32_MAX);
    archive["stuck"].count(actor.stuck);
    actor.walking = archive["walking"].flag(actor.walking);
    archive["since"].number(actor.since);
    actor.held = archive.optional("held").flag(actor.held);
    maybe(archive, "journey", saved.journey,
          [&](Archive& member, Journey& journey) { describe_journey(member, journey, actor); });
}

void describe_npcs(Archive& archive, const std::string& map, Snapshot::Npcs& npcs) {
    archive.on_map(map);
    archive.table(Archive::key_kind, npcs, [](Archive& entry, const std::string&, SavedActor& npc) {
        describe_actor(entry, npc);
        entry["home"].position(npc.home);
        maybe(entry, "archetype", npc.archetype, describe_archetype);
    });
}

void describe_tiles(Archive& archive, const std::string& /*map*/, std::vector<TileChange>& changes) {
    archive.list(changes, [](Archive& item, TileChange& change) {
        item["layer"].text(change.layer);
        item["cell"].vector(change.cell);
        item.optional("tileset").text(change.tileset);
        item.optional("namesakes").count(change.namesakes);
        item["tile"].number(change.tile, -1, INT32_MAX);
        item.optional("flips").number(change.flips, 0, 15);
    });
}

void describe_ramp(Archive& archive, Ramp& ramp) {
    archive["start"].tick(ramp.start);
    archive["ticks"].count(ramp.ticks);
}

/// Only what a script holds. The rest is on its way back to normal.
void describe_screen(Archive&& archive, ScreenEffects& screen) {
    screen.curtain.closed = archive.has("curtain", screen.curtain.closed);
    if (screen.curtain.closed) {
        Archive curtain = archive["curtain"];
        std::string color = format_color(screen.curtain.color);
        curtain["color"].text(color);
        screen.curtain.color = parse_color(color).value_or(black);
        screen.curtain.wipe = curtain.optional("wipe").flag(screen.curtain.wipe);
        screen.faded_out = curtain.optional("faded_out").flag(screen.faded_out);
        describe_ramp(curtain, screen.curtain.ramp);
    }
    maybe(archive, "pan", screen.pan.to, [&](Archive& pan, IVec2& to) {
        pan["to"].position(to);
        maybe(pan, "from", screen.pan.from, position);
        describe_ramp(pan, screen.pan.ramp);
    });
    archive.optional("shows").list(screen.shows, [](Archive& item, Show& show) {
        item["step"].text(show.step);
        item["arguments"].record(show.arguments);
        describe_ramp(item, show.ramp);
    });
}

void describe_frame(Archive& archive, SavedFrame& frame) {
    if (archive.has("branch", frame.branch >= 0)) {
        archive["branch"].count(frame.branch);
    } else {
        ScriptAddress& script = frame.script;
        script.is_hook = archive.has("map", script.is_hook);
        archive[script.is_hook ? "map" : "script"].file(script.is_hook ? Renaming::map : "", script.file);
        describe_cause(archive.optional("cause"), script.cause);
        archive.optional("object").key(script.key);
        maybe(archive, "archetype", script.archetype, describe_archetype);
        archive.optional("self").key(frame.self);
    }
    archive["begun"].count(frame.begun);
    archive.optional("of").count(frame.steps);
    archive.optional("last").text(frame.last);
    archive.optional("digest").text(frame.digest);
    archive.optional("twins_before").count(frame.twins_before);
    archive.optional("twins").count(frame.twins);
}

template <class Kind, class Each>
void describe_cue(Archive& archive, std::string_view key, std::optional<Cue>& cue, const Each& each) {
    if (!archive.has(key, cue && std::holds_alternative<Kind>(*cue)))
        return;
    if (archive.is_reading())
        cue = Kind{};
    Archive member = archive[key];
    each(member, std::get<Kind>(*cue));
}

/// Only the kinds that need a turn are ever waited for.
void describe_cues(Archive& archive, std::optional<Cue>& cue) {
    describe_cue<PromptCue>(archive, "prompt", cue, [](Archive& member, PromptCue& prompt) {
        member["text"].text(prompt.text);
        member.optional("speaker").text(prompt.speaker);
        member.optional("portrait").file("", prompt.portrait);
        member.optional("options").list(prompt.options, [](Archive& item, std::string& option) { item.text(option); });
    });
    describe_cue<WarpCue>(archive, "warp", cue, [](Archive& member, WarpCue& warp) {
        member["map"].file(Renaming::map, warp.map);
        member["spawn"].text(warp.spawn);
        warp.wipe = member.optional("wipe").flag(warp.wipe);
    });
    describe_cue<MoveCue>(archive, "move", cue, [](Archive& member, MoveCue& move) {
        member["actor"].text(move.actor);
        member["to"].text(move.target);
        Value speed = move.speed;
        member["speed"].any(speed);
        move.speed = speed.as_double();
        move.wait = member["wait"].flag(move.wait);
    });
    describe_cue<ScreenCue>(archive, "screen", cue, [](Archive& member, ScreenCue& screen) {
        member["name"].text(screen.name);
        member["arguments"].record(screen.arguments);
    });
}

void describe_thread(Archive& archive, SavedThread& thread) {
    archive.optional("frames").list(thread.frames, describe_frame);
    archive.optional("until").tick(thread.until);
    archive.optional("actor").key(thread.actor);
    describe_cues(archive, thread.cue);
    thread.has_turn = archive.optional("has_turn").flag(thread.has_turn) && thread.cue;
    archive.optional("held").keys(thread.held);
    thread.uses_screen = archive.optional("uses_screen").flag(thread.uses_screen);
    archive.optional("map").name(Renaming::map, thread.map);
}

void describe_story(Archive& archive, Story& story) {
    archive["flags"].counters(Renaming::flag, story.flags);
    archive["items"].counters(table_for(item_table).noun, story.items);
    std::vector<std::string> done(story.done.begin(), story.done.end());
    archive["done"].keys(done);
    if (archive.is_reading())
        story.done = {done.begin(), done.end()};
    story.ended = archive["ended"].flag(story.ended);
}

} // namespace

void describe(Archive& archive, Snapshot& snapshot) {
    // Recordings hold hashes of the members of format 1, so their order and form are fixed. Any other is optional.
    WorldState& state = snapshot.state;
    archive["tick"].tick(state.tick);
    archive["random"].number(state.random.state);
    archive["map"].name(Renaming::map, snapshot.map);
    archive.on_map(snapshot.map);
    {
        Archive hero = archive["hero"];
        describe_actor(hero, snapshot.hero);
    }
    archive["standing_in"].keys(snapshot.standing_in);
    describe_story(archive, state.story);
    archive["music"].file(Renaming::sound, state.music);
    archive["poses"].table(Archive::key_kind, state.poses, [&](Archive& entry, const std::string&, HeldPose& pose) {
        entry["state"].text(pose.state);
        entry["since"].number(pose.since, 0, state.tick);
    });
    archive["npcs"].table(Renaming::map, snapshot.npcs, describe_npcs);

    archive.optional("tiles").table(Renaming::map, state.tiles, describe_tiles);
    archive.optional("spawned").number(state.spawned, 0, INT32_MAX);
    archive.optional("touching").keys(snapshot.touching);
    archive.optional("background").list(snapshot.background, describe_thread);

    // Format 1 had these too, and hashed only where the main thread stood.
    {
        Archive main = archive.unhashed("script");
        describe_thread(main, snapshot.main);
    }
    archive.unhashed("queue").list(snapshot.queue, [](Archive& item, SavedEvent& event) {
        item["object"].key(event.entity);
        describe_cause(item["cause"], event.cause);
    });
    describe_screen(archive.unhashed("screen"), state.screen);
    state.wants_autosave = archive.unhashed("wants_autosave").flag(state.wants_autosave);
    state.wants_save_screen = archive.unhashed("wants_save_screen").flag(state.wants_save_screen);
}

void check_snapshot(const Node& saved) {
    Snapshot unused;
    Archive::check(saved, [&](Archive& archive) { describe(archive, unused); });
    if (saved["hero"]["at"].as_list().size() != 2)
        throw Error("the hero is damaged");
}

} // namespace bramble
