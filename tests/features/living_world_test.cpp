// Scripts side by side, actors that come and go, and tiles that change.

#include "engine/game/saves/save_matching.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "tests/features/added.hpp"
#include "tests/support/errors.hpp"

#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

IVec2 cell_of(const Acting& acting) {
    return {acting["x"].as_int(), acting["y"].as_int()};
}

IVec2 middle_of(const Acting& acting) {
    return to_subpixels(cell(cell_of(acting).x, cell_of(acting).y));
}

class LivingWorld : public WithAdditions {
protected:
    LivingWorld() {
        const Field x{"x", FieldKind::Int};
        const Field y{"y", FieldKind::Int};
        added.steps = {{.name = "start",
                        .fields = {{"script", FieldKind::ScriptFile}, {"everywhere", FieldKind::Bool}},
                        .act =
                            [](Acting& acting) {
                                acting.start(acting.text("script"),
                                             acting["everywhere"].as_bool() ? Acting::Scope::Game : Acting::Scope::Map);
                            }},
                       {.name = "spawn",
                        .fields = {x, y, {"type", FieldKind::String, "", "npc"}, {"name"}, {"with", FieldKind::Any}},
                        .act =
                            [](Acting& acting) {
                                acting.spawn({acting.text("type"), acting.text("name"), acting["with"].as_node()},
                                             middle_of(acting));
                            }},
                       {.name = "remove",
                        .fields = {{"actor"}},
                        .act = [](Acting& acting) { acting.remove(*acting.find_entity(acting.text("actor"))); }},
                       {.name = "tile",
                        .fields = {x, y, {"layer"}, {"gid", FieldKind::Int}},
                        .act =
                            [](Acting& acting) {
                                acting.set_tile(acting.text("layer"), cell_of(acting), acting["gid"].as_int());
                            }},
                       {.name = "strike", .fields = {x, y}, .act = [](Acting& acting) {
                            acting.hit(box_around(middle_of(acting), acting.world.game_map().tile));
                        }}};
        added.motions = {{"dart", {}, [](MotionCall& call) {
                              if (call.actor().stuck > 0)
                                  call.remove();
                              return IVec2(-4 * subpixels, 0);
                          }}};
        const auto counts = [](HookBuilder& build) {
            build.on(Cause::Touch, build.step("add", {{"flag", "touched"}}));
            build.on(Cause::Hit, joined({build.step("add", {{"flag", "hit"}}), build.call("script")}));
        };
        added.object_types = {{.name = "foe",
                               .body = Body::Actor,
                               .fields = with_common_fields(true, {{"motion"}}),
                               .build_hooks = counts},
                              {.name = "pot", .fields = with_common_fields(true), .build_hooks = counts}};
    }

    static std::size_t spawned(const World& world) { return world.maps.own().spawned_actors().size(); }

    /// Plays on as one who reads all, and goes about at random.
    static void play(World& world, Random& random) {
        if (const PromptCue* const prompt = world.prompt(); prompt && random.below(8) == 0)
            world.answer(prompt->options.empty() ? 0 : random.below(static_cast<int>(prompt->options.size())));
        const Buttons pressed = random.below(10) == 0 ? Buttons{Button::Confirm} : Buttons{};
        world.step({random.below(8) == 0 ? Buttons::towards({random.between(-1, 1), random.between(-1, 1)}) : Buttons{},
                    pressed});
    }
};

