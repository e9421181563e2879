#include "engine/collision/conventions.hpp"
#include "engine/collision/tile_obstacles.hpp"
#include "engine/features/features.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

using enum LayerRole;

std::vector<LayerRole> roles_of(const std::vector<std::pair<std::string, Properties>>& layers) {
    Map map;
    std::vector<bool> holds_entities;
    for (const auto& [name, properties] : layers) {
        map.layers.push_back({.name = name, .properties = properties});
        holds_entities.push_back(name == "things");
    }
    return layer_roles(map, holds_entities);
}

TEST(LayerRoles, AllFromTheFirstOverNameOrAfterOurObjectsDrawOverActors) {
    for (const char* const name : {"Over", "Over1", "Above Player", "above_player", "OVER", "AbovePlayer"})
        EXPECT_EQ(roles_of({{"Ground", {}}, {name, {}}, {"Roof", {}}}), (std::vector{Below, Above, Above})) << name;
    for (const char* const name : {"Overworld", "OVERLAY", "CaveOver", "Not above"})
        EXPECT_EQ(roles_of({{name, {}}, {"Roof", {}}}), (std::vector{Below, Below})) << name;
    EXPECT_EQ(roles_of({{"Ground", {}}, {"things", {}}, {"Roof", {}}, {"things", {}}}),
              (std::vector{Below, Sorted, Above, Sorted}));
}

TEST(LayerRoles, PropertiesAndOtherNamesCountForOneLayer) {
    const auto with = [](const char* name, const Value& value) {
        return std::pair<std::string, Properties>{"x", {{name, "", value}}};
    };
    EXPECT_EQ(roles_of({with("above", true),
                        with("ge_alwaysTop", "true"),
                        with("ysort", true),
                        {"Fringe", {}},
                        {"COLLISIONS", {}},
                        {"x", {}},
                        {"Over", {}},
                        with("above", false)}),
              (std::vector{Above, Above, Sorted, Sorted, Unseen, Below, Above, Below}));
}

std::set<std::array<int, 4>> boxes_in(const BoxGrid& grid, const IRect& area) {
    std::set<std::array<int, 4>> boxes;
    grid.for_each_in(
        area, [&](const FixedBox& box) { boxes.insert({box.area.x, box.area.y, box.area.width, box.area.height}); });
    return boxes;
}

/// Tile 1 is free; 2, 3 and 4 block by a property; 5 by a shape in its top-left quarter.
class TileObstacles : public testing::Test {
protected:
    Path map(std::string_view layers, int width) const {
        return game.folder.write(
            "main.tmj", R"({"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "height": 1, "width": )" +
                            std::to_string(width) + R"(,
            "tilesets": [{"firstgid": 1, "name": "t", "image": "tiles.png", "tilewidth": 8, "tileheight": 8, "tiles": [
              {"id": 1, "properties": [{"name": "blocking", "type": "bool", "value": true}]},
              {"id": 2, "properties": [{"name": "collides", "type": "bool", "value": true}]},
              {"id": 3, "properties": [{"name": "ge_collide", "type": "string", "value": "true"}]},
              {"id": 4, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 4, "height": 4}]}}]}], "layers": [)" +
                            std::string(layers) + "]}");
    }

    std::vector<Rect> obstacles(std::string_view layers, int width) const {
        Library library;
        const GameMapRef game_map =
            GameContent(library, game.folder / "game.json", standard_registry()).game_map(map(layers, width));
        std::vector<Rect> found;
        game_map->for_each_obstacle(game_map->bounds, game_map->states({}),
                                    [&](const FixedBox& box) { found.push_back(to_pixels(box.area)); });
        return found;
    }

    SampleGame game;
};

TEST_F(TileObstacles, TilesBlockByPropertyOrByTheirShapesAsFlipped) {
    EXPECT_EQ(
        obstacles(R"({"type": "tilelayer", "name": "x", "width": 6, "height": 1, "data": [1, 2, 3, 4, 5, 3221225477]})",
                  6),
        (std::vector<Rect>{{8, 0, 8, 8}, {16, 0, 8, 8}, {24, 0, 8, 8}, {32, 0, 4, 4}, {44, 4, 4, 4}}));
}

TEST_F(TileObstacles, LayersBlockByNameOrPropertyEvenWhenHidden) {
    const auto layer = [](const std::string& more) {
        return R"({"type": "tilelayer", "width": 3, "height": 1, "visible": false, )" + more + "}";
    };
    const std::string blocking = R"("properties": [{"name": "blocking", "type": "bool", "value": )";
    EXPECT_EQ(obstacles(layer(R"("name": "CoLLisions", "data": [0, 1, 0])"), 3), (std::vector<Rect>{{8, 0, 8, 8}}));
    EXPECT_EQ(obstacles(layer(R"("data": [1, 0, 0], )" + blocking + "true}]"), 3), (std::vector<Rect>{{0, 0, 8, 8}}));
    EXPECT_EQ(obstacles(layer(R"("data": [2, 5, 0], )" + blocking + "false}]"), 3), std::vector<Rect>{});
}

TEST_F(TileObstacles, OtherGamesObjectsBlockByTypeOrLayer) {
    EXPECT_EQ(
        obstacles(
            R"({"type": "objectgroup", "name": "Collision", "objects": [{"x": 1, "y": 1, "width": 2, "height": 3}]})",
            3),
        (std::vector<Rect>{{1, 1, 2, 3}}));
    EXPECT_EQ(
        obstacles(R"({"type": "objectgroup", "objects": [{"type": "Collision", "x": 1, "y": 1, "width": 2, "height": 3},
                                                               {"type": "event", "x": 9, "y": 1, "width": 2, "height": 3}]})",
                  3),
        (std::vector<Rect>{{1, 1, 2, 3}}));
}

RC_GTEST_FIXTURE_PROP(TileObstacles, AfterAnEditAreWhatTheyWouldBeAfresh, ()) {
    Library library;
    Map compiled =
        *library.get<Map>(map(R"({"type": "tilelayer", "width": 1, "height": 1, "offsetx": 5, "data": [0]})", 1));
    compiled.cells = {0, 0, 70, 40};
    BoxGrid grid = tile_obstacles(compiled);
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    for (int edit = 0; edit < 6; ++edit) {
        const Map before = compiled;
        compiled.layers[0].cells.set({random.between(29, 34), random.between(30, 33)}, random.below(6));
        grid = tile_obstacles(compiled, before, grid);
        RC_ASSERT(boxes_in(grid, play_bounds(compiled)) == boxes_in(tile_obstacles(compiled), play_bounds(compiled)));
    }
}

RC_GTEST_PROP(BoxGrid, FindsJustTheBoxesThatOverlap, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    const IRect bounds{-300, -200, 900, 700};
    const auto any_box = [&] {
        return IRect{random.between(-300, 500), random.between(-200, 400), random.between(1, 100),
                     random.between(1, 100)};
    };
    std::vector<FixedBox> boxes(30);
    for (FixedBox& box : boxes)
        box.area = any_box();
    BoxGrid grid(bounds, {random.between(3, 20), random.between(3, 20)});
    grid.fill(boxes);
    const IRect area = any_box();
    std::set<std::array<int, 4>> expected;
    for (const auto& [box, entity] : boxes)
        if (box.overlaps(area))
            expected.insert({box.x, box.y, box.width, box.height});
    RC_ASSERT(boxes_in(grid, area) == expected);
}

} // namespace
} // namespace bramble::test
