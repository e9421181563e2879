#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

namespace bramble::test {
namespace {

using enum Button;

class Objects : public testing::Test {
protected:
    /// A corridor with the hero at its left end, facing right.
    Path corridor(std::vector<Node> objects) const {
        objects.push_back(point("spawn", "start", cell(0, 1), R"("facing": "right")"));
        return game.map("main.tmj", {"############", "............", "############"}, objects);
    }

    SampleGame game;
};

TEST_F(Objects, AnActorOrSpawnStandsOnAPointOrAtTheBottomCentreOfAnythingElse) {
    Node tile_npc = rock({5, 2});
    tile_npc.set("type", "npc");
    tile_npc.set("name", "tile");
    const Player player(game.map(
        "main.tmj", field(9, 9),
        {rectangle("spawn", "", {16, 16, 32, 16}, R"("facing": "up")"), tile_npc, point("npc", "point", {100.5, 99})}));
    EXPECT_EQ(player.hero(), Vec2(32, 32));
    EXPECT_EQ(player.world().hero().facing, Facing::Up);
    EXPECT_EQ(player.position_of("tile"), Vec2(88, 48));
    EXPECT_EQ(player.position_of("point"), Vec2(100.5, 99));
}

TEST_F(Objects, ATallTileObjectBlocksOnlyItsBottomStrip) {
    Node tree = rock({4, 4});
    tree.set("height", 64);
    const auto walk_at = [&](float y) {
        return Player(game.map("main.tmj", field(9, 9), {tree, point("spawn", "", {8, y})}))
            .hold({Right}, 200)
            .hero()
            .x;
    };
    EXPECT_EQ(walk_at(72), 59);
    EXPECT_EQ(walk_at(56), 139);
}

TEST_F(Objects, AnItemIsPickedUpOnce) {
    game.script("found.json", R"({"do": "add", "flag": "finds"})");
    Player player(
        corridor({point("item", "", cell(2, 1), R"("item": "coin", "count": 3, "pickup_script": "found.json")")}));
    EXPECT_EQ(player.hold({Right}, 60).hero(), cell(5, 1));
    EXPECT_EQ(player.lines_drawn(), std::vector<std::string>{"Coin ×3"});
    EXPECT_EQ(player.hold({Left}, 60).item("coin"), 3);
    EXPECT_EQ(player.flag("finds"), 1);
}

TEST_F(Objects, AChestOpensOnceAndStillBlocks) {
    Player player(corridor({point("chest", "", cell(1, 1), R"("item": "coin", "count": "5", "dialogue": "Gold!")")}));
    EXPECT_EQ(player.press(Confirm).text(), "Gold!");
    EXPECT_EQ(player.read_on().press(Confirm).item("coin"), 5);
    EXPECT_EQ(player.state(), "playing");
    EXPECT_EQ(player.hold({Right}, 30).hero().x, 11);
}

TEST_F(Objects, ALockUsesUpItsKeyAndRunsItsScriptOnlyOnOpening) {
    game.script("opened.json", R"({"do": "add", "flag": "opened"})");
    for (const char* const type : {"door", "chest"}) {
        Player player(corridor(
            {point(type, "", cell(1, 1), R"("key": "key", "script": "opened.json", "locked_dialogue": "Shut.")")}));
        EXPECT_EQ(player.press(Confirm).text(), "Shut.");
        EXPECT_EQ(player.read_on().flag("opened"), 0);
        Story story;
        story.items.set("key", 2);
        World& world = player.session.world();
        world.state.story = story;
        world.maps.follow_story(world.state);
        EXPECT_EQ(player.press(Confirm, 3).flag("opened"), 1);
        EXPECT_EQ(player.item("key"), 1);
        EXPECT_EQ(player.hold({Right}, 60).hero().x > 32, std::string_view(type) == "door");
    }
}

TEST_F(Objects, ConfirmActsOnTheNearestEntityWithinATileInFront) {
    const auto heard = [&](const std::vector<Node>& entities) {
        std::vector<Node> objects = entities;
        objects.push_back(point("spawn", "", cell(4, 4), R"("facing": "right")"));
        return Player(game.map("main.tmj", field(9, 9), objects)).press(Confirm).text();
    };
    const Node near = point("npc", "", cell(4, 4) + Vec2(12, 0), R"("dialogue": "near")");
    const Node far = point("npc", "", cell(4, 4) + Vec2(25, 0), R"("dialogue": "far")");
    EXPECT_EQ(heard({far, near}), "near");
    EXPECT_EQ(heard({far}), "far");
    EXPECT_EQ(heard({point("npc", "", cell(6, 4), R"("dialogue": "too far")")}), "");
    EXPECT_EQ(heard({rock({3, 4}, R"("dialogue": "behind")"), rock({5, 5}, R"("dialogue": "aside")")}), "");
    EXPECT_EQ(heard({rock({5, 4}, R"("dialogue": "sign")")}), "sign");
    EXPECT_EQ(heard({rectangle("wall", "", {80, 0, 4, 144}, R"("dialogue": "wall")")}), "wall");
}

TEST_F(Objects, ATriggerRunsEachTimeItIsEnteredUnlessOnce) {
    game.script("each.json", R"({"do": "add", "flag": "each"})");
    game.script("once.json", R"({"do": "add", "flag": "once"})");
    Player player(corridor({rectangle("trigger", "", {32, 16, 32, 16}, R"("script": "each.json")"),
                            point("trigger", "", cell(3, 1), R"("script": "once.json", "once": true)")}));
    player.hold({Right}, 80).hold({Left}, 80).hold({Right}, 30).press(Confirm).wait(60);
    EXPECT_EQ(player.flag("each"), 3);
    EXPECT_EQ(player.flag("once"), 1);
}

TEST_F(Objects, NoSpeedCarriesTheHeroOverATrigger) {
    game.settings(R"("hero": {"speed": 600})");
    EXPECT_EQ(Player(corridor({point("trigger", "", cell(4, 1), R"("dialogue": "Halt")")})).hold({Right}, 1).text(),
              "Halt");
}

TEST_F(Objects, AnObjectIsThereOnlyWhileItsConditionHolds) {
    Player player(corridor({point("item", "", cell(3, 1), R"("item": "coin")"),
                            point("item", "", cell(1, 1), R"("item": "key", "when": "item:coin>=1")"),
                            point("wall", "", cell(6, 1), R"("when": "!item:key")")}));
    EXPECT_EQ(player.hold({Right}, 120).hero().x, 91);
    EXPECT_EQ(player.item("key"), 0);
    EXPECT_EQ(player.hold({Left}, 120).item("key"), 1);
    EXPECT_EQ(player.hold({Right}, 200).hero().x, 187);
}

TEST_F(Objects, HiddenObjectsStillBlockAndAct) {
    Node hidden = rock({1, 1}, R"("dialogue": "Unseen")");
    hidden.set("visible", false);
    Player player(corridor({hidden}));
    EXPECT_EQ(player.hold({Right}, 30).hero().x, 11);
    EXPECT_EQ(player.press(Confirm).text(), "Unseen");
}

TEST_F(Objects, AWarpLeadsToItsSpawnAndDoesNotBounceTheHeroBack) {
    game.script("arrive.json", R"({"do": "add", "flag": "visits"})");
    game.map("cave.tmj", field(5, 5),
             {point("spawn", "mouth", cell(2, 2), R"("facing": "up")"),
              point("warp", "", cell(2, 2), R"("map": "main.tmj", "to": "start")")},
             R"("script": "arrive.json", "name": "The Cave")");
    Player player(
        corridor({point("item", "", cell(1, 1), R"("item": "coin")"),
                  point("warp", "", cell(2, 1), R"("map": "cave.tmj", "to": "mouth", "transition": "wipe")")}));
    player.hold({Right}, 16).wait(60);
    EXPECT_EQ(player.world().game_map().name, "cave.tmj");
    EXPECT_EQ(player.world().state.screen.curtain.cover(static_cast<double>(player.world().tick())), 0);
    EXPECT_EQ(player.lines_drawn().front(), "The Cave");
    EXPECT_EQ(player.wait(200).hero(), cell(2, 2));
    EXPECT_EQ(player.world().hero().facing, Facing::Up);
    EXPECT_EQ(player.hold({Up}, 20).hold({Down}, 14).wait(60).hero(), cell(0, 1));
    // The coin stays taken.
    EXPECT_EQ(player.hold({Right}, 16).wait(60).item("coin"), 1);
    EXPECT_EQ(player.flag("visits"), 2);
}

TEST_F(Objects, AWarpToNoSpawnIsAnErrorThatNamesTheNearest) {
    Player player(corridor({point("warp", "Stairs", cell(1, 1), R"("to": "strat")")}));
    EXPECT_TRUE(fails_with([&] { player.hold({Right}, 30); }, {"main.tmj", "Stairs", "\"strat\"", "\"start\""}));
}

TEST_F(Objects, FaultsInObjectsAreErrorsAtLoad) {
    const auto refused = [&](const Node& object, std::initializer_list<std::string_view> parts) {
        const Path map = corridor({object});
        return fails_with([&] { Player{map}; }, parts);
    };
    EXPECT_TRUE(refused(point("chest", "Big", cell(2, 1), R"("item": "kye")"),
                        {"main.tmj", "chest \"Big\"", "unknown item \"kye\"", "\"key\""}));
    EXPECT_TRUE(refused(point("npc", "", cell(2, 1), R"("motion": "wonder")"), {"\"wonder\"", "\"wander\""}));
    EXPECT_TRUE(
        refused(point("npc", "", cell(2, 1), R"("motion": "patrol", "route": "nowhere")"), {"route", "nowhere"}));
    EXPECT_TRUE(refused(point("npc", "", cell(2, 1), R"("script": "gone.json")"), {"gone.json", "missing"}));
    EXPECT_TRUE(refused(point("npc", "", cell(2, 1), R"("when": "a && b")"), {"a && b"}));
    EXPECT_TRUE(refused(point("npc", "", cell(2, 1), R"("speed": "fast")"), {"speed", "a number"}));
    EXPECT_TRUE(refused(point("item", "", cell(2, 1)), {"needs the property \"item\""}));
    EXPECT_TRUE(refused(point("warp", "", cell(2, 1), R"("map": "gone.tmj", "to": "x")"), {"gone.tmj", "missing"}));
}

TEST_F(Objects, PropertiesLeftAsTextAreReadAsMeant) {
    Player player(
        corridor({point("npc", "", cell(1, 1),
                        R"("blocking": "False", "motion": " Still", "speed": "2.5", "dialogue": 42, "script": "")")}));
    EXPECT_EQ(player.press(Confirm).text(), "42");
    EXPECT_EQ(player.read_on().hold({Right}, 36).hero(), cell(3, 1));
}

} // namespace
} // namespace bramble::test