TEST_F(LivingWorld, TwoScriptsRunAtOnceAndAreSavedMidStep) {
    game.script(
        "clock.json",
        R"({"do": "wait", "seconds": 1}, {"do": "add", "flag": "rung"}, {"do": "call", "script": "clock.json"})");
    World world = world_with(
        R"({"do": "start", "script": "clock.json"}, {"do": "move", "to": "far"}, {"do": "set", "flag": "there"})",
        {point("", "far", cell(10, 1))});
    press_confirm(world);
    run(world, 90);
    ASSERT_EQ(flag(world, "rung"), 1);
    ASSERT_FALSE(world.is_free());

    World loaded = reloaded(world);
    run(loaded, 29);
    EXPECT_EQ(flag(loaded, "rung"), 1);
    run(loaded, 1);
    EXPECT_EQ(flag(loaded, "rung"), 2);
    EXPECT_EQ(flag(loaded, "there"), 0);
    run(loaded, 90);
    EXPECT_EQ(flag(loaded, "there"), 1);
    EXPECT_EQ(to_pixels(loaded.maps.own().position_of(1)), cell(10, 1));
    EXPECT_TRUE(loaded.is_free()) << "The clock does not hold the hero.";
    run(world, 120);
    EXPECT_EQ(hash_of(loaded), hash_of(world));
    run(loaded, 60 * 300);
    EXPECT_EQ(flag(loaded, "rung"), 303) << "Going round while the player steers is no endless loop.";
    EXPECT_EQ(loaded.scripts.all[1].run.save().size(), 2) << "Nor does it grow.";
}

TEST_F(LivingWorld, AScriptBesideTheHerosWaitsItsTurnToSpeakAndSpeaksForItsObject) {
    game.script("aside.json", R"({"do": "say", "text": "Second"}, {"do": "wait"}, {"do": "set", "flag": "over"})");
    World world =
        world_with(R"({"do": "start", "script": "aside.json"}, {"do": "wait"}, {"do": "say", "text": "First"})");
    press_confirm(world);
    EXPECT_FALSE(world.prompt());
    run(world, 30);
    world = reloaded(world);
    EXPECT_EQ(world.prompt()->text, "First");
    world.answer();
    EXPECT_EQ(*world.prompt(), (PromptCue{"Second", "Ann"}));
    EXPECT_FALSE(world.is_free());
    world.answer();
    EXPECT_TRUE(world.is_free());
    run(world, 30);
    EXPECT_EQ(flag(world, "over"), 1);
    EXPECT_EQ(world.scripts.all.size(), 1);
}

TEST_F(LivingWorld, AScriptEndsWithItsMapUnlessItIsTheGamesOrHasWarpedItself) {
    game.map("other.tmj", field(3, 3), {start()});
    const std::string leave = R"({"do": "warp", "map": "other.tmj", "to": "start"})";
    game.script("local.json", R"({"do": "wait", "seconds": 1}, {"do": "move", "actor": "Ann", "to": "start"})");
    game.script("timer.json", R"({"do": "wait", "seconds": 1}, {"do": "set", "flag": "timed"})");
    game.script("ferry.json", leave + R"(, {"do": "set", "flag": "ferried"})");
    World world =
        world_with(R"({"do": "spawn", "x": 4, "y": 4, "name": "G"}, {"do": "animate", "actor": "G", "state": "walk"},
        {"do": "start", "script": "local.json"}, {"do": "start", "script": "timer.json", "everywhere": true},
        {"do": "start", "script": "ferry.json"})");
    press_confirm(world);
    world = reloaded(world);
    run(world, 90);
    EXPECT_EQ(flag(world, "timed") + flag(world, "ferried"), 2);
    EXPECT_EQ(world.scripts.all.size(), 1);
    EXPECT_TRUE(world.state.poses.empty()) << "What was spawned has gone with its map.";
}

TEST_F(LivingWorld, AScriptWhoseActorHasGoneDoesNotWalkTheHeroInstead) {
    game.script(
        "stroll.json",
        R"({"do": "wait"}, {"do": "move", "to": "Ann"}, {"do": "face", "direction": "up"}, {"do": "set", "flag": "over"})");
    game.script("vanish.json", R"({"do": "start", "script": "stroll.json"}, {"do": "remove"})");
    World world = world_with(
        R"({"do": "spawn", "type": "foe", "x": 9, "y": 5, "with": {"script": "vanish.json"}}, {"do": "strike", "x": 9, "y": 5})");
    press_confirm(world);
    world = reloaded(world);
    run(world, 40);
    EXPECT_EQ(flag(world, "over"), 1);
    EXPECT_EQ(world.hero().facing, Facing::Right);
}

