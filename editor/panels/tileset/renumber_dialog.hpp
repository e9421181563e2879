#pragma once

#include "editor/panels/shell.hpp"

namespace bramble::editor {

/// Shows both readings of the maps whose tileset's picture has changed width, if the active map is one of them.
/// Throws Error.
void open_renumber_dialog(Shell& shell);

/// A chore: opens that dialog once for each change.
void offer_renumbering(Shell& shell);

} // namespace bramble::editor
