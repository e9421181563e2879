#include "engine/core/files/files.hpp"
#include "tests/app/on_sample.hpp"

#include <cstdio>

namespace bramble::test {
namespace {

using Files = OnSample;

TEST_F(Files, ANewMapPaintsAtOnceAndIsSavedUnderATypedName) {
    user.press('N', ctrl);
    user.fill("Size x", "20");
    user.press(Key::Enter);
    user.click(Vec2(640, 360));
    user.press('S', ctrl);
    user.type(folder / "fresh\n");
    const SavedMap map(folder / "fresh.tmj");
    EXPECT_EQ(map.map->cells.width, 20);
    EXPECT_EQ(map.painted(map.map->layers.front().name), 1);
    EXPECT_TRUE(map.map->gaps.empty());
    EXPECT_EQ(user.app().title(), "fresh.tmj - Bramble");
}

TEST_F(Files, SaveAsAsksBeforeReplacingAFile) {
    const Path other = folder.write("other.tmj", "mine");
    for (const Key answer : {Key::Escape, Key::Enter}) {
        EXPECT_EQ(read_file(other), "mine");
        user.press('S', ctrl_shift);
        user.type("other\n");
        EXPECT_TRUE(user.shows("Replace the file?"));
        user.press(answer);
    }
    EXPECT_EQ(SavedMap(other).layer_names(), "Ground,Details,Things");
}

TEST_F(Files, ClosingAsksBeforeLosingChanges) {
    click_cell({1, 1});
    EXPECT_EQ(user.app().title(), "*map.tmj - Bramble");
    user.send({CloseEvent{}, CloseEvent{}});
    user.click("Cancel");
    EXPECT_FALSE(user.editor().quit);
    user.choose({"map.tmj/Close", "Dialog > Save"});
    EXPECT_EQ(SavedMap(path).painted(), 1);

    user.click("Start > map.tmj");
    click_cell({2, 2});
    user.send({CloseEvent{}});
    user.click("Don't save");
    EXPECT_TRUE(user.editor().quit);
    EXPECT_EQ(SavedMap(path).painted(), 1);
}

TEST_F(Files, TheBrowserWalksFoldersByMouseAndKeys) {
    folder.write("deep/tiles.png", sample_sheet());
    path = folder.copy(path, "deep/inner.tmj");
    user.press('O', ctrl);
    EXPECT_FALSE(user.has("tiles.png"));
    user.type("nowhere.tmj\n");
    EXPECT_TRUE(user.shows("There is no file"));
    user.double_click(user.area_of("Files/deep").centre());
    user.click("Up one folder");
    for (const Key key : {Key::Down, Key::Enter, Key::Down, Key::Enter})
        user.press(key);
    click_cell({1, 1});
    EXPECT_EQ(saved().painted(), 1);
}

TEST_F(Files, TheBrowserMakesFolders) {
    user.press('S', ctrl_shift);
    user.click("New folder");
    user.type("caves\n");
    user.press(Key::Enter);
    EXPECT_EQ(SavedMap(folder / "caves/map.tmj").root["tilesets"].as_list().front()["image"], "../tiles.png");
}

TEST_F(Files, MapsOpenByNameAndEachTabKeepsItsOwn) {
    const Path cave = write_sample_map(folder, "dark cave.tmx");
    user.press('P', ctrl);
    user.type("dcav\n");
    click_cell({1, 1});
    user.click("Tabs/map.tmj");
    drag_cells({0, 0}, {1, 0});
    user.command("save all");
    EXPECT_EQ(SavedMap(cave).painted(), 1);
    EXPECT_EQ(SavedMap(path).painted(), 2);

    user.press(Key::Tab, ctrl);
    user.press('W', ctrl);
    user.choose({"Menus/File", "Open recent", "dark cave.tmx"});
    EXPECT_EQ(user.app().title(), "dark cave.tmx - Bramble");
}

TEST_F(Files, ABadFileIsExplainedOnScreenAndOnStandardError) {
    testing::internal::CaptureStderr();
    user.send({DropEvent{{folder.write("bad.tmj", "{\n\"width\": ")}}});
    const std::string printed = testing::internal::GetCapturedStderr();
    EXPECT_NE(printed.find("bad.tmj"), std::string::npos) << printed;
    EXPECT_TRUE(user.shows(printed.substr(0, printed.size() - 1)));
    user.press(Key::Enter);
    click_cell({1, 1});
    EXPECT_EQ(saved().painted(), 1);
}

TEST_F(Files, AMissingPictureIsMarkedKeptAndLocated) {
    click_cell({1, 1});
    saved();
    user.move({0, 0});
    user.wait();
    folder.write("art/tiles.png", sample_sheet());
    std::remove((folder / "tiles.png").c_str());
    user.wait();
    EXPECT_TRUE(user.shows("tiles.png"));
    const Image marked = user.screenshot();
    EXPECT_NE(marked.at(IVec2(user.at_cell({1, 1}))), marked.at(IVec2(user.at_cell({3, 3}))));
    EXPECT_EQ(saved().at({1, 1}), 1U);

    user.click("Locate...");
    user.type(folder / "art/tiles.png\n");
    EXPECT_FALSE(user.has("Locate..."));
    EXPECT_EQ(saved().root["tilesets"].as_list().front()["image"], "art/tiles.png");
}

TEST_F(Files, AnotherProgramsChangeReloadsOrAsks) {
    const auto rename_outside = [&](std::string_view name) {
        File file = load_file(path, FileKind::Map);
        file.root.find("layers")->list()->at(1).node()->set("name", name);
        save_file(file);
        user.wait();
    };
    rename_outside("Theirs");
    EXPECT_TRUE(user.has("Layers > Theirs"));

    click_cell({1, 1});
    rename_outside("Theirs again");
    EXPECT_TRUE(user.shows("/Dialog/"));
    user.press(Key::Escape);
    EXPECT_EQ(saved().layer_names(), "Ground,Theirs again,Things");
    user.click("Overwrite");
    EXPECT_EQ(SavedMap(path).painted(), 1);
}

} // namespace
} // namespace bramble::test