TEST_F(LivingWorld, AStartedScriptOutlastsEditsToTheObjectThatStartedIt) {
    game.script("timer.json", R"({"do": "wait"}, {"do": "set", "flag": "timed"})");
    World world = world_with(R"({"do": "start", "script": "timer.json"})");
    press_confirm(world);
    game.map("main.tmj", field(12, 8), {start(), point("npc", "Ann", cell(2, 1), R"("dialogue": "Hello")")});
    library = {};
    world = reloaded(world);
    run(world, 30);
    EXPECT_EQ(flag(world, "timed"), 1);
    EXPECT_TRUE(world.is_free());
}

TEST_F(LivingWorld, ASaveNamesNoFolderAndThePlayerIsToldOfWhatItHasLost) {
    const Path script = game.script("ghost.json", "");
    World world =
        world_with(R"({"do": "spawn", "x": 4, "y": 4, "name": "G", "with": {"script": ")" + script +
                   R"("}}, {"do": "tile", "layer": "Ground", "x": 1, "y": 3, "gid": 2}, {"do": "face", "actor": "G"})");
    EXPECT_THAT(found(verdict()), IsEmpty());
    press_confirm(world);
    const Node save = make_save(world, {});
    EXPECT_EQ(format_json(save).find(game.folder.path()), std::string::npos);
    EXPECT_THAT(match_save(save, rules()).strays, IsEmpty());
    std::remove(script.c_str());
    game.edit_map("main.tmj", [](Node& root) { root.find("layers")->list()->front().node()->set("name", "Floor"); });
    library = {};
    EXPECT_THAT(match_save(save, rules()).strays, ElementsAre(HasSubstr("spawned"), HasSubstr("layer")));
}

TEST_F(LivingWorld, AFadeLastsUntilTheLastScriptThatUsedTheScreenIsOver) {
    game.script("look.json", R"({"do": "camera", "to": "start", "seconds": 0.1})");
    World world = world_with(R"({"do": "fade", "seconds": 0}, {"do": "start", "script": "look.json"}, {"do": "wait"})");
    press_confirm(world);
    run(world, 20);
    EXPECT_TRUE(world.state.screen.curtain.closed);
    run(world, 20);
    EXPECT_FALSE(world.state.screen.curtain.closed || world.state.screen.pan.to);
}

TEST_F(LivingWorld, ASavedScriptFindsItsStepAfterAnEditOrThePlayerIsTold) {
    const std::string steps =
        R"({"do": "wait"}, {"do": "give", "item": "coin"}, {"do": "wait"}, {"do": "set", "flag": "over"})";
    World world = world_with(steps);
    press_confirm(world);
    run(world, 40);
    const Node save = make_save(world, {});
    for (const auto& [before, is_found] : {std::pair(R"({"do": "face"}, )", true),
                                           {R"({"do": "wait", "seconds": 2}, {"do": "face"}, )", true},
                                           {R"({"do": "wait"}, )", false}}) {
        world_with(before + steps);
        MatchedSave matched = match_save(save, rules());
        run(matched.world, 200);
        EXPECT_EQ(matched.world.story().items.get("coin"), 1);
        EXPECT_EQ(flag(matched.world, "over"), is_found ? 1 : 0);
        EXPECT_EQ(matched.strays.empty(), is_found);
    }
}

TEST_F(LivingWorld, ScriptsThatStartEachOtherWithoutEndAreAnError) {
    World world = world_with(R"({"do": "start", "script": "Ann.json"})");
    EXPECT_TRUE(fails_with([&] { press_confirm(world); }, {"Ann.json", "10000 scripts"}));
}

TEST_F(LivingWorld, ASavedScriptFollowsRenamesAndIsDroppedOnceItsStepHasGone) {
    World world = world_with(
        R"({"do": "set", "flag": "old"}, {"do": "fade"}, {"do": "wait", "seconds": 1}, {"do": "set", "flag": "over"})");
    press_confirm(world);
    run(world, 40);
    const Node saved = save_world(world);
    write_file(game.folder / "hall.tmj", read_file(game.folder / "main.tmj"));
    World moved(rules(), saved, {{{Renaming::map, "main.tmj", "hall.tmj"}, {Renaming::flag, "old", "new"}}});
    EXPECT_EQ(save_world(moved)["script"]["held"], List{"hall.tmj#2"});
    run(moved, 50);
    EXPECT_EQ(flag(moved, "new") + flag(moved, "over"), 2);

    world_with(R"({"do": "set", "flag": "over"})");
    World edited(rules(), saved);
    run(edited, 1);
    EXPECT_TRUE(edited.is_free());
    EXPECT_EQ(flag(edited, "over"), 0);
    EXPECT_FALSE(edited.state.screen.curtain.closed);
    EXPECT_FALSE(edited.maps.actor({0, 1}).held);
}

