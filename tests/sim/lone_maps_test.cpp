// Other games' maps, played as they are.

#include "engine/core/files/files.hpp"
#include "engine/features/make_rules.hpp"
#include "tests/sample_game/sample_game.hpp"

#include <gtest/gtest.h>

namespace bramble::test {
namespace {

constexpr int collision_layer = 1;
constexpr int object_layer = 2;

class LoneMaps : public testing::Test {
protected:
    Path with_layer_named(int layer, std::string_view name) const {
        return game.edit_map("main.tmj",
                             [&](Node& root) { (*root.find("layers")->list())[layer].node()->set("name", name); });
    }

    bool stops_the_hero(const Path& map) const { return Player(map).hold({Button::Right}, 90).hero().x < 64; }

    bool objects_block(std::string_view layer, std::string_view type = "", std::string_view name = "") const {
        game.map("main.tmj", field(8, 1), {point("spawn", "", cell(0, 0)), rectangle(type, name, {64, 0, 16, 16})});
        return stops_the_hero(with_layer_named(object_layer, layer));
    }

    bool tiles_block(std::string_view layer) const {
        game.map("main.tmj", {"....#..."}, {point("spawn", "", cell(0, 0))});
        return stops_the_hero(with_layer_named(collision_layer, layer));
    }

    /// With the tile of `.` in another colour, and `#` as land that does not block.
    Vec2 start_among(Color color, const std::vector<std::string>& rows) const {
        Image sheet{{32, 16}};
        for_each_cell({0, 0, 32, 16},
                      [&](IVec2 at) { sheet.pixels.push_back(at.x < 16 ? color : Color{210, 190, 120}); });
        game.folder.write("tiles.png", encode_png(sheet));
        game.map("main.tmj", rows, {});
        return Player(with_layer_named(collision_layer, "Decor")).hero();
    }

    SampleGame game;
};

TEST_F(LoneMaps, TheHeroStartsUnderNoRoof) {
    game.make_lone();
    const auto start_with = [&](const std::vector<Node>& objects) {
        game.map("main.tmj", std::vector<std::string>(5, "...########."), objects);
        return Player(with_layer_named(collision_layer, "Over")).hero();
    };
    EXPECT_LT(start_with({}).x, 48);
    EXPECT_LT(start_with({rectangle("spawn", "Maggots", {64, 16, 32, 32})}).x, 48);
    EXPECT_EQ(start_with({point("spawn", "", cell(5, 2))}), cell(5, 2));
}

TEST_F(LoneMaps, OtherGamesNamesForWallsBlock) {
    game.make_lone();
    for (const char* const layer : {"boundaries", "collision_A", "Map Colliders", "Walls", "obstacles 2"})
        EXPECT_TRUE(objects_block(layer)) << layer;
    EXPECT_TRUE(objects_block("Objects", "", "blocker"));
    EXPECT_TRUE(objects_block("Objects", "Solid"));
    for (const char* const layer : {"camera boundaries", "no collision", "Objects"})
        EXPECT_FALSE(objects_block(layer)) << layer;
    EXPECT_FALSE(objects_block("Objects", "sign", "wall"));
    EXPECT_TRUE(tiles_block("collisionLayer1"));
    EXPECT_TRUE(tiles_block("Blocked"));
    EXPECT_FALSE(tiles_block("Walls"));
}

TEST_F(LoneMaps, InAGameThoseNamesAreTheAuthorsOwn) {
    EXPECT_TRUE(objects_block("Collisions"));
    EXPECT_FALSE(objects_block("boundaries"));
    EXPECT_FALSE(objects_block("Objects", "", "blocker"));
    EXPECT_FALSE(tiles_block("collision_A"));
}

TEST_F(LoneMaps, OneWithoutWallsSaysSo) {
    game.make_lone();
    const auto warnings = [&](const std::vector<std::string>& rows, const std::vector<Node>& objects) {
        Library library;
        const Path map = game.map("main.tmj", rows, objects);
        return load_for_play(*make_rules(library, map).content, map);
    };
    const std::vector<Error> open = warnings(field(4, 4), {point("npc", "", cell(1, 1), R"("dialogue": "Hi")")});
    ASSERT_EQ(open.size(), 1);
    EXPECT_TRUE(open.front().cause().starts_with("it has no walls"));
    EXPECT_TRUE(warnings({"..#"}, {}).empty());
    EXPECT_TRUE(warnings(field(4, 4), {rock({2, 2})}).empty());
}

TEST_F(LoneMaps, TheHeroStartsOnLandRatherThanInTheDarkOrTheSea) {
    game.make_lone();
    std::vector<std::string> rows = field(15, 9);
    for (int y = 0; y < 3; ++y)
        rows[y].replace(0, 3, "###");
    EXPECT_EQ(start_among({0, 0, 0}, rows), cell(1, 1));
    EXPECT_EQ(start_among({80, 100, 210}, rows), cell(1, 1));
    EXPECT_EQ(start_among({60, 150, 70}, rows), cell(7, 4));
    // A speck is no shore.
    rows = field(15, 9);
    rows[0][0] = '#';
    EXPECT_EQ(start_among({80, 100, 210}, rows), cell(7, 4));
}

} // namespace
} // namespace bramble::test
