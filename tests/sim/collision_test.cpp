#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

using enum Button;

class Collision : public testing::Test {
protected:
    Path map(const std::vector<std::string>& rows, Vec2 start, std::vector<Node> objects = {}) const {
        objects.push_back(point("spawn", "start", start));
        return game.map("main.tmj", rows, objects);
    }

    SampleGame game;
};

TEST_F(Collision, TheHeroWalksFiveTilesASecondAndNoFasterOnADiagonal) {
    Player player(map(field(30, 30), cell(2, 2)));
    EXPECT_EQ(player.hold({Right}, 60).hero(), cell(7, 2));
    const Vec2 moved = player.hold({Right, Down}, 60).hero() - cell(7, 2);
    EXPECT_NEAR(std::hypot(moved.x, moved.y), 80, 0.2);
    EXPECT_NEAR(moved.x, moved.y, 0.001);
    const float before = player.hero().x;
    EXPECT_NEAR(player.hold({Right, Button::Run}, 60).hero().x - before, 128, 0.01);
}

TEST_F(Collision, AnActorKeepsItsFacingWhenItStops) {
    Player player(map(field(9, 9), cell(4, 4)));
    for (const auto& [button, facing] :
         {std::pair{Left, Facing::Left}, {Up, Facing::Up}, {Right, Facing::Right}, {Down, Facing::Down}}) {
        EXPECT_TRUE(player.hold({button}, 3).world().hero().walking);
        EXPECT_FALSE(player.wait(5).world().hero().walking);
        EXPECT_EQ(player.world().hero().facing, facing);
    }
}

TEST_F(Collision, TheMapsEdgeBlocks) {
    Player player(map(field(4, 4), cell(1, 1)));
    EXPECT_EQ(player.hold({Left, Up}, 99).hero(), Vec2(5, 3));
    EXPECT_EQ(player.hold({Right, Down}, 99).hero(), Vec2(59, 61));
}

TEST_F(Collision, ActorsOnExactlyTheSameYDoNotPassThroughEachOther) {
    Player player(map(field(9, 3), cell(1, 1), {point("npc", "guard", cell(5, 1))}));
    EXPECT_EQ(player.hold({Right}, 300).hero(), cell(5, 1) - Vec2(10, 0));
}

TEST_F(Collision, BoxesThatWouldCrossWithNoCornerInsideDoNot) {
    // The feet are wider than the post, and the post is taller than the feet.
    game.settings(R"("hero": {"speed": 45})");
    Player player(map(field(9, 9), {8, 72}, {rectangle("wall", "", {66, 20, 2, 100})}));
    EXPECT_EQ(player.hold({Right}, 30).hero(), Vec2(61, 72));
}

TEST_F(Collision, ANonBlockingObjectHidesNoBlockingOneBehindIt) {
    Player player(map(field(9, 3), cell(1, 1),
                      {rock({4, 1}, R"("blocking": false)"), rock({5, 1}, R"("blocking": false)"), rock({5, 1})}));
    EXPECT_EQ(player.hold({Right}, 200).hero().x, 5 * 16 - 5);
}

TEST_F(Collision, ANonBlockingActorIsWalkedThrough) {
    Player player(map(field(9, 3), cell(1, 1), {point("npc", "ghost", cell(3, 1), R"("blocking": false)")}));
    EXPECT_EQ(player.hold({Right}, 60).hero(), cell(6, 1));
}

TEST_F(Collision, NobodySlipsBetweenNeighbouringRocks) {
    for (const bool row : {true, false}) {
        std::vector<Node> rocks(5);
        for (int i = 0; i < 5; ++i)
            rocks[i] = i % 2 == 0 ? rock(row ? IVec2(i, 2) : IVec2(2, i))
                                  : point("scenery", "", row ? cell(i, 2) : cell(2, i));
        Player player(map(field(5, 5), cell(0, 0), rocks));
        for (int nudge = 0; nudge < 60; ++nudge) {
            player.hold({row ? Down : Right}, 20).hold({row ? Right : Down}, 1);
            ASSERT_LE(row ? player.hero().y : player.hero().x, row ? 29 : 27);
        }
    }
}

TEST_F(Collision, ACellStopsBlockingWhenItsOccupantOpensOrLeaves) {
    game.script("leave.json", R"({"do": "set", "flag": "gone"})");
    Player player(map(
        {"#########", ".........", "#########"}, cell(0, 1),
        {point("door", "", cell(2, 1)), point("npc", "", cell(5, 1), R"("when": "!gone", "script": "leave.json")")}));
    EXPECT_EQ(player.hold({Right}, 99).hero().x, 27);
    EXPECT_EQ(player.use(Right).hold({Right}, 99).hero().x, 78);
    EXPECT_EQ(player.use(Right).hold({Right}, 99).hero().x, 139);
}

TEST_F(Collision, NobodyCatchesOnTheJoinsOfAFlatWall) {
    Player player(map({"############", "............", "............"}, {8, 19}));
    float x = player.hold({Up, Right}, 1).hero().x;
    const float step = x - 8;
    for (int tick = 0; tick < 150; ++tick) {
        ASSERT_NEAR(player.hold({Up, Right}, 1).hero().x - x, step, 0.001);
        x = player.hero().x;
    }
    EXPECT_GT(step, 0.9);
    EXPECT_EQ(player.hero().y, 19);
}