TEST_F(LivingWorld, AnActorIsSpawnedSavedAndRemoved) {
    game.script("leave.json", R"({"do": "say", "text": "Bye"}, {"do": "remove"}, {"do": "set", "flag": "gone"})");
    World world = world_with(R"({"do": "spawn", "x": 1, "y": 3, "name": "Ghost", "with": {"script": "leave.json"}})");
    press_confirm(world);
    world = reloaded(world);
    ASSERT_EQ(spawned(world), 1);
    run(world, 40, {Button::Down});
    EXPECT_EQ(to_pixels(world.hero().position).y, cell(1, 3).y - 6) << "It blocks.";
    press_confirm(world);
    world = reloaded(world);
    EXPECT_EQ(*world.prompt(), (PromptCue{"Bye", "Ghost"}));
    world.answer();
    EXPECT_EQ(flag(world, "gone"), 1);
    EXPECT_EQ(spawned(world) + spawned(reloaded(world)), 0);
    run(world, 40, {Button::Down});
    EXPECT_GT(to_pixels(world.hero().position).y, cell(1, 4).y);
}

TEST_F(LivingWorld, IdsOutlastTheRemovalOfOthersAndActorsShareTheirArchetype) {
    World world =
        world_with(R"({"do": "spawn", "x": 4, "y": 3, "name": "A"}, {"do": "spawn", "x": 5, "y": 4, "name": "B"},
        {"do": "spawn", "x": 6, "y": 5, "name": "B"}, {"do": "start", "script": "cull.json"},
        {"do": "move", "actor": "B", "to": "far"}, {"do": "set", "flag": "there"})",
                   {point("", "far", cell(10, 4)),
                    entity("scenery", "cull", {0, 7}, R"({"do": "wait"}, {"do": "remove", "actor": "A"})")});
    press_confirm(world);
    const LiveMap& live_map = world.maps.own();
    const int walker = live_map.spawned_actors()[1].entity;
    EXPECT_EQ(&live_map.entity(walker), &live_map.entity_of(live_map.spawned_actors()[2]));
    run(world, 100);
    EXPECT_EQ(spawned(world), 2);
    EXPECT_EQ(flag(world, "there"), 0);
    run(world, 30);
    EXPECT_EQ(flag(world, "there"), 1);
    EXPECT_EQ(to_pixels(live_map.position_of(walker)), cell(10, 4));
}

TEST_F(LivingWorld, WhatCannotBeSpawnedOrChangedIsAnErrorAtItsStep) {
    for (const auto& [step, cause] : {std::pair(R"({"do": "spawn", "type": "chest"})", "no type of actor"),
                                      {R"({"do": "spawn", "with": {"speed": -1}})", "at least 0"},
                                      {R"({"do": "spawn", "x": 40})", "outside the map"},
                                      {R"({"do": "tile", "layer": "Sky"})", "no tile layer called"},
                                      {R"({"do": "tile", "layer": "Ground", "x": -1})", "outside"},
                                      {R"({"do": "tile", "layer": "Ground", "gid": 99})", "has the tile 99"}}) {
        World world = world_with(step);
        EXPECT_TRUE(fails_with([&] { press_confirm(world); }, {"Ann.json", "step 1", cause}));
    }
}

