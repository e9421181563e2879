#include "engine/platform/input_devices.hpp"

#include "engine/platform/glfw.hpp"

#include <cctype>

namespace bramble {
namespace {

static_assert(static_cast<int>(Key::End) == GLFW_KEY_END && static_cast<int>(Key::F12) == GLFW_KEY_F12 &&
              static_cast<int>(Key::KeypadEnter) == GLFW_KEY_KP_ENTER && static_cast<int>(Key::Menu) == GLFW_KEY_MENU &&
              static_cast<int>(PadButton::Left) == GLFW_GAMEPAD_BUTTON_DPAD_LEFT);

EventQueue& queue_of(GLFWwindow* window) {
    return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
}

void report(GLFWwindow* window, Event event) {
    queue_of(window).events.push_back(std::move(event));
}

Modifiers modifiers_from(int bits) {
    return {(bits & GLFW_MOD_CONTROL) != 0, (bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_ALT) != 0};
}

/// Digits stay by place, because some layouts print them only with Shift; so do keys of other alphabets.
Key symbol_of(int key, int scancode) {
    const bool prints = key > GLFW_KEY_SPACE && key < GLFW_KEY_ESCAPE && (key < GLFW_KEY_0 || key > GLFW_KEY_9);
    const char* const name = prints ? glfwGetKeyName(key, scancode) : nullptr;
    return Key{name && name[0] > ' ' && name[1] == '\0' ? std::toupper(name[0]) : key};
}

void on_key(GLFWwindow* window, int key, int scancode, int action, int bits) {
    if (key == GLFW_KEY_UNKNOWN)
        return;
    // X11 gives the modifiers as they stood before the event.
    Modifiers modifiers = modifiers_from(bits);
    const auto follow = [&](bool& modifier, int left, int right) {
        if (key == left || key == right)
            modifier = glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
    };
    follow(modifiers.control, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL);
    follow(modifiers.shift, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
    follow(modifiers.alt, GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT);
    report(window,
           KeyEvent{Key{key}, symbol_of(key, scancode), action != GLFW_RELEASE, action == GLFW_REPEAT, modifiers});
}

Vec2 to_pixels(GLFWwindow* window, double x, double y) {
    IVec2 points{};
    IVec2 pixels{};
    glfwGetWindowSize(window, &points.x, &points.y);
    glfwGetFramebufferSize(window, &pixels.x, &pixels.y);
    return Vec2(x, y) * (points.x > 0 ? static_cast<float>(pixels.x) / static_cast<float>(points.x) : 1.0F);
}

void on_pointer_move(GLFWwindow* window, double x, double y) {
    queue_of(window).pointer = to_pixels(window, x, y);
    report(window, MouseMoveEvent{*queue_of(window).pointer});
}

void on_mouse_button(GLFWwindow* window, int button, int action, int bits) {
    if (!queue_of(window).pointer) {
        glm::dvec2 position{};
        glfwGetCursorPos(window, &position.x, &position.y);
        on_pointer_move(window, position.x, position.y);
    }
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        report(window, MouseButtonEvent{MouseButton{button}, action == GLFW_PRESS, *queue_of(window).pointer,
                                        modifiers_from(bits)});
}

} // namespace

void report_events(GLFWwindow* window, EventQueue& queue) {
    glfwSetWindowUserPointer(window, &queue);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) { report(from, TextEvent{character}); });
    glfwSetCursorPosCallback(window, on_pointer_move);
    glfwSetMouseButtonCallback(window, on_mouse_button);
    glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) { report(from, WheelEvent{Vec2(x, y)}); });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        report(from, DropEvent{{paths, paths + count}});
    });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* from, int focused) { report(from, FocusEvent{focused != 0}); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { report(from, CloseEvent{}); });
}

void Gamepads::poll(std::vector<Event>& events) {
    decltype(held_) now;
    for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
        GLFWgamepadstate state;
        if (!glfwGetGamepadState(pad, &state))
            continue;
        for (std::size_t button = 0; button < now.size(); ++button)
            now[button] = now[button] || state.buttons[button] == GLFW_PRESS;
        const auto tilt = [&](PadButton direction, float amount) {
            // A stick that rests at the threshold must not flicker.
            const auto index = static_cast<std::size_t>(direction);
            now[index] = now[index] || amount > (held_[index] ? 0.35F : 0.5F);
        };
        tilt(PadButton::Left, -state.axes[GLFW_GAMEPAD_AXIS_LEFT_X]);
        tilt(PadButton::Right, state.axes[GLFW_GAMEPAD_AXIS_LEFT_X]);
        tilt(PadButton::Up, -state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
        tilt(PadButton::Down, state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
    }
    for (std::size_t button = 0; button < now.size(); ++button)
        if (now[button] != held_[button])
            events.emplace_back(PadEvent{static_cast<PadButton>(button), now[button]});
    held_ = now;
}

} // namespace bramble
