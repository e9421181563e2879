#pragma once

#include "editor/panels/shell.hpp"

namespace bramble::editor {

/// Adds the world view, and the tools that make warps and routes.
void furnish_world(Shell& shell);

/// Shows the maps of the game that `file` is in.
void show_world(Shell& shell, const Path& file);
/// Where on the screen it last showed a map; empty if it has no such map.
Rect place_in_world_view(Shell& shell, const Path& map);

} // namespace bramble::editor
