#pragma once

#include "engine/audio/speakers.hpp"
#include "engine/game/input/controls.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/host/frame_meter.hpp"
#include "engine/host/playthrough.hpp"
#include "engine/platform/pacer.hpp"
#include "engine/platform/window.hpp"

namespace bramble {

/// A playthrough in a window: its input, its pace, its picture and its sound.
class GameWindow {
public:
    /// The window must outlive this.
    GameWindow(Window& window, Playthrough& playthrough, const PlayOptions& options);
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    ~GameWindow();

    /// Sleeps until a frame is due, runs the ticks that are, and draws. Gives false when play is over.
    bool frame();

    // The parts of a frame, for a benchmark to run unpaced.
    void take_events(double wait_seconds);
    void tick();
    void draw();

    View& view() { return view_; }
    /// The session as the window shows it.
    Image capture();

    /// Shows why play has stopped, until the player has read it.
    void show_failure(const Error& error);

private:
    void handle_shortcut(const KeyEvent& key);
    void save_snapshot();

    Window& window_;
    Playthrough& playthrough_;
    Session& session_;
    int speed_;
    Renderer renderer_;
    Speakers speakers_;
    Controls controls_;
    TickPacer ticks_;
    FramePacer frames_;
    FrameMeter meter_;
    DrawList list_;
    View view_;
    /// The window was closed on a replay, which cannot be asked whether it is sure.
    bool closed_ = false;
};

} // namespace bramble
