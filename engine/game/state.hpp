#pragma once

#include "engine/core/input/buttons.hpp"

#include <memory>
#include <string_view>

namespace bramble {

class Painter;
class Session;

/// How a session is to be drawn.
struct View {
    /// Screen pixels a map pixel; 0 leaves it to the game.
    int zoom = 0;
    /// How far real time is from the tick before the last, 0, to the last, 1.
    float blend = 1;
    /// Moves the camera this many map pixels across, to and fro between the map's edges.
    int pan = 0;
    bool shows_collision = false;
};

/// The mouse, in the pixels of a screen of `screen` size that shows `view`.
struct Pointer {
    Vec2 position{};
    IVec2 screen{1, 1};
    View view;
    /// The left button has gone down, and nothing has come of it yet.
    bool clicked = false;
    bool held = false;
};

/// What a screen is to the player, which is all that hosts and the checker know of it.
enum class StateRole {
    /// Cancel leaves it.
    Menu,
    /// Confirm begins a new game.
    Title,
    /// It shows the map, and the world has its ticks.
    Play,
    /// Confirm gets past it.
    Message,
    /// Down and confirm pick an option of the world's prompt.
    Choice,
    /// A menu in which confirm overwrites a save.
    Save,
    /// A menu that may be waiting for any key.
    Rebinding,
};

/// One screen of a game, on the session's stack. Derive from BasicState, which knows how to copy it.
class State {
public:
    virtual ~State() = default;

    /// As reports give it.
    virtual std::string_view name() const = 0;
    virtual StateRole role() const { return StateRole::Menu; }
    virtual std::unique_ptr<State> clone() const = 0;

    /// When it has been put on the stack.
    virtual void enter(Session& /*session*/) {}
    /// Each tick while it is on top.
    virtual void step(Session& session, const Input& input) = 0;
    /// For the events that it has set with `StateStack::after` and `every`.
    virtual void on_alarm(Session& /*session*/, int /*event*/) {}

    /// Whether the state beneath is drawn first.
    virtual bool is_overlay() const { return true; }
    /// Whether the overlays beneath are drawn too, rather than just the state that they lie over.
    virtual bool shows_overlays_beneath() const { return true; }
    virtual void draw(const Session& session, Painter& painter, const View& view) const = 0;

    /// The buttons that the mouse stands for now. It is asked again after each, so one step towards what is pointed
    /// at is enough; that is how clicks come to be recorded as buttons. By default a click confirms.
    virtual Buttons point(const Session& /*session*/, const Pointer& pointer) const {
        return pointer.clicked ? Buttons{Button::Confirm} : Buttons{};
    }

private:
    friend class StateStack;

    /// Owns its alarms.
    int id_ = 0;
};

template <class Self>
class BasicState : public State {
public:
    std::unique_ptr<State> clone() const override { return std::make_unique<Self>(static_cast<const Self&>(*this)); }

private:
    BasicState() = default;
    BasicState(const BasicState&) = default;
    friend Self;
};

} // namespace bramble
