#include "engine/core/files/places.hpp"
#include "engine/features/make_rules.hpp"
#include "engine/game/input/replay.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/play/on_small_game.hpp"

namespace bramble::test {
namespace {

using namespace editor;
using Playing = OnSmallGame;

TEST_F(Playing, StartsAtThePointerOrElseAtTheSpawn) {
    start_here();
    EXPECT_EQ(hero(), Vec2(40, 104));
    author.pointer = Vec2(150, 60);
    start_here();
    EXPECT_EQ(hero(), Vec2(150, 60));
    EXPECT_EQ(play->session().state_name(), "playing");
}

TEST_F(Playing, AChosenStoryIsThereFromTheTitleToo) {
    Launch launch{{game.game}};
    launch.story.items.set("key", 2);
    start(launch);
    EXPECT_EQ(play->session().state_name(), "title");
    confirm();
    run(60);
    EXPECT_EQ(play->session().state_name(), "playing");
    EXPECT_EQ(play->story().items.get("key"), 2);
}

TEST_F(Playing, APaintedWallAndAMovedRockBlockAtOnce) {
    start_here();
    hold(Key::Up, 60);
    const Vec2 at_rock = hero();
    EXPECT_GT(at_rock.y, 64);
    set(object_called(author, "rock"), "x", 120);
    paint_wall({2, 1});
    frame();
    EXPECT_EQ(hero(), at_rock);
    hold(Key::Up, 60);
    EXPECT_NEAR(hero().y, 35, 1);
    play->through_walls = true;
    hold(Key::Up, 60);
    EXPECT_LT(hero().y, 16);
}

TEST_F(Playing, AnEditThatTouchesNobodyChangesNothingInTheWorld) {
    start_here();
    run(400);
    const std::string before = hash();
    paint_wall({10, 0});
    frame();
    EXPECT_EQ(hash(), before);
}

TEST_F(Playing, EditedDialogueShowsOnThePageThatIsOpen) {
    start_here();
    confirm();
    confirm();
    set_first_property("Mara", "Uno\n\nDos");
    frame();
    EXPECT_EQ(said(), "Uno\n\nDos");
    // One press ends it only if the second page is still the open one.
    hold(Key::Enter, 1);
    EXPECT_EQ(said(), "Three");
}

TEST_F(Playing, ARunningScriptKeepsItsStepWhenOthersComeBeforeIt) {
    start_here();
    for (int page = 0; page < 3; ++page)
        confirm();
    script();
    frame();
    insert_step(0, {{"do", "give"}, {"item", "key"}});
    set(step(1), "text", "Tres");
    frame();
    EXPECT_EQ(said(), "Tres");
    confirm();
    EXPECT_EQ(play->story().items.get("key"), 0);
    EXPECT_EQ(play->story().flags.get("met"), 1);
}

TEST_F(Playing, AHalfMadeScriptWaitsWhilePlayGoesOn) {
    start_here();
    for (int page = 0; page < 3; ++page)
        confirm();
    insert_step(1, {{"do", "give"}, {"item", "k"}});
    run(5);
    ASSERT_TRUE(play->hold_up());
    EXPECT_EQ(play->hold_up()->place(), "step 2");
    EXPECT_FALSE(play->fault());
    set(step(1), "item", "key");
    confirm();
    EXPECT_FALSE(play->hold_up());
    EXPECT_EQ(play->story().items.get("key"), 1);
}

TEST_F(Playing, AHalfMadeObjectDoesNotStopPlay) {
    start_here();
    for (const char* const motion : {"", "p", "patro", "patrol"}) {
        set_first_property("hen", motion);
        run(5);
        EXPECT_FALSE(play->fault()) << motion;
    }
    EXPECT_EQ(play->session().tick(), 20);
}

TEST_F(Playing, AScriptErrorStopsAtItsStepAndPlayGoesOnOnceItIsMended) {
    game.write_script("talk.json", R"({"do":"wait","seconds":0.1},{"do":"add","flag":"met","by":1},
                                      {"do":"warp","to":"nowhere"})");
    start_here();
    for (int page = 0; page < 3; ++page)
        confirm();
    play->set_paused(false);
    play->advance(0);
    play->advance(0.16);
    ASSERT_TRUE(play->fault());
    EXPECT_TRUE(play->paused());
    EXPECT_EQ(play->fault()->error.file(), game.talk);
    EXPECT_EQ(play->fault()->error.place(), "step 3");
    EXPECT_EQ(play->story().flags.get("met"), 1);

    set(step(2), "to", "start");
    run(60);
    EXPECT_FALSE(play->fault());
    EXPECT_TRUE(play->session().world().is_free());
    EXPECT_EQ(play->story().flags.get("met"), 1);
}

TEST_F(Playing, AChangedFlagChangesTheOptionsThatShow) {
    game.write_script("talk.json", R"({"do":"choose","options":[
        {"text":"Secret","when":"knows","steps":[{"do":"give","item":"key"}]},{"text":"Bye","steps":[]}]})");
    start_here();
    for (int page = 0; page < 3; ++page)
        confirm();
    Story story = play->story();
    story.flags.set("knows", 1);
    play->set_story(story);
    EXPECT_EQ(play->session().world().prompt()->options, (std::vector<std::string>{"Secret", "Bye"}));
    confirm();
    EXPECT_EQ(play->story().items.get("key"), 1);
}

