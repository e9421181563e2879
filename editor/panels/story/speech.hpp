#pragma once

#include "editor/panels/forms/form.hpp"

// Text that players read, and how the game will page it.
namespace bramble::editor {

/// Who says a text.
struct Speaker {
    std::string name;
    Path portrait;
};

/// Whom an object's dialogue, and its script, speak as.
Speaker speaker_of(const Map& map, const MapObject& object);

/// A field for the text, which must follow its label, and a button that puts a flag's value or an item's count in it.
/// Gives whether it was typed in.
bool show_spoken_text(Shell& shell, const FieldEdit& edit, int lines, bool focus);

/// Each page of a text in the game's own box, one under another. `holder` is any file of the game.
void show_pages(Shell& shell, const Path& holder, const std::string& text, const Speaker& speaker);

/// Has the inspector show an object's dialogue over the map while it is written.
void add_speech_widgets(Shell& shell);

} // namespace bramble::editor
