#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/terrains.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/tools/terrain_fill.hpp"
#include "engine/core/random.hpp"
#include "tests/commands/workbench.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

class Terrain : public Workbench {
protected:
    Terrain() { start_map("land.tmj", {{12, 10}}); }

    /// Corner terrains 2, 3 and 4, each with transitions only to 1, and none for corners that touch diagonally.
    void use_star_set() {
        WangSet set{"Star", WangKind::Corner, std::vector<WangColor>(4)};
        for (int color = 2; color <= 4; ++color) {
            for (int mask = color == 2 ? 0 : 1; mask < 16; ++mask) {
                WangTile tile{static_cast<int>(set.tiles.size()), {}};
                for (int corner = 0; corner < 4; ++corner)
                    tile.colors[corner * 2 + 1] = mask >> corner & 1 ? color : 1;
                if (mask != 5 && mask != 10)
                    set.tiles.push_back(tile);
            }
        }
        const int sheet = add_tileset(editor, {write_sheet("star.png", {128, 128})});
        Transaction transaction(editor.workspace, "set");
        choose_terrain(editor, {sheet, insert_wang_set(transaction, tileset_node(editor, sheet), set), 1});
        transaction.commit();
    }
    void use_layout(const AutotileLayout& layout) {
        make_autotile(editor, add_tileset(editor, {write_sheet("auto.png", {192, 80})}), layout, {}, "Auto");
    }
    void cover_with(int color) {
        editor.terrain.color = color;
        for (int y = 0; y < editor.compiled_map()->cells.height; ++y)
            drag(at(0, y), at(editor.compiled_map()->cells.width - 1, y), control);
    }

    WangTable wang_table() {
        const MapTileset listed = editor.compiled_map()->tilesets.at(editor.terrain.tileset);
        return {listed, listed.tileset->wang_sets.at(editor.terrain.set), {}};
    }
    const Region& marked() { return editor.view().marked[editor.view().layer]; }
    Vec2 anywhere(Random& random) {
        const IRect all = editor.compiled_map()->cells;
        return at(random.below(all.width), random.below(all.height)) +
               Vec2(random.between(-3, 3), random.between(-3, 3));
    }

    /// Cells that are not marked agree wherever they touch. With `empty_counts`, an empty cell has no terrain.
    testing::AssertionResult all_match(bool empty_counts) {
        const WangTable wang = wang_table();
        const MapRef map = editor.compiled_map();
        std::map<std::pair<int, int>, int> spots;
        testing::AssertionResult result = testing::AssertionSuccess();
        for_each_cell(map->cells, [&](IVec2 cell) {
            const std::optional<WangId> colors = wang.colors_of(cells().at(cell));
            for (std::size_t place = 0; place < 8 && (colors || empty_counts) && !marked().contains(cell); ++place) {
                const IVec2 spot = middle_of(Lattice(*map).to_square(cell)) + wang_offsets[place];
                const int color = colors.value_or(WangId{})[place];
                if (spots.try_emplace({spot.x, spot.y}, color).first->second != color)
                    result = testing::AssertionFailure() << "at " << cell.x << "," << cell.y;
            }
        });
        return result;
    }

    /// Paints the same strokes in several orders.
    void expect_any_order_gives_one_shape(bool empty_counts) {
        Random random{5};
        for (int round = 0; round < 8; ++round) {
            std::vector<std::pair<Vec2, Vec2>> strokes(24);
            for (auto& [from, to] : strokes) {
                from = anywhere(random);
                to = random.below(4) == 0 ? anywhere(random) : from;
            }
            std::set<std::vector<std::optional<WangId>>> shapes;
            for (int order = 0; order < 3; ++order) {
                const int steps = step_count();
                for (std::size_t next = 0; next < strokes.size(); ++next) {
                    std::swap(strokes[next], strokes[next + random.below(strokes.size() - next)]);
                    drag(strokes[next].first, strokes[next].second);
                }
                ASSERT_TRUE(all_match(empty_counts));
                const WangTable wang = wang_table();
                std::vector<std::optional<WangId>> shape;
                for_each_cell(editor.compiled_map()->cells,
                              [&](IVec2 cell) { shape.push_back(wang.colors_of(cells().at(cell))); });
                shapes.insert(shape);
                ASSERT_GT(step_count(), steps);
                travel(editor, steps - step_count());
            }
            ASSERT_EQ(shapes.size(), 1) << "round " << round;
        }
    }