TEST_F(Playing, TimeRunsItAtOneOrFourTimesTheSpeedAndNotWhilePaused) {
    start_here();
    play->advance(0);
    play->advance(0.125);
    EXPECT_EQ(play->session().tick(), 7);
    play->fast = true;
    play->advance(0.25);
    EXPECT_EQ(play->session().tick(), 7 + 8 * Play::fast_speed);
    play->set_paused(true);
    play->advance(5);
    play->handle(KeyEvent{Key::Enter, Key::Enter});
    play->handle(KeyEvent{Key::Enter, Key::Enter, false});
    play->set_paused(false);
    play->advance(9);
    EXPECT_EQ(play->session().tick(), 7 + 8 * Play::fast_speed);
    play->advance(9.1);
    EXPECT_EQ(said(), "") << "a key that came and went during the pause counted";
}

TEST_F(Playing, SoundsComeOnceAndAPauseIsSilent) {
    const Path bell = folder.copy(source_path("assets/starter/sounds/item.ogg"), "bell.ogg");
    game.write_script("talk.json", R"({"do":"sound","file":"bell.ogg"})");
    start_here();
    for (int page = 0; page < 3; ++page)
        confirm();
    EXPECT_EQ(play->take_sounds().effects, std::vector{bell});
    EXPECT_TRUE(play->take_sounds().effects.empty());
    EXPECT_EQ(play->take_sounds().music_volume, 0);
    play->set_paused(false);
    EXPECT_GT(play->take_sounds().music_volume, 0);
}

TEST_F(Playing, SavingInTheGameTouchesNoFileAndNoDocument) {
    game.write_script("talk.json", R"({"do":"save"})");
    const auto before = game.files();
    const std::uint64_t revision = author.map()->revision();
    start_here();
    for (int page = 0; page < 5 && !latest_slot(play->session().saves()); ++page)
        confirm();
    EXPECT_TRUE(latest_slot(play->session().saves()));
    EXPECT_FALSE(is_folder(default_save_folder(play->session().game())));
    EXPECT_EQ(game.files(), before);
    EXPECT_EQ(author.map()->revision(), revision);
}

TEST_F(Playing, ARecordingLeavesOutWhatWasRewoundAndReplaysToTheSameHash) {
    start({.choice = {game.game}, .mode = PlayMode::Recording});
    play->through_walls = true;
    confirm();
    run(60);
    const std::int64_t fork = play->session().tick();
    hold(Key::Down, 50);
    play->seek(fork);
    hold(Key::Up, 70);
    const Recording recording = play->recording();
    EXPECT_EQ(recording.ticks(), fork + 71);

    Library library;
    Session session(replay_setup(make_rules(library, game.game), recording));
    replay(session, recording);
    EXPECT_EQ(hash_of(session.world()), hash());
    EXPECT_EQ(recording.expect["hash"], hash());
}

TEST_F(Playing, WhatIsWatchedStopsAtItsEndAndCanBeTakenOver) {
    Recording recording{.expect = {{"flags", Node{{"met", 1}}}}};
    recording.add({Button::Confirm});
    recording.add({});
    recording.add({}, 60);
    recording.add({Button::Down}, 12);
    start({.choice = {game.game}, .mode = PlayMode::Watching, .recording = recording});
    play->handle(KeyEvent{Key::Left, Key::Left});
    for (int frame = 0; frame < 20; ++frame)
        play->advance(frame);
    EXPECT_TRUE(play->has_watched_all());
    EXPECT_EQ(play->session().tick(), 74);
    EXPECT_EQ(hero().x, 40);
    EXPECT_EQ(play->unmet().size(), 1U);
    run(5);
    EXPECT_EQ(play->mode(), PlayMode::Free);
    EXPECT_LT(hero().x, 40);
}

} // namespace
} // namespace bramble::test
