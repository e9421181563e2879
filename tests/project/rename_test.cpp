#include "editor/commands/map/layers.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "engine/core/random.hpp"
#include "tests/project/sample_game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace bramble::editor {
namespace {

using test::contents_of;
using test::fails_with;
using testing::ElementsAre;
using testing::IsEmpty;
using Rename = test::SampleGame;

TEST_F(Rename, AFlagInConditionsTextStepsAndRecordings) {
    rename(editor, game, {FieldKind::Flag, "met"}, "knows ann");
    save_all(editor);
    EXPECT_EQ(property_in("maps/town.tmj", 1, "when"), "!knows ann,  item:key>=1, metal");
    EXPECT_EQ(property_in("maps/town.tmj", 1, "dialogue"), "met {flag:knows ann} {flag:metal} {item:met");
    EXPECT_EQ(read("game.json")["credits"], "Met {flag:knows ann} times");
    const Value option = read("scripts/ann.json")["steps"].as_list()[1]["options"].as_list()[0];
    EXPECT_EQ(option["when"], "flag:knows ann==2");
    EXPECT_EQ(option["steps"].as_list()[0]["flag"], "knows ann");
    const Value recording = read("tests/win.json");
    EXPECT_EQ(recording["expect"]["flags"]["knows ann"], 1);
    EXPECT_EQ(read("game.json")["renamed"], List{(Node{{"kind", "flag"}, {"from", "met"}, {"to", "knows ann"}})});
    EXPECT_EQ(recording["saves"]["autosave"]["world"]["flags"]["met"], 1) << "A save follows as it is loaded.";
    EXPECT_TRUE(recording["expect"]["hash"].is_null());
}

TEST_F(Rename, AnItemKeepsItsPlaceAndLeavesOtherGamesPropertiesAlone) {
    rename(editor, game, {FieldKind::Item, "key"}, "pass");
    save_all(editor);
    const Node items = read("game.json")["items"].as_node();
    EXPECT_EQ(items.members.front().key, "pass");
    EXPECT_EQ(items["pass"]["description"], "{item:pass} left");
    EXPECT_EQ(property_in("maps/town.tmj", 4, "item"), "pass");
    EXPECT_EQ(property_in("maps/town.tmj", 5, "key"), "key");
    EXPECT_THAT(places_of({FieldKind::Item, "key"}), IsEmpty());
    EXPECT_EQ(places_of({FieldKind::Item, "pass"}).size(), 6);
}

TEST_F(Rename, WhatIsDeletedIsNotedForPlayersSavesUntilThatIsUndone) {
    open_map(editor, town);
    delete_flag(editor, game, "met");
    delete_declared(editor, game, {FieldKind::Item, "key"});
    delete_file(editor, game, cave);
    save_all(editor);
    EXPECT_EQ(format_json(read("game.json")["renamed"]),
              format_json(List{Node{{"kind", "flag"}, {"from", "met"}}, Node{{"kind", "item"}, {"from", "key"}},
                               Node{{"kind", "map"}, {"from", "maps/cave.tmx"}}}));
    travel(editor, -3);
    save_all(editor);
    EXPECT_THAT(read("game.json")["renamed"].as_list(), IsEmpty());
}

TEST_F(Rename, ANewTitleKeepsTheSavesOfAGameWithNoId) {
    File file = load_file(game, FileKind::Data);
    file.root.erase("id");
    file.root.set("title", "Old");
    save_file(file);
    const Document& open = editor.workspace.open(game, FileKind::Data);
    Transaction transaction(editor.workspace, "Retitle");
    transaction.set(open.root_ref(), "title", "New");
    transaction.commit();
    save_all(editor);
    EXPECT_EQ(read("game.json")["title"], "New");
    EXPECT_EQ(read("game.json")["id"], "Old");
}

TEST_F(Rename, SavingAMapGivesItsGameAnId) {
    File file = load_file(game, FileKind::Data);
    file.root.erase("id");
    file.root.set("title", "Old");
    save_file(file);
    open_map(editor, town);
    save(editor, editor.workspace.active);
    EXPECT_EQ(read("game.json")["id"], "Old");
    EXPECT_FALSE(editor.workspace.find(game)->modified());
}

TEST_F(Rename, NothingOlderComesBackUnderIt) {
    const auto before = contents_of(folder.path());
    open_map(editor, cave);
    delete_file(editor, game, folder / "scripts/ann.json");
    open_map(editor, town);
    rename(editor, game, {FieldKind::Flag, "met"}, "knows");
    open_map(editor, cave);
    travel(editor, -1);
    EXPECT_FALSE(is_file(folder / "scripts/ann.json")) << "The rename goes first.";
    open_map(editor, cave);
    travel(editor, -1);
    save_all(editor);
    EXPECT_EQ(contents_of(folder.path()), before);
}

TEST_F(Rename, AnIdThatHasBeenSavedIsSpentThoughItsStepIsUndone) {
    open_map(editor, town);
    const auto take_id = [&] {
        Transaction transaction(editor.workspace, "Place");
        const int id = take_object_ids(transaction, editor.workspace.active, 1);
        transaction.commit();
        return id;
    };
    const int first = take_id();
    save_all(editor);
    travel(editor, -1);
    EXPECT_EQ(take_id(), first + 1);
    travel(editor, -1);
    save_all(editor);
    EXPECT_EQ(read("maps/town.tmj")["nextobjectid"], first + 1);
}

TEST_F(Rename, AnotherProgramsGameJsonIsLeftAlone) {
    folder.write("game.json", R"({"id": 42,  "engine": "other"})");
    open_map(editor, town);
    save(editor, editor.workspace.active);
    EXPECT_EQ(read_file(game), R"({"id": 42,  "engine": "other"})");
}

TEST_F(Rename, ASpawnOnOneMapOnly) {
    rename(editor, game, {FieldKind::Object, "door", town}, "gate");
    save_all(editor);
    EXPECT_EQ(read("game.json")["start"]["spawn"], "gate");
    EXPECT_EQ(property_in("maps/cave.tmx", 1, "to"), "gate");
    EXPECT_EQ(property_in("maps/town.tmj", 3, "to"), "gate");
    EXPECT_EQ(read("scripts/ann.json")["steps"].as_list()[0]["to"], "gate");
    EXPECT_EQ(places_of({FieldKind::Object, "door", cave}).size(), 3);
}

TEST_F(Rename, AnObjectThatLeadsElsewhereDoesNotFollowItsTemplate) {
    rename(editor, game, {FieldKind::Object, "door", cave}, "mouth");
    save_all(editor);
    EXPECT_EQ(property(properties_of(read("art/exit.tj")["object"].as_node()), "to"), "mouth");
    EXPECT_TRUE(property_in("maps/town.tmj", 2, "to").is_null());
    EXPECT_EQ(property_in("maps/town.tmj", 3, "to"), "door");
}

TEST_F(Rename, RefusesWhatWouldBreakTheGame) {
    folder.write("scripts/ann.json", R"({"format": 1, "steps": [{"do": "call", "script": "later.json"},
        {"do": "warp", "map": "../maps/cave.tmx", "to": "door"}, {"do": "call", "script": "later.json"}]})");
    const auto to = [&](const Named& named, const std::string& name) {
        return [=, this] { rename(editor, game, named, name); };
    };
    EXPECT_TRUE(fails_with(to({FieldKind::Object, "door", town}, "gate"), {"later.json", "step 1", "maps/cave.tmx"}));
    EXPECT_TRUE(fails_with(to({FieldKind::Object, "door", town}, "Ann"), {"already"}));
    EXPECT_TRUE(fails_with(to({FieldKind::Flag, "met"}, "metal"), {"already"}));
    EXPECT_TRUE(fails_with(to({FieldKind::Item, "key"}, "a,b"), {"condition"}));
    EXPECT_TRUE(fails_with([&] { move_project_file(editor, game, town, folder / "maps/all.world"); }, {"already"}));
    EXPECT_TRUE(std::ranges::none_of(editor.workspace.documents(), &Document::modified));
}

