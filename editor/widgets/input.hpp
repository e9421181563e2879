#pragma once

#include "engine/core/input/events.hpp"
#include "engine/platform/window.hpp"

#include <cstdint>
#include <span>

namespace bramble::editor::ui {

/// The events of this pass: a run of pointer moves, one other event, or none.
std::span<const Event> events();

/// The key that went down in this pass, unless someone has taken it; else null.
const KeyEvent* key_press();
/// Whether this key went down in this pass, with just these modifiers. If so, nobody else will hear of it.
bool take_key(Key symbol, Modifiers modifiers = {});
bool key_held(Key key);
Modifiers modifiers();
Vec2 pointer();

/// Whether a text field has the keyboard.
bool typing();
/// Whether it is one in which Enter starts a new line.
bool typing_lines();
void stop_typing();
/// Whether a menu or a list of choices is open.
bool popup_open();

/// Stays the same while one field is typed in or one control is dragged: such edits make one step of undo.
std::uint64_t gesture();

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

double seconds();
/// Whether this pass will be seen. Costly drawing may be left out of the others.
bool drawing();
/// Asks for more passes in this frame, for a change that came from no event.
void again();
/// Asks for a frame after this long; 0 animates.
void wake_in(double delay);
void set_cursor(Cursor cursor);

} // namespace bramble::editor::ui
