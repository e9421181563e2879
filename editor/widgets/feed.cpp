#include "editor/widgets/feed.hpp"

#include "editor/widgets/compat.hpp"
#include "editor/widgets/input.hpp"

#include <imgui_internal.h>

namespace bramble::editor::ui {
namespace {

void set_modifiers(State& state, Modifiers modifiers) {
    state.modifiers = modifiers;
    compat::set_modifiers(modifiers);
}

void release_everything(State& state) {
    state.held.clear();
    set_modifiers(state, {});
    for (const MouseButton button : {MouseButton::Left, MouseButton::Right, MouseButton::Middle})
        compat::set_button(button, false);
}

void feed_key(State& state, KeyEvent& event) {
    if (event.symbol == Key::None)
        event.symbol = event.key;
    if (event.symbol == Key::KeypadEnter)
        event.symbol = Key::Enter;
    set_modifiers(state, event.modifiers);
    if (event.down) {
        state.held.insert(event.key);
        // Tab only moves between fields: ImGui would also use it to enter one, and with Ctrl to switch windows.
        const bool withheld =
            event.symbol == Key::Tab && (event.modifiers.control || !(typing() || state.modal_was_shown));
        // To ImGui every press is a tap, so that keys repeat at the system's rate and need no frames to do so.
        compat::set_key(event.symbol, !withheld);
    } else {
        state.held.erase(event.key);
    }
}

/// Gives whether widgets may come or go because of it.
bool feed(State& state, Event& event) {
    return std::visit(Overloaded{
                          [&](KeyEvent& key) {
                              feed_key(state, key);
                              return key.down;
                          },
                          [&](const TextEvent& text) {
                              ImGui::GetIO().AddInputCharacter(state.fonts.stand_ins.hide(text.character));
                              return false;
                          },
                          [&](const MouseMoveEvent& move) {
                              compat::set_pointer(move.position);
                              return false;
                          },
                          [&](const MouseButtonEvent& button) {
                              set_modifiers(state, button.modifiers);
                              compat::set_pointer(button.position);
                              compat::set_button(button.button, button.down);
                              state.gesture += button.down ? 1 : 0;
                              return true;
                          },
                          [&](const WheelEvent& wheel) {
                              compat::add_wheel(wheel.amount);
                              return false;
                          },
                          [&](const FocusEvent& focus) {
                              if (!focus.focused)
                                  release_everything(state);
                              return false;
                          },
                          [](const auto&) { return true; },
                      },
                      event);
}

} // namespace

Fed feed_events(State& state, std::span<const Event> waiting) {
    const auto is_move = [&](std::size_t index) { return std::holds_alternative<MouseMoveEvent>(waiting[index]); };
    Fed fed;
    do {
        state.events.push_back(waiting[fed.count++]);
        fed.needs_settling = feed(state, state.events.back());
    } while (fed.count < waiting.size() && is_move(0) && is_move(fed.count));
    return fed;
}

void heed_escape(State& state) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    if (state.typing.id != context.ActiveId)
        state.typing = {};
    const int dialogs = state.modal_was_shown ? 1 : 0;
    state.popup_was_open = context.OpenPopupStack.Size > dialogs;
    if (state.popup_was_open && take_key(Key::Escape))
        ImGui::ClosePopupToLevel(dialogs, true);
    // In ImGui Escape also throws away what was typed.
    else if (typing() && dialogs == 0 && take_key(Key::Escape))
        stop_typing();
}

void end_events(State& state) {
    for (const Event& event : state.events)
        if (const auto* const key = std::get_if<KeyEvent>(&event); key && key->down)
            compat::set_key(key->symbol, false);
    state.events.clear();
    state.key_taken = false;
}

} // namespace bramble::editor::ui
