#pragma once

#include "editor/panels/shell.hpp"

namespace bramble::editor {

/// Adds the script form, the pickers, the condition builder and the preview of dialogue.
void furnish_story(Shell& shell);

/// Brings a script to the front. Throws Error.
void open_script(Shell& shell, const Path& script);
/// The same, with one step selected and in view. `place` is as a message names it: "step 2, then, step 1".
void open_step(Shell& shell, const Path& script, std::string_view place);

} // namespace bramble::editor
