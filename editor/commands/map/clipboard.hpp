#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

// These work on the selected objects if there are any, or else on the selected cells of the active layer.

bool has_selection(Editor& editor);
void copy_selection(Editor& editor);
void cut_selection(Editor& editor);
void delete_selection(Editor& editor);

/// Tiles become the stamp, to be put down with a click. Objects land under the pointer.
void paste(Editor& editor);
/// Puts them where they were copied from.
void paste_in_place(Editor& editor);

void select_all(Editor& editor);
void select_none(Editor& editor);
void invert_selection(Editor& editor);

} // namespace bramble::editor
