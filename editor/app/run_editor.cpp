#include "editor/app/app.hpp"
#include "engine/content/image.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/pacer.hpp"

#include <algorithm>
#include <thread>

namespace bramble::editor {
namespace {

std::unique_ptr<Window> open_window(const Shell& shell) {
    const Document* const document = shell.editor.workspace.find(shell.editor.workspace.active);
    try {
        return std::make_unique<Window>(WindowSettings{.title = document ? document->title() + " - Bramble" : "Bramble",
                                                       .size = {1440, 860},
                                                       .desktop_name = "bramble-editor"});
    } catch (const Error& error) {
        throw Error(error.cause() + "; the subcommands new, convert, render, check and export work without one.");
    }
}

/// The editor in its window.
class Loop {
public:
    Loop(Shell& shell, Window& window)
        : window_(window), renderer_(Window::gl_loader()),
          app_(shell, renderer_,
               {[&] { return window.clipboard(); }, [&](const std::string& text) { window.set_clipboard(text); }}),
          pacer_(window.refresh_rate()) {
        const ImageRef icon = load_image(shell.editor.workspace.library(), builtin_path("icon.png"));
        window.set_icon(icon->size, &icon->pixels.front().r);
        show({});
    }

    /// Sleeps until there is something to do, and does it.
    void turn() {
        // Where presenting does not wait for the screen, this gathers a frame's worth of events.
        std::this_thread::sleep_for(std::chrono::duration<double>(pacer_.seconds_to_wait(seconds_now())));
        const double due = std::min(app_.gui().wake_at(), app_.watch_at());
        const std::span<const Event> events = window_.events(due - seconds_now());
        const double now = seconds_now();
        // Waking early with no event means that the window was resized or uncovered, or that a thread asked.
        const bool woken = !events.empty() || now < due || now >= app_.gui().wake_at();
        if (app_.keep_watch(now) || woken || window_.size() != size_)
            show(events);
    }

    void finish() { app_.store_layout(); }

private:
    void show(std::span<const Event> events) {
        pacer_.begin_frame(seconds_now());
        size_ = window_.size();
        // A copy, because reading the clipboard makes the window take in more events.
        const std::vector<Event> taken(events.begin(), events.end());
        app_.frame({size_, window_.scale(), seconds_now(), taken});
        app_.gui().draw(nullptr);
        window_.present();
        window_.set_cursor(app_.gui().cursor());
        if (std::string title = app_.title(); title != title_)
            window_.set_title(title_ = std::move(title));
    }

    Window& window_;
    Renderer renderer_;
    App app_;
    FramePacer pacer_;
    IVec2 size_{};
    std::string title_;
};

} // namespace

int run_editor(const Path& path) {
    // Declared first, so that what the Shell's panels hold of OpenGL goes while its context is still there.
    std::unique_ptr<Window> window;
    Shell shell;
    start(shell, path);
    window = open_window(shell);
    Loop loop(shell, *window);
    while (!shell.editor.quit)
        loop.turn();
    loop.finish();
    return 0;
}

} // namespace bramble::editor
