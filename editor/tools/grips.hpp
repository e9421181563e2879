#pragma once

#include "editor/commands/objects/objects.hpp"
#include "editor/tools/tool.hpp"

namespace bramble::editor {

/// Where an object can be gripped to change its shape, in map pixels: each point of a line, or else the corners and
/// sides of its box, clockwise from the top left. A point has none.
std::vector<Vec2> grips_of(const Map& map, const FoundObject& found);

/// Moves one of those to the pointer. `map` and `found` are from before the drag. Shift keeps a box's proportions.
void drag_grip(Editor& editor, Transaction& transaction, const Map& map, const FoundObject& found, std::size_t grip,
               const Pointer& pointer);

} // namespace bramble::editor
