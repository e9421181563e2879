#pragma once

#include "editor/tools/tool.hpp"

namespace bramble::editor {

// One file makes each of these.

std::unique_ptr<Tool> make_stamp_tool();
std::unique_ptr<Tool> make_terrain_tool();
/// Bucket, Rectangle or Ellipse.
std::unique_ptr<Tool> make_fill_tool(ToolKind kind);
std::unique_ptr<Tool> make_eraser_tool();
std::unique_ptr<Tool> make_collision_tool();
/// Select, Wand or SameTile.
std::unique_ptr<Tool> make_cell_select_tool(ToolKind kind);
std::unique_ptr<Tool> make_object_select_tool();
std::unique_ptr<Tool> make_object_place_tool();

} // namespace bramble::editor
