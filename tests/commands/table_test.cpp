#include "tests/commands/workbench.hpp"

namespace bramble::editor {
namespace {

using Table = Workbench;

TEST_F(Table, HasNoIdTwiceAndNoShortcutThatAnotherHides) {
    std::set<std::string> seen;
    for (const Command& command : table) {
        EXPECT_TRUE(seen.insert(command.id).second) << command.id;
        for (const std::string& shortcut : command.shortcuts)
            EXPECT_TRUE(command.owns_keys || seen.insert(shortcut).second) << shortcut;
    }
}

TEST_F(Table, HasTiledsKeysForTools) {
    using enum ToolKind;
    for (const auto& [pressed, tool] : {std::pair{"T", Terrain},
                                        {"F", Bucket},
                                        {"P", Rectangle},
                                        {"P", Ellipse},
                                        {"P", Rectangle},
                                        {"E", Eraser},
                                        {"R", Select},
                                        {"W", Wand},
                                        {"S", SameTile},
                                        {"V", SelectObjects},
                                        {"R", PlaceObject},
                                        {"S", SelectObjects},
                                        {"B", Stamp}}) {
        key(pressed);
        EXPECT_EQ(editor.tool, tool) << pressed;
    }
}

TEST_F(Table, ToolsComeBackToTheLayerThatWasInUse) {
    run("layer.next");
    key("V");
    key("B");
    click(at(0, 0));
    EXPECT_EQ(saved_rows(1).front(), "1.....");
}

TEST_F(Table, EveryCommandIsSafeWithNoMapAndWithAnEmptyOne) {
    const Path empty =
        folder.write("empty.tmj", R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": []})");
    for (const bool with_map : {false, true}) {
        for (const Command& command : table) {
            while (!editor.tabs.empty()) {
                editor.workspace.close(editor.tabs.back());
                tidy_view(editor);
            }
            if (with_map)
                open_map(editor, empty);
            if (command.checked)
                command.checked(editor);
            run_command(editor, command);
            drag({1, 1}, {9, 9});
            EXPECT_FALSE(editor.workspace.busy()) << command.id;
        }
    }
}

TEST_F(Table, OnlyTheViewChangesInTheMiddleOfAStroke) {
    click(at(0, 0));
    toolbox.press({at(1, 0)}, MouseButton::Left);
    key("Ctrl+Z");
    key("Ctrl+0");
    toolbox.release({at(1, 0)}, MouseButton::Left);
    EXPECT_EQ(saved_rows().front(), "11....");
    EXPECT_EQ(editor.view().zoom, 1);
}

TEST_F(Table, SearchesByWordsInAnyOrder) {
    EXPECT_EQ(search_commands(table, "SAVE").at(0)->id, "file.save");
    EXPECT_EQ(search_commands(table, " layer dup ").at(0)->id, "layer.duplicate");
    EXPECT_TRUE(search_commands(table, "save zebra").empty());
    EXPECT_EQ(search_commands(table, "").size(), table.size());
}

TEST(Zoom, StepsFromAnyValueAndStopsAtTheEnds) {
    EXPECT_EQ(stepped_zoom(2, 1), 3);
    EXPECT_EQ(stepped_zoom(2.3F, 1), 3);
    EXPECT_EQ(stepped_zoom(2.3F, -1), 2);
    EXPECT_EQ(stepped_zoom(2, -2), 1);
    EXPECT_EQ(stepped_zoom(64, 1), 64);
    EXPECT_EQ(stepped_zoom(0.001F, -1), 0.001F);
}

} // namespace
} // namespace bramble::editor
