#include "editor/widgets/input.hpp"

#include "editor/widgets/state.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace bramble::editor::ui {

std::span<const Event> events() {
    return state().events;
}

const KeyEvent* key_press() {
    if (events().empty() || state().key_taken)
        return nullptr;
    const auto* const key = std::get_if<KeyEvent>(&events().front());
    return key && key->down ? key : nullptr;
}

bool take_key(Key symbol, Modifiers modifiers) {
    const KeyEvent* const key = key_press();
    if (!key || key->symbol != symbol || key->modifiers != modifiers)
        return false;
    state().key_taken = true;
    return true;
}

bool key_held(Key key) {
    return state().held.contains(key);
}

Modifiers modifiers() {
    return state().modifiers;
}

Vec2 pointer() {
    // Where it is unknown ImGui gives the lowest float, which no caller could turn into a pixel.
    constexpr float far_outside = -10'000;
    return ImGui::IsMousePosValid() ? from_im(ImGui::GetMousePos()) : Vec2(far_outside);
}

bool typing() {
    return state().typing.id != 0;
}

bool typing_lines() {
    return state().typing.multiline;
}

void stop_typing() {
    if (typing())
        ImGui::ClearActiveID();
    state().typing = {};
}

bool popup_open() {
    return state().popup_was_open;
}

std::uint64_t gesture() {
    return state().gesture;
}

std::string clipboard_text() {
    return state().clipboard.get();
}

void set_clipboard_text(const std::string& text) {
    state().clipboard.set(text);
}

double seconds() {
    return state().seconds;
}

bool drawing() {
    return state().drawing;
}

void again() {
    state().passes_wanted = std::max(state().passes_wanted, 2);
}

void wake_in(double delay) {
    state().wake_at = std::min(state().wake_at, seconds() + delay);
}

void set_cursor(Cursor cursor) {
    state().cursor = cursor;
}

} // namespace bramble::editor::ui
