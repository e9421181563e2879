#include "editor/commands/files/assets.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "engine/core/files/new_folder.hpp"
#include "tests/project/sample_game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace bramble::editor {
namespace {

using test::fails_with;
using testing::ElementsAre;
using NewFiles = test::SampleGame;

test::Outcome make_new(const Path& folder) {
    return test::run({test::program("bramble-editor"), "new", folder});
}

TEST(NewGame, PlaysAndHasSavesOfItsOwn) {
    const test::ScratchFolder first;
    const test::ScratchFolder second;
    make_folders(second / "Moon Tale");
    ASSERT_EQ(make_new(first / "deep/Moon Tale").status, 0);
    ASSERT_EQ(make_new(second / "Moon Tale/").status, 0);
    const Node one = load_file(first / "deep/Moon Tale/game.json", FileKind::Data).root;
    const Node other = load_file(second / "Moon Tale/game.json", FileKind::Data).root;
    EXPECT_EQ(one["title"], "Moon Tale");
    EXPECT_EQ(other["title"], "Moon Tale");
    EXPECT_NE(one["id"], other["id"]);
    EXPECT_EQ(files_below(second / "Moon Tale").size(), files_below(starter_folder()).size());

    const Path walk = first.write("walk.json", R"({"format": 1, "steps": [{"press": "confirm"}, {"ticks": 90}],
        "expect": {"state": "playing", "map": "maps/meadow.tmj"}})");
    const auto played =
        test::run({test::program("bramble-player"), second / "Moon Tale", "--headless", "--replay", walk});
    EXPECT_EQ(played.status, 0) << played.err;
}

TEST(NewGame, RefusesAFolderThatHoldsFiles) {
    const test::ScratchFolder folder;
    folder.write("mine/.notes", "mine");
    const test::Outcome refused = make_new(folder / "mine");
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(test::mentions(refused.err, {"mine", "already holds files"}));
    EXPECT_THAT(files_below(folder.path()), testing::IsEmpty());
    EXPECT_EQ(make_new(folder / "mine/.notes").status, 1);
    EXPECT_EQ(read_file(folder / "mine/.notes"), "mine");
}

TEST(NewGame, AFailureLeavesNothingBehind) {
    const test::ScratchFolder folder;
    for (const Path& place : {folder.path(), folder / "game"}) {
        EXPECT_TRUE(fails_with([&] { write_folder(place, {{"a", "1"}, {"a/b", "2"}}); }, {"cannot be made"}));
        EXPECT_NO_THROW(require_empty_folder(folder.path()));
    }
}

TEST(InstalledGames, AreNotChangedByAnyName) {
    // The build's assets are a link to these.
    const Path demo = test::source_path("assets/demo/game.json");
    EXPECT_TRUE(fails_with([&] { require_own(demo); }, {"make a copy"}));
    EXPECT_TRUE(fails_with([&] { require_own(demo_game()); }, {"make a copy"}));
    Editor editor;
    save(editor, editor.workspace.open(demo, FileKind::Data).id());
    ASSERT_EQ(editor.requests.size(), 1);
    EXPECT_TRUE(std::holds_alternative<FileRequest>(editor.requests[0]));
}

TEST_F(NewFiles, AMapGetsTheTilesetsThatSuitIt) {
    const auto tileset = [&](const std::string& name, int side) {
        folder.write("art/" + name,
                     R"({"name": "t", "image": "tiles.png", "imagewidth": 16, "imageheight": 16, "tilewidth": )" +
                         std::to_string(side) + ", \"tileheight\": " + std::to_string(side) + "}");
    };
    tileset("more.tsj", 16);
    tileset("small.tsj", 8);
    new_game_map(editor, folder / "maps/new/field.tmj", town, {3, 4});
    const Value map = read("maps/new/field.tmj");
    EXPECT_EQ(map["tilesets"], (List{Node{{"firstgid", 1}, {"source", "../../art/tiles.tsx"}},
                                     Node{{"firstgid", 2}, {"source", "../../art/more.tsj"}}}));
    EXPECT_EQ(map["layers"].as_list()[0]["data"].as_grid().at({2, 3}), 1);
    EXPECT_EQ(editor.map()->title(), "field.tmj");
    travel(editor, -1);
    EXPECT_FALSE(is_file(folder / "maps/new/field.tmj"));
    EXPECT_TRUE(editor.tabs.empty());
}

TEST_F(NewFiles, AnOutsidePictureIsCopiedOnceAndOverwritesNothing) {
    const test::ScratchFolder outside;
    const std::string bytes = encode_png({{1, 1}, {black}});
    folder.write("pictures/sky.png", "another");
    EXPECT_EQ(bring_in(editor, game, outside.write("sky.png", bytes)), folder / "pictures/sky-2.png");
    EXPECT_EQ(bring_in(editor, game, outside / "sky.png"), folder / "pictures/sky-2.png");
    EXPECT_TRUE(fails_with([&] { bring_in(editor, game, outside.write("bad.png", "words")); }, {"bad.png"}));
    travel(editor, -1);
    EXPECT_THAT(files_in(folder / "pictures"), ElementsAre(folder / "pictures/sky.png"));
    EXPECT_EQ(read_file(outside / "sky.png"), bytes);
}

TEST_F(NewFiles, ADeletedFileKeepsItsUnsavedChangesAndComesBack) {
    open_map(editor, cave);
    open_map(editor, town);
    rename(editor, game, {FieldKind::Object, "Ann", town}, "Bea");
    delete_file(editor, game, town);
    EXPECT_THAT(project().files(Role::Map), ElementsAre(cave));
    EXPECT_EQ(editor.tabs.size(), 1);
    travel(editor, -1);
    EXPECT_FALSE(test::mentions(read_file(town), {"Bea"}));
    save_all(editor);
    EXPECT_TRUE(test::mentions(read_file(town), {"Bea"}));
}

TEST_F(NewFiles, ANameMustLeadToAFreePlaceInTheGame) {
    const auto path = [&](std::string_view typed) { return path_for_name(game, folder / "maps", typed, ".tmj"); };
    EXPECT_EQ(path(" inn 1.2 "), folder / "maps/inn 1.2.tmj");
    EXPECT_EQ(path("../inn.tmj"), folder / "inn.tmj");
    for (const std::string_view bad : {"", "town", "../../inn", ".inn", "a:b", "a/"})
        EXPECT_THROW(path(bad), Error) << bad;
}

} // namespace
} // namespace bramble::editor
