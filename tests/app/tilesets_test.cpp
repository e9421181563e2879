#include "editor/commands/tilesets/terrains.hpp"
#include "engine/collision/conventions.hpp"
#include "tests/app/on_sample.hpp"

namespace bramble::test {
namespace {

class Tilesets : public OnSample {
protected:
    void edit(std::string_view mode) { user.choose({"Edit the tileset", "Tileset editor/" + std::string(mode)}); }
};

TEST_F(Tilesets, OneIsCutFromAPictureWithALiveGrid) {
    folder.write("more [1].png", sample_sheet({4, 4}));
    user.click("Tiles > New tileset from a picture...");
    user.double_click(user.area_of("more [1].png").centre());
    EXPECT_TRUE(user.shows("4 × 4 tiles"));
    user.fill("Tile size x", "8");
    user.fill("Margin", "1");
    user.fill("Spacing", "2");
    EXPECT_TRUE(user.shows("6 × 3 tiles"));
    user.click(user.area_of("Dialog > Sheet").position() + 3.0F);
    user.press(Key::Enter);
    user.click(user.on_sheet({1.5F, 0.5F}, 6));
    click_cell({0, 0});

    const SavedMap map = saved();
    const Value& added = map.root["tilesets"].as_list().at(1);
    EXPECT_EQ(added["image"], "more [1].png");
    EXPECT_EQ(added["margin"], 1);
    EXPECT_EQ(added["spacing"], 2);
    EXPECT_EQ(added["transparentcolor"], format_color(sample_color(0)));
    EXPECT_EQ(map.at({0, 0}), 66U);
}

TEST_F(Tilesets, ATileIsNamedAndTyped) {
    edit("Tiles");
    user.click(at_tile({2, 0}));
    user.fill("Form/Name", "Bush");
    user.choose({"Choose Type", "scenery"});
    user.fill("Probability", "0.25");
    const Tile tile = *saved().tileset().tile(2);
    EXPECT_EQ(property(tile.properties, "name"), "Bush");
    EXPECT_EQ(tile.type, "scenery");
    EXPECT_EQ(tile.probability, 0.25F);
    user.choose({"Tabs/map.tmj", "Tabs/Place"});
    EXPECT_TRUE(user.has("Place > Bush"));
}

TEST_F(Tilesets, ADragPaintsWhichTilesBlockAsOneStep) {
    const auto blocking = [&] {
        const SavedMap map = saved();
        return std::ranges::count_if(map.tileset().tiles,
                                     [](const Tile& tile) { return says_blocking(tile.properties).value_or(false); });
    };
    edit("Blocking");
    user.drag(at_tile({0, 1}), at_tile({5, 1}));
    EXPECT_EQ(blocking(), 6);
    user.drag(at_tile({4, 1}), at_tile({7, 1}));
    EXPECT_EQ(blocking(), 4);
    user.press('Z', ctrl);
    EXPECT_EQ(blocking(), 6);
}

TEST_F(Tilesets, CollisionBoxesAreDrawnMovedAndRemoved) {
    edit("Collision");
    user.click(at_tile({3, 0}));
    const Vec2 centre = user.area_of("Form/Tile").centre();
    const float pixel = 14;
    user.drag(centre - Vec2(4, 0) * pixel, centre + Vec2(4, 6) * pixel);
    EXPECT_EQ(saved().tileset().tile(3)->collision, (std::vector<Shape>{{.position = {4, 8}, .size = {8, 6}}}));
    user.drag(centre + Vec2(0, 2) * pixel, centre + Vec2(2, 1) * pixel);
    user.fill("Size y", "3");
    EXPECT_EQ(saved().tileset().tile(3)->collision, (std::vector<Shape>{{.position = {6, 7}, .size = {8, 3}}}));
    user.click("Remove box");
    EXPECT_TRUE(saved().tileset().tile(3)->collision.empty());
}

TEST_F(Tilesets, AnAnimationIsBuiltFromClicks) {
    edit("Animation");
    user.click(at_tile({1, 0}));
    user.click("Add frames");
    for (const int x : {1, 2, 3})
        user.click(at_tile({x, 0}));
    user.fill("Frame 3/Milliseconds", "50");
    user.choose({"Frame 3/Earlier", "Frame 1/Remove"});
    EXPECT_EQ(saved().tileset().tile(1)->animation, (std::vector<TileFrame>{{3, 50}, {2, 200}}));
}

TEST_F(Tilesets, TerrainsAreMarkedOnTheSheet) {
    edit("Terrain");
    user.choose({"New set", "Edges: roads and fences", "Add terrain"});
    user.fill("Terrain name", "Road");
    user.drag(user.on_sheet({0.1F, 0.5F}, sample_columns), user.on_sheet({1.2F, 0.5F}, sample_columns));
    const WangSet set = saved().tileset().wang_sets.at(1);
    EXPECT_EQ(set.kind, WangKind::Edge);
    EXPECT_EQ(set.colors.at(1).name, "Road");
    ASSERT_EQ(set.tiles.size(), 2U);
    EXPECT_EQ(set.tiles[0].colors, (WangId{0, 0, 2, 0, 0, 0, 2, 0}));
    EXPECT_EQ(set.tiles[1].colors, (WangId{0, 0, 0, 0, 0, 0, 2, 0}));
}

TEST_F(Tilesets, OneClickMakesATerrainFromEachAutotileLayout) {
    user.send({DropEvent{{folder.write("wide.png", sample_sheet({12, 6}))}}});
    user.press(Key::Enter);
    for (const editor::AutotileLayout& layout : editor::autotile_layouts()) {
        user.choose({"Tabs/Tiles", "Tiles/Tileset", "wide"});
        user.command("autotile");
        user.fill("Dialog > Name", layout.name);
        user.choose({"Layout", "Popup > " + std::string(layout.name)});
        user.click(user.on_sheet({0.5F, 0.5F}, 12));
        click_cell({5, 5});

        const SavedMap map = saved();
        const PlacedTile painted = map.map->tile(map.at({5, 5}));
        ASSERT_TRUE(painted.tile) << layout.name;
        EXPECT_EQ(painted.tileset->wang_sets.back().name, layout.name);
        user.press('Z', ctrl);
    }
}

TEST_F(Tilesets, ABlockOfTilesBecomesAProp) {
    user.drag(at_tile({0, 4}), at_tile({1, 6}));
    user.choose({"Tiles/More", "Make a prop from the picked tiles..."});
    user.type("Oak\n");
    EXPECT_TRUE(user.has("Place > Oak"));
    click_cell({5, 5});
    const SavedMap map = saved();
    const MapObject& oak = map.objects().front();
    EXPECT_EQ(oak.type, "scenery");
    EXPECT_EQ(oak.bounds.size(), Vec2(32, 48));
    EXPECT_FALSE(oak.tile.tile->collision.empty());
}

TEST_F(Tilesets, APictureThatChangesOnDiskIsReloaded) {
    user.click(at_tile({0, 1}));
    click_cell({1, 1});
    user.move({0, 0});
    user.wait();
    const Color before = user.screenshot().at(IVec2(user.at_cell({1, 1})));
    folder.write("tiles.png", encode_png({{128, 128}, std::vector<Color>(128 * 128, Color{1, 2, 3})}));
    user.wait();
    EXPECT_EQ(before, sample_color(8));
    EXPECT_EQ(user.screenshot().at(IVec2(user.at_cell({1, 1}))), (Color{1, 2, 3}));
}

TEST_F(Tilesets, RemovingOneTakesItsTilesAlong) {
    click_cell({1, 1});
    user.choose({"Tiles/More", "Remove the tileset"});
    EXPECT_TRUE(saved().map->tilesets.empty());
    EXPECT_EQ(saved().painted(), 0);
    EXPECT_TRUE(user.has("Add a tileset..."));
}

} // namespace
} // namespace bramble::test
