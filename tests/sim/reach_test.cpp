// What confirm reaches, and what keeps it from that.

#include "engine/collision/floor.hpp"
#include "tests/sample_game/sample_game.hpp"

#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

using enum Button;

constexpr std::string_view talks = R"("script": "talk.json")";

class Reach : public testing::Test {
protected:
    Reach() { game.script("talk.json", R"({"do": "set", "flag": "reached"})"); }

    /// Whether confirm does anything once the hero has walked right as far as there is room.
    bool is_reached(std::vector<Node> objects, const std::string& row = "........",
                    std::string_view tiles = "[]") const {
        objects.push_back(point("spawn", "", cell(0, 1)));
        game.map("main.tmj", {row, row, row}, objects);
        Player player(game.edit_map("main.tmj", [&](Node& root) {
            root.find("tilesets")
                ->list()
                ->front()
                .node()
                ->set("tiles", json("\"tiles\": " + std::string(tiles))["tiles"]);
        }));
        return player.hold({Right}, 90).press(Confirm).flag("reached") == 1;
    }

    static Node chest() { return point("chest", "", cell(4, 1), talks); }
    static Node fence(float left, float width, std::string_view properties = "") {
        return rectangle("wall", "", {left, 0, width, 48}, properties);
    }

    SampleGame game;
};

TEST_F(Reach, NoKindOfThinWallIsReachedThrough) {
    EXPECT_TRUE(is_reached({chest()}));
    EXPECT_FALSE(is_reached({chest(), fence(56, 8)}));
    EXPECT_FALSE(is_reached({chest(), fence(58, 1)}));
    EXPECT_FALSE(is_reached({chest(), fence(56, 11)}));
    EXPECT_FALSE(is_reached({chest(), rectangle("collision", "", {56, 0, 8, 48})}));
    EXPECT_FALSE(is_reached({chest(), rectangle("scenery", "", {56, 0, 8, 48})}));
    EXPECT_FALSE(is_reached({point("npc", "", {68, 24}, talks), fence(58, 4)}));
    Node line = polyline("", {{64, 0}, {64, 48}});
    line.set("type", "wall");
    EXPECT_FALSE(is_reached({chest(), line}));
    // Every tile of grass has a sliver of wall at its right.
    EXPECT_FALSE(
        is_reached({point("chest", "", cell(1, 1), talks)}, "........",
                   R"([{"id": 0, "objectgroup": {"objects": [{"x": 14, "y": 0, "width": 2, "height": 16}]}}])"));
}

TEST_F(Reach, AWallThatIsNotThereHidesNothing) {
    EXPECT_TRUE(is_reached({chest(), fence(56, 8, R"("when": "built")")}));
    EXPECT_FALSE(is_reached({chest(), fence(56, 8, R"("when": "!built")")}));
}

TEST_F(Reach, WhatIsOnOrInAWallStaysInReach) {
    EXPECT_TRUE(is_reached({chest()}, "....#..."));
    EXPECT_TRUE(is_reached({rectangle("scenery", "", {74, 20, 4, 8}, talks)}, "....##.."));
    EXPECT_TRUE(is_reached({point("npc", "", cell(4, 1), talks)}, "....#..."));
    EXPECT_TRUE(is_reached({chest(), fence(64, 4)}));
    EXPECT_TRUE(is_reached({rectangle("door", "", {58, 16, 32, 16}, talks), fence(56, 8)}));
}

TEST_F(Reach, ACounterIsTalkedAcross) {
    const Node keeper = point("npc", "", cell(5, 1), talks);
    const std::string_view counter =
        R"([{"id": 1, "properties": [{"name": "counter", "type": "bool", "value": true}]}])";
    EXPECT_FALSE(is_reached({keeper}, "....#..."));
    EXPECT_TRUE(is_reached({keeper}, "....#...", counter));
    EXPECT_TRUE(is_reached({keeper}, "..###...", counter));
    EXPECT_FALSE(is_reached({keeper}, ".####...", counter));
    EXPECT_FALSE(is_reached({point("npc", "", cell(6, 1), talks)}, "....#...", counter));
    EXPECT_FALSE(is_reached({keeper, fence(80, 2)}, "....#...", counter));
    EXPECT_TRUE(is_reached({chest(), fence(56, 8, R"("counter": true)")}));
}

class Sight : public testing::Test {
protected:
    void begin() {
        random = {*rc::gen::arbitrary<std::uint64_t>()};
        tile = IVec2(random.between(8, 48), random.between(8, 48)) * subpixels;
        feet = {random.between(1, tile.x), random.between(1, tile.y)};
        box = {random.between(-9999, 9999), random.between(-9999, 9999), random.between(1, 2 * tile.x),
               random.between(1, 2 * tile.y)};
        facing = static_cast<Facing>(random.below(4));
    }

    Random random;
    IVec2 tile{};
    IVec2 feet{};
    IRect box;
    Facing facing = Facing::Down;
};

RC_GTEST_FIXTURE_PROP(Sight, InTheOpenItIsAllThatTheReachOverlaps, ()) {
    begin();
    const std::vector all{points_touching(box, reach_of(box_around({}, feet), facing, tile))};
    RC_ASSERT(points_reaching(box, feet, tile, facing, {}) == all);
}

RC_GTEST_FIXTURE_PROP(Sight, NothingInASealedRoomIsReachedFromOutside, ()) {
    begin();
    const IRect room = box.grown(random.below(2) * random.below(tile.x));
    const IRect outer = room.grown(random.between(1, tile.x));
    const Partitions walls{{IRect::from_edges(outer.x, outer.y, outer.right(), room.y),
                            IRect::from_edges(outer.x, room.bottom(), outer.right(), outer.bottom()),
                            IRect::from_edges(outer.x, room.y, room.x, room.bottom()),
                            IRect::from_edges(room.right(), room.y, outer.right(), room.bottom())}};
    const IRect inside_or_in_a_wall = points_touching(outer, box_around({}, feet));
    for (const IRect& points : points_reaching(box, feet, tile, facing, walls))
        RC_ASSERT(inside_or_in_a_wall.contains(points));
}

} // namespace
} // namespace bramble::test
