#include "editor/commands/tilesets/terrains.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/collision/conventions.hpp"
#include "tests/commands/workbench.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

class Tilesets : public Workbench {
protected:
    Tileset saved_tileset(int place = 0) { return *saved().tilesets.at(place).tileset; }
    NodeRef first() { return tileset_node(editor, 0); }
};

TEST_F(Tilesets, AreCutFromAnyPicture) {
    const SheetSettings settings{write_sheet("odd [1].png", {38, 21}), "", {8, 8}, 2, 1, Color{2, 2, 0}};
    EXPECT_EQ(sheet_grid(settings, {38, 21}), (IVec2{4, 2}));
    EXPECT_EQ(add_tileset(editor, settings), 1);
    click(at(0, 0));
    const Tileset tileset = saved_tileset(1);
    EXPECT_EQ(tileset.tiles.at(5).source, (IRect{11, 11, 8, 8}));
    EXPECT_EQ(tileset.image->at({2, 2}).a, 0);
    EXPECT_EQ(cells().at({0, 0}), 10);
    EXPECT_TRUE(
        test::fails_with([&] { add_tileset(editor, {folder / "tiles.png", "", {64, 64}}); }, {"48x48", "64x64"}));
}

TEST_F(Tilesets, DoNotTakeTheNumbersOfOneThatIsMissing) {
    open_case("broken/missing-tileset");
    add_tileset(editor, {folder / "tiles.png"});
    const Map map = saved();
    for_each_cell(map.cells, [&](IVec2 cell) {
        EXPECT_NE(map.tile(map.layers[0].cells.at(cell)).tileset, map.tilesets.back().tileset.get());
    });
}

TEST_F(Tilesets, TakeTheirTilesAndObjectsAwayWithThem) {
    click(at(0, 0));
    run("tool.place_scenery");
    click(at(1, 1));
    add_tileset(editor, {write_sheet("more.png", {16, 16})});
    click(at(1, 0));
    remove_tileset(editor, 0);
    EXPECT_EQ(saved_rows().front(), ".#....");
    EXPECT_TRUE(saved_objects().empty());
}

TEST_F(Tilesets, ThatHaveGrownPushTheNextOnesNumbersAlong) {
    add_tileset(editor, {write_sheet("more.png", {16, 16})});
    key("X");
    click(at(0, 0));
    run("tool.place_scenery");
    click(at(1, 1));
    write_sheet("tiles.png", {48, 64});
    watch_files(editor);
    pick({10});
    click(at(1, 0));
    const Map map = saved();
    EXPECT_EQ(cells().at({0, 0}), 13 | flip_horizontal);
    EXPECT_EQ(map.tile(cells().at({0, 0})).tileset->name, "more");
    EXPECT_EQ(map.tile(cells().at({1, 0})).tile->source, (IRect{0, 48, 16, 16}));
    EXPECT_EQ(saved_objects().at(0).tile.tileset->name, "more");
}

TEST_F(Tilesets, SayWhatBlocksAndLeaveNothingBehind) {
    const std::string before = text();
    const int tiles[] = {4, 2};
    set_tiles_blocking(editor, first(), tiles, true);
    EXPECT_EQ(says_blocking(saved_tileset().tile(2)->properties), true);
    set_tiles_blocking(editor, first(), tiles, false);
    EXPECT_EQ(text(), before);
    set_tiles_blocking(editor, first(), tiles, false);
    EXPECT_EQ(step_count(), 2);
}

TEST_F(Tilesets, HoldCollisionShapesAndAnimations) {
    std::vector<Shape> shapes{{ShapeKind::Rectangle, {1, 2}, {3, 4}},
                              {ShapeKind::Polygon, {5, 5}, {}, 0, {{0, 0}, {4, 0}, {0, 4}}}};
    const std::vector<TileFrame> frames{{3, 100}, {4, 250}};
    set_tile_collision(editor, first(), 3, shapes);
    shapes.front() = {ShapeKind::Ellipse, {0, 0}, {8, 8}};
    set_tile_collision(editor, first(), 3, shapes);
    set_tile_animation(editor, first(), 3, frames);
    set_tiles_blocking(editor, first(), std::vector{3}, true);
    set_tiles_blocking(editor, first(), std::vector{3}, false);
    const Tile tile = *saved_tileset().tile(3);
    EXPECT_EQ(tile.collision, shapes);
    EXPECT_EQ(tile.animation, frames);
    EXPECT_EQ(says_blocking(tile.properties), std::nullopt) << "its shapes must block again";
}

TEST_F(Tilesets, HoldWangSets) {
    const int set = add_wang_set(editor, first(), "Land", WangKind::Corner);
    EXPECT_EQ(add_wang_color(editor, first(), set, "Sand"), 2);
    set_wang_color(editor, first(), set, 2, {"Dune", {1, 2, 3}, 5, 0.25F});
    set_wang_tile(editor, first(), set, 5, {0, 1, 0, 2, 0, 2, 0, 1});
    set_wang_tile(editor, first(), set, 4, {0, 1, 0, 1, 0, 1, 0, 1});
    remove_wang_color(editor, first(), set, 1);
    rename_wang_set(editor, first(), set, "Coast");
    const WangSet read = saved_tileset().wang_sets.at(0);
    EXPECT_EQ(read.name, "Coast");
    EXPECT_EQ(read.colors.at(0).probability, 0.25F);
    ASSERT_EQ(read.tiles.size(), 1);
    EXPECT_EQ(read.tiles[0].colors, (WangId{0, 0, 0, 1, 0, 1, 0, 0}));
    remove_wang_set(editor, first(), set);
    EXPECT_TRUE(saved_tileset().wang_sets.empty());
}

