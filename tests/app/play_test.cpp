#include "editor/panels/play/playing.hpp"
#include "engine/core/files/files.hpp"
#include "tests/app/on_sample.hpp"
#include "tests/play/small_game.hpp"
#include "tests/support/process.hpp"

#include <cmath>

namespace bramble::test {
namespace {

class PlayPanels : public testing::Test {
protected:
    editor::Play* play() { return editor::playing(user.shell()).play.get(); }
    Vec2 hero() { return to_pixels(play()->session().world().hero().position); }
    /// Each frame of the driver's runs ten ticks.
    void hold(Key key, int frames) {
        user.send({KeyEvent{key, key}});
        while (--frames > 0)
            user.send({});
        user.send({KeyEvent{key, key, false}});
    }
    void talk_through(int presses) {
        while (presses-- > 0) {
            user.press(Key::Enter);
            user.wait();
        }
    }
    bool comes_to_show(std::string_view text) {
        return eventually([&] {
            user.wait();
            return user.shows(text);
        });
    }
    void record_a_walk_north() {
        user.click("Record a test");
        user.press(Key::Enter);
        hold(Key::Right, 1);
        user.wait();
        hold(Key::Up, 8);
        user.click("Transport > Save...");
        user.type("north\n");
    }

    OwnPlaces places;
    ScratchFolder folder;
    SmallGame game{folder};
    Driver user{game.room};
};

TEST_F(PlayPanels, F5PlaysFromTheCursorAndShiftF5FromTheTitle) {
    user.move(user.at_cell({9, 3}));
    user.press(Key::F5);
    ASSERT_TRUE(play());
    EXPECT_NEAR(hero().x, 152, 1);
    EXPECT_NEAR(hero().y, 56, 1);
    EXPECT_TRUE(user.has("Canvas"));
    EXPECT_TRUE(user.area_of("Game > Picture").intersection(user.area_of("Canvas")).empty());
    user.press(Key::F5, shift);
    EXPECT_EQ(play()->session().state_name(), "title");
    user.click("Stop playing");
    EXPECT_FALSE(play());
}

TEST_F(PlayPanels, KeysGoToTheGameOrTheEditorAndNeverToBoth) {
    user.press(Key::F5);
    EXPECT_TRUE(user.shows("The game has the keyboard"));
    user.press('E');
    hold(Key{'S'}, 2);
    EXPECT_EQ(user.editor().tool, editor::ToolKind::Stamp);
    EXPECT_GT(hero().y, 104);

    user.send({KeyEvent{Key::Left, Key::Left}});
    user.click("Tabs/Objects");
    EXPECT_TRUE(user.shows("The editor has the keyboard"));
    const Vec2 stood = hero();
    hold(Key::Down, 2);
    user.press('E');
    EXPECT_EQ(hero(), stood);
    EXPECT_EQ(user.editor().tool, editor::ToolKind::Eraser);

    user.click("Game > Picture");
    EXPECT_TRUE(user.shows("The game has the keyboard"));
    EXPECT_EQ(hero(), stood);
    user.press(Key::F4);
    EXPECT_TRUE(user.shows("The editor has the keyboard"));
}

TEST_F(PlayPanels, APaintedTileIsInTheGamesNextPicture) {
    user.press(Key::F5);
    user.press(Key::F6);
    const IRect picture =
        IRect::at(IVec2(user.area_of("Game > Picture").position()), IVec2(user.area_of("Game > Picture").size()));
    user.click("Layers > Ground");
    user.press('E');
    const Image before = user.screenshot();
    user.click(user.at_cell({4, 4}));
    const Image after = user.screenshot();
    int changed = 0;
    for (int y = picture.y; y < picture.bottom(); ++y)
        for (int x = picture.x; x < picture.right(); ++x)
            changed += before.at({x, y}) != after.at({x, y}) ? 1 : 0;
    const float zoom = play()->session().camera(picture.size(), {}).zoom;
    EXPECT_NEAR(changed, 256 * zoom * zoom, 40 * zoom);
}

TEST_F(PlayPanels, PauseStepAndTheTimelineMoveThroughTimeAndAPauseSleeps) {
    user.press(Key::F5);
    hold(Key::Down, 4);
    user.click("Pause");
    const std::int64_t paused_at = play()->session().tick();
    user.press(Key::F7);
    EXPECT_EQ(play()->session().tick(), paused_at + 1);

    const Rect timeline = user.area_of("Timeline");
    user.drag(timeline.centre(), timeline.position() + Vec2(-20, 4));
    EXPECT_EQ(play()->session().tick(), 0);
    EXPECT_EQ(hero(), Vec2(40, 104));
    EXPECT_TRUE(eventually([&] {
        user.wait();
        return std::isinf(user.app().gui().wake_at());
    }));

    user.press(Key::F9);
    user.press(Key::F6);
    hold(Key::Right, 4);
    EXPECT_GT(hero().x, 72) << "Mara was in the way";
}

TEST_F(PlayPanels, FlagsAreWatchedChangedAndStartedWith) {
    user.press(Key::F5);
    talk_through(8);
    EXPECT_TRUE(user.has("Story > Flags > met"));
    user.fill("Story > key > Value", "3");
    EXPECT_EQ(play()->story().items.get("key"), 3);
    user.click("Start with these");
    user.press(Key::F5);
    EXPECT_EQ(play()->story().items.get("key"), 3);

    user.command("start with flags");
    user.click("Clear all");
    user.fill("Find", "brave");
    user.click("Flags > brave");
    user.click("OK");
    user.press(Key::F5);
    EXPECT_EQ(play()->story().flags.entries(), (Counters::Entries{{"brave", 1}}));
    EXPECT_TRUE(play()->story().items.entries().empty());
    EXPECT_FALSE(user.editor().map()->modified());
}

TEST_F(PlayPanels, AnErrorInAnObjectStopsPlayAndLeadsThere) {
    game.write_room(R"({"id":9,"type":"warp","name":"hole","x":32,"y":128,"width":16,"height":16,
                        "properties":[{"name":"to","type":"string","value":"nowhere"}]})");
    user.wait();
    user.press(Key::F5);
    hold(Key::Down, 4);
    EXPECT_TRUE(user.shows("unknown spawn \"nowhere\""));
    user.click("Go there");
    EXPECT_EQ(user.editor().view().objects, std::vector{object_called(user.editor(), "hole").node});
    EXPECT_TRUE(play());
}

TEST_F(PlayPanels, ARecordingBecomesATestThatFailsAfterAnEditAndCanBeWatched) {
    record_a_walk_north();
    EXPECT_TRUE(is_file(folder / "recordings/north.json"));
    EXPECT_TRUE(comes_to_show("1 passed, 0 failed"));
    EXPECT_EQ(
        run({program("bramble-player"), game.game, "--headless", "--replay", folder / "recordings/north.json"}).status,
        0);

    user.choose({"Tabs/Objects", "Objects > rock"});
    user.press(Key::Delete);
    user.click("Run all");
    EXPECT_TRUE(comes_to_show("0 passed, 1 failed"));
    user.click("north > Watch it");
    EXPECT_TRUE(comes_to_show("Take over"));
    EXPECT_LT(hero().y, 56);
    user.choose({"north > Accept the new ending", "Accept"});
    EXPECT_TRUE(comes_to_show("1 passed, 0 failed"));
}

TEST_F(PlayPanels, NoRecordingIsLostOrReplacedUnasked) {
    record_a_walk_north();
    const std::string first = read_file(folder / "recordings/north.json");
    user.press(Key::F5, ctrl);
    user.press(Key::F5);
    user.click("Save...");
    user.type("north\n");
    user.click("Cancel");
    EXPECT_EQ(play()->mode(), editor::PlayMode::Recording);
    user.send({CloseEvent{}});
    user.click("Cancel");
    EXPECT_FALSE(user.editor().quit);
    user.choose({"Stop playing", "Discard"});
    EXPECT_FALSE(play());
    EXPECT_EQ(read_file(folder / "recordings/north.json"), first);
}

TEST_F(PlayPanels, AProblemLeadsToItsObjectAndGoesOnceItIsMended) {
    game.write_room(R"({"id":9,"type":"chest","name":"box","point":true,"x":120,"y":40,
                        "properties":[{"name":"item","type":"string","value":"sword"}]})");
    user.click("Tabs/Problems");
    ASSERT_TRUE(comes_to_show("unknown item \"sword\""));
    user.click(user.area_of("Shade unreachable").centre() + Vec2(0, 30));
    EXPECT_EQ(user.editor().view().objects, std::vector{object_called(user.editor(), "box").node});
    user.press(Key::Delete);
    EXPECT_TRUE(comes_to_show("It can be finished"));
    EXPECT_FALSE(user.shows("unknown item"));
}

