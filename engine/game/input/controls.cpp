#include "engine/game/input/controls.hpp"

#include "engine/game/session.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

constexpr int first_pad_source = 1000;
/// A window that opens or moves under the pointer hears of it as a move.
constexpr int ticks_to_settle = 20;
/// In pixels. Less is a knock on the desk.
constexpr float least_move = 4;
/// Longer than the gap between the presses of someone in a hurry, and shorter than it takes to read a question.
constexpr int ticks_to_consider = 30;

const std::vector<Key>& bound(const Binding& binding, Key) {
    return binding.keys;
}

const std::vector<PadButton>& bound(const Binding& binding, PadButton) {
    return binding.pad;
}

bool is_playing(const Session& session) {
    return session.state_role() == StateRole::Play;
}

/// Whether a script has put up a menu, which the player did not ask for.
bool is_question(const Session& session) {
    return session.state_role() == StateRole::Choice ||
           (session.state_role() == StateRole::Save && session.stack().states().size() == 2);
}

} // namespace

void Controls::press(int source, Button button) {
    const bool already_down = std::ranges::any_of(sources_, [&](const auto& entry) { return entry.second == button; });
    if (sources_.emplace(source, button).second && !already_down)
        changes_.push_back({button, true});
}

void Controls::release(int source) {
    const auto entry = sources_.extract(source);
    if (entry && std::ranges::none_of(sources_, [&](const auto& other) { return other.second == entry.mapped(); }))
        changes_.push_back({entry.mapped(), false});
}

void Controls::tap(Button button) {
    constexpr int passing_source = -1;
    press(passing_source, button);
    release(passing_source);
}

void Controls::release_all() {
    while (!sources_.empty())
        release(sources_.begin()->first);
    pointer_.held = false;
}

void Controls::drop_presses() {
    for (const auto& [button, down] : std::exchange(changes_, {}))
        held_.set(button, down);
    pointer_.clicked = is_new_click_ = false;
}

template <class Control>
void Controls::handle_control(Control control, int source, bool down, Session& session) {
    Bindings& bindings = session.options().bindings;
    if (!down) {
        release(source);
    } else if (session.rebinding && session.state_role() == StateRole::Rebinding) {
        if (name_of(control).empty())
            return;
        rebind(bindings, *session.rebinding, control);
        release_all();
        tap(Button::Cancel);
    } else {
        for (std::size_t button = 0; button < bindings.size(); ++button)
            if (std::ranges::count(bound(bindings[button], control), control) > 0)
                press(source, static_cast<Button>(button));
    }
}

void Controls::handle_mouse(const MouseButtonEvent& event, const Session& session) {
    pointer_.position = event.position;
    if (event.button == MouseButton::Right && event.down)
        tap(is_playing(session) ? Button::Menu : Button::Cancel);
    if (event.button != MouseButton::Left)
        return;
    pointer_.held = event.down;
    if (event.down) {
        pointer_.clicked = pointing_ = is_new_click_ = true;
        steering_ = is_playing(session);
    }
}

void Controls::follow_pointer(Vec2 position) {
    // A click belongs where it was made, until it has been acted on.
    if (!pointer_.clicked)
        pointer_.position = position;
    const bool has_moved = !resting_ || glm::distance(position, *resting_) >= least_move;
    if (has_moved)
        resting_ = position;
    pointing_ = pointing_ || (has_moved && ticks_in_place_ >= ticks_to_settle);
}

void Controls::handle(const Event& event, Session& session) {
    std::visit(Overloaded{
                   [&](const KeyEvent& key) {
                       // Alt and a letter is a shortcut, not a step.
                       if (!key.repeat && !(key.down && key.modifiers.alt))
                           handle_control(key.key, static_cast<int>(key.key), key.down, session);
                   },
                   [&](const PadEvent& pad) {
                       handle_control(pad.button, first_pad_source + static_cast<int>(pad.button), pad.down, session);
                   },
                   [&](const MouseMoveEvent& move) { follow_pointer(move.position); },
                   [&](const MouseButtonEvent& button) { handle_mouse(button, session); },
                   [&](const WheelEvent& wheel) {
                       if (wheel.amount.y != 0 && !is_playing(session))
                           tap(wheel.amount.y > 0 ? Button::Up : Button::Down);
                   },
                   [&](const FocusEvent& focus) {
                       ticks_in_place_ = 0;
                       if (!focus.focused)
                           release_all();
                   },
                   [&](const CloseEvent&) { tap(Button::Quit); },
                   [](const auto&) {},
               },
               event);
}

void Controls::guard_question(const Session& session, Buttons pressed) {
    const bool asks = is_question(session);
    const bool is_hurried = asks && calm_ticks_ < ticks_to_consider;
    const bool clicked = std::exchange(is_new_click_, false);
    if (is_hurried && !has_aimed_ && pressed[Button::Confirm])
        held_.set(Button::Confirm, false);
    if (is_hurried && clicked)
        pointer_.clicked = pointing_ = false;
    const bool starts_anew = !asks || clicked || pressed[Button::Confirm] || pressed[Button::Cancel];
    calm_ticks_ = starts_anew ? 0 : std::min(calm_ticks_ + 1, ticks_to_consider);
    has_aimed_ = !starts_anew && (has_aimed_ || pressed[Button::Up] || pressed[Button::Down]);
}

Buttons Controls::from_pointer(const Session& session) {
    steering_ = steering_ && pointer_.held && is_playing(session);
    // In a menu each step is a press of its own, so a button comes up between two.
    if (!steering_ && (pointed_.any() || !pointing_))
        return {};
    Pointer pointer = pointer_;
    pointer.held = steering_;
    const Buttons buttons = session.point(pointer);
    const bool on_its_way = !is_playing(session) && buttons.direction().y != 0;
    pointer_.clicked = pointer_.clicked && on_its_way;
    pointing_ = on_its_way;
    steering_ = steering_ && !buttons[Button::Confirm];
    return buttons;
}

Buttons Controls::next_tick(const Session& session, IVec2 screen, const View& view) {
    const Buttons before = held_;
    Buttons changed;
    bool has_pressed = false;
    for (; !changes_.empty(); changes_.pop_front()) {
        const auto [button, down] = changes_.front();
        // Two keys for a diagonal go down together; in a menu the order of any two presses matters.
        const bool steers = is_playing(session) && (button <= Button::Right || button == Button::Run);
        if (changed[button] || (down && has_pressed))
            break;
        has_pressed = has_pressed || (down && !steers);
        changed.set(button, true);
        held_.set(button, down);
    }
    guard_question(session, held_.without(before));
    ticks_in_place_ = screen == pointer_.screen ? std::min(ticks_in_place_ + 1, ticks_to_settle) : 0;
    pointer_.screen = screen;
    pointer_.view = view;
    pointed_ = from_pointer(session);
    return held_.with(pointed_);
}

} // namespace bramble