    /// The terrain at the top-left corner of each cell of a row, as saved.
    std::string saved_corners(int y) {
        const Map map = saved();
        std::string corners;
        for (int x = 0; x < map.cells.width; ++x)
            corners += std::to_string(wang_table().colors_of(map.layers[0].cells.at({x, y})).value_or(WangId{})[7]);
        return corners;
    }
};

TEST_F(Terrain, OfEveryLayoutHasOneShapeInAnyOrder) {
    for (const AutotileLayout& layout : autotile_layouts()) {
        SCOPED_TRACE(layout.name);
        use_layout(layout);
        expect_any_order_gives_one_shape(true);
        EXPECT_TRUE(marked().empty());
    }
}

TEST_F(Terrain, WithTilesLackingHasOneShapeInAnyOrder) {
    use_star_set();
    cover_with(1);
    editor.terrain.color = 2;
    expect_any_order_gives_one_shape(false);
}

TEST_F(Terrain, ThatConnectsTwoOthersGoesBetweenThem) {
    use_star_set();
    cover_with(2);
    editor.terrain.color = 3;
    click({80, 80});
    EXPECT_EQ(saved_corners(5), "222213122222");
    EXPECT_TRUE(marked().empty());
    EXPECT_TRUE(all_match(false));
}

TEST_F(Terrain, WithNoFittingTileIsMarkedUntilOneFits) {
    use_star_set();
    cover_with(1);
    editor.terrain.color = 2;
    click({80, 80});
    toolbox.move({{96, 96}});
    const Region diagonal(IRect{5, 5, 1, 1});
    EXPECT_EQ(toolbox.preview().marked, diagonal);
    click({96, 96});
    EXPECT_EQ(marked(), diagonal);
    key("Ctrl+Z");
    EXPECT_TRUE(marked().empty());
    key("Ctrl+Y");
    click({80, 96});
    EXPECT_TRUE(marked().empty());
    EXPECT_EQ(saved_corners(5), "111112111111");
    EXPECT_EQ(saved_corners(6), "111112211111");
}

TEST_F(Terrain, AlwaysMatchesAfterStrokesOfManyKinds) {
    const auto scribble = [&](int colors) {
        Random random{9};
        for (int stroke = 0; stroke < 150; ++stroke) {
            editor.terrain.color = random.between(1, colors);
            const Vec2 from = anywhere(random);
            drag(from, random.below(2) == 0 ? from : anywhere(random), {.control = random.below(3) == 0});
            ASSERT_TRUE(all_match(false)) << "stroke " << stroke;
            ASSERT_LT(marked().count(), 25);
        }
    };
    use_star_set();
    scribble(4);
    open_case("good/staggered");
    use_star_set();
    scribble(4);
    new_map(editor, {{12, 10}});
    choose_terrain(editor, {});
    scribble(editor.compiled_map()->tilesets.at(0).tileset->wang_sets.at(0).colors.size());
}

TEST_F(Terrain, OnAStaggeredMapFollowsTheDiamonds) {
    open_case("good/staggered");
    for (const char* const axis : {"x", "y"}) {
        for (const char* const index : {"odd", "even"}) {
            set_field(editor, map().root_ref(), "staggeraxis", axis);
            set_field(editor, map().root_ref(), "staggerindex", index);
            const Lattice lattice(*editor.compiled_map());
            for_each_cell({-2, -2, 4, 4}, [&](IVec2 cell) {
                const IVec2 next = lattice.to_cell(lattice.to_square(cell) + IVec2{1, 0});
                EXPECT_EQ(at(next.x, next.y) - at(cell.x, cell.y), Vec2(editor.compiled_map()->tile_size) / 2.F);
            });
        }
    }
}

TEST_F(Terrain, Of47TilesIsPaintedAndErasedByTheCell) {
    use_layout(autotile_layouts()[0]);
    const auto mask_at = [&](IVec2 cell) {
        const int id = static_cast<int>(saved().layers[0].cells.at(cell)) - 10;
        return id < 0 ? -1 : autotile_layouts()[0].masks.at(id / 12 * 11 + id % 12);
    };
    click(at(3, 3));
    EXPECT_EQ(mask_at({3, 3}), 0);
    drag(at(4, 3), at(3, 4), control);
    click(at(4, 4));
    EXPECT_EQ(mask_at({3, 3}), 4 + 8 + 16);
    editor.terrain.color = 0;
    click(at(4, 4));
    EXPECT_EQ(mask_at({3, 3}), 4 + 16);
    EXPECT_EQ(mask_at({4, 4}), -1);
    click(at(3, 3), {}, MouseButton::Right);
    EXPECT_EQ(editor.terrain.color, 1);
}

