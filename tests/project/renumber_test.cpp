#include "editor/commands/tilesets/sheets.hpp"
#include "editor/project/renumber.hpp"
#include "engine/content/tilesets/width_change.hpp"
#include "tests/content/sample_maps.hpp"
#include "tests/project/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::test {
namespace {

using namespace editor;

/// What a tile looks like and what is said of it, without any id.
std::string look_of(const Tileset& tileset, int id) {
    const auto color = [&](int of) {
        const Tile* const tile = tileset.tile(of);
        return tile && tile->image ? format_color(tile->image->at(tile->source.position())) : "none";
    };
    if (color(id) == "none")
        return "none";
    const Tile& tile = *tileset.tile(id);
    std::string look = fmt::format("{} {} {} opens {}", color(id), tile.type, tile.collision.size(),
                                   color(open_tile_in(tile.properties)));
    for (const TileFrame& frame : tile.animation)
        look += " frame " + color(frame.tile);
    for (const WangSet& set : tileset.wang_sets)
        for (const WangTile& marked : set.tiles)
            if (marked.tile == id)
                look += " terrain " + color(set.colors.at(0).tile);
    return look;
}

std::vector<std::string> looks_of(const Map& map) {
    std::vector<std::string> looks;
    const auto add = [&](const PlacedTile& placed) {
        const std::string look = placed.tile ? look_of(*placed.tileset, placed.tile->id) : "none";
        looks.push_back(look == "none" ? look : fmt::format("{} flips {:x}", look, placed.flips));
    };
    for (const Layer& layer : map.layers) {
        for_each_cell(layer.cells.bounds(), [&](IVec2 cell) { add(map.tile(layer.cells.at(cell))); });
        for (const MapObject& object : layer.objects) {
            add(object.tile);
            looks.push_back(look_of(*object.tile.tileset, open_tile_in(object.properties)));
        }
    }
    return looks;
}

/// A sheet of 3x3 tiles with a margin and spacing, in a file of its own and embedded, in both syntaxes.
class Renumbering : public testing::Test {
protected:
    Renumbering() {
        write_sheet({3, 3});
        folder.write("art/other.png", encode_png(picture({8, 8}, [](IVec2) { return blue; })));
        folder.write("game.json", R"({"format": 1, "id": "test", "start": {"map": "maps/a.tmj"}})");
        write_tileset(R"("columns": 3, "tilecount": 9, "imagewidth": 30, "imageheight": 30,)");
        folder.write("art/chest.tx", R"(<template><tileset firstgid="5" source="sheet.tsj"/><object gid="2147483656">
            <properties><property name="open_tile" type="int" value="7"/></properties></object></template>)");
        folder.write("maps/a.tmj", R"({"width": 4, "height": 2, "tilewidth": 8, "tileheight": 8, "tilesets": [
            {"firstgid": 1, "source": "../art/sheet.tsj"},
            {"firstgid": 10, "name": "other", "image": "../art/other.png", "tilewidth": 8, "tileheight": 8}],
            "layers": [{"type": "group", "layers": [
              {"type": "tilelayer", "width": 4, "height": 2, "data": [1, 4, 5, 3, 8, 10, 3221225479, 0]}]},
              {"type": "objectgroup", "objects": [{"id": 1, "gid": 1073741829}, {"id": 2, "gid": 10},
                {"id": 3, "gid": 7, "properties": [{"name": "open_tile", "type": "string", "value": "4"}]},
                {"id": 4, "template": "../art/chest.tx"}, {"id": 5, "template": "../art/chest.tx", "gid": 8}]}]})");
        folder.write("maps/b.tmx", R"(<map infinite="1" width="2" height="2" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="own" tilewidth="8" tileheight="8" margin="1" spacing="2" columns="3">
            <image source="../art/sheet.png"/><tile id="4" type="wall"/></tileset>
            <tileset firstgid="10" source="../art/sheet.tsj"/><layer><data encoding="csv">
            <chunk x="-40" y="0" width="2" height="2">5,7,14,17</chunk></data></layer></map>)");
        folder.write("maps/c.tmj", R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
            {"type": "objectgroup", "objects": [{"id": 1, "template": "../art/chest.tx",
              "properties": [{"name": "open_tile", "type": "int", "value": 6}]}]}]})");
    }

    void write_sheet(IVec2 grid) {
        write_file(sheet, encode_png(picture(grid * 10, [](IVec2 at) { return Color(at.x / 10, at.y / 10, 9); })));
        editor.workspace.library().forget(sheet);
    }

    void write_tileset(std::string_view stated) const {
        folder.write("art/sheet.tsj", "{" + std::string(stated) + R"("name": "sheet", "image": "sheet.png",
            "tilewidth": 8, "tileheight": 8, "margin": 1, "spacing": 2, "tiles": [{"id": 2, "type": "edge"},
            {"id": 4, "type": "chest", "properties": [{"name": "open_tile", "type": "int", "value": 6}],
             "objectgroup": {"objects": [{"width": 4, "height": 4}]}},
            {"id": 7, "animation": [{"tileid": 3, "duration": 1}, {"tileid": 7, "duration": 1}]}],
            "wangsets": [{"tile": 3, "colors": [{"tile": 4}], "wangtiles": [
              {"tileid": 5, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}, {"tileid": 6, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}]}]})");
    }

    static std::vector<std::string> looks(Library& library, const std::vector<Path>& maps) {
        std::vector<std::string> all;
        for (const Path& map : maps)
            std::ranges::copy(looks_of(*library.get<Map>(map)), std::back_inserter(all));
        return all;
    }
    std::vector<std::string> looks() { return looks(editor.workspace.library(), {a, b, c}); }
    std::vector<std::string> saved_looks() {
        save_all(editor);
        Library library;
        return looks(library, {a, b, c});
    }
    void renumber() { renumber_sheet(editor, sheet, readings_of(editor, sheet)); }

    ScratchFolder state;
    int state_set = setenv("XDG_STATE_HOME", state.path().c_str(), 1);
    ScratchFolder folder;
    Path sheet = folder.write("art/sheet.png", "");
    Path a = folder / "maps/a.tmj";
    Path b = folder / "maps/b.tmx";
    Path c = folder / "maps/c.tmj";
    Editor editor;
};

