// Renames in a copy of the demo, beside another program; and the tabs that are no documents.

#include "editor/project/new_game.hpp"
#include "tests/app/on_sample.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace bramble::test {
namespace {

class InDemo : public testing::Test {
protected:
    void rename(const std::string& name, const std::string& to) {
        user.fill("Find", name);
        user.click("Project > " + name);
        user.press(Key::F2);
        user.type(to + "\n");
    }
    void save_all() { user.press('S', {.control = true, .alt = true}); }
    void open(const std::string& name) {
        user.press('P', ctrl);
        user.type(name + "\n");
    }
    void change_village_outside() {
        std::string text = read_file(village);
        write_file(village, text.replace(text.find("To the inn"), 10, "MY WORK"));
        user.wait(3);
    }
    void paint(IVec2 cell) { user.click(user.at_cell(cell)); }
    void expect_playable() const {
        const Outcome played = run(
            {program("bramble-player"), game, "--headless", "--replay", folder / "demo/recordings/playthrough.json"});
        EXPECT_EQ(played.status, 0) << played.err;
    }
    std::size_t tabs() { return user.editor().tabs.size(); }

    OwnPlaces places;
    ScratchFolder folder;
    const Path game = editor::copy_game(folder_of(editor::demo_game()), folder / "demo", "Demo");
    const Path village = folder / "demo/maps/village.tmj";
    Driver user{game};
};

TEST_F(InDemo, UndoingAMoveLeavesAnotherProgramsWorkAlone) {
    rename("inn.tmj", "tavern");
    change_village_outside();
    user.press('Z', ctrl);
    EXPECT_TRUE(user.shows("village.tmj has been changed by another program"));
    user.press(Key::Enter);
    user.press('Z', ctrl);
    EXPECT_TRUE(mentions(read_file(village), {"MY WORK", "tavern.tmj"}));
    expect_playable();
}

TEST_F(InDemo, OneUndoTooManyAndASaveLeaveItAloneToo) {
    rename("coin", "gold");
    save_all();
    change_village_outside();
    paint({3, 3});
    user.press('Z', ctrl);
    user.press('Z', ctrl);
    EXPECT_TRUE(user.shows("cannot be undone"));
    user.press(Key::Enter);
    paint({4, 4});
    user.press('S', ctrl);
    EXPECT_FALSE(user.editor().map()->modified());
    EXPECT_TRUE(mentions(read_file(village), {"MY WORK", "gold"}));
}

TEST_F(InDemo, ARenameIsUndoneWholeAfterATabHasClosed) {
    rename("coin", "gold");
    save_all();
    open("village");
    user.press('W', ctrl);
    user.press('Z', ctrl);
    save_all();
    EXPECT_TRUE(mentions(read_file(village), {"\"coin\""}));
    expect_playable();
}

TEST_F(InDemo, ClosingTheTabInFrontClosesNoOther) {
    paint({3, 3});
    for (const char* const command : {"edit the tileset", "world view", "settings, items"}) {
        user.command(command);
        ASSERT_EQ(tabs() + user.shell().pages.size(), 2) << command;
        user.press('W', ctrl);
        ASSERT_TRUE(user.shell().map_in_front() && user.shell().pages.empty() && tabs() == 1) << command;
    }
    user.press('Z', ctrl);
    EXPECT_FALSE(user.editor().map()->modified());
}

TEST_F(InDemo, PagesAreSteppedThroughAndClosedLikeOtherTabs) {
    user.command("world view");
    user.press(Key::Tab, ctrl);
    EXPECT_TRUE(user.shell().map_in_front());
    user.press(Key::Tab, ctrl);
    EXPECT_EQ(user.shell().front_page, "World");
    user.choose({"Menus/File", "Close all"});
    EXPECT_EQ(tabs() + user.shell().pages.size(), 0);
}

TEST_F(InDemo, TheTilesetEditorGoesWithItsMapsTab) {
    open("village");
    rename("coin", "gold");
    save_all();
    user.command("edit the tileset");
    user.click("village.tmj/Close");
    EXPECT_TRUE(user.shell().pages.empty());
    EXPECT_EQ(tabs(), 1);
}

} // namespace
} // namespace bramble::test