TEST_F(Collision, TheHeroIsEasedRoundACornerButNotAlongAWall) {
    const std::vector<std::string> doorway{"...#...", ".......", "...#..."};
    EXPECT_EQ(Player(map(doorway, {8, 16})).hold({Right}, 200).hero(), Vec2(107, 19));
    EXPECT_EQ(Player(map(doorway, {8, 8})).hold({Right}, 200).hero(), Vec2(43, 8));
}

TEST_F(Collision, OneWhoStartsOverlappingCanWalkOut) {
    Player player(map(field(9, 3), cell(3, 1), {point("npc", "twin", cell(3, 1))}));
    EXPECT_EQ(player.hold({Left}, 24).hero(), cell(1, 1));

    game.script("bury.json", R"({"do": "set", "flag": "buried"})");
    Player buried(map(field(9, 3), cell(3, 1),
                      {rectangle("trigger", "", {0, 0, 144, 48}, R"("script": "bury.json")"),
                       rock({3, 1}, R"("when": "buried")"), rock({4, 1}, R"("when": "buried")")}));
    EXPECT_EQ(buried.wait(2).flag("buried"), 1);
    EXPECT_EQ(buried.hold({Right}, 36).hero(), cell(6, 1));
    EXPECT_EQ(buried.hold({Left}, 99).hero().x, 85);
}

TEST_F(Collision, AGateThatShutsOnTheHeroIsNoWayThroughTheWallsBesideIt) {
    game.script("shut.json", R"({"do": "set", "flag": "shut"})");
    Player player(map({".....", "#####", ".....", "#####"}, cell(2, 2),
                      {point("trigger", "", cell(2, 2), R"("script": "shut.json")"),
                       point("wall", "", cell(2, 2), R"("when": "shut")")}));
    EXPECT_EQ(player.wait(2).hold({Up}, 60).hero(), Vec2(40, 35));
    EXPECT_EQ(player.hold({Right}, 60).hero().x, 75);
}

TEST_F(Collision, PolygonsEllipsesAndLinesBlockByTheirShape) {
    Node slope = polyline("", {{64, 0}, {128, 0}, {128, 64}}, "polygon");
    Node fence = polyline("", {{0, 96}, {128, 96}});
    Node pond = rectangle("wall", "", {0, 0, 32, 64});
    slope.set("type", "wall");
    fence.set("type", "collision");
    pond.set("ellipse", true);
    const Path path = map(field(8, 8), {56, 32}, {slope, fence, pond});
    EXPECT_NEAR(Player(path).hold({Down}, 99).hero().y, 92.5, 0.01);
    EXPECT_NEAR(Player(path).hold({Left}, 14).hero().x, 37.3, 0.5);
    // It slides down the slope rather than through it.
    Player player(path);
    player.hold({Right}, 50);
    EXPECT_GT(player.hero().y, 40);
    EXPECT_LE(player.hero().x + 5 - 64, player.hero().y - 3 + 1);
}

TEST_F(Collision, PlacingSomethingOutsideTheMapIsAClearError) {
    const Path path = map(field(4, 4), cell(1, 1), {point("npc", "Lost", {200, 8})});
    EXPECT_TRUE(fails_with([&] { Player{path}; },
                           {"main.tmj", "npc \"Lost\" (object 1)", "outside the map", "200,8", "64x64"}));
    game.make_lone();
    EXPECT_TRUE(fails_with([&] { Player{path}; }, {"outside the map"}));
}

RC_GTEST_FIXTURE_PROP(Collision, NobodyTunnelsOrEndsInsideAnythingAtAnySpeed, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    const int speed = 1 << random.below(14);
    // A thin fence parts the map; everyone starts on its left.
    std::vector<Node> objects{rectangle("wall", "", {160, 0, 0.25, 160})};
    std::vector<std::string> rows = field(14, 10);
    for_each_cell({0, 1, 10, 9}, [&](IVec2 at) {
        const int roll = random.below(10);
        if (roll < 2)
            rows[at.y][at.x] = '#';
        else if (roll == 2)
            objects.push_back(point("npc", "", cell(at.x, at.y),
                                    R"("motion": "wander", "range": 0, "speed": )" + std::to_string(speed)));
    });
    game.settings(R"("hero": {"speed": )" + std::to_string(speed) + "}");
    Player player(map(rows, cell(0, 0), objects), random.next());
    // Wanderers let a hero through who keeps pushing.
    bool has_pushed = false;
    for (int turn = 0; turn < 25; ++turn) {
        const Buttons held = Buttons::towards({random.between(-1, 1), random.between(-1, 1)});
        for (int ticks = random.between(1, 12); ticks > 0; --ticks) {
            has_pushed = has_pushed || player.world().hero().stuck >= 30;
            player.hold(held, 1);
        }
        const LiveMap& live_map = player.world().live_maps().front();
        for (const Actor& actor : live_map.actors) {
            RC_ASSERT(IRect({0, 0, 160 * subpixels, 160 * subpixels}).contains(actor.box()));
            for_each_cell(cells_under(actor.box(), IVec2(16 * subpixels)),
                          [&](IVec2 at) { RC_ASSERT(rows[at.y][at.x] != '#'); });
            for (const Actor* other = &live_map.actors[has_pushed ? 1 : 0]; other < &actor; ++other)
                RC_ASSERT(!other->box().overlaps(actor.box()));
        }
    }
}

} // namespace
} // namespace bramble::test
