#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "tests/app/on_sample.hpp"

namespace bramble::test {
namespace {

class Objects : public OnSample {
protected:
    /// Places an NPC and selects it.
    void select_new_npc() {
        place("NPC", {3, 3});
        user.press('V');
        click_cell({3, 3});
    }

    Value saved_property(std::string_view name) { return property(saved().objects().front().properties, name); }
};

TEST_F(Objects, ARockAndAnNpcArePlacedMovedAndDeleted) {
    place("Rock", {2, 2});
    place("NPC", {6, 6});
    SavedMap map = saved();
    ASSERT_EQ(map.objects().size(), 2U);
    EXPECT_EQ(map.objects()[0].type, "scenery");
    EXPECT_EQ(map.objects()[0].bounds, (Rect{32, 32, 16, 16}));
    EXPECT_EQ(map.objects()[1].type, "npc");
    const Vec2 npc = map.objects()[1].shape.position;

    user.press('V');
    drag_cells({2, 2}, {4, 1});
    drag_cells({6, 6}, {7, 6});
    user.press(Key::Down);
    map = saved();
    EXPECT_EQ(map.objects()[0].bounds, (Rect{64, 16, 16, 16}));
    EXPECT_EQ(map.objects()[1].shape.position, npc + Vec2(16, 1));
    user.press(Key::Delete);
    EXPECT_EQ(saved().objects().size(), 1U);
}

TEST_F(Objects, AnNpcIsDrawnAsItsSprite) {
    const Image before = user.screenshot();
    place("NPC", {3, 3});
    user.move({0, 0});
    const Image after = user.screenshot();
    std::set<std::string> colors;
    for_each_cell(IRect::at(IVec2(user.at_pixel({48, 44})), IVec2(user.at_pixel({64, 60}) - user.at_pixel({48, 44}))),
                  [&](IVec2 pixel) {
                      if (after.at(pixel) != before.at(pixel))
                          colors.insert(format_color(after.at(pixel)));
                  });
    EXPECT_GE(colors.size(), 4U);
    EXPECT_FALSE(user.shows("That did not work"));
}

TEST_F(Objects, TheRightClickThatEndsPlacingOpensNoMenu) {
    place("Rock", {2, 2});
    user.click(user.at_cell({2, 2}), MouseButton::Right);
    EXPECT_FALSE(user.has("Popup > Duplicate objects"));
    user.click(user.at_cell({2, 2}), MouseButton::Right);
    EXPECT_TRUE(user.has("Popup > Duplicate objects"));
}

TEST_F(Objects, ASearchThatFoundNothingCanBeTypedAgain) {
    select_new_npc();
    user.command("qqq");
    user.press('A', ctrl);
    user.type("duplicate objects\n");
    EXPECT_EQ(saved().objects().size(), 2U);
}

TEST_F(Objects, ABoxSelectsManyToDuplicateAndCopy) {
    place("Rock", {2, 2});
    click_cell({4, 2});
    click_cell({9, 8});
    user.press('V');
    drag_cells({0, 0}, {6, 4});
    EXPECT_TRUE(user.has("Inspector > 2 objects"));
    user.press('D', ctrl);
    EXPECT_EQ(saved().objects().size(), 5U);
    user.press('C', ctrl);
    user.move(user.at_cell({5, 7}));
    user.press('V', ctrl);
    EXPECT_EQ(saved().objects().size(), 7U);
}

TEST_F(Objects, ShapesAreDrawnAndResized) {
    user.choose({"Tabs/Place", "Place > Rectangle"});
    drag_cells({1, 1}, {3, 2});
    user.press('I');
    click_cell({8, 1});
    user.press('L');
    for (const Vec2 point : {Vec2(16, 96), Vec2(64, 96), Vec2(64, 128)})
        user.click(user.at_pixel(point));
    user.press(Key::Enter);
    user.press('V');
    click_cell({2, 1});
    user.drag(user.at_pixel({64, 48}), user.at_pixel({96, 64}));

    const SavedMap map = saved();
    ASSERT_EQ(map.objects().size(), 3U);
    EXPECT_EQ(map.objects()[0].bounds, (Rect{16, 16, 80, 48}));
    EXPECT_EQ(map.objects()[1].shape.kind, ShapeKind::Point);
    EXPECT_EQ(map.objects()[2].shape.kind, ShapeKind::Polyline);
    EXPECT_EQ(map.objects()[2].shape.points.size(), 3U);
}

TEST_F(Objects, TheCanvasMenuActsOnTheObjectUnderIt) {
    place("Rock", {2, 2});
    user.press('V');
    user.click(user.at_cell({2, 2}), MouseButton::Right);
    user.click("Popup > Duplicate objects");
    EXPECT_EQ(saved().objects().size(), 2U);
}

TEST_F(Objects, TheListFiltersAndSelects) {
    place("Rock", {2, 2});
    place("NPC", {6, 6});
    user.click("Tabs/Objects");
    user.fill("Filter", "ROCK");
    EXPECT_FALSE(user.has("Objects > List/npc"));
    user.click("Objects > Rock");
    user.press(Key::Delete);
    ASSERT_EQ(saved().objects().size(), 1U);
    EXPECT_EQ(saved().objects().front().type, "npc");
}

TEST_F(Objects, TheInspectorHasTheRightWidgetForEachField) {
    folder.write("talk.json", R"({"format": 1, "steps": []})");
    select_new_npc();
    user.fill("Inspector > Name", "Mara");
    user.choose(
        {"Inspector > Motion", "wander", "Inspector > Blocking", "Never blocks", "Inspector > Script", "talk.json"});
    user.fill("Inspector > Speed", "1,5");
    user.fill("Inspector > X", "40.25");

    const MapObject npc = saved().objects().front();
    EXPECT_EQ(npc.name, "Mara");
    EXPECT_EQ(npc.shape.position.x, 40.25F);
    const Properties wanted{{"motion", "string", "wander"},
                            {"blocking", "bool", false},
                            {"script", "file", "talk.json"},
                            {"speed", "float", 1.5}};
    EXPECT_TRUE(std::ranges::is_permutation(npc.properties, wanted));
}

TEST_F(Objects, TypingIsNoShortcutAndUndoesAsOneStep) {
    select_new_npc();
    user.fill("Inspector > Name", "Bert Fox");
    EXPECT_EQ(user.editor().tool, editor::ToolKind::SelectObjects);
    EXPECT_EQ(saved().objects().front().name, "Bert Fox");
    user.press('Z', ctrl);
    user.wait();
    EXPECT_EQ(saved().objects().front().name, "");
}

TEST_F(Objects, EscapeLeavesAFieldAndKeepsWhatWasTyped) {
    select_new_npc();
    user.fill("Dialogue", "Good day");
    user.press(Key::Escape);
    user.press('B');
    EXPECT_EQ(user.editor().tool, editor::ToolKind::Stamp);
    EXPECT_EQ(saved_property("dialogue"), "Good day");
}

TEST_F(Objects, EmojiAndCjkSurviveBeingFocusedAndEdited) {
    const std::string text = "你好 🙂 こんにちは 𠮷 \ue001 \ua000 👨‍👩‍👧 100%s ##x";
    select_new_npc();
    user.fill("Dialogue", text);
    EXPECT_EQ(saved_property("dialogue"), text);

    user.press('R', ctrl);
    user.press('V');
    click_cell({3, 3});
    user.click("Dialogue");
    user.wait();
    EXPECT_FALSE(user.editor().map()->modified());
    user.press(Key::End, ctrl);
    user.type("🎉🌲");
    user.press(Key::Backspace);
    EXPECT_EQ(saved_property("dialogue"), text + "🎉");

    user.press('A', ctrl);
    user.press('C', ctrl);
    EXPECT_EQ(user.clipboard, text + "🎉");
    user.clipboard = "🐈\r\n猫";
    user.press('V', ctrl);
    EXPECT_EQ(saved_property("dialogue"), "🐈\n猫");
}

TEST_F(Objects, WrappingNeverChangesTheText) {
    select_new_npc();
    user.click("Dialogue");
    Random random{5};
    std::u32string expected;
    std::size_t cursor = 0;
    for (int step = 0; step < 400; ++step) {
        const int action = random.below(20);
        if (action == 0 && cursor > 0) {
            user.press(Key::Backspace);
            expected.erase(--cursor, 1);
        } else if (action == 1 && cursor < expected.size()) {
            user.press(Key::Delete);
            expected.erase(cursor, 1);
        } else if (action < 4 && cursor > 0) {
            user.press(Key::Left);
            --cursor;
        } else {
            const std::u32string_view letters = U"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWé🙂        \n";
            const std::u32string_view typed = letters.substr(random.below(static_cast<int>(letters.size())), 1);
            user.type(encode_utf8(typed));
            expected.insert(cursor++, typed);
        }
    }
    EXPECT_EQ(saved_property("dialogue"), encode_utf8(expected));
}

TEST_F(Objects, CustomPropertiesOfEveryKindAreAddedEditedRenamedAndRemoved) {
    select_new_npc();
    for (const std::string type : {"string", "int", "float", "bool", "color", "file", "object", "class", "list"}) {
        user.click("Add property");
        user.type("my " + type);
        user.choose({"Holds", "Popup > " + type, "Dialog > Add"});
    }
    user.fill("my string", "text");
    user.fill("my int", "-7");
    user.fill("my float", "0.125");
    user.click("my bool");
    user.fill("my color", "#80ff0000");
    user.fill("my file", "a/b.png");
    user.fill("my object", "1");
    user.choose({"my class/Add", "Number"});
    user.type("level\n");
    user.fill("my class/level", "3");
    user.choose({"my list/Add", "Yes or no", "my list/1"});
    const Properties wanted{{"my string", "string", "text"},    {"my int", "int", -7},
                            {"my float", "float", 0.125},       {"my bool", "bool", true},
                            {"my color", "color", "#80ff0000"}, {"my file", "file", "a/b.png"},
                            {"my object", "object", 1},         {"my class", "class", Node{{"level", 3}}},
                            {"my list", "list", List{true}}};
    const Properties stored = saved().objects().front().properties;
    for (const Property& each : wanted)
        EXPECT_EQ(std::ranges::count(stored, each), 1) << each.name;

    const auto open_menu = [&](std::string_view name) {
        const Rect field = user.area_of(name);
        user.click({field.x - 20, field.centre().y}, MouseButton::Right);
    };
    open_menu("my int");
    user.click("Rename...");
    user.type("count\n");
    open_menu("my float");
    user.click("Remove");
    EXPECT_EQ(saved_property("count"), -7);
    EXPECT_TRUE(saved_property("my float").is_null());
}

} // namespace
} // namespace bramble::test
