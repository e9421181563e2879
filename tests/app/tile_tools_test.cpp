#include "engine/collision/conventions.hpp"
#include "tests/app/on_sample.hpp"

namespace bramble::test {
namespace {

using TileTools = OnSample;

TEST_F(TileTools, AFastDragPaintsAtOnceWithoutGapsAndIsOneStep) {
    drag_cells({1, 2}, {9, 2});
    EXPECT_EQ(saved().painted(), 9);
    EXPECT_EQ(saved().at({5, 2}), 1U);
    user.press('Z', ctrl);
    EXPECT_EQ(saved().painted(), 0);
    user.press('Y', ctrl);
    EXPECT_EQ(saved().painted(), 9);
}

TEST_F(TileTools, NoEventOfOneFrameIsDroppedOrMerged) {
    std::vector<Event> events;
    const auto button = [&](bool down, IVec2 cell) {
        events.emplace_back(MouseButtonEvent{MouseButton::Left, down, user.at_cell(cell)});
    };
    for (int x = 0; x < 12; x += 2)
        for (const bool down : {true, false})
            button(down, {x, 0});
    button(true, {0, 3});
    for (const IVec2 corner : {IVec2(0, 6), IVec2(3, 6)})
        events.emplace_back(MouseMoveEvent{user.at_cell(corner)});
    button(false, {3, 6});
    events.emplace_back(KeyEvent{Key{'S'}, Key{'S'}, true, false, ctrl});
    user.send(events);

    const SavedMap map(path);
    EXPECT_EQ(map.painted(), 6 + 7);
    EXPECT_EQ(map.at({0, 6}), 1U) << "the stroke cut its corner";
    const editor::Workspace& workspace = user.editor().workspace;
    EXPECT_EQ(workspace.history().steps(workspace.active, editor::Direction::Undo).size(), 7U);
}

TEST_F(TileTools, ABlockFromThePaletteIsStampedWhole) {
    user.drag(at_tile({2, 1}), at_tile({1, 0}));
    click_cell({5, 5});
    const SavedMap map = saved();
    EXPECT_EQ(map.painted(), 4);
    EXPECT_EQ(map.at({4, 4}), 2U);
    EXPECT_EQ(map.at({5, 5}), 11U);
}

TEST_F(TileTools, ThePreviewShowsTheTileThatAClickPaints) {
    user.click(at_tile({5, 4}));
    user.move(user.at_cell({3, 3}));
    const Color shown = user.screenshot().at(IVec2(user.at_cell({3, 3})));
    EXPECT_NEAR(shown.r, sample_color(37).r, 20);
    EXPECT_NEAR(shown.g, sample_color(37).g, 20);
    click_cell({3, 3});
    user.move({0, 0});
    EXPECT_EQ(user.screenshot().at(IVec2(user.at_cell({3, 3}))), sample_color(37));
    EXPECT_EQ(saved().at({3, 3}), 38U);
}

TEST_F(TileTools, TheRightButtonPicksAndCaptures) {
    click_cell({0, 0});
    user.click(at_tile({3, 0}));
    click_cell({1, 0});
    drag_cells({0, 0}, {0, 0}, MouseButton::Right);
    click_cell({0, 2});
    drag_cells({0, 0}, {1, 0}, MouseButton::Right);
    click_cell({5, 5});
    const SavedMap map = saved();
    EXPECT_EQ(map.at({0, 2}), 1U);
    EXPECT_EQ(map.at({4, 5}), 1U);
    EXPECT_EQ(map.at({5, 5}), 4U);
}

TEST_F(TileTools, ShiftClickDrawsALine) {
    click_cell({1, 1});
    click_cell({5, 5}, shift);
    EXPECT_EQ(saved().painted(), 5);
    EXPECT_EQ(saved().at({3, 3}), 1U);
}

TEST_F(TileTools, KeysFlipRotateStoreAndRecallTheStamp) {
    user.press('1', ctrl);
    int x = 0;
    for (const char key : {'X', 'Y', 'Z'}) {
        user.press('1');
        user.press(key);
        click_cell({x++, 0});
    }
    const SavedMap map = saved();
    EXPECT_EQ(map.at({0, 0}), 1 | flip_horizontal);
    EXPECT_EQ(map.at({1, 0}), 1 | flip_vertical);
    EXPECT_EQ(map.at({2, 0}), 1 | flip_diagonal | flip_horizontal);
}

TEST_F(TileTools, RandomModeScattersTheStampsTiles) {
    user.drag(at_tile({0, 0}), at_tile({2, 0}));
    user.press('D');
    user.press('F');
    click_cell({5, 5});
    const SavedMap map = saved();
    std::set<Gid> in_one_column;
    for (int y = 0; y < 10; ++y)
        in_one_column.insert(map.at({0, y}));
    EXPECT_EQ(map.painted(), 120);
    EXPECT_GT(in_one_column.size(), 1U);
    EXPECT_LE(*in_one_column.rbegin(), 3U);
}

TEST_F(TileTools, TheBucketStopsAtOtherTiles) {
    drag_cells({4, 0}, {4, 9});
    user.click(at_tile({1, 0}));
    user.click("Bucket fill");
    click_cell({1, 1});
    EXPECT_EQ(saved().painted(), 50);
    EXPECT_EQ(saved().at({3, 9}), 2U);
}

TEST_F(TileTools, RectangleEllipseAndEraser) {
    user.press('P');
    drag_cells({0, 0}, {3, 2});
    EXPECT_EQ(saved().painted(), 12);
    user.press('P');
    drag_cells({5, 3}, {11, 9});
    EXPECT_EQ(saved().at({8, 6}), 1U);
    EXPECT_EQ(saved().at({5, 3}), 0U);
    const int before = saved().painted();
    user.press('E');
    drag_cells({0, 1}, {3, 1});
    EXPECT_EQ(saved().painted(), before - 4);
}

TEST_F(TileTools, EscapeTakesBackAStroke) {
    user.send({MouseButtonEvent{MouseButton::Left, true, user.at_cell({1, 1})}, MouseMoveEvent{user.at_cell({6, 1})}});
    user.press(Key::Escape);
    user.send({MouseMoveEvent{user.at_cell({6, 5})}, MouseButtonEvent{MouseButton::Left, false, user.at_cell({6, 5})}});
    EXPECT_EQ(saved().painted(), 0);
}

TEST_F(TileTools, LosingFocusEndsAStroke) {
    user.send({MouseButtonEvent{MouseButton::Left, true, user.at_cell({1, 1})}, FocusEvent{false},
               MouseMoveEvent{user.at_cell({6, 1})}});
    EXPECT_EQ(saved().painted(), 1);
}

TEST_F(TileTools, ASelectionAddsSubtractsAndBoundsTheBrush) {
    user.press('R');
    drag_cells({0, 0}, {2, 2});
    drag_cells({6, 0}, {7, 1}, MouseButton::Left, shift);
    drag_cells({0, 0}, {0, 2}, MouseButton::Left, ctrl);
    user.press('B');
    drag_cells({0, 1}, {11, 1});
    const SavedMap map = saved();
    EXPECT_EQ(map.painted(), 4);
    EXPECT_EQ(map.at({0, 1}), 0U);
    EXPECT_EQ(map.at({7, 1}), 1U);
}

TEST_F(TileTools, TheWandTakesWhatIsJoinedAndSameTileTakesAll) {
    for (const int y : {0, 2, 4})
        drag_cells({0, y}, {2, y});
    user.press('W');
    click_cell({1, 0});
    user.press(Key::Delete);
    EXPECT_EQ(saved().painted(), 6);
    user.press('S');
    click_cell({1, 2});
    user.press(Key::Delete);
    EXPECT_EQ(saved().painted(), 0);
}

TEST_F(TileTools, ASelectionMovesAndGoesToAnotherMap) {
    drag_cells({0, 0}, {2, 0});
    user.press('R');
    drag_cells({0, 0}, {2, 0});
    drag_cells({1, 0}, {4, 3});
    EXPECT_EQ(saved().at({3, 3}), 1U);
    EXPECT_EQ(saved().at({0, 0}), 0U);

    user.press('X', ctrl);
    EXPECT_EQ(saved().painted(), 0);
    path = write_sample_map(folder, "other.tmx");
    user.send({DropEvent{{path}}});
    user.press('V', ctrl);
    click_cell({6, 6});
    EXPECT_EQ(saved().painted(), 3);
    EXPECT_EQ(saved().at({6, 6}), 1U);
}

TEST_F(TileTools, TheTerrainBrushPutsEdgesRoundWhatItPaints) {
    user.click(at_tile({0, 2}));
    user.press('F');
    click_cell({0, 0});
    user.press('T');
    user.click("Terrains > Sand");
    user.click(user.at_pixel({5 * 16 + 1, 5 * 16 + 1}));
    const SavedMap map = saved();
    EXPECT_EQ(map.at({4, 4}), 17U + 2);
    EXPECT_EQ(map.at({5, 5}), 17U + 8);
    EXPECT_EQ(map.at({7, 7}), 17U);
}

TEST_F(TileTools, TheRectangleFillsWithTerrainAndKeepsItsPaletteInFront) {
    user.click(at_tile({0, 2}));
    user.press('F');
    click_cell({0, 0});
    user.click("Fill with terrain");
    user.press('P');
    user.click("Terrains > Sand");
    drag_cells({2, 2}, {6, 6});
    const SavedMap map = saved();
    EXPECT_EQ(map.at({1, 1}), 17U + 2);
    EXPECT_EQ(map.at({4, 4}), 17U + 15);
    EXPECT_EQ(map.at({7, 7}), 17U + 8);
}

TEST_F(TileTools, TheCollisionBrushPaintsWhatTheOverlayShows) {
    user.click("Collision brush");
    drag_cells({2, 2}, {4, 2});
    user.move({0, 0});
    const Image shown = user.screenshot();
    EXPECT_GT(shown.at(IVec2(user.at_cell({3, 2}))).r, shown.at(IVec2(user.at_cell({3, 4}))).r + 50);
    const SavedMap map = saved();
    int blocking = 0;
    for (const Layer& layer : map.map->layers)
        blocking += is_collision_layer(layer) ? map.painted(layer.name) : 0;
    EXPECT_EQ(blocking, 3);
}

} // namespace
} // namespace bramble::test
