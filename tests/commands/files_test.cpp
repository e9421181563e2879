#include "editor/commands/files/assets.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/features/features.hpp"
#include "engine/tiled/references.hpp"
#include "tests/commands/workbench.hpp"

namespace bramble::editor {
namespace {

class Files : public Workbench {
protected:
    /// As another program would.
    void rename_layer_outside() {
        File file = load_file(map().path(), FileKind::Map);
        file.root.find("layers")->list()->front().node()->set("name", "Theirs");
        save_file(file);
    }
    std::string layer_name() { return editor.compiled_map()->layers.front().name; }

    /// Leaves the journal as a crash would, with every document closed here.
    void crash() {
        editor.workspace.journal().wait();
        folder.write("state/bramble/journals/crashed.journal", read_file(editor.workspace.journal().path()));
        close_all(editor);
        answer("Don't save");
    }
};

TEST_F(Files, ANewMapPaintsAtOnceAndIsSavedWithAllThatItNeeds) {
    new_map(editor, {});
    EXPECT_EQ(map().title(), "Untitled 1");
    drag(at(0, 0), at(2, 0));
    key("Ctrl+S");
    folder.write("game/tilesets/outdoors.png", "the user's own");
    choose_file(folder / "game/first");

    EXPECT_EQ(map().path(), folder / "game/first.tmj");
    EXPECT_FALSE(map().modified());
    EXPECT_EQ(saved_rows().front().substr(0, 4), "111.");
    EXPECT_TRUE(saved().gaps.empty());
    EXPECT_EQ(read_file(folder / "game/tilesets/outdoors.png"), "the user's own");
    for_each_reference(map().file(), path_properties(), [&](const Reference& reference) {
        EXPECT_TRUE(is_inside(folder / "game", reference.target)) << reference.target;
    });

    const std::size_t tilesets = editor.compiled_map()->tilesets.size();
    click(at(3, 0));
    EXPECT_EQ(saved().tilesets.size(), tilesets);
    EXPECT_EQ(editor.recent_files.front(), map().path());
}

TEST_F(Files, BramblesOwnAreNeverSavedOver) {
    open_map(editor, join_path(starter_folder(), "maps/meadow.tmj"));
    click(at(0, 0));
    key("Ctrl+S");
    choose_file(map().path());
    EXPECT_TRUE(test::mentions(dismiss(), {"Bramble's own"}));
    key("Ctrl+S");
    choose_file(folder / "mine/meadow.tmj");
    const Map compiled = saved();
    EXPECT_TRUE(compiled.gaps.empty());
    for (const MapTileset& listed : compiled.tilesets)
        EXPECT_TRUE(is_inside(folder / "mine", listed.tileset->file));
}

TEST_F(Files, SaveAsAsksBeforeReplacing) {
    const Path other = folder.write("other.tmj", "precious");
    key("Ctrl+Shift+S");
    choose_file(other);
    answer("Cancel");
    EXPECT_EQ(read_file(other), "precious");
    key("Ctrl+Shift+S");
    choose_file(other);
    answer("Replace");
    EXPECT_EQ(read_file(other), text());
}

TEST_F(Files, SaveAsSaysWhatJsonCannotHold) {
    open_map(editor, folder.write("noted.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8"
        tileheight="8"><!-- a note --></map>)"));
    key("Ctrl+Shift+S");
    choose_file(folder / "noted.tmj");
    EXPECT_TRUE(test::mentions(editor.status, {"noted.tmj", "comments"}));
}

TEST_F(Files, UndoAfterSaveAsStillFindsThePictures) {
    remove_tileset(editor, 0);
    key("Ctrl+Shift+S");
    choose_file(folder / "deep/down/map.tmx");
    key("Ctrl+Z");
    EXPECT_EQ(map().path(), folder / "deep/down/map.tmx");
    EXPECT_NE(saved().tilesets.at(0).tileset->image, nullptr);
}

TEST_F(Files, AFailedSaveLosesNothing) {
    click(at(0, 0));
    const std::string before = text();
    key("Ctrl+Shift+S");
    choose_file(folder / "tiles.png/map.tmj");
    EXPECT_TRUE(test::mentions(dismiss(), {"tiles.png", "cannot"}));
    EXPECT_EQ(map().path(), folder / "map.tmj");
    EXPECT_EQ(text(), before);
    EXPECT_TRUE(map().modified());
}

TEST_F(Files, ClosingAndQuittingAskFirst) {
    click(at(0, 0));
    key("Ctrl+W");
    answer("Cancel");
    key("Ctrl+Q");
    answer("Cancel");
    EXPECT_FALSE(editor.quit);
    const std::string painted = text();
    key("Ctrl+Q");
    answer("Save");
    EXPECT_TRUE(editor.quit);
    EXPECT_EQ(read_file(folder / "map.tmj"), painted);
}

TEST_F(Files, ABadMapOpensNoTab) {
    EXPECT_THROW(open_case("broken/cut-short-json"), Error);
    EXPECT_EQ(editor.workspace.documents().size(), 1);
}

TEST_F(Files, AnUnmodifiedMapReloads) {
    rename_layer_outside();
    EXPECT_TRUE(watch_files(editor));
    EXPECT_EQ(layer_name(), "Theirs");
    EXPECT_FALSE(map().modified());
    EXPECT_TRUE(editor.requests.empty());
    click(at(0, 0));
    EXPECT_EQ(saved_rows().front(), "1.....");
}

TEST_F(Files, AModifiedMapAsksOnceAndItsSaveAsksAgain) {
    click(at(0, 0));
    rename_layer_outside();
    const std::string theirs = read_file(map().path());
    watch_files(editor);
    answer("Keep mine");
    watch_files(editor);
    EXPECT_TRUE(editor.requests.empty());
    key("Ctrl+S");
    answer("Cancel");
    EXPECT_EQ(read_file(map().path()), theirs);
    key("Ctrl+S");
    answer("Overwrite");
    EXPECT_EQ(read_file(map().path()), text());
}

TEST_F(Files, ReloadingOverChangesCanBeUndone) {
    click(at(0, 0));
    rename_layer_outside();
    watch_files(editor);
    answer("Reload");
    EXPECT_EQ(cells().at({0, 0}), 0);
    key("Ctrl+Z");
    EXPECT_EQ(cells().at({0, 0}), 1);
    EXPECT_EQ(test::after_crash(editor.workspace).size(), 1);
}

TEST_F(Files, AHalfWrittenFileIsNeitherLoadedNorOverwritten) {
    write_file(map().path(), "{\"layers\": [");
    watch_files(editor);
    EXPECT_EQ(layer_name(), "Ground");
    key("Ctrl+S");
    EXPECT_TRUE(test::mentions(dismiss(), {"changed on the disk"}));
}

TEST_F(Files, ADeletedMapCountsAsUnsaved) {
    rename_file(map().path(), folder / "gone");
    watch_files(editor);
    watch_files(editor);
    EXPECT_EQ(test::after_crash(editor.workspace).size(), 1);
    key("Ctrl+S");
    answer("Put it back");
    EXPECT_EQ(saved().layers.size(), 3);
}

TEST_F(Files, PicturesReload) {
    for (const int height : {64, 80}) {
        write_sheet("tiles.png", {48, height});
        EXPECT_TRUE(watch_files(editor));
        EXPECT_EQ(editor.compiled_map()->tilesets[0].tileset->image->size.y, height);
        EXPECT_EQ(editor.stamp.source.map->tile(1).tile->image->size.y, height);
    }
    EXPECT_FALSE(watch_files(editor));
}

TEST_F(Files, ATilesetOfItsOwnIsUndoneAndSavedWithItsMap) {
    open_case("good/external-tilesets-from-tmj");
    name_tile(editor, tileset_node(editor, 0), 0, "Moss");
    EXPECT_TRUE(needs_saving(editor, map().id()));
    key("Ctrl+Z");
    EXPECT_FALSE(needs_saving(editor, map().id()));
    key("Ctrl+Y");
    EXPECT_EQ(property(saved().tilesets[0].tileset->tile(0)->properties, "name").as_string(), "Moss");
}

TEST_F(Files, WorkComesBackUnsavedAfterACrash) {
    const std::string on_disk = read_file(map().path());
    click(at(1, 0));
    new_map(editor, {});
    click(at(2, 0));
    crash();

    open_map(editor, folder / "map.tmj");
    start_up(editor);
    answer("Recover");
    ASSERT_EQ(editor.tabs.size(), 2);
    EXPECT_TRUE(map().untitled() && map().modified());
    EXPECT_EQ(cells().at({2, 0}), 1);
    EXPECT_TRUE(editor.compiled_map()->gaps.empty());
    run("file.next_tab");
    EXPECT_EQ(read_file(map().path()), on_disk);
    EXPECT_EQ(saved_rows().front(), ".1....");
    EXPECT_FALSE(is_file(folder / "state/bramble/journals/crashed.journal"));
}

TEST_F(Files, WorkThatIsPutOffIsOfferedAgain) {
    click(at(1, 0));
    crash();
    start_up(editor);
    answer("Ask next time");
    start_up(editor);
    answer("Discard them");
    start_up(editor);
    EXPECT_TRUE(editor.requests.empty());
}

TEST_F(Files, ARecoveredMapDoesNotSilentlyReplaceANewerFile) {
    click(at(1, 0));
    crash();
    open_map(editor, folder / "map.tmj");
    rename_layer_outside();
    start_up(editor);
    answer("Recover");
    key("Ctrl+S");
    EXPECT_TRUE(test::mentions(dismiss(), {"changed on the disk"}));
}

TEST_F(Files, LocatingOneFileFindsThoseThatMovedWithIt) {
    add_tileset(editor, {write_sheet("more.png", {16, 16})});
    for (const std::string name : {"tiles.png", "more.png"})
        rename_file(folder / name, folder / ("art/" + name));
    watch_files(editor);
    watch_files(editor);
    ASSERT_EQ(editor.compiled_map()->gaps.size(), 2);

    ask_to_locate(editor, folder / "tiles.png");
    choose_file(folder.write("notes.txt", "no picture"));
    EXPECT_TRUE(test::mentions(dismiss(), {"notes.txt"}));
    ask_to_locate(editor, folder / "tiles.png");
    choose_file(folder / "art/tiles.png");
    EXPECT_TRUE(saved().gaps.empty());
}

TEST_F(Files, RecentOnesOutlastTheEditorButANewerListIsLeftAlone) {
    Editor next;
    start_up(next);
    EXPECT_EQ(next.recent_files, std::vector{map().path()});
    const Path list = folder.write("state/bramble/recent.json", R"({"format": 2})");
    start_map("second.tmj");
    EXPECT_EQ(read_file(list), R"({"format": 2})");
}

} // namespace
} // namespace bramble::editor
