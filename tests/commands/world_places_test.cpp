#include "editor/commands/map/layers.hpp"
#include "editor/commands/map/world_places.hpp"
#include "editor/commands/objects/properties.hpp"
#include "engine/content/maps/map_world.hpp"
#include "engine/core/random.hpp"
#include "tests/commands/workbench.hpp"

#include <gmock/gmock.h>

namespace bramble::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A game in which east.tmj lies against the right side of map.tmj. Each is 96 by 64 pixels.
class WorldPlaces : public Workbench {
protected:
    WorldPlaces() {
        start_map("east.tmj");
        open_map(editor, folder / "map.tmj");
    }

    /// As the disk has them.
    std::vector<IRect> places(std::string_view world = "maps.world") {
        Library fresh;
        std::vector<IRect> found;
        for (const WorldEntry& entry : MapWorld::load(fresh, folder / world).maps)
            if (entry.map == map().path())
                found.push_back(IRect::at(entry.position, entry.size.value_or(IVec2())));
        return found;
    }
    std::vector<std::string> warnings(IVec2 size, IVec2 anchor) {
        return world_outlook(editor, plan_resize(*editor.compiled_map(), size, anchor)).warnings;
    }

    Path game = folder.write("game.json", R"({"format": 1, "start": {"map": "map.tmj"}})");
    Path world =
        folder.write("maps.world", R"({"maps": [{"fileName": "map.tmj", "x": 0, "y": 0, "width": 96, "height": 64},
        {"fileName": "east.tmj", "x": 96, "y": 0, "width": 96, "height": 64}]})");
};

TEST_F(WorldPlaces, FollowAResizeInEveryWorldAndUndoWithIt) {
    folder.write("deep/other.world", R"({"maps": [{"fileName": "../map.tmj", "x": 1000, "y": 8}]})");
    resize_map(editor, {8, 9}, {2, 2}, true);
    EXPECT_EQ(saved().properties, (Properties{{"origin_x", "int", 32}, {"origin_y", "int", 80}}));
    EXPECT_THAT(places(), ElementsAre(IRect{-32, -80, 128, 144}));
    EXPECT_THAT(places("deep/other.world"), ElementsAre(IRect{968, -72, 128, 144}));
    EXPECT_EQ(step_count(), 1);
    key("Ctrl+Z");
    EXPECT_THAT(saved().properties, IsEmpty());
    EXPECT_THAT(places(), ElementsAre(IRect{0, 0, 96, 64}));
}

TEST_F(WorldPlaces, KeepWhatIsPaintedWhereItWasThroughAnyResizes) {
    Random random{5};
    draw({"......", "......", "...7..", "......"});
    for (int turn = 0; turn < 40; ++turn) {
        const IVec2 anchor(random.below(3), random.below(3));
        const IRect cells = editor.compiled_map()->cells;
        if (turn % 4 < 3) {
            resize_map(editor, cells.size() + IVec2(random.below(4), random.below(4)), anchor, false);
        } else {
            set_infinite(editor, true);
            click(at(-anchor.x - 1, -anchor.y));
            set_infinite(editor, false);
        }
        if (!editor.requests.empty())
            answer("Make finite");
        const Map map = saved();
        const IVec2 origin(property(map.properties, "origin_x").as_int(),
                           property(map.properties, "origin_y").as_int());
        ASSERT_THAT(places(), ElementsAre(IRect::at(-origin, map.cells.size() * 16))) << turn;
        ASSERT_EQ(map.layers[0].cells.at(IVec2(3, 2) + origin / 16), 7) << turn;
    }
}

TEST_F(WorldPlaces, TheShiftGoesWhenItComesBackToNothing) {
    resize_map(editor, {16, 4}, {2, 0}, false);
    EXPECT_EQ(saved().properties, (Properties{{"origin_x", "int", 160}}));
    crop_map(editor, {10, 1, 6, 3});
    EXPECT_EQ(saved().properties, (Properties{{"origin_y", "int", -16}}));
    EXPECT_THAT(places(), ElementsAre(IRect{0, 16, 96, 48}));
}

TEST_F(WorldPlaces, AnAuthorsOwnOriginIsLeftAlone) {
    set_property(editor, std::vector{map().root_ref()}, {"origin_x", "string", "the north"});
    resize_map(editor, {7, 4}, {2, 0}, false);
    EXPECT_EQ(saved().properties, (Properties{{"origin_x", "string", "the north"}}));
}

TEST_F(WorldPlaces, ALoneMapFollowsItsWorldButRecordsNoShift) {
    std::remove(game.c_str());
    resize_map(editor, {7, 4}, {2, 0}, false);
    EXPECT_THAT(saved().properties, IsEmpty());
    EXPECT_THAT(places(), ElementsAre(IRect{-16, 0, 112, 64}));
}

TEST_F(WorldPlaces, TheAuthorIsWarnedOfWhatChangesAtASeam) {
    EXPECT_THAT(warnings({9, 9}, {2, 1}), IsEmpty());
    EXPECT_THAT(warnings({7, 4}, {0, 0}), ElementsAre(HasSubstr("overlap east.tmj")));
    EXPECT_THAT(warnings({5, 4}, {0, 0}), ElementsAre(HasSubstr("no longer meet east.tmj")));
    crop_map(editor, {0, 0, 5, 4});
    answer("Cancel");
    EXPECT_EQ(step_count(), 0);
    crop_map(editor, {0, 0, 5, 4});
    answer("Crop map");
    EXPECT_THAT(warnings({6, 4}, {0, 0}), ElementsAre(HasSubstr("now meet east.tmj")));
    folder.write("bad.world", "{");
    EXPECT_THAT(warnings({5, 5}, {0, 0}), ElementsAre(HasSubstr("bad.world cannot be read")));
}

TEST_F(WorldPlaces, AMapThatAPatternPlacesGetsAnEntryOnlyIfItsCornerMoves) {
    folder.write("maps.world", R"json({"patterns": [{"regexp": "other(\\d)(\\d)"},
        {"regexp": "^at\\((\\d+),(\\d+)", "multiplierX": 96, "multiplierY": 64, "offsetY": 8}]})json");
    start_map("at(3,0).tmj");
    for (const int x : {1, 2}) {
        start_map("at(" + std::to_string(x) + ",0).tmj");
        resize_map(editor, {6, 5}, {0, 0}, false);
        saved();
        EXPECT_THAT(places(), ElementsAre(IRect{96 * x, 8, 0, 0}));
        EXPECT_THAT(world_outlook(editor, plan_resize(*editor.compiled_map(), {6, 7}, {0, 2})).notes,
                    ElementsAre(HasSubstr("a place of its own")));
        resize_map(editor, {6, 7}, {0, 2}, false);
        saved();
        EXPECT_THAT(places(), ElementsAre(IRect{96 * x, -24, 96, 112}));
    }
    open_map(editor, folder / "at(3,0).tmj");
    EXPECT_THAT(places(), ElementsAre(IRect{288, 8, 0, 0}));
    EXPECT_EQ(load_file(world, FileKind::Data).root["patterns"].as_list().front()["regexp"], "other(\\d)(\\d)");
}

} // namespace
} // namespace bramble::editor
