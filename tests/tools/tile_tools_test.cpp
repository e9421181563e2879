#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/collision/conventions.hpp"
#include "tests/commands/workbench.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

using TileTools = Workbench;
constexpr MouseButton right = MouseButton::Right;

TEST_F(TileTools, AFastDragLeavesNoGapsAndIsOneStep) {
    drag(at(-3, 0), at(9, 0));
    EXPECT_EQ(saved_rows(), (Rows{"111111", "......", "......", "......"}));
    EXPECT_EQ(step_count(), 1);
}

TEST_F(TileTools, EscTakesBackTheStroke) {
    for (const char* const tool : {"B", "P", "K"}) {
        key(tool);
        toolbox.press({at(0, 0)}, MouseButton::Left);
        toolbox.move({at(3, 3)});
        EXPECT_TRUE(toolbox.cancel());
        toolbox.release({at(4, 3)}, MouseButton::Left);
        EXPECT_FALSE(map().modified()) << tool;
    }
    EXPECT_FALSE(toolbox.cancel());
    EXPECT_TRUE(test::after_crash(editor.workspace).empty());
}

TEST_F(TileTools, ShiftClickDrawsALine) {
    click(at(0, 0));
    click(at(3, 3), shift);
    pick({2, 3});
    click(at(1, 3));
    click(at(5, 3), shift);
    EXPECT_EQ(saved_rows(), (Rows{"1.....", ".1....", "..1...", "232323"}));
}

TEST_F(TileTools, TheRightButtonPicksAndCaptures) {
    draw({"12....", ".4....", "......", "...55."});
    drag(at(0, 0), at(1, 1), {}, right);
    click(at(4, 3));
    click(at(1, 1), {}, right);
    click(at(2, 2), {}, right);
    click(at(5, 0));
    EXPECT_EQ(saved_rows(), (Rows{"12...4", ".4....", "...12.", "...54."}));
}

TEST_F(TileTools, AStampFlipsAndTurns) {
    pick({1, 2, 3, 4, 5, 6}, 3);
    const std::vector<Gid> upright = editor.stamp.gids;
    key("Z");
    click(at(1, 1));
    EXPECT_EQ(cells().at({0, 0}), 4 | flip_diagonal | flip_horizontal);
    key("Shift+Z");
    key("X");
    click(at(4, 1));
    EXPECT_EQ(cells().at({3, 0}), 3 | flip_horizontal);
    EXPECT_EQ(saved_rows(), (Rows{"41.321", "52.654", "63....", "......"}));
    for (const char* const turn : {"Y", "Z", "Z"})
        key(turn);
    EXPECT_EQ(editor.stamp.gids, upright);
}

TEST_F(TileTools, OnHexagonsATileTurnsBySixths) {
    open_case("good/hexagonal");
    const Gid upright = editor.stamp.gids.at(0);
    std::set<Gid> seen;
    for (int turn = 0; turn < 6; ++turn) {
        key("Z");
        seen.insert(editor.stamp.gids[0]);
    }
    EXPECT_EQ(seen.size(), 6);
    EXPECT_EQ(editor.stamp.gids[0], upright);
}

TEST_F(TileTools, StampsAreStoredAndRecalled) {
    pick({7});
    key("Ctrl+3");
    pick({2});
    key("E");
    key("3");
    click(at(0, 0));
    EXPECT_EQ(saved_rows().front(), "7.....");
}

TEST_F(TileTools, RandomTilesGoByTheirProbabilities) {
    start_map("wide.tmj", {{60, 50}});
    Transaction transaction(editor.workspace, "probabilities");
    transaction.set(tile_node(transaction, tileset_node(editor, 0), 1), "probability", 3);
    transaction.set(tile_node(transaction, tileset_node(editor, 0), 2), "probability", 0);
    transaction.commit();
    pick({1, 2, 3});
    key("D");
    key("F");
    click(at(0, 0));
    std::map<char, int> counts;
    for (const std::string& row : saved_rows())
        for (const char cell : row)
            ++counts[cell];
    EXPECT_NEAR(counts['1'], 750, 100);
    EXPECT_EQ(counts['1'] + counts['2'], 3000);
}

TEST_F(TileTools, TheBucketFillsWhatTouchesWithThePattern) {
    draw({"..9...", ".9.9..", "..9.9.", "....9."});
    pick({1, 2});
    key("F");
    click(at(0, 0));
    EXPECT_EQ(saved_rows(), (Rows{"129...", "19.9..", "12929.", "12129."}));
}

TEST_F(TileTools, TheBucketFollowsTheSidesOfHexagons) {
    open_case("good/hexagonal");
    for (const char* const axis : {"x", "y"}) {
        set_field(editor, map().root_ref(), "staggeraxis", axis);
        const MapRef compiled = editor.compiled_map();
        for (const IVec2 start : {IVec2{1, 1}, IVec2{2, 2}}) {
            for_each_cell(IRect::at(start - 1, {3, 3}), [&](IVec2 other) {
                Rows rows(4, "....");
                rows[start.y][start.x] = rows[other.y][other.x] = '1';
                draw(rows);
                key("W");
                key("Esc");
                click(at(start.x, start.y));
                const std::vector<Vec2> outline = cell_outline(*compiled, start);
                const auto shared = std::ranges::count_if(cell_outline(*compiled, other), [&](Vec2 corner) {
                    return std::ranges::count(outline, corner) > 0;
                });
                EXPECT_EQ(editor.view().cells.contains(other), shared >= 2) << axis << other.x << other.y;
            });
        }
    }
}

