#include "engine/features/make_rules.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/sample_game/sample_game.hpp"

#include <gtest/gtest.h>

// The files under tests/formats are what released versions stored. They never change, and must always open.
namespace bramble::test {
namespace {

class FormatOne : public testing::Test {
protected:
    Library library;
    Rules rules = make_rules(library, source_path("tests/formats/1/game/game.json"));
};

TEST_F(FormatOne, ItsGameSpriteAndScriptsOpenWhole) {
    const GameRef game = rules.content->game();
    EXPECT_EQ(load_for_play(*rules.content, game->start_map).size(), 0);
    EXPECT_EQ(game->item("key")->description, "Rusty.");
    EXPECT_EQ(game->theme.accent, (Color{255, 204, 0}));
    const SpriteRef sprite = library.get<Sprite>(game->hero_sprite);
    EXPECT_EQ(sprite->feet, Vec2(8, 4));
    EXPECT_EQ(sprite->pose("sleep", Facing::Down, 0).area, (Rect{-8, -9, 16, 12}));
    EXPECT_EQ(rules.content->sound_script(source_path("tests/formats/1/game/script.json"))->steps.size(), 16);
}

TEST_F(FormatOne, ItsSaveOpensWhole) {
    const SaveSlot slot = read_saves(source_path("tests/formats/1/saves"))[autosave_slot];
    ASSERT_TRUE(slot.save) << slot.trouble;
    const World world(rules, (*slot.save)["world"].as_node());
    EXPECT_EQ(save_world(world), (*slot.save)["world"].as_node());
    EXPECT_EQ(world.story().items.entries(), (Counters::Entries{{"coin", 2}, {"key", 1}}));
    EXPECT_EQ(world.state.pose_of("room.tmj#2")->state, "sleep");
}

TEST_F(FormatOne, ItsRecordingEndsAsItDid) {
    const Recording recording = load_recording(source_path("tests/formats/1/recording.json"));
    Session session(replay_setup(rules, recording));
    replay(session, recording);
    EXPECT_TRUE(session.world().story().ended);
    EXPECT_EQ(session.report(), recording.expect);
}

TEST_F(FormatOne, ItsOptionsOpenWhole) {
    Options expected{.music_volume = 3, .effects_volume = 4, .text_speed = 100, .fullscreen = true};
    expected.bindings[static_cast<int>(Button::Confirm)].keys = {Key{'E'}, Key::KeypadEnter};
    expected.bindings[static_cast<int>(Button::Run)].pad = {PadButton::LeftBumper};
    EXPECT_EQ(load_options(source_path("tests/formats/1/player.json")), expected);
}

} // namespace
} // namespace bramble::test
