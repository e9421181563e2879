#pragma once

#include "engine/core/input/events.hpp"

#include <bitset>
#include <optional>

struct GLFWwindow;

namespace bramble {

struct EventQueue {
    std::vector<Event> events;
    /// Where the pointer was at the end of the queue. GLFW would say where it is now, which in a fast drag is
    /// somewhere else.
    std::optional<Vec2> pointer;
};

/// Has GLFW append what the window's keyboard and mouse do to `queue`, which must outlive the window.
void report_events(GLFWwindow* window, EventQueue& queue);

/// All gamepads, as one. They may come and go at any time.
class Gamepads {
public:
    /// Appends an event for each button that has changed since the last call.
    void poll(std::vector<Event>& events);

private:
    std::bitset<static_cast<int>(PadButton::Left) + 1> held_;
};

} // namespace bramble