TEST_F(TileTools, RectanglesAndEllipsesAreFilled) {
    key("P");
    drag(at(5, 3), at(4, 2));
    key("P");
    drag(at(0, 0), at(3, 2), shift);
    EXPECT_EQ(saved_rows(), (Rows{".1....", "111...", ".1..11", "....11"}));
}

TEST_F(TileTools, TheEraserTakesLinesAndBoxes) {
    draw(Rows(4, "111111"));
    key("E");
    drag(at(0, 0), at(2, 2));
    drag(at(4, 0), at(5, 1), {}, right);
    EXPECT_EQ(saved_rows(), (Rows{".111..", "1.11..", "11.111", "111111"}));
}

TEST_F(TileTools, SelectionsAddSubtractAndLimitPainting) {
    draw({"......", "......", "......", "2.22.2"});
    key("R");
    drag(at(0, 0), at(3, 1));
    drag(at(1, 1), at(2, 2), control);
    key("S");
    click(at(0, 3), shift);
    key("W");
    click(at(2, 3), control);
    key("P");
    drag(at(0, 0), at(5, 3));
    EXPECT_EQ(saved_rows(), (Rows{"1111..", "1..1..", "......", "1.22.1"}));
}

TEST_F(TileTools, ASelectionIsMovedByDraggingIt) {
    draw({"12....", "3.....", "..55..", "......"});
    key("R");
    drag(at(0, 0), at(1, 1));
    drag(at(0, 0), at(2, 1));
    EXPECT_EQ(saved_rows(), (Rows{"......", "..12..", "..35..", "......"}));
    drag(at(2, 1), at(5, 1), {.alt = true});
    EXPECT_EQ(saved_rows(), (Rows{"......", "..12.1", "..35.3", "......"}));
    EXPECT_EQ(step_count(), 3);
}

TEST_F(TileTools, CutTilesArePastedIntoAnotherMapWithTheirTileset) {
    add_tileset(editor, {write_sheet("more.png", {16, 16})});
    click(at(1, 0));
    pick({4});
    click(at(0, 0));
    key("R");
    drag(at(0, 0), at(1, 0));
    key("Ctrl+X");
    EXPECT_EQ(saved_rows().front(), "......");
    key("Ctrl+W");

    start_map("far/other.tmj");
    add_tileset(editor, {write_sheet("far/between.png", {32, 16})});
    key("Ctrl+V");
    click(at(3, 1));
    key("Ctrl+Shift+V");
    EXPECT_EQ(saved_rows(), (Rows{"4#....", "..4#..", "......", "......"}));
    const Map map = saved();
    EXPECT_EQ(map.tilesets.size(), 3);
    EXPECT_EQ(map.tile(cells().at({3, 1})).tileset->name, "more");
    EXPECT_TRUE(map.gaps.empty());
}

TEST_F(TileTools, AnInfiniteMapGrowsAndShrinksBack) {
    open_case("good/infinite-negative-chunks");
    const std::string before = text();
    click(at(-300, 200));
    EXPECT_EQ(saved().layers[0].cells.at({-300, 200}), editor.stamp.gids.at(0));
    click({1e9F, 0});
    key("Ctrl+Z");
    EXPECT_EQ(text(), before);
}

TEST_F(TileTools, PaintingFollowsALayersOffset) {
    set_field(editor, editor.in_map(editor.view().layer), "offsetx", 32);
    click(at(2, 0));
    EXPECT_EQ(saved_rows().front(), "1.....");
}

TEST_F(TileTools, TheCollisionBrushMakesItsLayerOnFirstUse) {
    const std::string before = text();
    key("K");
    drag(at(0, 0), at(2, 2));
    key("Ctrl+Z");
    EXPECT_EQ(text(), before);
    key("Ctrl+Y");
    click(at(5, 0));
    click(at(0, 0), {}, right);
    EXPECT_EQ(saved_rows(3), (Rows{".#...#", ".##...", "..#...", "......"}));
    const Map map = saved();
    EXPECT_TRUE(is_collision_layer(map.layers[3]));
    EXPECT_EQ(map.tilesets.size(), 2);
    EXPECT_TRUE(map.gaps.empty());
    EXPECT_TRUE(is_file(folder / "collision.png"));
}

TEST_F(TileTools, TheCollisionBrushUsesTheLayerAndTileThatAMapHas) {
    draw({"7....."});
    set_field(editor, editor.in_map(editor.view().layer), "name", "Collisions");
    key("Ctrl+H");
    key("K");
    click(at(2, 0));
    EXPECT_EQ(saved_rows().front(), "7.7...");
    EXPECT_EQ(saved().tilesets.size(), 1);
}

} // namespace
} // namespace bramble::editor
