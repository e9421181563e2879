#pragma once

#include "editor/document/workspace.hpp"

namespace bramble::editor {

/// Gives the game that holds `file` an `id`, if it has none: the name that its saves go by now, so that they outlast a
/// new title. It is written at once, unless `game.json` has other unsaved changes. One that cannot be is left alone.
void give_game_id(Workspace& workspace, const Path& file);

} // namespace bramble::editor
