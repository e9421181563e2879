#include "editor/app/app.hpp"
#include "engine/content/images/image.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/pacer.hpp"

#include <algorithm>
#include <limits>
#include <thread>

namespace bramble::editor {
namespace {

/// Work that is over sooner than this is not worth a box that flashes by.
constexpr double seconds_before_wait_box = 0.4;
constexpr double seconds_between_wait_frames = 0.1;

std::unique_ptr<Window> open_window(const Shell& shell) {
    const Document* const document = shell.editor.workspace.find(shell.editor.workspace.active);
    try {
        auto window =
            std::make_unique<Window>(WindowSettings{.title = document ? document->title() + " - Bramble" : "Bramble",
                                                    .size = {1440, 860},
                                                    .desktop_name = "bramble-editor"});
        Library own;
        const ImageRef icon = load_image(own, builtin_path("icon.png"));
        window->set_icon(icon->size, &icon->pixels.front().r);
        return window;
    } catch (const Error& error) {
        throw Error(error.cause() + "; the subcommands new, convert, render, check and export work without one.");
    }
}

/// The App in a window.
struct Desk {
    Desk(Shell& shell, Window& opened)
        : window(opened), renderer(Window::gl_loader()),
          app(shell, renderer,
              {[&] { return opened.clipboard(); }, [&](const std::string& text) { opened.set_clipboard(text); }}),
          pacer(opened.refresh_rate()) {}

    ui::FrameInput input(std::span<const Event> events) const {
        return {window.size(), window.scale(), seconds_now(), events};
    }

    Window& window;
    Renderer renderer;
    App app;
    FramePacer pacer;
};

/// The editor from start to finish. Its window opens when it is first needed, so that a bad file is named without one.
class Loop {
public:
    void run(const Path& path) {
        const ProgressListener listener([this](const ProgressReport& report) { return wait(report); });
        start(shell_, path);
        desk();
        wait_frame_at_ = seconds_now() + seconds_before_wait_box;
        show({});
        while (!shell_.editor.quit)
            turn();
        desk().app.store_layout();
    }

private:
    Desk& desk() {
        if (!window_)
            window_ = open_window(shell_);
        return desk_ ? *desk_ : desk_.emplace(shell_, *window_);
    }

    /// Sleeps until there is something to do, and does it.
    void turn() {
        App& app = desk().app;
        // Where presenting does not wait for the screen, this gathers a frame's worth of events.
        std::this_thread::sleep_for(std::chrono::duration<double>(desk().pacer.seconds_to_wait(seconds_now())));
        const double due = app.has_waited() ? 0 : std::min(app.gui().wake_at(), app.watch_at());
        const std::span<const Event> events = window_->events(due - seconds_now());
        const double now = seconds_now();
        wait_frame_at_ = now + seconds_before_wait_box;
        // Waking early with no event means that the window was resized or uncovered, or that a thread asked.
        if (!events.empty() || now < due || now >= app.gui().wake_at() || app.has_waited() || window_->size() != size_)
            show(events);
        if (!shell_.editor.quit && app.keep_watch(now))
            show({});
    }

    void show(std::span<const Event> events) {
        App& app = desk().app;
        desk().pacer.begin_frame(seconds_now());
        size_ = window_->size();
        app.frame(desk().input(events));
        app.gui().draw(nullptr);
        window_->present();
        window_->set_cursor(app.gui().cursor());
        if (std::string title = app.title(); title != title_)
            window_->set_title(title_ = std::move(title));
    }

    bool wait(const ProgressReport& report) {
        if (seconds_now() < wait_frame_at_)
            return true;
        try {
            desk();
        } catch (const Error&) {
            // The first frame says that there is no display, unless the file is bad too.
            wait_frame_at_ = std::numeric_limits<double>::infinity();
            return true;
        }
        const bool goes_on = desk().app.wait(report, desk().input(window_->events(0)), nullptr);
        window_->present();
        window_->set_cursor(Cursor::Arrow);
        wait_frame_at_ = seconds_now() + seconds_between_wait_frames;
        return goes_on;
    }

    /// First, so that what the Shell's panels hold of OpenGL goes while its context is still there.
    std::unique_ptr<Window> window_;
    Shell shell_;
    std::optional<Desk> desk_;
    double wait_frame_at_ = seconds_now() + seconds_before_wait_box;
    IVec2 size_{};
    std::string title_;
};

} // namespace

int run_editor(const Path& path) {
    Loop().run(path);
    return 0;
}

} // namespace bramble::editor
