#pragma once

#include "engine/core/input/events.hpp"
#include "engine/game/state.hpp"

#include <deque>
#include <map>
#include <optional>

namespace bramble {

/// Turns a window's events into the buttons of each tick. Presses keep their order, and one that comes and goes
/// between two ticks still gets a tick of its own. It keeps back what the player cannot have meant, which a recording
/// then never holds.
class Controls {
public:
    /// Mouse positions are in the pixels of the screen that the session is drawn on. It may rebind a button.
    void handle(const Event& event, Session& session);

    /// The buttons for the next tick.
    Buttons next_tick(const Session& session, IVec2 screen, const View& view);

    /// Lets go of everything, as when the window loses the keyboard.
    void release_all();
    /// Forgets the presses and clicks that no tick has had, as after a pause. What is still down stays down.
    void drop_presses();

private:
    struct Change {
        Button button;
        bool down;
    };

    /// `source` tells apart the keys and gamepad buttons that hold one button down.
    void press(int source, Button button);
    void release(int source);
    void tap(Button button);
    template <class Control>
    void handle_control(Control control, int source, bool down, Session& session);
    void handle_mouse(const MouseButtonEvent& event, const Session& session);
    void follow_pointer(Vec2 position);
    /// Drops a press or a click that was meant for the text before a question.
    void guard_question(const Session& session, Buttons pressed);
    Buttons from_pointer(const Session& session);

    std::map<int, Button> sources_;
    std::deque<Change> changes_;
    Buttons held_;
    Pointer pointer_;
    /// The pointer has moved or clicked, and the session has not caught up with it yet.
    bool pointing_ = false;
    /// The left button went down over the map, and not to close something that lay over it.
    bool steering_ = false;
    Buttons pointed_;
    /// No tick has had it yet.
    bool is_new_click_ = false;
    /// Where the pointer last lay still; nothing until it has been seen.
    std::optional<Vec2> resting_;
    /// Since the window opened, changed its size or took the keyboard.
    int ticks_in_place_ = 0;
    /// Since a question came up, or confirm or cancel was last pressed at it.
    int calm_ticks_ = 0;
    /// The player has moved the cursor since then.
    bool has_aimed_ = false;
};

} // namespace bramble