TEST_F(Terrain, GoesByProbabilitiesAndTurnsTilesThatMayTurn) {
    const NodeRef tileset = tileset_node(editor, 0);
    const WangId full{0, 1, 0, 1, 0, 1, 0, 1};
    Transaction transaction(editor.workspace, "set");
    insert_wang_set(transaction, tileset,
                    {"Few", WangKind::Corner, {{}}, {{0, full}, {1, full}, {2, full}, {3, {0, 1}}}});
    transaction.set(tile_node(transaction, tileset, 1), "probability", 0.2);
    transaction.set(tile_node(transaction, tileset, 2), "probability", 0);
    transaction.set(transaction.child(tileset, "transformations"), "rotate", true);
    transaction.commit();
    choose_terrain(editor, {});
    click({32, 32});
    EXPECT_EQ(cells().at({1, 2}), 4);
    EXPECT_EQ(cells().at({1, 1}), 4 | flip_diagonal | flip_horizontal);
    EXPECT_TRUE(marked().empty());

    cover_with(1);
    std::string all;
    for (const std::string& row : saved_rows())
        all += row;
    EXPECT_NEAR(std::ranges::count(all, '2'), 20, 12);
    EXPECT_EQ(std::ranges::count(all, '1') + std::ranges::count(all, '2'), 120);
}

TEST_F(Terrain, AFillGivesTheShapeThatTheBrushWould) {
    start_map("wide.tmj", {{30, 24}});
    const auto shape = [&] {
        const WangTable wang = wang_table();
        std::vector<std::optional<WangId>> colors;
        for_each_cell(editor.compiled_map()->cells,
                      [&](IVec2 cell) { colors.push_back(wang.colors_of(cells().at(cell))); });
        return colors;
    };
    Random random{3};
    const auto compare_for = [&](std::initializer_list<int> colors) {
        for (int round = 0; round < 6; ++round) {
            editor.terrain.color = std::data(colors)[round % colors.size()];
            const IVec2 from{random.below(12), random.below(8)};
            const IVec2 to = from + IVec2{random.between(6, 19), random.between(6, 17)};
            const int steps = step_count();
            choose_tool(editor, ToolKind::Terrain);
            for (int y = from.y; y <= to.y; ++y)
                drag(at(from.x, y), at(to.x, y), control);
            const auto brushed = shape();
            travel(editor, steps - step_count());

            fill_with_terrain(editor, true);
            choose_tool(editor, ToolKind::Rectangle);
            drag(at(from.x, from.y), at(to.x, to.y));
            EXPECT_LE(step_count(), steps + 1);
            ASSERT_EQ(shape(), brushed) << "round " << round;
            ASSERT_TRUE(all_match(false));
        }
    };
    for (const AutotileLayout& layout : autotile_layouts()) {
        use_layout(layout);
        draw(Rows(24, std::string(30, '.')));
        compare_for({editor.terrain.color, editor.terrain.color, 0});
    }
    use_star_set();
    cover_with(1);
    compare_for({2, 1});
}

TEST_F(Terrain, TheBucketSpreadsOverEveryVariantOfTheTerrainUnderIt) {
    use_star_set();
    const int sheet = editor.terrain.tileset;
    set_wang_tile(editor, tileset_node(editor, sheet), 0, 60, {0, 1, 0, 1, 0, 1, 0, 1});
    cover_with(1);
    ASSERT_GT(std::ranges::count(Patch::read(cells(), Region(cells().bounds())).gids,
                                 editor.compiled_map()->tilesets[sheet].first_gid + 60),
              20);
    fill_with_terrain(editor, true);
    editor.terrain.color = 2;
    click(at(2, 2));
    for (const int y : {0, 5, 9})
        EXPECT_EQ(saved_corners(y), "222222222222");
}

TEST_F(Terrain, TheBucketFillsWithItUntilTilesArePicked) {
    use_star_set();
    key("Shift+T");
    choose_terrain(editor, {editor.terrain.tileset, 0, 3});
    EXPECT_EQ(editor.tool, ToolKind::Bucket);
    click(at(2, 2));
    EXPECT_EQ(saved_corners(4), "333333333333");
    pick({1});
    click(at(2, 2));
    EXPECT_EQ(saved_rows()[4], "111111111111");
}

} // namespace
} // namespace bramble::editor