TEST_F(LivingWorld, ATouchGoesOffOnceWhicheverMovedAndAHitWhenStruck) {
    game.script("break.json", R"({"do": "remove"})");
    World world = world_with(
        R"({"do": "spawn", "type": "foe", "x": 9, "y": 5, "with": {"script": "break.json"}}, {"do": "strike", "x": 9, "y": 5},
        {"do": "strike", "x": 1, "y": 3}, {"do": "wait"}, {"do": "spawn", "type": "foe", "x": 11, "y": 2, "with": {"motion": "dart"}})",
        {point("pot", "", cell(1, 3))});
    press_confirm(world);
    run(world, 31);
    EXPECT_EQ(flag(world, "hit"), 2);
    EXPECT_EQ(spawned(world), 1);
    run(world, 20, {Button::Down});
    EXPECT_EQ(flag(world, "touched"), 1);
    world = reloaded(world);
    run(world, 3, {Button::Up});
    run(world, 60);
    EXPECT_EQ(flag(world, "touched"), 2) << "The dart has come to the hero.";
    EXPECT_EQ(spawned(world), 0) << "Its motion has removed it.";
}

TEST_F(LivingWorld, AChangedTileIsDrawnBlocksAndIsSaved) {
    game.map("other.tmj", field(3, 3), {start()});
    world_with(
        R"({"do": "tile", "layer": "Ground", "x": 1, "y": 3, "gid": 2}, {"do": "tile", "layer": "Collision", "x": 1, "y": 3, "gid": 2},
                  {"do": "warp", "map": "other.tmj", "to": "start"}, {"do": "warp", "map": "main.tmj", "to": "start"})");
    const OffscreenContext context;
    Renderer renderer(OffscreenContext::gl_loader());
    const auto color_at = [&](const Session& session, IVec2 at) {
        DrawList list;
        session.draw(list, {640, 360});
        return renderer.capture(list).at(IVec2(session.camera({640, 360}, {}).to_screen(cell(at.x, at.y))));
    };
    Session session({.rules = rules(), .opening = Opening::Play});
    const Color grass = color_at(session, {1, 3});
    for (int tick = 0; tick < 60; ++tick)
        session.step({Button::Confirm});
    const Color wall = load_image(library, game.folder / "tiles.png")->at({24, 8});
    ASSERT_NE(wall, grass);
    for (const bool is_loaded : {false, true}) {
        if (is_loaded)
            session.world() = reloaded(session.world());
        EXPECT_EQ(color_at(session, {1, 3}), wall);
        EXPECT_EQ(color_at(session, {2, 3}), grass);
        World walking = session.world();
        run(walking, 60, {Button::Down});
        EXPECT_EQ(to_pixels(walking.hero().position).y, 3 * 16 - 3);
    }
    World fresh(rules(), Start{});
    run(fresh, 60, {Button::Down});
    EXPECT_GT(to_pixels(fresh.hero().position).y, 4 * 16) << "The map itself is as it was.";
}

TEST_F(LivingWorld, AChangedTileFollowsAResize) {
    World world = world_with(R"({"do": "tile", "layer": "Collision", "x": 1, "y": 3, "gid": 2})");
    press_confirm(world);
    const Node saved = save_world(world);
    game.map("main.tmj", field(14, 8), {start()}, R"("origin_x": 32)");
    library = {};
    const TileGrid cells = World(rules(), saved).maps.own().map->layers[1].cells;
    EXPECT_EQ(cells.at({1, 3}), 0);
    EXPECT_EQ(cells.at({3, 3}), 2);
}

