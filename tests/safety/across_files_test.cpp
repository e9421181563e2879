// Steps that change several files, beside another program and among tabs that close.

#include "engine/content/maps/map_world.hpp"
#include "engine/core/files/file_names.hpp"
#include "tests/safety/author.hpp"

#include <gmock/gmock.h>

namespace bramble::editor {
namespace {

using test::contents_of;
using test::fails_with;
using test::mentions;
using testing::ElementsAre;
using testing::IsEmpty;

class AcrossFiles : public Author {
protected:
    void rename_key() { rename(app(), game, {FieldKind::Item, "key"}, "key 1"); }
    void move_cave() { move_project_file(app(), game, cave, grotto); }
    DocumentId id_of(const Path& file) { return app().workspace.find(file)->id(); }

    const Path grotto = folder / "maps/grotto.tmx";
    const Path ann = folder / "scripts/ann.json";
    const Path later = folder / "scripts/later.json";
    const Path spare = folder / "maps/spare.tmj";
};

TEST_F(AcrossFiles, AMoveRewritesWhatOnlyTheSavedFileStillUses) {
    const Document& script = open_tab(ann);
    Transaction transaction(app().workspace, "Clear");
    transaction.set(script.root_ref(), "steps", List());
    transaction.commit();
    open_tab(town);
    const auto before = contents_of(folder.path());
    move_cave();
    EXPECT_TRUE(mentions(read_file(ann), {"grotto.tmx", "choose"}));
    undo();
    EXPECT_EQ(contents_of(folder.path()), before);
    EXPECT_TRUE(script.modified());
}

TEST_F(AcrossFiles, UndoingAMoveKeepsWhatWasSavedSince) {
    move_project_file(app(), game, town, folder / "a/b/town.tmj");
    mark(folder / "a/b/town.tmj", "mine");
    save_all(app());
    undo();
    undo();
    EXPECT_TRUE(mentions(read_file(town), {"mine"}));
    EXPECT_THAT(missing_on_disk(), IsEmpty());
    redo();
    redo();
    EXPECT_FALSE(app().map()->modified());
}

TEST_F(AcrossFiles, AnyEditOfAMovesStepReachesTheFileAlone) {
    const Document& settings = open_tab(game);
    const auto add_line = [&](const std::string& line, const Path& to) {
        Transaction transaction(app().workspace, line);
        transaction.insert(settings.root_ref(), "lines", -1, Node{{"line", line}});
        if (!to.empty())
            move_project_file(app(), game, town, to);
        transaction.commit();
    };
    const auto before = contents_of(folder.path());
    add_line("unsaved", {});
    add_line("moved", folder / "maps/city.tmj");
    EXPECT_EQ(format_json(read("game.json")["lines"]), R"([{"line": "moved"}])");
    undo();
    EXPECT_THAT(read("game.json")["lines"].as_list(), IsEmpty());
    EXPECT_EQ(read_file(town), before.at("maps/town.tmj"));
    undo();
    EXPECT_FALSE(settings.modified());
}

TEST_F(AcrossFiles, AMoveIsRefusedOverAFileThatHasChangedBothHereAndOutside) {
    mark(ann, "mine");
    mark_outside(ann, "theirs");
    const auto before = contents_of(folder.path());
    EXPECT_TRUE(fails_with([&] { move_cave(); }, {"ann.json", "another program"}));
    EXPECT_EQ(contents_of(folder.path()), before);
    EXPECT_THAT(missing_files(project_of(app(), game)), IsEmpty());
}

TEST_F(AcrossFiles, UndoIsRefusedOnceAnotherFileUsesTheNewName) {
    rename_key();
    move_cave();
    const Path fresh = folder.write("new.json", R"({"steps": [{"do": "warp", "map": "maps/grotto.tmx"}]})");
    undo();
    EXPECT_TRUE(mentions(answer("OK"), {"Rename cave.tmx", "cannot be undone", "new.json"}));
    folder.write("new.json", R"({"steps": [{"do": "take", "item": "key 1"}]})");
    undo();
    undo();
    EXPECT_TRUE(mentions(answer("OK"), {"Rename key", "new.json"}));
    remove_file(fresh);
    undo();
    EXPECT_THAT(names_in(project_of(app(), game), "key"), ElementsAre("key"));
}

TEST_F(AcrossFiles, ARefusedStepDoesNotHoldUpAFileThatItLeftAlone) {
    mark(spare, "mine");
    move_cave();
    mark_outside(ann, "theirs");
    undo();
    EXPECT_TRUE(mentions(answer("OK"), {"ann.json has been changed by another program"}));
    undo();
    EXPECT_FALSE(app().map()->modified());
}

TEST_F(AcrossFiles, AFileThatIsWrittenAgainUnchangedStandsInNobodysWay) {
    move_cave();
    write_file(ann, read_file(ann));
    watch();
    undo();
    EXPECT_TRUE(is_file(cave));
}

TEST_F(AcrossFiles, SavingAsksOnceAReloadIsUndoneEvenAfterACrash) {
    mark_outside(town, "theirs");
    watch();
    undo();
    save_all(app());
    EXPECT_TRUE(mentions(answer("Cancel"), {"town.tmj has changed"}));
    running.emplace();
    start_up(app());
    answer("Recover");
    save_all(app());
    EXPECT_TRUE(mentions(answer("Cancel"), {"town.tmj has changed"}));
}

TEST_F(AcrossFiles, ARemovedFileIsNotWrittenBack) {
    move_cave();
    remove_file(ann);
    undo();
    EXPECT_TRUE(mentions(answer("OK"), {"ann.json has been removed"}));
    rename_key();
    remove_file(later);
    watch();
    save(app(), id_of(town));
    EXPECT_TRUE(mentions(answer("Leave it out"), {"later.json is no longer on the disk"}));
    EXPECT_FALSE(is_file(ann) || is_file(later));
    EXPECT_THAT(names_on_disk("key"), ElementsAre("key 1"));
}

TEST_F(AcrossFiles, ConsentIsOnlyForWhatWasThereWhenItWasAsked) {
    mark(town, "mine");
    mark_outside(town, "theirs");
    save_all(app());
    mark_outside(town, "theirs too");
    answer("Overwrite");
    EXPECT_TRUE(mentions(answer("OK"), {"another program"}));
    EXPECT_EQ(marks_on_disk("theirs").size(), 2);
}

TEST_F(AcrossFiles, SavingOneFileSavesTheWholeStepOrAsks) {
    open_tab(later);
    rename_key();
    save(app(), id_of(later));
    EXPECT_THAT(names_on_disk("key"), ElementsAre("key 1"));

    // The undone step is gone from the history, but the files still have it.
    undo();
    mark(town, "mine");
    save(app(), id_of(later));
    EXPECT_TRUE(mentions(answer("Save them too"), {"Rename key", "town.tmj", "half done"}));
    EXPECT_THAT(names_on_disk("key"), ElementsAre("key"));
}

TEST_F(AcrossFiles, GivingUpOneFilesShareOfAStepWarns) {
    open_tab(later);
    rename_key();
    close_tab(app(), id_of(later));
    EXPECT_TRUE(mentions(answer("Cancel"), {"Rename key", "half done"}));
    revert(app(), id_of(later));
    EXPECT_TRUE(mentions(answer("Cancel"), {"Rename key", "half done"}));
    save_as(app(), id_of(later));
    std::get<FileRequest>(std::exchange(app().requests, {}).at(0)).chosen(app(), folder / "copy.json");
    EXPECT_TRUE(mentions(answer("Cancel"), {"later.json itself", "half done"}));
    close_all(app());
    EXPECT_FALSE(mentions(answer("Cancel"), {"half done"}));

    close_tab(app(), id_of(later));
    answer("Don't save");
    undo();
    EXPECT_TRUE(mentions(answer("OK"), {"cannot be undone", "later.json has been closed"}));
}

TEST_F(AcrossFiles, AMoveIsNotUndoneOnceAFileThatFollowedItIsSavedAsAnother) {
    move_cave();
    write_document(app(), id_of(ann), folder / "scripts/copy.json");
    undo();
    EXPECT_TRUE(mentions(answer("OK"), {"ann.json has been saved under another name"}));
}

class Patterns : public Author {
protected:
    Patterns() { folder.copy(folder / "maps/spare.tmj", "maps/at_1_2.tmj"); }

