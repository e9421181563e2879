#include "engine/features/make_rules.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

Recording read(std::string_view steps) {
    return recording_from(json(R"("format": 1, "steps": [)" + std::string(steps) + "]"), "/walk.json");
}

Recording any_recording(Random& random) {
    Recording recording{.seed = random.next()};
    for (int holds = random.below(60); holds > 0; --holds) {
        const Buttons buttons{static_cast<Button>(random.below(8)), static_cast<Button>(random.below(8))};
        recording.add(random.below(2) == 0 ? buttons : Buttons{}, random.below(2) == 0 ? 1 : random.below(30));
    }
    return recording;
}

TEST(Recordings, APressIsOneTickDownAndOneUp) {
    const Recording recording = read(R"({"press": "confirm"}, {"ticks": 60}, {"hold": ["right", "up"], "ticks": 30})");
    EXPECT_EQ(recording.holds,
              (std::vector<Hold>{{{Button::Confirm}, 1}, {{}, 61}, {{Button::Right, Button::Up}, 30}}));
}

TEST(Recordings, FaultsNameTheStep) {
    EXPECT_TRUE(
        fails_with([] { read(R"({"ticks": 1}, {"press": "confrim"})"); }, {"walk.json", "step 2", "\"confirm\""}));
    EXPECT_TRUE(fails_with([] { read(R"({"hold": ["up"]})"); }, {"step 1", "\"ticks\""}));
    EXPECT_TRUE(fails_with([] { read(R"({"ticks": -1})"); }, {"at least 0"}));
    EXPECT_TRUE(fails_with([] { read(R"({"ticks": 9000000}, {"ticks": 9000000})"); }, {"longer than"}));
}

TEST(Recordings, OnlyWhatIsUnderExpectIsCompared) {
    const Node report = json(R"("tick": 9, "hero": {"x": 72.0, "y": 1.333}, "items": {"key": 1}, "flags": {})");
    EXPECT_EQ(unmet_expectations(json(R"("hero": {"x": 72, "y": 1.3333}, "items": {"coin": 0})"), report).size(), 0);
    EXPECT_EQ(unmet_expectations(json(R"("items": {"key": 2}, "flags": {"met": 1}, "tikc": 9)"), report),
              (std::vector<std::string>{"items.key is 1, but 2 was expected", "flags.met is 0, but 1 was expected",
                                        "tikc is not in the report, but 9 was expected"}));
}

RC_GTEST_PROP(Recordings, SurviveBeingWritten, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    const Recording recording = any_recording(random);
    const Recording again = recording_from(
        parse_file(format_json(recording_to_node(recording)), "/a.json", FileKind::Data).root, "/a.json");
    RC_ASSERT(again.holds == recording.holds);
    RC_ASSERT(again.seed == recording.seed);
}

TEST(Recordings, AnyButtonsGiveTheSameWorldDrawnOrNotCopiedOrInterleaved) {
    Library library;
    const Rules rules = make_rules(library, source_path("assets/demo/game.json"));
    Random random{5};
    std::set<std::string> hashes;
    for (int round = 0; round < 30; ++round) {
        const Recording recording = any_recording(random);
        const SessionSetup setup = replay_setup(rules, recording, source_path("assets/demo/maps/village.tmj"));
        Session alone(setup);
        replay(alone, recording);

        Session drawn(setup);
        Session other(setup);
        DrawList list;
        for (Playback playback(recording); !playback.finished() && !drawn.wants_to_quit();) {
            other.step({Button::Left});
            drawn.step(playback.next());
            drawn.draw(list, {random.between(1, 900), 500}, {.zoom = random.below(4), .blend = 0.5F});
            if (random.below(50) == 0)
                drawn = Session(drawn);
        }
        ASSERT_EQ(drawn.report(), alone.report());
        hashes.insert(hash_of(alone.world()));
    }
    EXPECT_GT(hashes.size(), 25);
}

} // namespace
} // namespace bramble::test
