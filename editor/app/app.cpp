#include "editor/app/app.hpp"

#include "editor/commands/files/files.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/panels/play/play_panels.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr double watch_interval = 0.5;

/// Whether a key means something to the text field that has the keyboard.
bool is_for_typing(const KeyEvent& key) {
    if (key.symbol >= Key::F1 && key.symbol <= Key::F12)
        return false;
    const bool edits_text = key.symbol >= Key::Escape ||
                            std::string_view("ACVX").find(static_cast<char>(key.symbol)) != std::string_view::npos;
    return !key.modifiers.control || edits_text;
}

} // namespace

void start(Shell& shell, const Path& path) {
    shell.layout = load_layout();
    furnish(shell);
    furnish_tabs(shell);
    start_up(shell.editor);
    try {
        const Cancellable cancellable;
        if (!path.empty())
            shell.open_path(path);
    } catch (const Cancelled&) {
        shell.editor.status = "Cancelled";
    }
    if (shell.editor.map())
        print_new_gaps(shell);
}

App::App(Shell& shell, Renderer& renderer, ui::Clipboard clipboard)
    : shell_(shell), renderer_(renderer), gui_(renderer, std::move(clipboard)), stored_layout_(shell.layout) {}

void App::frame(ui::FrameInput input) {
    // A copy, because the window takes in more events while long work runs or the clipboard is read.
    const std::vector<Event> events = std::exchange(has_waited_, false)
                                          ? wait_box().close(input.events)
                                          : std::vector(input.events.begin(), input.events.end());
    input.events = events;
    input.scale *= shell_.layout.scale;
    const float scale = shell_.layout.scale;
    gui_.frame(input, [this] { pass(); });
    if (shell_.layout.scale != scale)
        gui_.frame({input.size, input.scale / scale * shell_.layout.scale, input.seconds}, [this] { pass(); });
}

WaitBox& App::wait_box() {
    return wait_box_ ? *wait_box_ : wait_box_.emplace(renderer_);
}

bool App::wait(const ProgressReport& report, ui::FrameInput input, const RenderTarget* target) {
    has_waited_ = true;
    input.scale *= shell_.layout.scale;
    const bool goes_on = wait_box().frame(report, input);
    wait_box().gui().draw(target, &gui_);
    return goes_on;
}

void App::pass() {
    take_events();
    tidy_pages(shell_);
    for (const ShowPanel& chore : shell_.chores)
        attempt(shell_.editor, [&] { chore(shell_); });
    const bool had_dialog = !shell_.dialogs.empty();
    const bool was_typing = ui::typing();
    show_window();
    show_dialogs(shell_);
    if (const KeyEvent* const key = ui::key_press(); key && !had_dialog && !ui::popup_open())
        if (!was_typing || !is_for_typing(*key))
            take_key(*key);
    if (shell_.run_queued())
        ui::again();
}

void App::show_window() {
    const Rect whole = ui::room();
    const Rect toolbar{whole.x, whole.y, whole.width, ui::px(38)};
    const Rect status{whole.x, whole.bottom() - ui::row_height(), whole.width, ui::row_height()};
    show_menus(shell_);
    show_toolbar(shell_, toolbar);
    const Rect middle = show_docks(shell_, Rect::from_edges(whole.x, toolbar.bottom(), whole.right(), status.y));
    if (const Rect rest = show_play(shell_, middle); !rest.empty())
        show_middle(shell_, rest);
    show_status_bar(shell_, status);
}

void App::take_events() {
    const bool asking = std::ranges::any_of(shell_.dialogs, &Modal::question);
    for (const Event& event : ui::events()) {
        if (std::holds_alternative<CloseEvent>(event) && !asking) {
            shell_.toolbox.cancel();
            shell_.run("file.quit");
        }
        if (const auto* const focus = std::get_if<FocusEvent>(&event); focus && focus->focused)
            watch_at_ = 0;
        if (const auto* const drop = std::get_if<DropEvent>(&event); drop && !asking)
            for (const Path& path : drop->paths)
                shell_.later([this, path](Editor&) { shell_.open_path(path); });
    }
}

void App::take_key(const KeyEvent& key) {
    if (key.symbol == Key::Escape && shell_.toolbox.cancel())
        return;
    if (key.symbol == Key::Enter && shell_.map_in_front())
        shell_.toolbox.finish();
    const Command* const command = find_command(shell_.editor, shell_.commands, key);
    // A switch that flickers while its key is held helps nobody.
    if (!command || (key.repeat && command->checked))
        return;
    if (command->id != "file.save")
        ui::stop_typing();
    shell_.run(command->id);
}

bool App::keep_watch(double seconds) {
    if (seconds < watch_at_)
        return false;
    watch_at_ = seconds + watch_interval;
    store_layout();
    // Nothing is reloaded under a drag, or under a dialog that may hold on to it.
    if (shell_.editor.workspace.busy() || !shell_.dialogs.empty())
        return false;
    bool changed = true;
    attempt(shell_.editor, [&] {
        const Cancellable cancellable;
        changed = watch_files(shell_.editor);
    });
    return changed;
}

void App::store_layout() {
    if (std::exchange(stored_layout_, shell_.layout) == shell_.layout)
        return;
    try {
        save_layout(shell_.layout);
    } catch (const Error& error) {
        shell_.editor.status = fmt::format("The layout is not remembered: {}", error.what());
    }
}

std::string App::title() {
    Editor& editor = shell_.editor;
    const Document* const document = editor.workspace.find(editor.workspace.active);
    if (!document)
        return "Bramble";
    return fmt::format("{}{} - Bramble", needs_saving(editor, document->id()) ? "*" : "", document->title());
}

} // namespace bramble::editor
