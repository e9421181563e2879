#include "engine/core/files/files.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <unistd.h>

namespace bramble::test {
namespace {

class PlayerProgram : public testing::Test {
protected:
    PlayerProgram() {
        game.script("save.json", R"({"do": "add", "flag": "saves"}, {"do": "save"})");
        game.map("main.tmj", field(20, 20),
                 {point("spawn", "", cell(1, 1), R"("facing": "up")"), rock({1, 0}, R"("script": "save.json")"),
                  point("item", "", cell(3, 1), R"("item": "key")"),
                  point("npc", "", cell(9, 9), R"("motion": "wander")")});
    }

    Path recording(std::string_view steps, std::string_view expect = "") const {
        return game.folder.write("walk.json", R"({"format": 1, "seed": 7, "steps": [)" + std::string(steps) +
                                                  R"(], "expect": {)" + std::string(expect) + "}}");
    }

    Command command(Command words) const {
        words.insert(words.begin(), {program("bramble-player"), game.folder.path()});
        return words;
    }

    static Node printed(const Outcome& outcome) { return parse_file(outcome.out, "/output.json", FileKind::Data).root; }

    static constexpr std::string_view new_game = R"({"press": "confirm"}, {"ticks": 60})";
    SampleGame game;
};

TEST_F(PlayerProgram, AReplayPrintsWhereItEndsAndChecksWhatIsExpected) {
    const std::string steps = std::string(new_game) + R"(, {"hold": ["right"], "ticks": 30})";
    const Outcome met = run(command({"--headless", "--replay", recording(steps, R"("items": {"key": 1})")}));
    Node report = printed(met);
    EXPECT_EQ(met.status, 0);
    EXPECT_EQ(report["hash"].as_string().size(), 16);
    report.erase("hash");
    EXPECT_EQ(
        report,
        json(
            R"("tick": 92, "state": "playing", "map": "main.tmj", "hero": {"x": 64, "y": 24, "facing": "right"}, "flags": {}, "items": {"key": 1}, "ended": false)"));

    const Outcome unmet = run(command({"--headless", "--replay", recording(steps, R"("ended": true)")}));
    EXPECT_EQ(unmet.status, 1);
    EXPECT_EQ(unmet.out, met.out);
    EXPECT_TRUE(mentions(unmet.err, {"walk.json", "ended is false"}));
}

TEST_F(PlayerProgram, AReplayLeavesSavesOnlyWhereItIsToldTo) {
    const Path saving = recording(std::string(new_game) + R"(, {"press": "confirm"})");
    const ScratchFolder home;
    EXPECT_EQ(run(command({"--headless", "--replay", saving}),
                  {"XDG_DATA_HOME=" + home.path(), "XDG_CONFIG_HOME=" + home.path()})
                  .status,
              0);
    EXPECT_EQ(files_below(home.path()).size(), 0);
    EXPECT_EQ(run(command({"--headless", "--replay", saving, "--saves", home.path()})).status, 0);

    // A recording carries the save that it starts from.
    const Path continuing = recording(R"({"press": "down"}, {"press": "confirm"}, {"ticks": 60})");
    const Outcome first =
        run(command({"--headless", "--replay", continuing, "--saves", home.path(), "--record", home / "again.json"}));
    EXPECT_EQ(printed(first)["flags"]["saves"], Value(1));
    EXPECT_EQ(run(command({"--headless", "--replay", home / "again.json"})).out, first.out);
}

TEST_F(PlayerProgram, KillingItWhileItSavesNeverLeavesTheSlotUnreadable) {
    std::string steps(new_game);
    for (int save = 0; save < 20'000; ++save)
        steps += R"(, {"press": "confirm"})";
    const Path again_and_again = recording(steps);
    Random random{3};
    for (int round = 0; round < 25; ++round) {
        const Path slot = game.folder / ("saves" + std::to_string(round) + "/autosave.json");
        Process player(command({"--headless", "--replay", again_and_again, "--saves", folder_of(slot)}));
        ASSERT_TRUE(eventually([&] { return is_file(slot); }));
        usleep(random.below(5000));
        ASSERT_EQ(player.kill().status, 128 + SIGKILL);
        const SaveSlot saved = read_saves(folder_of(slot))[autosave_slot];
        ASSERT_TRUE(saved.save) << saved.trouble;
    }
}

TEST_F(PlayerProgram, AScreenshotNeedsNoDisplay) {
    const Path png = game.folder / "shot.png";
    EXPECT_EQ(run(command({"--headless", "--screenshot", png, "--size", "400x300", "--zoom", "2"})).status, 0);
    const Image image = decode_image(read_file(png), png);
    EXPECT_EQ(image.size, IVec2(400, 300));
    EXPECT_EQ(image.at({34, 2}), (Color{130, 130, 130}));
    EXPECT_EQ(image.at({31, 2}), (Color{40, 160, 60}));
}

TEST_F(PlayerProgram, AHeadlessBenchmarkRunsTicksAlone) {
    const Node result = printed(run(command({"--headless", "--bench", "100"})));
    EXPECT_EQ(result["moved"], Value(1));
    EXPECT_TRUE(result["load_ms"].is_number() && result["tick_ms"].is_number());
    EXPECT_FALSE(result.has("frame_ms"));
}

TEST_F(PlayerProgram, WithoutADisplayItSaysWhatWorks) {
    const Outcome outcome = run(command({}));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, {"no display", "--headless"}));
}

TEST_F(PlayerProgram, BadUsageIsTwoAndBadInputIsOne) {
    for (const Command& words : {Command{"--size", "big"}, {"--zoom", "0"}, {"--bench"}, {"--what"}})
        EXPECT_EQ(run(command(words)).status, 2) << words.front();
    EXPECT_EQ(run(command({"--help"})).status, 0);
    EXPECT_TRUE(mentions(run(command({"--version"})).out, {"bramble-player 0."}));
    game.script("save.json", R"({"do": "svae"})");
    const Outcome outcome = run(command({}));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, {"save.json", "step 1", "\"save\""}));
}

TEST_F(PlayerProgram, ItSaysOfEachBrokenMapWhatTheLibraryDoes) {
    int cases = 0;
    for (const Path& file : files_below(source_path("tests/cases/broken"))) {
        if (stem_of(file) != "map")
            continue;
        std::string expected;
        try {
            expected = Library().get<Map>(file)->gaps.at(0).error.cause();
        } catch (const Error& error) {
            expected = error.cause();
        }
        const Outcome outcome = run({program("bramble-player"), file, "--headless"});
        EXPECT_TRUE(mentions(outcome.err, {expected}));
        EXPECT_EQ(outcome.status, name_of(folder_of(file)) == "gid-past-every-tileset" ? 0 : 1) << file;
        ++cases;
    }
    EXPECT_EQ(cases, 19);
}

} // namespace
} // namespace bramble::test
