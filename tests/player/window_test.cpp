#include "engine/core/files/files.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/screen.hpp"

namespace bramble::test {
namespace {

class PlayerWindow : public testing::Test {
protected:
    PlayerWindow() {
        game.script("save.json", R"({"do": "save"})");
        game.map(
            "main.tmj", field(6, 6),
            {point("spawn", "", cell(1, 1)), rectangle("trigger", "", {80, 0, 16, 96}, R"("script": "save.json")")});
    }

    /// Walks right until the trigger has saved the game.
    void walk_to_the_trigger() const {
        screen.xdotool({"keydown", "Right"});
        ASSERT_TRUE(eventually([&] { return is_file(game.folder / "saves/autosave.png"); }));
        screen.xdotool({"keyup", "Right"});
    }

    Screen screen{{1600, 1000}};
    SampleGame game;
};

TEST_F(PlayerWindow, OpensCentredIsPlayedByKeysAndRecordsWhatReplays) {
    const Path recording = game.folder / "played.json";
    // No sound device is to be had, either.
    game.folder.copy(source_path("assets/demo/music"), "music");
    game.settings(R"("title_screen": {"music": "music/)" + name_of(files_in(game.folder / "music").front()) + R"("})");
    std::vector<std::string> environment = screen.environment();
    environment.emplace_back("ALSOFT_DRIVERS=none");
    Process player(
        {program("bramble-player"), game.folder.path(), "--record", recording, "--saves", game.folder / "saves"},
        environment);
    EXPECT_EQ(screen.focus_window("^Sample$"), (IRect{160, 140, 1280, 720}));
    screen.xdotool({"key", "Return"});
    walk_to_the_trigger();
    screen.xdotool({"key", "F3", "Escape", "Up", "Return", "Up", "Return"});
    ASSERT_TRUE(eventually([&] { return !player.running(); }));
    EXPECT_EQ(player.wait().status, 0) << player.err();

    EXPECT_GE(load_recording(recording).expect["hero"]["x"].as_double(), 75);
    EXPECT_EQ(read_saves(game.folder / "saves")[autosave_slot].thumbnail->size, IVec2(160, 90));
    const Outcome replayed = run({program("bramble-player"), game.folder.path(), "--headless", "--replay", recording});
    EXPECT_EQ(replayed.status, 0) << replayed.err;
}

TEST_F(PlayerWindow, FullScreenIsRemembered) {
    const Command command{program("bramble-player"), game.folder.path()};
    std::vector<std::string> environment = screen.environment();
    environment.push_back("XDG_CONFIG_HOME=" + game.folder.path());
    const auto fills_the_screen = [&] { return screen.focus_window("^Sample$").size() == IVec2(1600, 1000); };
    {
        Process player(command, environment);
        screen.focus_window("^Sample$");
        screen.xdotool({"key", "F11"});
        EXPECT_TRUE(eventually([&] { return is_file(game.folder / "bramble/player.json"); }));
        EXPECT_EQ(player.kill(SIGTERM).status, 0);
    }
    const Process player(command, environment);
    EXPECT_TRUE(eventually(fills_the_screen));
}

TEST_F(PlayerWindow, OnALoneMapAltLReloadsAndAltSSavesASnapshot) {
    game.make_lone();
    const Path map = game.folder / "main.tmj";
    Process player({program("bramble-player"), map, "--saves", game.folder / "saves"}, screen.environment());
    screen.focus_window("^main$");
    walk_to_the_trigger();
    game.folder.write("main.tmj", "{");
    screen.xdotool({"key", "alt+l"});
    ASSERT_TRUE(eventually([&] { return player.err().find("ends early") != std::string::npos; }));
    // The hero's place is now a wall.
    game.map("main.tmj", {6, "...###"}, {point("npc", "new", cell(0, 5)), point("spawn", "", cell(0, 0))});
    screen.xdotool({"key", "alt+l", "alt+s"});
    ASSERT_TRUE(eventually([&] { return is_file(game.folder / "main-snapshot-1.tmj"); }));
    const Player snapshot(game.folder / "main-snapshot-1.tmj");
    EXPECT_LT(snapshot.hero().x, 48);
    EXPECT_EQ(snapshot.position_of("new"), cell(0, 5));
}

TEST_F(PlayerWindow, ABenchmarkTimesFrames) {
    const Outcome outcome = run({program("bramble-player"), game.folder.path(), "--bench", "5", "--size", "320x200",
                                 "--screenshot", game.folder / "last.png"},
                                screen.environment());
    const Node result = parse_file(outcome.out, "/output.json", FileKind::Data).root;
    EXPECT_TRUE(result["frame_ms"].is_number() && result["frame_p99_ms"].is_number());
    EXPECT_EQ(decode_image(read_file(game.folder / "last.png"), "").size, IVec2(320, 200));
}

} // namespace
} // namespace bramble::test
