#pragma once

#include "editor/play/background.hpp"
#include "engine/game/input/recording.hpp"

namespace bramble::editor {

/// Where the recordings are of the game whose `game.json` this is.
Path recordings_folder(const Path& game);
/// The file for a recording that the user has called `name`. Throws Error if that is no name for a file.
Path recording_path(const Path& game, std::string_view name);
/// One that no recording has yet.
std::string fresh_recording_name(const Path& game);

enum class TestState { NotRun, Waiting, Passed, Failed };

struct RecordingTest {
    Path file;
    std::optional<FileStamp> stamp;
    TestState state = TestState::NotRun;
    /// Why it failed, a line each.
    std::vector<std::string> faults;
    /// How it ended, if it was played through.
    std::optional<Node> report;
    /// The Library's revision when it was run.
    std::uint64_t edition = 0;
};

/// A game's recordings, which are run in the background as `bramble-player --replay` runs them, but on the documents
/// as they are in the editor.
class RecordingTests {
public:
    /// Looks in the game's folder. A file that has not changed keeps its result. An empty path has no recordings.
    void list(const Path& game);
    const std::vector<RecordingTest>& all() const { return tests_; }
    int count(TestState state) const;

    /// Runs one, or all if `file` is empty, after any that are still waiting.
    void run(Workspace& workspace, const Path& file = {});
    void stop();
    bool busy() const { return background_.busy(); }
    /// See `Background::carry_on`.
    double carry_on(const Workspace& workspace) { return background_.carry_on(workspace); }

    /// Rewrites a recording to expect what its last run gave, for the values that it names. Throws Error.
    void accept(const Path& file);

private:
    RecordingTest* find(const Path& file);

    Path game_;
    std::vector<RecordingTest> tests_;
    Background background_;
};

} // namespace bramble::editor
