#pragma once

#include "editor/panels/shell.hpp"

// What shows and changes the active map. One file each.
namespace bramble::editor {

void show_canvas(Shell& shell);
void show_layers(Shell& shell);
void show_object_list(Shell& shell);
void show_object_palette(Shell& shell);
void show_inspector(Shell& shell);
void show_minimap(Shell& shell);
/// This one works for any document.
void show_history(Shell& shell);

/// A strip that names one of the map's gaps, and offers to locate the file.
void show_gaps(Shell& shell);
/// On standard error, each once.
void print_new_gaps(Shell& shell);

} // namespace bramble::editor
