#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/core/input/events.hpp"
#include "engine/platform/window.hpp"

#include <functional>
#include <memory>
#include <span>

namespace bramble {
class Renderer;
class RenderTarget;
} // namespace bramble

namespace bramble::editor::ui {

struct Clipboard {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
};

/// What a frame starts from.
struct FrameInput {
    /// The drawing area, in pixels.
    IVec2 size{};
    float scale = 1;
    /// Since any fixed time.
    double seconds = 0;
    std::span<const Event> events;
};

/// A widget or a text of the last frame, so that tests can find it by name.
struct Widget {
    /// The names of the regions round it and then its own, joined by slashes.
    std::string path;
    Rect area;
    /// The part of its region that shows.
    Rect view;
};

struct State;
class Painter;

/// Runs Dear ImGui on the engine's events and renderer. The functions of `ui` work while its `frame` runs.
///
/// ImGui sees one state of the keys and buttons in each of its frames, so events that come faster would be lost.
/// Here a frame is as many *passes* as its events need: each press or release has its own, and only the last is drawn.
class Gui {
public:
    Gui(Renderer& renderer, Clipboard clipboard);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Calls `pass` once for each pass, inside one window that covers the drawing area.
    void frame(const FrameInput& input, FunctionRef<void()> pass);
    /// Draws the last frame into `target`, or with null into the window: over what `beneath` last drew, if it is given.
    /// That Gui may be in the middle of a pass.
    void draw(const RenderTarget* target, const Gui* beneath = nullptr);

    /// When, on the clock of `FrameInput::seconds`, the next frame is due if no event comes first. It may be infinity.
    double wake_at() const;
    Cursor cursor() const;

    /// From now on `widgets` is filled.
    void list_widgets();
    const std::vector<Widget>& widgets() const;

private:
    void run_pass(FunctionRef<void()> pass);
    void settle(FunctionRef<void()> pass);

    std::unique_ptr<State> state_;
    std::unique_ptr<Painter> painter_;
    void* context_;
    double passed_at_ = 0;
};

} // namespace bramble::editor::ui
