#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

namespace bramble::test {
namespace {

using enum Button;

class Motions : public testing::Test {
protected:
    SampleGame game;
};

TEST_F(Motions, AWandererStrollsAndRestsWithinItsRange) {
    Player player(game.map(
        "main.tmj", field(30, 30),
        {point("spawn", "", cell(0, 0)), point("npc", "hen", cell(15, 15), R"("motion": "wander", "range": 2)")}));
    int walking = 0;
    float farthest = 0;
    for (int tick = 0; tick < 6000; ++tick) {
        walking += player.wait(1).npc("hen").walking ? 1 : 0;
        const Vec2 strayed = player.position_of("hen") - cell(15, 15);
        farthest = std::max({farthest, std::abs(strayed.x), std::abs(strayed.y)});
    }
    EXPECT_GT(walking, 1500);
    EXPECT_LT(walking, 4500);
    EXPECT_GT(farthest, 24);
    EXPECT_LE(farthest, 32);
}

TEST_F(Motions, APatrolWalksItsLineToAndFro) {
    Player player(game.map("main.tmj", field(9, 9),
                           {polyline("beat", {cell(1, 1), cell(6, 1), cell(6, 6)}), point("spawn", "", cell(0, 8)),
                            point("npc", "guard", cell(1, 1), R"("motion": "patrol", "route": "beat", "speed": 5)")}));
    for (const Vec2 corner : {cell(6, 1), cell(6, 6), cell(6, 1), cell(1, 1), cell(6, 1)})
        EXPECT_EQ(player.wait(60).position_of("guard"), corner);
}

TEST_F(Motions, APatrolGoesRoundAPolygonThatAnObjectPropertyNames) {
    Player player(game.map("main.tmj", field(9, 9),
                           {polyline("", {cell(1, 1), cell(6, 1), cell(6, 6), cell(1, 6)}, "polygon"),
                            point("spawn", "", cell(0, 8)),
                            point("npc", "guard", cell(1, 1), R"("motion": "patrol", "route": 1, "speed": 5)")}));
    for (const Vec2 corner : {cell(6, 1), cell(6, 6), cell(1, 6), cell(1, 1), cell(6, 1)})
        EXPECT_EQ(player.wait(60).position_of("guard"), corner);
}

TEST_F(Motions, APatrolStepsRoundTheHeroOrTurnsBack) {
    const std::vector<Node> objects{polyline("beat", {cell(0, 1), cell(8, 1)}), point("spawn", "", cell(4, 1)),
                                    point("npc", "guard", cell(0, 1), R"("motion": "patrol", "route": "beat")")};
    const auto span_walked = [&](const std::vector<std::string>& rows) {
        Player player(game.map("main.tmj", rows, objects));
        player.wait(120);
        std::pair<float, float> span{999, 0};
        for (int tick = 0; tick < 900; ++tick)
            span = {std::min(span.first, player.wait(1).position_of("guard").x),
                    std::max(span.second, player.position_of("guard").x)};
        return span;
    };
    EXPECT_EQ(span_walked(field(9, 3)), std::pair(8.0F, 136.0F));
    EXPECT_EQ(span_walked({"#########", ".........", "#########"}).first, 8);
}

TEST_F(Motions, AFollowerFindsItsWayRoundAWall) {
    Player player(game.map(
        "main.tmj", {"............", ".##########.", ".#........#.", ".#........#.", ".#........#.", "............"},
        {point("spawn", "", cell(5, 0)), point("npc", "dog", cell(5, 2), R"("motion": "follow")")}));
    player.wait(400);
    EXPECT_LT(player.position_of("dog").y, 16);
    EXPECT_LE(std::abs(player.position_of("dog").x - player.hero().x), 24);
    EXPECT_FALSE(player.npc("dog").walking);
}

TEST_F(Motions, NeitherAFollowerNorAPatrolTrapsTheHero) {
    for (const char* const motion : {R"("motion": "follow")", R"("motion": "patrol", "route": "beat")"}) {
        Player player(game.map("main.tmj", {"#########", ".........", "#########"},
                               {polyline("beat", {cell(1, 1), cell(2, 1)}), point("spawn", "", cell(0, 1)),
                                point("npc", "in the way", cell(2, 1), motion)}));
        EXPECT_EQ(player.hold({Right}, 400).hero().x, 139) << motion;
    }
}

TEST_F(Motions, AnNpcStopsAndFacesTheHeroToTalk) {
    Player player(
        game.map("main.tmj", field(20, 3),
                 {polyline("beat", {cell(2, 1), cell(19, 1)}), point("spawn", "", cell(1, 1), R"("facing": "right")"),
                  point("npc", "Ada", cell(2, 1), R"("motion": "patrol", "route": "beat", "dialogue": "Hello")")}));
    const Vec2 stopped = player.press(Confirm).position_of("Ada");
    EXPECT_EQ(player.wait(100).position_of("Ada"), stopped);
    EXPECT_EQ(player.npc("Ada").facing, Facing::Left);
    EXPECT_EQ(player.world().prompt()->speaker, "Ada");
    EXPECT_GT(player.read_on().wait(30).position_of("Ada").x, stopped.x + 16);
}

} // namespace
} // namespace bramble::test