    /// Each as "name x,y".
    std::vector<std::string> places() const {
        Library fresh;
        std::vector<std::string> found;
        for (const WorldEntry& entry : MapWorld::load(fresh, world).maps)
            found.push_back(stem_of(entry.map) + " " + std::to_string(entry.position.x) + "," +
                            std::to_string(entry.position.y));
        return found;
    }

    const Path world = folder.write("maps/grid.world", R"json({"patterns": [
        {"regexp": "_(\\d+)_(\\d+)\\.tmj", "multiplierX": 16, "multiplierY": 16}]})json");
    const Path placed = folder / "maps/at_1_2.tmj";
};

TEST_F(Patterns, AMapThatNoLongerMatchesKeepsItsPlace) {
    for (const auto& [to, place] : {std::pair{"maps/field.tmj", "field 16,32"},
                                    {"far/at_1_2.tmj", "at_1_2 16,32"},
                                    {"maps/b_1_2.tmj", "b_1_2 16,32"}}) {
        move_project_file(app(), game, placed, folder / to);
        EXPECT_THAT(places(), ElementsAre(place));
        undo();
        EXPECT_THAT(places(), ElementsAre("at_1_2 16,32"));
    }
}

TEST_F(Patterns, ANameThatMeansAnotherPlaceIsAskedAbout) {
    move_project_file(app(), game, folder / "maps/spare.tmj", folder / "maps/at_0_0.tmj");
    EXPECT_TRUE(mentions(answer("Cancel"), {"grid.world", "at 0, 0"}));
    move_project_file(app(), game, placed, folder / "maps/at_3_2.tmj");
    EXPECT_THAT(places(), ElementsAre("at_1_2 16,32"));
    EXPECT_TRUE(mentions(answer("Move it"), {"48, 32 instead of 16, 32"}));
    EXPECT_THAT(places(), ElementsAre("at_3_2 48,32"));
}

} // namespace
} // namespace bramble::editor
