#include "engine/core/files/files.hpp"
#include "engine/game/saves/map_snapshot.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <utility>

namespace bramble::test {
namespace {

using enum Button;

class Maps : public testing::Test {
protected:
    /// `main.tmj`, with `east.tmj` to its right and two cells lower.
    Path stitched(const std::vector<Node>& eastern_objects = {}) const {
        game.folder.write(
            "land.world",
            R"({"maps": [{"fileName": "main.tmj", "x": 1000, "y": 0}, {"fileName": "east.tmj", "x": 1080, "y": 32},
                                                      {"fileName": "apart.tmj", "x": 900, "y": 0}]})");
        game.map("east.tmj", {".....", "#....", "....."}, eastern_objects, R"("name": "East")");
        game.map("apart.tmj", field(5, 5), {});
        return game.map("main.tmj", field(5, 5), {point("spawn", "", cell(3, 2))});
    }

    SampleGame game;
};

TEST_F(Maps, ALoneMapWithoutASpawnStartsInItsLargestAreaOfGround) {
    game.make_lone();
    const Player player(game.map("main.tmj", {"..#...#       ", "..#...#       ", "..#...#       "}, {}));
    EXPECT_EQ(player.hero(), cell(4, 1));
}

TEST_F(Maps, OnALoneMapTheHeroNeverStartsInAWallAndForeignObjectsDoNothing) {
    game.make_lone();
    Player player(
        game.map("main.tmj", {"#########", "#########", "#########", "######...", "######...", "######..."},
                 {rectangle("spawn", "Maggot", {}), rectangle("warp", "", {96, 48, 48, 48}, R"("dest_map": "001-1")"),
                  point("item", "", cell(7, 4))}));
    EXPECT_EQ(player.hero(), cell(7, 4));
    EXPECT_EQ(player.hold({Left}, 60).hero().x, 101);
    EXPECT_TRUE(player.world().story().items.entries().empty());
}

TEST_F(Maps, AMapWithNowhereToStandSaysSo) {
    const Path map = game.map("main.tmj", {"##", "##"}, {});
    EXPECT_TRUE(fails_with([&] { Player{map}; }, {"main.tmj", "nowhere for the hero to stand"}));
}

TEST_F(Maps, OnlyOrthogonalMapsArePlayed) {
    const Path map = source_path("tests/cases/good/isometric/map.tmj");
    EXPECT_TRUE(fails_with([&] { Player{map}; }, {"map.tmj", "only orthogonal"}));
}

TEST_F(Maps, AStitchedNeighbourIsWalkedIntoWithNoPauseOrFade) {
    Player player(stitched({point("npc", "hen", cell(3, 2), R"("motion": "wander", "range": 1)")}));
    EXPECT_EQ(player.world().live_maps().size(), 2);
    float last_camera = player.session.camera({64, 64}, {.zoom = 3}).origin.x;
    for (int tick = 1; tick <= 36; ++tick) {
        player.hold({Right}, 1);
        const float shift = player.world().game_map().name == "east.tmj" ? 80 : 0;
        ASSERT_NEAR(player.hero().x + shift, 56 + tick * 4 / 3.0, 0.01);
        ASSERT_EQ(player.world().state.screen.curtain.cover(tick), 0);
        const float camera = player.session.camera({64, 64}, {.zoom = 3}).origin.x + shift;
        ASSERT_NEAR(camera - std::exchange(last_camera, camera), 4 / 3.0, 0.01);
    }
    EXPECT_EQ(player.hero(), cell(1, 0));
    EXPECT_EQ(player.hold({Left}, 36).hero(), cell(3, 2));
    EXPECT_EQ(player.world().game_map().name, "main.tmj");
}

TEST_F(Maps, AWorldsEdgesAndANeighboursWallsBlock) {
    const Path map = stitched();
    EXPECT_EQ(Player(map).hold({Up}, 24).hold({Right}, 60).hero(), Vec2(75, 8));
    EXPECT_EQ(Player(map).hold({Down}, 12).hold({Right}, 60).hero(), Vec2(75, 56));
    EXPECT_EQ(Player(map).hold({Left}, 99).hero().x, 5);
}

TEST_F(Maps, AWorldsPatternsPlaceMapsByTheirNames) {
    game.folder.write(
        "land.world",
        R"({"patterns": [{"regexp": "at_(-?\\d+)_(\\d+)\\.tmj", "multiplierX": 80, "multiplierY": 80}]})");
    game.map("at_-1_0.tmj", field(5, 5), {});
    Player player(game.map("at_0_0.tmj", field(5, 5), {point("spawn", "", cell(0, 2))}));
    EXPECT_EQ(player.hold({Left}, 24).hero(), cell(3, 2));
    EXPECT_EQ(player.world().game_map().name, "at_-1_0.tmj");
}

TEST_F(Maps, ASnapshotIsANewFileWithActorsWhereTheyStand) {
    game.make_lone();
    const Path map = game.map("main.tmj", field(9, 9), {point("npc", "hen", cell(2, 2), R"("motion": "wander")")});
    const std::string before = read_file(map);
    Player player(map);
    player.hold({Right}, 25).wait(200);
    const Path first = save_map_snapshot(player.world());
    EXPECT_NE(save_map_snapshot(player.world()), first);
    EXPECT_EQ(read_file(map), before);

    const Player again(first);
    EXPECT_EQ(again.hero(), player.hero());
    EXPECT_EQ(again.position_of("hen"), player.position_of("hen"));
    EXPECT_NE(again.position_of("hen"), cell(2, 2));
}

} // namespace
} // namespace bramble::test
