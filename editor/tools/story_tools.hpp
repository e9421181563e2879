#pragma once

#include "editor/tools/toolbox.hpp"

// Tools that the Toolbox lends for one job each.
namespace bramble::editor {

/// Draws a patrol route for an actor of the active map, starting from its feet.
void start_route_tool(Editor& editor, Toolbox& toolbox, NodeId actor);

/// Makes a warp from a click or a drag at each of its ends. `between` is called after the first.
void start_warp_tool(Toolbox& toolbox, std::function<void()> between = {});

} // namespace bramble::editor
