// Resizing in a world, copying, and fields that mean something of their own while absent.

#include "editor/commands/story/warps.hpp"
#include "engine/content/maps/map_world.hpp"
#include "engine/features/features.hpp"
#include "engine/story/game_content.hpp"
#include "tests/app/story_game.hpp"

namespace bramble::test {
namespace {

using MapEdits = OnTwoMaps;

TEST_F(MapEdits, AResizeSaysWhatItDoesToTheWorldAndSavesWithIt) {
    const Path world =
        folder.write("maps.world", R"({"maps": [{"fileName": "town.tmj"}, {"fileName": "cave.tmj", "x": 192}]})");
    const auto cave_after_saving = [&] {
        user.press('S', ctrl);
        Library library;
        return neighbours_of(library, {world}, town).at(0).offset;
    };
    user.choose({"Menus/Map", "Map/Resize..."});
    user.fill("Size x", "14");
    user.fill("Size y", "15");
    EXPECT_TRUE(user.shows("overlap cave.tmj"));
    user.click("Bottom right");
    EXPECT_FALSE(user.shows("overlap"));
    EXPECT_TRUE(user.shows("In maps.world"));
    user.click("Resize");
    EXPECT_EQ(cave_after_saving(), IVec2(224, 80));
    EXPECT_TRUE(user.shows("32, 80 pixels"));
    EXPECT_FALSE(user.has("Inspector > origin_x"));
    user.press('Z', ctrl);
    EXPECT_EQ(cave_after_saving(), IVec2(192, 0));
}

TEST_F(MapEdits, APastedPatrolWalksThePastedRoute) {
    place("NPC", {2, 2});
    user.fill("Inspector > Name", "Guard");
    user.click("Inspector > Draw a route");
    user.double_click(user.at_cell({5, 2}));
    user.drag(user.at_cell({0, 0}), user.at_cell({7, 4}));
    user.press('C', ctrl);
    user.move(user.at_cell({6, 8}));
    user.press('V', ctrl);
    save_all();
    Library library;
    const GameMapRef game_map = GameContent(library, game, standard_registry()).game_map(town);
    ASSERT_EQ(game_map->entities.size(), 2U);
    EXPECT_EQ(game_map->entities[1].name, "Guard 2");
    EXPECT_NE(game_map->entities[1].look.position, game_map->entities[0].look.position);
    for (const Entity& guard : game_map->entities)
        EXPECT_EQ(guard.actor.route.at(0), guard.look.position);
}

TEST_F(MapEdits, ALayersBlockingShowsItsThreeStates) {
    const auto after = [&](std::string_view state) {
        user.choose({"Inspector > Blocking", state});
        return property(saved_map(town).layer("Ground").properties, "blocking");
    };
    EXPECT_EQ(after("Automatic: by tileset"), Value());
    EXPECT_EQ(after("Every tile"), true);
    EXPECT_EQ(after("No tile"), false);
    EXPECT_EQ(after("Automatic"), Value());
    user.choose({"Inspector > In play", "Above actors"});
    EXPECT_FALSE(user.has("Inspector > Properties > above"));
}

TEST_F(MapEdits, AnObjectsBlockingAndASpawnsFacingCanBeUnsetAgain) {
    const auto properties = [&] { return saved_map(town).objects().front().properties; };
    place("Spawn", {2, 2});
    user.choose({"Inspector > Facing", "down", "Inspector > Blocking", "Automatic: does not", "Inspector > Blocking",
                 "Blocks"});
    EXPECT_EQ(properties(), (Properties{{"blocking", "bool", true}, {"facing", "string", "down"}}));
    user.choose({"Inspector > Facing", "not set", "Inspector > Blocking", "Automatic"});
    EXPECT_EQ(properties(), Properties());
}

TEST_F(OnSample, ATilesBlockingCanBeLeftToItsShapesAgain) {
    user.click("Edit the tileset");
    user.click(at_tile({7, 0}));
    const auto after = [&](std::string_view state) {
        user.choose({"Form > Blocking", state});
        return property(saved().tileset().tile(7)->properties, "blocking");
    };
    EXPECT_EQ(after("Never blocks"), false);
    EXPECT_EQ(after("Blocks"), true);
    EXPECT_EQ(after("Automatic"), Value());
}

TEST_F(MapEdits, AFadeIsTimedInSeconds) {
    drop(folder.write("dusk.json", R"({"format": 1, "steps": [{"do": "fade"}]})"));
    user.click("step 1 > Fade");
    user.fill("Step > Seconds", "0.25");
    EXPECT_EQ(saved_file("dusk.json")["steps"].as_list().front()["seconds"], 0.25);
}

/// The game that a new author starts with.
class Starter : public testing::Test {
protected:
    Starter() {
        user.click("Start > New game");
        user.fill("Folder", folder / "game");
        user.click("Create");
    }

    OwnPlaces places;
    ScratchFolder folder;
    Driver user;
};

TEST_F(Starter, TheCottagesDoorIsNotBlockedButItsRoofIs) {
    const auto report = [&](IVec2 from, IVec2 to, bool way_back) {
        const editor::DocumentId map = user.editor().workspace.active;
        editor::make_warp(user.editor(), {map, IRect::at(from, {1, 1})}, {map, IRect::at(to, {1, 1})}, way_back);
        return user.editor().status;
    };
    EXPECT_EQ(report({9, 7}, {17, 13}, true), "Made a warp, and the way back");
    EXPECT_EQ(report({17, 13}, {9, 7}, true), "Made a warp, and the way back");
    EXPECT_EQ(report({17, 13}, {9, 7}, false), "Made a one-way warp");
    EXPECT_NE(report({9, 6}, {17, 13}, true).find("blocks"), std::string::npos);
}

TEST_F(Starter, ANewMapGetsOnlyTheTilesetsOfItsModelsGrid) {
    user.press('N', ctrl);
    user.type("small\n");
    EXPECT_EQ(user.editor().compiled_map()->tilesets.size(), 4U);
    user.send({DropEvent{{folder.write("game/maps/large.tmj", R"({"type": "map", "orientation": "orthogonal",
        "width": 4, "height": 4, "tilewidth": 32, "tileheight": 32, "layers": []})")}}});
    user.press('N', ctrl);
    user.type("larger\n");
    EXPECT_EQ(user.editor().map()->title(), "larger.tmj");
    EXPECT_EQ(user.editor().compiled_map()->tile_size, IVec2(32));
    EXPECT_TRUE(user.editor().compiled_map()->tilesets.empty());
}

TEST_F(OnSample, ANewLoneMapHasTheTileSizeOfTheOneInFront) {
    user.send({DropEvent{{folder.write("large.tmj", R"({"type": "map", "orientation": "orthogonal",
        "width": 4, "height": 4, "tilewidth": 32, "tileheight": 32, "layers": []})")}}});
    user.press('N', ctrl);
    user.click("Create");
    EXPECT_TRUE(user.editor().map()->untitled());
    EXPECT_EQ(user.editor().compiled_map()->tile_size, IVec2(32));
    EXPECT_TRUE(user.editor().compiled_map()->tilesets.empty());
}

} // namespace
} // namespace bramble::test