RC_GTEST_FIXTURE_PROP(LivingWorld, SavingAndLoadingAtAnyTickChangesNothingThatFollows, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    const std::vector<std::string> steps{
        R"({"do": "wait", "seconds": 0.2})",
        R"({"do": "add", "flag": "n"})",
        R"({"do": "say", "text": "{flag:n}"})",
        R"({"do": "choose", "options": [{"text": "a", "steps": [{"do": "wait"}, {"do": "give", "item": "coin"}]}, {"text": "b"}]})",
        R"({"do": "move", "actor": "Ann", "to": "far"})",
        R"({"do": "move", "actor": "hero", "to": "start"})",
        R"({"do": "warp", "to": "start"})",
        R"({"do": "fade", "seconds": 0.1})",
        R"({"do": "camera", "to": "far", "seconds": 0.2})",
        R"({"do": "animate", "state": "walk"})",
        R"({"do": "spawn", "x": 5, "y": 4, "with": {"motion": "wander"}})",
        R"({"do": "spawn", "type": "foe", "x": 9, "y": 1, "with": {"motion": "dart"}})",
        R"({"do": "strike", "x": 1, "y": 2})",
        R"({"do": "tile", "layer": "Collision", "x": 6, "y": 6, "gid": 2})"};
    const auto any_steps = [&] {
        std::string script = steps.front();
        for (int count = random.between(2, 5); count > 0; --count)
            script += ", " + steps[random.below(static_cast<int>(steps.size()))];
        return script;
    };
    game.script("a.json", any_steps());
    game.script("b.json", any_steps());
    World world =
        world_with(R"({"do": "start", "script": "a.json"}, {"do": "start", "script": "b.json"}, )" + any_steps(),
                   {point("", "far", cell(3, 2)), point("pot", "", cell(1, 2))});
    press_confirm(world);
    World other = world;
    for (int turn = 0; turn < 12; ++turn) {
        other = reloaded(other);
        const int ticks = random.between(1, 40);
        Random same = random;
        for (int tick = 0; tick < ticks; ++tick) {
            play(world, random);
            play(other, same);
        }
        RC_ASSERT(format_json(save_world(other)) == format_json(save_world(world)));
    }
}

/// A value of another kind or size.
Value any_value(Random& random) {
    const std::array<Value, 9> values{Value(),    true,          -1, 7, std::int64_t{1} << 40, "", "hero",
                                      List{1, 2}, Node{{"a", 1}}};
    return values[random.below(static_cast<int>(values.size()))];
}

void gather_values(Value& value, std::vector<Value*>& found) {
    found.push_back(&value);
    if (Node* const node = value.node())
        for (Member& member : node->members)
            gather_values(member.value, found);
    if (List* const list = value.list())
        for (Value& item : *list)
            gather_values(item, found);
}

TEST_F(LivingWorld, ASaveWhoseNumbersAToolHasRoundedStillLoads) {
    Node save = make_save(world_with(""), {});
    Node& world = *save.find("world")->node();
    world.set("random", -5.5e18);
    world.set("tick", 7.0);
    EXPECT_EQ(World(rules(), checked_save(save, "/save.json")["world"].as_node()).tick(), 7);
    world.set("tick", 7.5);
    EXPECT_TRUE(
        fails_with([&] { checked_save(save, "/save.json"); }, {"save.json", "\"tick\" must be a whole number"}));
}

TEST_F(LivingWorld, ADamagedSaveIsRefusedOrPlaysOn) {
    game.script("a.json", R"({"do": "if", "when": "!x", "then": [{"do": "warp", "to": "start"}]})");
    game.script("b.json", R"({"do": "move", "actor": "G", "to": "start"})");
    World world = world_with(
        R"({"do": "spawn", "x": 9, "y": 4, "name": "G"}, {"do": "tile", "layer": "Ground", "x": 1, "y": 3, "gid": 2},
        {"do": "start", "script": "a.json"}, {"do": "start", "script": "b.json"}, {"do": "camera", "to": "G", "seconds": 0},
        {"do": "fade", "seconds": 0}, {"do": "strike", "x": 1, "y": 2}, {"do": "choose", "options": [{"text": "a"}]})",
        {point("pot", "", cell(1, 2))});
    press_confirm(world);
    run(world, 5);
    const Node save = make_save(world, {});
    Random random{5};
    int played = 0;
    for (int round = 0; round < 3000; ++round) {
        Value damaged = save;
        std::vector<Value*> values;
        gather_values(*damaged.node()->find("world"), values);
        *values[random.below(static_cast<int>(values.size()))] = any_value(random);
        try {
            World loaded(world.rules, checked_save(damaged.as_node(), "/save.json")["world"].as_node());
            for (int tick = 0; tick < 40; ++tick)
                play(loaded, random);
            ++played;
        } catch (const Error& error) {
            EXPECT_FALSE(error.cause().empty());
        }
    }
    EXPECT_GT(played, 2000);
}

} // namespace
} // namespace bramble::test
