#include "editor/panels/world/world.hpp"
#include "engine/content/library.hpp"
#include "engine/content/maps/map_world.hpp"
#include "tests/app/story_game.hpp"
#include "tests/support/process.hpp"

namespace bramble::test {
namespace {

class WorldTools : public OnTwoMaps {
protected:
    Rect thumbnail(const Path& map) { return editor::place_in_world_view(user.shell(), map); }

    /// As play finds them.
    std::vector<Neighbour> saved_neighbours() {
        save_all();
        Library library;
        return neighbours_of(library, {folder / "maps.world"}, town);
    }
};

TEST_F(WorldTools, AWarpIsMadeByItsTwoEndsAndFollowedByADoubleClick) {
    user.click("Make a warp");
    user.click(user.at_cell({11, 4}));
    user.click("Matches > cave.tmj");
    user.click(user.at_cell({0, 6}));
    const SavedMap here = saved_map(town);
    const SavedMap there = saved_map(cave);
    ASSERT_EQ(here.objects().size(), 2U);
    ASSERT_EQ(there.objects().size(), 2U);
    EXPECT_EQ(here.objects()[0].bounds, (Rect{176, 64, 16, 16}));
    EXPECT_EQ(property(here.objects()[0].properties, "map"), "cave.tmj");
    EXPECT_EQ(property(here.objects()[0].properties, "to"), there.objects()[0].name);
    EXPECT_EQ(property(there.objects()[1].properties, "to"), here.objects()[1].name);

    user.double_click(user.at_cell({0, 6}));
    ASSERT_EQ(user.editor().map()->path(), town);
    EXPECT_TRUE(user.has("Inspector > from_cave"));
    user.press('Z', ctrl);
    EXPECT_TRUE(saved_map(town).objects().empty());
    EXPECT_TRUE(saved_map(cave).objects().empty());
}

TEST_F(WorldTools, ARouteIsDrawnFromTheInspector) {
    place("NPC", {2, 2});
    user.click("Inspector > Draw a route");
    user.click(user.at_cell({6, 2}));
    user.double_click(user.at_cell({6, 5}));
    const SavedMap map = saved_map(town);
    ASSERT_EQ(map.objects().size(), 2U);
    EXPECT_EQ(map.objects()[1].shape, (Shape{ShapeKind::Polyline, {40, 40}, {}, 0, {{0, 0}, {64, 0}, {64, 48}}}));
    EXPECT_EQ(property(map.objects()[0].properties, "route"), map.objects()[1].name);
    EXPECT_EQ(property(map.objects()[0].properties, "motion"), "patrol");
}

TEST_F(WorldTools, MapsAreStitchedByDraggingThemTogether) {
    user.click("World view");
    const auto drag_below_town = [&](Vec2 miss) {
        user.drag(thumbnail(cave).centre(), thumbnail(town).centre() + Vec2(0, thumbnail(town).height) + miss);
    };
    user.wheel(thumbnail(town).centre(), -4);
    drag_below_town({5, 7});
    ASSERT_EQ(saved_neighbours().size(), 1U);
    EXPECT_EQ(saved_neighbours().front().map, cave);
    EXPECT_EQ(saved_neighbours().front().offset, IVec2(0, 160));

    user.drag(thumbnail(cave).centre(), thumbnail(town).centre());
    EXPECT_TRUE(user.shows("cannot lie on top"));
    drag_below_town({0, 50});
    EXPECT_TRUE(saved_neighbours().empty());
    user.press('Z', ctrl);
    EXPECT_EQ(saved_neighbours().size(), 1U);
    user.click(thumbnail(cave).centre(), MouseButton::Right);
    user.click("Take it out of the world");
    EXPECT_TRUE(saved_neighbours().empty());
    user.click("Show all");
    user.double_click(thumbnail(cave).centre());
    EXPECT_EQ(user.editor().map()->path(), cave);
    EXPECT_TRUE(user.has("Canvas"));
}

/// From the start page to the credits, with nothing but clicks and keys.
class WholeGame : public testing::Test {
protected:
    void place(std::string_view what, IVec2 cell) {
        user.click("Tabs/Place");
        user.choose({"Place > " + std::string(what)});
        user.click(user.at_cell(cell));
        user.press('V');
    }
    void answer(std::string_view button, std::string_view text) {
        user.click(button);
        user.type(std::string(text) + '\n');
    }

    /// Has the real player talk to the NPC, go through the warp, try the door and walk on. Gives what it prints.
    Node play(bool says_yes) {
        const std::string choosing = says_yes ? "" : R"({"press": "down"},)";
        const Path recording = folder.write("play.json", R"({"format": 1, "steps": [
            {"press": "confirm"}, {"ticks": 90}, {"hold": ["down"], "ticks": 20},
            {"press": "confirm"}, {"ticks": 120}, {"press": "confirm"}, {"ticks": 120},)" +
                                                             choosing + R"(
            {"press": "confirm"}, {"ticks": 30}, {"hold": ["right"], "ticks": 30}, {"ticks": 90},
            {"hold": ["right"], "ticks": 40}, {"press": "confirm"}, {"ticks": 30}, {"hold": ["right"], "ticks": 60}]})");
        const Outcome played = run({program("bramble-player"), folder / "gate", "--headless", "--replay", recording});
        EXPECT_EQ(played.status, 0) << played.err;
        return parse_file(played.out, "report.json", FileKind::Data).root;
    }

    OwnPlaces places;
    ScratchFolder folder;
    Driver user;
};

TEST_F(WholeGame, IsMadeFromNothingAndFinishedByThePlayer) {
    user.click("Start > New game");
    user.fill("Title", "The Gate");
    user.fill("Folder", folder / "gate");
    user.click("Create");

    place("NPC", {15, 13});
    user.fill("Inspector > Name", "Keeper");
    user.fill("Inspector > Dialogue", "The gate is locked.");
    user.choose({"Inspector > New script", "Make"});
    answer("Add step", "choose");
    user.type("Take the key?");
    answer("step 1, option 1 > Add a step inside", "give");
    answer("Step > Item", "key");

    user.press('N', ctrl);
    user.type("yard\n");
    place("Door", {3, 5});
    user.choose({"Inspector > Key", "Popup > key"});
    place("Trigger", {5, 5});
    user.choose({"Inspector > New script", "Make"});
    answer("Add step", "end");

    user.choose({"Tabs/meadow.tmj", "Make a warp"});
    user.click(user.at_cell({17, 13}));
    user.click("Matches > yard.tmj");
    user.click(user.at_cell({0, 5}));
    user.press('S', {.control = true, .alt = true});

    const Node refused = play(false);
    EXPECT_EQ(refused["map"], "maps/yard.tmj");
    EXPECT_EQ(refused["ended"], false);
    const Node finished = play(true);
    EXPECT_EQ(finished["ended"], true) << format_json(finished);
}

} // namespace
} // namespace bramble::test
