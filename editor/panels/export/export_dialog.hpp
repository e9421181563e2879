#pragma once

namespace bramble::editor {

struct Shell;

/// Adds File > Export the game.
void furnish_export(Shell& shell);

} // namespace bramble::editor
