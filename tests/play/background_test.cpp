#include "editor/play/live_check.hpp"
#include "editor/play/recording_tests.hpp"
#include "tests/play/on_small_game.hpp"
#include "tests/support/process.hpp"

#include <atomic>
#include <cmath>

namespace bramble::test {
namespace {

using namespace editor;

class InTheBackground : public OnSmallGame {
protected:
    void finish(auto& work) {
        ASSERT_TRUE(eventually([&] { return std::isinf(work.carry_on(workspace)); }));
    }
    const CheckReport& checked() {
        EXPECT_TRUE(eventually([&] { return std::isinf(check.follow(workspace, GameChoice{game.game}, ++seconds)); }));
        return *check.report();
    }
    Path record(std::string_view name, Key key) {
        start({.choice = {game.game}, .mode = PlayMode::Recording});
        confirm();
        run(60);
        hold(key, 60);
        make_folders(recordings_folder(game.game));
        save_recording(play->recording(), recording_path(game.game, name));
        return recording_path(game.game, name);
    }

    LiveCheck check;
    RecordingTests tests;
    double seconds = 0;
};

TEST_F(InTheBackground, DocumentsAreCopiedInSlicesAndAnewAfterAnEdit) {
    set(object_called(author, "rock"), "x", 1);
    FrozenFiles files;
    EXPECT_FALSE(files.copy_more(workspace, 3));
    set(object_called(author, "rock"), "x", 2);
    while (!files.copy_more(workspace, 3)) {
    }
    const Node then = author.map()->root();
    set(object_called(author, "rock"), "x", 3);
    const auto frozen = files.take_library().file(game.room, FileKind::Map);
    EXPECT_EQ(frozen->root, then);
    EXPECT_EQ(frozen->root.id, then.id);
}

TEST_F(InTheBackground, NewWorkNeitherWaitsForTheOldNorHearsFromIt) {
    std::atomic<bool> may_end = false;
    std::string heard;
    Background background;
    background.start([&](const Worker& worker) {
        may_end.wait(false);
        worker.post([&] { heard += "old"; });
    });
    background.carry_on(workspace);
    background.start([&](const Worker& worker) { worker.post([&] { heard += "new"; }); });
    background.carry_on(workspace);
    may_end = true;
    may_end.notify_one();
    finish(background);
    EXPECT_EQ(heard, "new");
}

TEST_F(InTheBackground, TheCheckFollowsUnsavedEdits) {
    EXPECT_EQ(checked().finishable, Finishable::Yes);
    EXPECT_TRUE(check.report()->findings.empty());
    EXPECT_EQ(check.flags(), std::vector<std::string>{"met"});
    set(step(1), "flag", "other");
    EXPECT_EQ(checked().finishable, Finishable::No);
}

TEST_F(InTheBackground, TheCheckWaitsForAPauseAndForADragToEnd) {
    checked();
    const GameChoice choice{game.game};
    Transaction drag(workspace, "Move");
    drag.set(object_called(author, "rock"), "x", 3);
    check.follow(workspace, choice, 1e6);
    EXPECT_TRUE(std::isinf(check.follow(workspace, choice, 2e6)));
    EXPECT_TRUE(check.busy());
    drag.set(object_called(author, "rock"), "x", 4);
    drag.commit();
    EXPECT_NEAR(check.follow(workspace, choice, 3e6), LiveCheck::quiet_seconds, 1e-6);
}

TEST_F(InTheBackground, RecordingsPassOrFailOnTheUnsavedGameAndCanBeAccepted) {
    const Path north = record("north", Key::Up);
    record("south", Key::Down);
    folder.write("recordings/torn.json", "{");
    folder.write("recordings/notes.txt", "");
    set(object_called(author, "rock"), "x", 120);
    tests.list(game.game);
    tests.run(workspace);
    finish(tests);
    ASSERT_EQ(tests.all().size(), 3U);
    EXPECT_EQ(tests.all()[0].state, TestState::Failed);
    EXPECT_EQ(tests.all()[1].state, TestState::Passed);
    EXPECT_EQ(tests.all()[2].state, TestState::Failed);
    EXPECT_THROW(tests.accept(tests.all()[2].file), Error);

    tests.accept(north);
    tests.run(workspace, north);
    finish(tests);
    EXPECT_EQ(tests.count(TestState::Passed), 2);
}

TEST_F(InTheBackground, ARecordingsNameStaysInItsFolder) {
    EXPECT_EQ(recording_path(game.game, " é 1.json "), folder / "recordings/é 1.json");
    for (const char* const name : {"", " ", "../game", "a\\b", ".hidden", "what?"})
        EXPECT_THROW(recording_path(game.game, name), Error) << name;
    record("recording-1", Key::Up);
    EXPECT_EQ(fresh_recording_name(game.game), "recording-2");
}

} // namespace
} // namespace bramble::test
