#pragma once

#include "editor/panels/shell.hpp"

// Playing inside the editor, the Problems panel and the Recordings panel.
namespace bramble::editor {

void furnish_play(Shell& shell);

/// Shows the game, if one is running, in the lower part of `middle`. Gives what is left, which may be nothing.
Rect show_play(Shell& shell, const Rect& middle);

/// Brings the object or the step into view that a message names by its file and place. Throws Error.
void go_to(Shell& shell, const Path& file, const std::string& place, int object = 0);

} // namespace bramble::editor
