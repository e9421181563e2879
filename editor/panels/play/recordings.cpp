#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/play/playing.hpp"
#include "editor/play/recording_tests.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

struct Recordings {
    RecordingTests tests;
    Path game;
    double listed_at = 0;
};

/// The folder is looked in again now and then, but only in frames that are drawn anyway.
RecordingTests& listed_tests(Shell& shell, bool at_once = false) {
    Recordings& state = shell.state<Recordings>();
    const Path& game = current_game(shell);
    if (std::exchange(state.game, game) != game || at_once || ui::seconds() > state.listed_at + 1) {
        state.listed_at = ui::seconds();
        state.tests.list(game);
    }
    return state.tests;
}

void run_tests(Shell& shell, const Path& file = {}) {
    listed_tests(shell, true).run(shell.editor.workspace, file);
    shell.show_panel("Recordings");
}

void keep_testing(Shell& shell) {
    if (RecordingTests& tests = shell.state<Recordings>().tests; tests.busy() && ui::drawing())
        ui::wake_in(tests.carry_on(shell.editor.workspace));
}

std::string name_in_list(Shell& shell, const Path& file) {
    const std::string name = relative_path(recordings_folder(current_game(shell)), file);
    return name.substr(0, name.size() - extension_of(name).size());
}

void watch(Shell& shell, const Path& file) {
    start_play(shell, {.choice = *game_to_play(shell), .mode = PlayMode::Watching, .recording = load_recording(file)},
               name_in_list(shell, file));
}

void ask_to_accept(Shell& shell, const Path& file) {
    const auto accept = [&shell, file](Editor&) {
        listed_tests(shell, true).accept(file);
        run_tests(shell, file);
    };
    shell.editor.requests.emplace_back(
        Question{"Accept the new ending",
                 fmt::format("{} will be rewritten to expect what it gives now.", name_of(file)),
                 {{"Accept", accept}, {"Cancel", {}}}});
}

ui::RowLook look_of(const RecordingTest& test) {
    switch (test.state) {
    case TestState::Passed:
        return {.icon = icon::check, .detail = "Passed", .color = theme::success};
    case TestState::Failed:
        return {.icon = icon::error, .detail = "Failed", .color = theme::error};
    case TestState::Waiting:
        return {.icon = icon::waiting, .detail = "Running"};
    case TestState::NotRun:
        break;
    }
    return {.icon = icon::record};
}

void show_test(Shell& shell, const RecordingTest& test) {
    static constexpr ui::RowButton buttons[]{
        {icon::check, "Accept the new ending"}, {icon::rotate, "Run it"}, {icon::play, "Watch it"}};
    const bool acceptable = test.state == TestState::Failed && test.report;
    const std::string name = name_in_list(shell, test.file);
    const ui::Scope own = ui::named(name);
    ui::RowLook look = look_of(test);
    look.buttons = std::span(buttons).subspan(acceptable ? 0 : 1);
    if (test.state == TestState::Passed && test.edition != shell.editor.workspace.library().revision()) {
        look.detail = "Passed earlier";
        look.color = theme::dim;
    }
    const ui::RowResult row = ui::row(test.faults.empty() ? name : name + ": " + test.faults.front(), look);
    if (std::string all; !test.faults.empty()) {
        for (const std::string& fault : test.faults)
            all += fault + '\n';
        ui::tip(name, {}, all);
    }
    const int button = row.button < 0 ? -1 : row.button + (acceptable ? 0 : 1);
    if (button == 0)
        ask_to_accept(shell, test.file);
    else if (button == 1)
        shell.later([&shell, file = test.file](Editor&) { run_tests(shell, file); });
    else if (button == 2 || row.double_clicked)
        shell.later([&shell, file = test.file](Editor&) { watch(shell, file); });
}

void show_recordings(Shell& shell) {
    RecordingTests& tests = listed_tests(shell);
    const ui::Scope padded = ui::region("Tests", {.padding = ui::px(4), .scroll = ui::Scroll::None});
    if (ui::button("Record", {icon::record}))
        shell.run("play.record");
    ui::same_line();
    const int waiting = tests.count(TestState::Waiting);
    if (const ui::Scope off = ui::disabled(tests.all().empty());
        ui::button(waiting > 0 ? "Stop" : "Run all", {waiting > 0 ? icon::stop : icon::rotate})) {
        if (waiting > 0)
            tests.stop();
        else
            shell.run("play.run_recordings");
    }
    ui::same_line(ui::px(12));
    const int passed = tests.count(TestState::Passed);
    const int failed = tests.count(TestState::Failed);
    if (tests.all().empty())
        ui::label("Record some play, and it becomes a test that can be run after every change.", theme::dim);
    else if (passed + failed + waiting == 0)
        ui::label(counted(tests.all().size(), "recording"), theme::dim);
    else
        ui::label(fmt::format("{} passed, {} failed{}", passed, failed,
                              waiting > 0 ? fmt::format(", {} to go", waiting) : ""));

    const ui::Scope list = ui::region("List");
    ui::rows(static_cast<int>(tests.all().size()), [&](int row) { show_test(shell, tests.all()[row]); });
}

void store(Shell& shell, const Recording& recording, const Path& file) {
    make_folders(folder_of(file));
    save_recording(recording, file);
    stop_play(shell);
    run_tests(shell, file);
}

} // namespace

void save_recorded(Shell& shell) {
    Play& play = *playing(shell).play;
    play.set_paused(true);
    const auto named = [&shell, game = play.choice().game, recording = play.recording()](Editor& editor,
                                                                                         const std::string& name) {
        const Path file = recording_path(game, name);
        if (!is_file(file))
            return store(shell, recording, file);
        editor.requests.emplace_back(Question{
            "Replace the recording",
            fmt::format("There is already a recording called {}.", name_of(file)),
            {{"Replace", [&shell, recording, file](Editor&) { store(shell, recording, file); }}, {"Cancel", {}}}});
    };
    ask_for_text(shell, "Name the recording", "Save", fresh_recording_name(play.choice().game), named);
}

void furnish_recordings(Shell& shell) {
    const auto has_game = [](Shell& in) { return !current_game(in).empty(); };
    const auto badge = [](Shell& in) {
        const int failed = in.state<Recordings>().tests.count(TestState::Failed);
        return failed > 0 ? std::to_string(failed) : "";
    };
    shell.panels.push_back({"Recordings", Dock::Bottom, show_recordings, has_game, false, badge});
    shell.chores.emplace_back(keep_testing);
    shell.commands.push_back({"play.run_recordings",
                              "Run all recordings",
                              "Play",
                              {},
                              [&shell](Editor&) { run_tests(shell); },
                              [&shell, has_game](Editor&) { return has_game(shell); }});
}

} // namespace bramble::editor