TEST_F(Tilesets, OldTerrainsBecomeAWangSetWhenChanged) {
    open_map(editor, folder.write("old.tmx",
                                  R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="old" tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <terraintypes><terrain name="Sand" tile="0"/></terraintypes><tile id="1" terrain="0,,,0"/></tileset></map>)"));
    add_wang_color(editor, first(), 0, "Mud");
    const std::vector<WangSet> sets = saved_tileset().wang_sets;
    ASSERT_EQ(sets.size(), 1);
    EXPECT_EQ(sets[0].colors.at(1).name, "Mud");
    EXPECT_EQ(sets[0].tiles.at(0).colors, (WangId{0, 0, 0, 1, 0, 0, 0, 1}));
}

TEST_F(Tilesets, EachAutotileLayoutHasEveryShapeOnce) {
    for (const AutotileLayout& layout : autotile_layouts()) {
        if (layout.masks.empty())
            continue;
        std::set<int> masks(layout.masks.begin(), layout.masks.end());
        masks.erase(-1);
        const std::map<WangKind, std::size_t> shapes{
            {WangKind::Mixed, 47}, {WangKind::Edge, 16}, {WangKind::Corner, 15}};
        EXPECT_EQ(masks.size(), shapes.at(layout.kind)) << layout.name;
        EXPECT_EQ(layout.masks.size(), masks.size() + std::ranges::count(layout.masks, -1)) << layout.name;
        EXPECT_EQ(layout.masks.size(), layout.size.x * layout.size.y);
    }
    EXPECT_TRUE(
        test::fails_with([&] { make_autotile(editor, 0, autotile_layouts()[0], {}, ""); }, {"11x5", "does not fit"}));
}

TEST_F(Tilesets, RpgMakersQuartersAreBakedIntoWholeTiles) {
    make_autotile(editor, 0, autotile_layouts().back(), {1, 0}, "Water");
    const Tileset baked = saved_tileset(1);
    EXPECT_TRUE(is_file(folder / "Water.png"));
    const WangSet& set = baked.wang_sets.at(0);
    EXPECT_EQ(set.tiles.size(), 46);
    // Where each quarter came from, in half tiles of the block: a pixel's colour is its place in the sheet.
    const auto sources = [&](int id) {
        std::vector<IVec2> found;
        for_each_cell({0, 0, 2, 2}, [&](IVec2 quarter) {
            const Color pixel = baked.image->at(baked.tile(id)->source.position() + quarter * 8);
            found.emplace_back((pixel.r - 16) / 8, pixel.g / 8);
        });
        return found;
    };
    const auto with = [&](const WangId& colors) {
        return sources(std::ranges::find(set.tiles, colors, &WangTile::colors)->tile);
    };
    using Places = std::vector<IVec2>;
    EXPECT_EQ(with({1, 1, 1, 1, 1, 1, 1, 1}), (Places{{2, 4}, {1, 4}, {2, 3}, {1, 3}}));
    EXPECT_EQ(with({1, 0, 1, 0, 1, 0, 1, 0}), (Places{{2, 0}, {3, 0}, {2, 1}, {3, 1}}));
    EXPECT_EQ(with({1, 0, 0, 0, 1, 0, 0, 0}), (Places{{0, 4}, {3, 4}, {0, 3}, {3, 3}}));
    EXPECT_EQ(with({0, 0, 1, 0, 0, 0, 1, 0}), (Places{{2, 2}, {1, 2}, {2, 5}, {1, 5}}));
    EXPECT_EQ(sources(set.colors[0].tile), (Places{{0, 2}, {3, 2}, {0, 5}, {3, 5}}));
}

TEST_F(Tilesets, APropIsOneObjectThatBlocksAtItsTrunk) {
    Image tree{{32, 48}, {}};
    for_each_cell(IRect::at({}, tree.size), [&](IVec2 pixel) {
        tree.pixels.push_back(pixel.y < 30 || IRect{12, 0, 8, 46}.contains(pixel) ? Color{0, 99, 0}
                                                                                  : Color{0, 0, 0, 40});
    });
    const int sheet = add_tileset(editor, {folder.write("tree.png", encode_png(tree))});
    make_prop(editor, 0, {0, 0, 1, 2}, "Post");
    make_prop(editor, sheet, {0, 0, 2, 3}, "Oak/tree");
    EXPECT_FALSE(is_file(folder / "Oak-tree.png"));
    click(at(2, 3));

    const MapObject oak = saved_objects().at(0);
    EXPECT_EQ(oak.type, "scenery");
    EXPECT_EQ(oak.bounds, (Rect{32, 16, 32, 48}));
    EXPECT_EQ(oak.tile.tile->image->pixels, tree.pixels);
    EXPECT_EQ(oak.tile.tile->collision, (std::vector<Shape>{{ShapeKind::Rectangle, {12, 38}, {8, 8}}}));
    EXPECT_EQ(oak.tile.tileset->tiles.size(), 2);
    EXPECT_TRUE(is_file(folder / "Oak-tree.png"));
}

} // namespace
} // namespace bramble::editor
