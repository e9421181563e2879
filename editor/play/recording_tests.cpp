#include "editor/play/recording_tests.hpp"

#include "engine/core/text.hpp"
#include "engine/features/make_rules.hpp"
#include "engine/game/input/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr std::string_view ending = ".json";

void run_test(const Worker& worker, const Path& game, RecordingTest& test) {
    try {
        const Recording recording = load_recording(test.file);
        const Rules rules = make_rules(worker.library, game);
        load_for_play(*rules.content, rules.content->game()->start_map);
        Session session(replay_setup(rules, recording));
        for (Playback playback(recording); !playback.finished() && !session.wants_to_quit(); report_progress())
            session.step(playback.next());
        test.report = session.report();
        test.faults = unmet_expectations(recording.expect, *test.report);
    } catch (const Error& error) {
        test.faults = {error.what()};
    }
    test.state = test.faults.empty() ? TestState::Passed : TestState::Failed;
}

} // namespace

Path recordings_folder(const Path& game) {
    return join_path(folder_of(game), "recordings");
}

Path recording_path(const Path& game, std::string_view name) {
    name = trimmed(name);
    if (name.ends_with(ending))
        name.remove_suffix(ending.size());
    if (name.empty() || name.starts_with('.') || name.find_first_of(R"(/\:*?"<>|)") != std::string_view::npos)
        throw Error(R"(A recording needs a name that starts with no dot and has none of / \ : * ? " < > |)");
    return join_path(recordings_folder(game), fmt::format("{}{}", name, ending));
}

std::string fresh_recording_name(const Path& game) {
    for (int number = 1;; ++number)
        if (std::string name = fmt::format("recording-{}", number); !is_file(recording_path(game, name)))
            return name;
}

RecordingTest* RecordingTests::find(const Path& file) {
    const auto found = std::ranges::find(tests_, file, &RecordingTest::file);
    return found == tests_.end() ? nullptr : &*found;
}

void RecordingTests::list(const Path& game) {
    if (game != game_)
        stop();
    game_ = game;
    std::vector<RecordingTest> tests;
    if (const Path folder = recordings_folder(game); !game.empty() && is_folder(folder)) {
        for (const Path& file : files_below(folder)) {
            const RecordingTest fresh{file, stamp_of(file)};
            const RecordingTest* const known = find(file);
            if (extension_of(file) == ending)
                tests.push_back(known && known->stamp == fresh.stamp ? *known : fresh);
        }
    }
    tests_ = std::move(tests);
}

int RecordingTests::count(TestState state) const {
    return static_cast<int>(std::ranges::count(tests_, state, &RecordingTest::state));
}

void RecordingTests::run(Workspace& workspace, const Path& file) {
    list(Path(game_));
    std::vector<RecordingTest> wanted;
    for (RecordingTest& test : tests_) {
        if (file.empty() || test.file == file || test.state == TestState::Waiting) {
            test = {test.file, test.stamp, TestState::Waiting, {}, {}, workspace.library().revision()};
            wanted.push_back(test);
        }
    }
    background_.start([this, game = game_, wanted](const Worker& worker) mutable {
        for (RecordingTest& test : reported({}, wanted)) {
            run_test(worker, game, test);
            worker.post([this, result = test] {
                if (RecordingTest* const listed = find(result.file); listed && listed->stamp == result.stamp)
                    *listed = result;
            });
        }
    });
}

void RecordingTests::stop() {
    background_.cancel();
    for (RecordingTest& test : tests_)
        if (test.state == TestState::Waiting)
            test.state = TestState::NotRun;
}

void RecordingTests::accept(const Path& file) {
    const RecordingTest* const test = find(file);
    if (!test || !test->report || test->stamp != stamp_of(file))
        throw Error(file, "", "run it to its end first");
    Recording recording = load_recording(file);
    for (Member& expected : recording.expect.members)
        if (const Value* const actual = test->report->find(expected.key))
            expected.value = *actual;
    save_recording(recording, file);
}

} // namespace bramble::editor
