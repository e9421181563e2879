#pragma once

#include "editor/app/wait_box.hpp"
#include "editor/panels/shell.hpp"

namespace bramble::editor {

/// Furnishes a new Shell, reads the layout and the recent files, offers back lost work, and opens `path` unless it is
/// empty. It needs no window. Throws Error if the file cannot be opened.
void start(Shell& shell, const Path& path);

/// The editor's frame: events in, a picture out. The window and the tests drive it alike.
class App {
public:
    App(Shell& shell, Renderer& renderer, ui::Clipboard clipboard);

    void frame(ui::FrameInput input);
    /// For long work that holds up a frame: draws a WaitBox into `target`, and gives false if the user cancels. The
    /// editor hears the events in its next frame.
    bool wait(const ProgressReport& report, ui::FrameInput input, const RenderTarget* target);
    /// Whether there has been a `wait` since the last frame began, so that another is due.
    bool has_waited() const { return has_waited_; }
    /// Does what must be done between frames too: looks for files that other programs have changed, and stores the
    /// layout. Gives whether a frame is needed for that.
    bool keep_watch(double seconds);
    /// When `keep_watch` next has something to do.
    double watch_at() const { return watch_at_; }
    void store_layout();

    ui::Gui& gui() { return gui_; }
    WaitBox& wait_box();
    std::string title();

private:
    void pass();
    void show_window();
    void take_events();
    void take_key(const KeyEvent& key);

    Shell& shell_;
    Renderer& renderer_;
    ui::Gui gui_;
    std::optional<WaitBox> wait_box_;
    bool has_waited_ = false;
    LayoutSettings stored_layout_;
    double watch_at_ = 0;
};

/// Runs the editor in a window until it is closed. Throws Error if `path` cannot be opened or there is no display.
int run_editor(const Path& path);

} // namespace bramble::editor
