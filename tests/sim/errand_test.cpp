// A `move` step arrives, whoever is walking about.

#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <rapidcheck/gtest.h>

#include <algorithm>

namespace bramble::test {
namespace {

using enum Button;

class Errands : public testing::Test {
protected:
    /// The hero faces the guard, whose script this is, in a corridor.
    Player in_corridor(std::string_view steps, std::vector<Node> objects) const {
        game.script("guard.json", steps);
        objects.push_back(point("spawn", "start", cell(4, 1), R"("facing": "right")"));
        objects.push_back(point("npc", "Guard", cell(5, 1), R"("script": "guard.json")"));
        return Player(game.map("main.tmj", {"############", "#..........#", "############"}, objects));
    }

    /// One in which nobody can pass anybody.
    Path shaft(const std::vector<Node>& objects) const {
        return game.map("main.tmj", std::vector<std::string>(16, "#.#"), objects);
    }

    SampleGame game;
};

TEST_F(Errands, AnNpcGetsPastTheHeroOrOntoTheHerosOwnSpot) {
    for (const Vec2 post : {cell(4, 13), cell(4, 8)}) {
        game.script("guard.json", R"({"do": "move", "to": "post"})");
        Player player(shaft({point("spawn", "", cell(1, 8), R"("facing": "up")"), point("", "post", {24, post.y}),
                             point("npc", "Guard", cell(1, 7), R"("script": "guard.json")")}));
        EXPECT_EQ(player.press(Confirm).read_on().position_of("Guard"), Vec2(24, post.y));
        EXPECT_LT(player.hold({Up}, 90).hero().y, cell(1, 4).y);
    }
}

TEST_F(Errands, FeetThatWouldBrushAWallGoAsNearAsTheyFit) {
    game.script("guard.json", R"({"do": "move", "to": "post"})");
    for (const Node& post : {point("", "post", {104, 46}), rectangle("spawn", "post", {96, 32, 16, 16})}) {
        Player player(game.map("main.tmj", {"#########", "#.......#", "######.##", "#########"},
                               {point("spawn", "start", cell(1, 1), R"("facing": "right")"), post,
                                point("npc", "Guard", cell(2, 1), R"("script": "guard.json")")}));
        EXPECT_EQ(player.press(Confirm).read_on().position_of("Guard"), Vec2(104, 45));
    }
}

TEST_F(Errands, ASlowWalkArrivesHoweverLongItTakes) {
    Player player = in_corridor(R"({"do": "move", "to": "post", "speed": 0.03})", {point("", "post", cell(10, 1))});
    EXPECT_EQ(player.press(Confirm).wait(4 * 60 * 60).position_of("Guard"), cell(10, 1));
}

TEST_F(Errands, ItGoesRoundWhereThereIsRoom) {
    game.script("guard.json", R"({"do": "move", "to": "post"})");
    Player player(game.map("main.tmj", field(9, 5),
                           {point("spawn", "", cell(4, 2), R"("facing": "right")"), point("", "post", cell(1, 2)),
                            point("npc", "Guard", cell(5, 2), R"("script": "guard.json")")}));
    for (player.press(Confirm); !player.world().is_free(); player.wait(1))
        ASSERT_FALSE(player.npc("Guard").box().overlaps(player.world().hero().box()));
    EXPECT_EQ(player.position_of("Guard"), cell(1, 2));
}

TEST_F(Errands, OneWhoStandsStillKeepsTheWayShut) {
    game.script("guard.json", R"({"do": "move", "to": "post"})");
    Player player(
        shaft({point("spawn", "", cell(1, 2), R"("facing": "down")"), point("", "post", cell(1, 12)),
               point("npc", "Guard", cell(1, 3), R"("script": "guard.json")"), point("npc", "", cell(1, 8))}));
    EXPECT_LT(player.press(Confirm).read_on().position_of("Guard").y, cell(1, 8).y);
}

TEST_F(Errands, AMoveToTheHeroStopsBeside) {
    Player player = in_corridor(R"({"do": "move", "actor": "Ann", "to": "hero"})", {point("npc", "Ann", cell(1, 1))});
    player.press(Confirm).read_on();
    EXPECT_FALSE(player.npc("Ann").box().overlaps(player.world().hero().box()));
    EXPECT_LE(player.hero().x - player.position_of("Ann").x, 16);
}

RC_GTEST_FIXTURE_PROP(Errands, EveryMoveArrivesAmongWanderersAndOtherMoves, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    const int width = random.between(1, 3);
    std::vector<Vec2> cells;
    for_each_cell({0, 0, width, 14}, [&](IVec2 at) { cells.push_back(cell(at.x, at.y)); });
    const auto any_cell = [&] {
        std::swap(cells[random.below(static_cast<int>(cells.size()))], cells.back());
        const Vec2 taken = cells.back();
        cells.pop_back();
        return taken;
    };
    // Those who are moved have a motion, or they would be walls once they had arrived.
    const Vec2 hero_goal = any_cell();
    const Vec2 ann_goal = any_cell();
    std::vector<Node> objects{point("spawn", "", any_cell()), point("", "a", hero_goal), point("", "b", ann_goal),
                              point("npc", "Ann", any_cell(), R"("motion": "wander")")};
    for (int count = random.below(6); count > 0; --count)
        objects.push_back(point("npc", "", any_cell(), R"("motion": "wander")"));
    game.script("scene.json", R"({"do": "move", "actor": "Ann", "to": "b", "wait": false},
                                 {"do": "move", "actor": "hero", "to": "a"}, {"do": "wait", "seconds": 20})");
    Player player(game.map("main.tmj", field(width, 14), objects, R"("script": "scene.json")"), random.next());
    player.wait(20 * 60);
    RC_ASSERT(player.hero() == hero_goal);
    RC_ASSERT(player.position_of("Ann") == ann_goal);
}

RC_GTEST_FIXTURE_PROP(Errands, AHeroWhoKeepsPushingGetsPastWanderers, ()) {
    Player player(shaft({point("spawn", "", cell(1, 15)), point("npc", "", cell(1, 8), R"("motion": "wander")"),
                         point("npc", "", cell(1, 5), R"("motion": "wander", "range": 1)")}),
                  *rc::gen::arbitrary<std::uint64_t>());
    RC_ASSERT(player.hold({Up}, 15 * 60).hero().y < cell(1, 1).y);
}

TEST_F(Errands, SceneryCannotWalkOrTurnButATriggerOrAChestMeansTheHero) {
    const auto run_by = [&](const Node& object, std::string_view steps) {
        game.script("own.json", steps);
        Player player(
            game.map("main.tmj", field(8, 4),
                     {point("spawn", "", cell(1, 1), R"("facing": "right")"), object, point("", "a", cell(6, 3))}));
        return player.press(Confirm).hold({Right}, 4).read_on().hero();
    };
    const std::string_view script = R"("script": "own.json")";
    const std::string_view move = R"({"do": "move", "to": "a"})";
    for (const std::string_view steps : {move, std::string_view(R"({"do": "face", "direction": "up"})")})
        EXPECT_TRUE(
            fails_with([&] { run_by(rock({2, 1}, script), steps); }, {"own.json", "step 1", "scenery", "hero"}));
    EXPECT_EQ(run_by(point("chest", "", cell(2, 1), script), move), cell(6, 3));
    EXPECT_EQ(run_by(point("trigger", "", cell(2, 1), script), move), cell(6, 3));
}

TEST_F(Errands, ATriggersAnimateStepMeansTheHero) {
    game.script("own.json", R"({"do": "animate", "state": "walk"})");
    Player player(
        game.map("main.tmj", field(4, 4),
                 {point("spawn", "", cell(1, 1)), point("trigger", "", cell(1, 1), R"("script": "own.json")")}));
    EXPECT_TRUE(player.wait(2).world().state.pose_of(hero_name));
}

TEST_F(Errands, WhatLiesOnAWarpGoesOffFirstWhateverTheOrderInTheFile) {
    game.script("bye.json", R"({"do": "add", "flag": "bye"})");
    game.map("b.tmj", field(3, 3), {point("spawn", "in", cell(1, 1))});
    std::vector<Node> objects{point("warp", "", cell(3, 1), R"("map": "b.tmj", "to": "in")"),
                              point("trigger", "", cell(3, 1), R"("script": "bye.json")"),
                              point("item", "", cell(3, 1), R"("item": "coin")"), point("spawn", "", cell(1, 1))};
    for (int turn = 0; turn < 4; ++turn) {
        Player player(game.map("main.tmj", field(5, 3), objects));
        EXPECT_EQ(player.hold({Right}, 20).read_on().world().game_map().name, "b.tmj");
        EXPECT_EQ(player.flag("bye"), 1);
        EXPECT_EQ(player.item("coin"), 1);
        std::ranges::rotate(objects, objects.begin() + 1);
    }
}

} // namespace
} // namespace bramble::test