TEST_F(Renumbering, EveryMapLooksAsPaintedBeforeAndAfterAndOneUndoTakesItBack) {
    open_map(editor, a);
    const std::map<Path, std::string> files = contents_of(folder.path());
    for (const IVec2 grid : {IVec2(4, 3), IVec2(7, 5), IVec2(2, 3)}) {
        write_sheet({3, 3});
        std::vector<std::string> painted = looks();
        if (grid.x < 3)
            painted[3] = "none";
        write_sheet(grid);
        EXPECT_EQ(looks(), painted);
        renumber();
        EXPECT_EQ(saved_looks(), painted);
        for (const Path& map : {a, b, c})
            EXPECT_FALSE(resized_tileset(*editor.workspace.library().get<Map>(map))) << map;
        EXPECT_EQ(editor.compiled_map()->tilesets[0].tileset->tiles.size(), grid.x * grid.y);
        EXPECT_EQ(editor.compiled_map()->tilesets[0].tileset->wang_sets.at(0).tiles.size(), grid.x < 3 ? 1 : 2);
        EXPECT_GT(editor.compiled_map()->tilesets[1].first_gid, grid.x * grid.y);

        travel(editor, -1);
        EXPECT_EQ(saved_looks(), painted);
        write_sheet({3, 3});
        EXPECT_EQ(contents_of(folder.path()), files);
    }
}

TEST_F(Renumbering, ItIsNotUndoneUnderAMapThatHasComeToUseTheTiles) {
    open_map(editor, a);
    write_sheet({4, 3});
    renumber();
    const std::vector<std::string> painted = saved_looks();
    folder.write("maps/new.tmj", read_file(a));
    EXPECT_TRUE(test::fails_with([&] { travel(editor, -1); }, {"cannot be undone", "new.tmj"}));
    EXPECT_EQ(saved_looks(), painted);
}

