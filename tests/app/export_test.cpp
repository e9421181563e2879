#include "editor/project/new_game.hpp"
#include "engine/core/files/files.hpp"
#include "tests/app/on_sample.hpp"
#include "tests/support/process.hpp"

namespace bramble::test {
namespace {

class ExportDialog : public testing::Test {
protected:
    bool comes_to_show(std::string_view text) {
        return eventually([&] {
            user.wait(0.1);
            return user.shows(text);
        });
    }
    void open() { user.choose({"Menus > File", "Export the game..."}); }

    OwnPlaces places;
    ScratchFolder folder;
    Path game = editor::new_game(folder / "tale", "Tale");
    Driver user{folder / "tale/maps/meadow.tmj"};
};

TEST_F(ExportDialog, SavesChangesFirstAndWritesTheZip) {
    const std::string before = read_file(folder / "tale/maps/meadow.tmj");
    user.command("new tile layer");
    open();
    user.click("Save all and export");
    ASSERT_TRUE(comes_to_show("Exported"));
    EXPECT_TRUE(user.shows("Linux"));
    const std::string packed = run({"unzip", "-p", folder / "Tale.zip", "Tale/game/maps/meadow.tmj"}).out;
    EXPECT_EQ(packed, read_file(folder / "tale/maps/meadow.tmj"));
    EXPECT_NE(packed, before);
    user.click("Done");
    open();
    EXPECT_TRUE(user.shows("It will replace"));
}

TEST_F(ExportDialog, ShowsErrorsAndOffersToGoOn) {
    folder.write("tale/scripts/rowan.json", R"({"format": 1, "steps": [{"do": "give", "item": "sword"}]})");
    open();
    user.click("Export");
    ASSERT_TRUE(comes_to_show("The game has errors"));
    EXPECT_TRUE(user.shows("sword"));
    EXPECT_FALSE(is_file(folder / "Tale.zip"));
    user.click("Export anyway");
    ASSERT_TRUE(comes_to_show("Exported"));
    EXPECT_TRUE(is_file(folder / "Tale.zip"));
}

TEST_F(ExportDialog, OffersNoWayPastAMissingFile) {
    folder.write("tale/scripts/rowan.json", R"({"format": 1, "steps": [{"do": "sound", "file": "gone.ogg"}]})");
    open();
    user.click("Export");
    ASSERT_TRUE(comes_to_show("cannot be exported"));
    EXPECT_TRUE(user.shows("gone.ogg"));
    EXPECT_FALSE(user.has("Export anyway"));
}

} // namespace
} // namespace bramble::test