TEST_F(Rename, AMovedMapIsFollowedOnTheDiskAtOnce) {
    move_project_file(editor, game, cave, folder / "maps/deep/Höhle #2.tmx");
    EXPECT_FALSE(is_file(cave));
    EXPECT_EQ(property_in("maps/deep/Höhle #2.tmx", 1, "map"), "../town.tmj");
    EXPECT_EQ(read("maps/all.world")["maps"].as_list()[0]["fileName"], "deep/Höhle #2.tmx");
    const Value recording = read("tests/win.json");
    EXPECT_EQ(recording["expect"]["map"], "maps/deep/Höhle #2.tmx");
    EXPECT_EQ(read("game.json")["renamed"].as_list().back()["to"], "maps/deep/Höhle #2.tmx");
}

TEST_F(Rename, AnyMovesKeepTheGameWholeAndAreUndoneOnTheDisk) {
    auto before = contents_of(folder.path());
    const auto names_file = [](const Use& use) { return use.names_file(); };
    const std::size_t references = project().uses(names_file).size();
    Random random{7};
    constexpr int moves = 14;
    for (int move = 0; move < moves; ++move) {
        std::vector<Path> files = project().files();
        std::erase(files, game);
        const Path from = files[random.below(static_cast<int>(files.size()))];
        move_project_file(editor, game, from,
                          folder / fmt::format("{}f{}{}", move % 2 ? "a/b/" : "", move, extension_of(from)));
        Library fresh;
        const std::vector<Use> now = Project(fresh, game).uses(names_file);
        ASSERT_EQ(now.size(), references) << from;
        ASSERT_TRUE(std::ranges::all_of(now, is_file, &Use::name)) << from;
    }
    const auto after = contents_of(folder.path());
    travel(editor, -moves);
    EXPECT_EQ(contents_of(folder.path()), before);
    travel(editor, moves);
    EXPECT_EQ(contents_of(folder.path()), after);
}

