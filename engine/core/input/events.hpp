#pragma once

#include "engine/core/files/path.hpp"
#include "engine/core/geometry.hpp"

#include <string>
#include <variant>
#include <vector>

namespace bramble {

/// A key, by its place on a US keyboard. Keys that print are their ASCII capital: `Key{'W'}`, `Key{'/'}`.
/// The numbers are GLFW's.
// clang-format off
enum class Key : int {
    None = 0, Space = ' ',
    Escape = 256, Enter, Tab, Backspace, Insert, Delete, Right, Left, Down, Up, PageUp, PageDown, Home, End,
    F1 = 290, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Keypad0 = 320, Keypad9 = 329, KeypadPoint, KeypadDivide, KeypadMultiply, KeypadMinus, KeypadPlus, KeypadEnter,
    LeftShift = 340, LeftControl, LeftAlt, LeftSuper, RightShift, RightControl, RightAlt, RightSuper, Menu,
};

/// By their names on an Xbox pad. The left stick counts as the direction pad.
enum class PadButton : int {
    A, B, X, Y, LeftBumper, RightBumper, Back, Start, Guide, LeftStick, RightStick, Up, Right, Down, Left,
};
// clang-format on

enum class MouseButton { Left, Right, Middle };

struct Modifiers {
    bool control = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

struct KeyEvent {
    /// Where the key is: for walking.
    Key key = Key::None;
    /// What the user's layout prints on it: for shortcuts.
    Key symbol = Key::None;
    bool down = true;
    bool repeat = false;
    /// As they stand after this event.
    Modifiers modifiers;
};

struct TextEvent {
    char32_t character = 0;
};

/// Positions are in pixels of the drawing area, on HiDPI screens too.
struct MouseMoveEvent {
    Vec2 position{};
};

struct MouseButtonEvent {
    MouseButton button = MouseButton::Left;
    bool down = true;
    Vec2 position{};
    Modifiers modifiers;
};

/// In notches; y is positive away from the user.
struct WheelEvent {
    Vec2 amount{};
};

struct PadEvent {
    PadButton button = PadButton::A;
    bool down = true;
};

struct DropEvent {
    std::vector<Path> paths;
};

struct FocusEvent {
    bool focused = true;
};

/// The window's close button. The window stays open until its owner lets it go.
struct CloseEvent {};

/// What a window reports. It is plain data, so that tests can make it up.
using Event = std::variant<KeyEvent, TextEvent, MouseMoveEvent, MouseButtonEvent, WheelEvent, PadEvent, DropEvent,
                           FocusEvent, CloseEvent>;

} // namespace bramble