TEST_F(Renumbering, MapsPaintedAfterTheChangeKeepTheirNumbers) {
    write_sheet({4, 3});
    write_tileset("");
    Library unstated;
    const std::vector<std::string> after = looks(unstated, {a, c});
    write_tileset(R"("columns": 3,)");
    open_map(editor, a);
    EXPECT_EQ(
        looks_of(compile_as_painted(editor.workspace.library(), load_file(c, FileKind::Map), sheet, Painted::After)),
        looks(unstated, {c}));
    renumber_sheet(editor, sheet, {{a, Painted::After}, {b, Painted::After}, {c, Painted::After}});
    EXPECT_EQ(looks(editor.workspace.library(), {a, c}), after);
    EXPECT_FALSE(editor.map()->modified());
    EXPECT_FALSE(resized_tileset(*editor.compiled_map()));
}

TEST_F(Renumbering, EachMapHasItsOwnReading) {
    open_map(editor, a);
    const std::vector<std::string> painted = looks_of(*editor.compiled_map());
    write_sheet({4, 3});
    renumber_sheet(editor, sheet, {{b, Painted::After}});
    EXPECT_EQ(looks_of(*editor.compiled_map()), painted);
    const MapRef kept = editor.workspace.library().get<Map>(b);
    EXPECT_EQ(kept->layers[0].cells.at({-40, 1}), 14U);
    EXPECT_EQ(kept->tile(5).tile->type, "wall");
    EXPECT_FALSE(resized_tileset(*kept));
}

TEST_F(Renumbering, LoneMapsThatShareTheTilesetAreFound) {
    std::remove((folder / "game.json").c_str());
    write_sheet({4, 3});
    open_map(editor, a);
    EXPECT_EQ(readings_of(editor, sheet).size(), 3);
}

TEST_F(Renumbering, IsRefusedWholeForAnObjectOfALostColumnOrAMapThatCannotBeRead) {
    open_map(editor, a);
    write_sheet({1, 3});
    EXPECT_TRUE(fails_with([&] { renumber(); }, {"a.tmj", "object 1", "column is gone"}));
    write_sheet({4, 3});
    folder.write("maps/merged.json", "<<<<<<< ours\n\"source\": \"../art/sheet.tsj\"");
    EXPECT_TRUE(fails_with([&] { renumber(); }, {"merged.json", "sheet.tsj"}));
    EXPECT_TRUE(std::ranges::none_of(editor.workspace.documents(), &Document::modified));
}

TEST_F(Renumbering, AStampKeepsItsPictureThroughTheStepAndItsUndo) {
    for (const Path& map : {a, b}) {
        write_sheet({3, 3});
        open_map(editor, map);
        const auto painted_by = [&](const Stamp& stamp) {
            Transaction transaction(editor.workspace, "Try");
            std::vector<Gid> gids = stamp.gids;
            translate_gids(transaction, editor.workspace.active, stamp.source, gids);
            EXPECT_EQ(editor.compiled_map()->tilesets.size(), 2);
            return editor.compiled_map()->tile(gids[0]).tile->source.position() / 10;
        };
        choose_tiles(editor, 0, {1, 1}, std::array{7});
        const Stamp stored = editor.stamp;
        write_sheet({4, 3});
        renumber();
        tidy_view(editor);
        EXPECT_EQ(painted_by(stored), IVec2(1, 2));
        EXPECT_EQ(painted_by(editor.stamp), IVec2(1, 2));
        choose_tiles(editor, 0, {1, 1}, std::array{7});
        const Stamp of_new_column = editor.stamp;
        EXPECT_EQ(painted_by(of_new_column), IVec2(3, 1));
        choose_tiles(editor, 0, {1, 1}, std::array{9});
        travel(editor, -1);
        EXPECT_EQ(painted_by(editor.stamp), IVec2(1, 2));
        EXPECT_TRUE(fails_with([&] { painted_by(of_new_column); }, {"Column 4", "renumbered"}));
    }
}

TEST_F(Renumbering, TheEditorRemembersAWidthThatNoFileStates) {
    write_tileset("");
    open_map(editor, a);
    const std::vector<std::string> painted = looks();
    WidthWatch watch;
    watch.look(editor);
    EXPECT_FALSE(needs_saving(editor, editor.workspace.active));
    write_sheet({5, 3});
    watch.look(editor);
    EXPECT_EQ(saved_looks(), painted);
    renumber();
    EXPECT_EQ(saved_looks(), painted);
}

} // namespace
} // namespace bramble::test