TEST_F(PlayPanels, TheSolutionAndTheSoftLockPlayInTheView) {
    game.write_script("talk.json", R"({"do":"choose","options":[
        {"text":"Kind","steps":[{"do":"set","flag":"met"}]},{"text":"Rude","steps":[{"do":"set","flag":"cross"}]}]})");
    game.write_script("goal.json", R"({"do":"if","when":"met,!cross","then":[{"do":"end"}]})");
    user.click("Tabs/Problems");
    ASSERT_TRUE(comes_to_show("Show me the soft-lock"));
    user.click("Watch it being solved");
    ASSERT_TRUE(comes_to_show("That is the end of"));
    EXPECT_TRUE(play()->story().ended);
    user.click("Show me the soft-lock");
    ASSERT_TRUE(comes_to_show("That is the end of"));
    EXPECT_EQ(play()->story().flags.entries(), (Counters::Entries{{"cross", 1}}));
}

TEST_F(PlayPanels, OnlyGroundThatCannotBeReachedIsShaded) {
    game.write_room(R"({"id":9,"type":"wall","x":0,"y":144,"width":320,"height":8})");
    user.click("Tabs/Problems");
    ASSERT_TRUE(comes_to_show("It can be finished"));
    user.command("fit");
    const Image plain = user.screenshot();
    user.click("Shade unreachable");
    const Image shaded = user.screenshot();
    const IVec2 beyond(user.at_cell({5, 10}));
    const IVec2 within(user.at_cell({8, 4}));
    EXPECT_NE(shaded.at(beyond), plain.at(beyond));
    EXPECT_EQ(shaded.at(within), plain.at(within));
}

} // namespace
} // namespace bramble::test