TEST_F(Rename, AMoveIsUndoneInAFileWhoseTabHasClosedToo) {
    open_map(editor, cave);
    open_map(editor, town);
    move_project_file(editor, game, town, folder / "maps/city.tmj");
    close_tab(editor, editor.workspace.find(cave)->id());
    travel(editor, -1);
    EXPECT_TRUE(is_file(town));
    EXPECT_EQ(property_in("maps/cave.tmx", 1, "map"), "town.tmj");
}

TEST_F(Rename, ASpriteSavedIntoAnotherFolderKeepsItsSheet) {
    save_as_with_paths(editor, editor.workspace.open(folder / "art/hero.json", FileKind::Data).id());
    std::get<FileRequest>(editor.requests.at(0)).chosen(editor, folder / "twin.json");
    EXPECT_EQ(read("twin.json")["image"], "art/hero.png");
}

TEST_F(Rename, IsRecoveredAfterACrash) {
    {
        Editor crashed;
        rename(crashed, game, {FieldKind::Flag, "met"}, "seen");
    }
    start_up(editor);
    ASSERT_EQ(editor.requests.size(), 1);
    std::get<Question>(editor.requests[0]).answers[0].act(editor);
    save_all(editor);
    Library fresh;
    EXPECT_THAT(Project(fresh, game).flags(), ElementsAre("metal", "seen"));
}

TEST_F(Rename, DeletingAFlagTakesOutWhatSetsAndReadsIt) {
    const auto before = contents_of(folder.path());
    delete_flag(editor, game, "met");
    save_all(editor);
    EXPECT_THAT(project().flags(), ElementsAre("metal"));
    EXPECT_EQ(property_in("maps/town.tmj", 1, "when"), "item:key>=1, metal");
    travel(editor, -1);
    save_all(editor);
    EXPECT_EQ(contents_of(folder.path()), before);
}

TEST(RenameDemo, ItIsStillWonWithEveryNameChanged) {
    const test::ScratchFolder folder;
    const Path game = copy_game(folder_of(demo_game()), folder / "demo", "Demo");
    Editor editor;
    const Project project = project_of(editor, game);
    for (const std::string& flag : project.flags())
        rename(editor, game, {FieldKind::Flag, flag}, flag + " 2");
    for (const std::string& item : project.rows(item_table))
        rename(editor, game, {FieldKind::Item, item}, item + " 2");
    for (const Path& map : project.files(Role::Map))
        for (const std::string& spawn : project_of(editor, game).spawns(map))
            rename(editor, game, {FieldKind::Object, spawn, map}, spawn + " in " + stem_of(map));
    save_all(editor);
    for (const Path& map : project.files(Role::Map))
        move_project_file(editor, game, map, folder / ("demo/places/all/" + name_of(map)));
    const test::Outcome played = test::run(
        {test::program("bramble-player"), game, "--headless", "--replay", folder / "demo/recordings/playthrough.json"});
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_TRUE(test::mentions(played.out, {"places/all/", "ended\": true"}));
}

} // namespace
} // namespace bramble::editor
