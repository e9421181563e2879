#pragma once

#include "engine/core/input/events.hpp"

#include <memory>
#include <span>
#include <string>

namespace bramble {

/// Finds an OpenGL function by name, in the current context.
using GlLoader = void (*(*)(const char*))();

struct WindowSettings {
    std::string title;
    /// The drawing area. It is in pixels if `exact_size`, or else grows with the screen's scale and shrinks to fit.
    IVec2 size{1280, 720};
    bool exact_size = false;
    IVec2 least_size{800, 480};
    bool vsync = true;
    /// The name by which the desktop matches the window to its menu entry.
    std::string desktop_name = "bramble-player";
};

enum class Cursor { Arrow, Text, Crosshair, Hand, ResizeAcross, ResizeUpDown };

/// A window whose OpenGL 3.3 context is current, and its keyboard, mouse and gamepads. One at a time.
class Window {
public:
    /// Throws Error without a display or OpenGL 3.3.
    explicit Window(const WindowSettings& settings);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    static GlLoader gl_loader();

    /// What has happened since the last call, good until the next. Sleeps for up to `wait_seconds` if nothing has.
    std::span<const Event> events(double wait_seconds = 0);
    /// Gamepads are not looked for until this is called, because that takes a while.
    void use_gamepads();

    /// Shows what has been drawn.
    void present();

    /// The drawing area in pixels.
    IVec2 size() const;
    /// 1 on an ordinary screen, 2 on one of twice the density.
    float scale() const;
    int refresh_rate() const;

    bool fullscreen() const;
    void set_fullscreen(bool on);
    void set_title(const std::string& title);
    /// `rgba` holds four bytes a pixel, with alpha not multiplied in.
    void set_icon(IVec2 size, const unsigned char* rgba);
    void set_cursor(Cursor cursor);

    std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

} // namespace bramble
