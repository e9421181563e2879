#pragma once

#include "editor/commands/objects/objects.hpp"

namespace bramble::editor {

/// The objects of the active map under a map pixel that can be selected, the likeliest to be meant first: small
/// things before large ones, and then from the top down.
std::vector<FoundObject> objects_at(Editor& editor, const Map& map, Vec2 map_pixel);

/// Those that a box touches, in the order of the file.
std::vector<NodeId> objects_in(Editor& editor, const Map& map, const Rect& box);

} // namespace bramble::editor
