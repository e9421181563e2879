#pragma once

#include "editor/project/world/atlas.hpp"

namespace bramble::editor {

/// A way from an object of one map of an atlas to a spawn. Each end is in its own map's pixels.
struct WarpArrow {
    const AtlasMap* from = nullptr;
    Vec2 start{};
    /// Null if it leads nowhere.
    const AtlasMap* to = nullptr;
    Vec2 end{};
    /// It is a step of the object's script, and not a warp that is walked into.
    bool scripted = false;
};

/// Good for as long as the atlas.
std::vector<WarpArrow> warp_arrows(Library& library, const Atlas& atlas);

/// The maps of an atlas, in an order to lay them out in so that few arrows cross.
std::vector<Path> in_order_of_arrows(const Atlas& atlas, std::vector<WarpArrow> arrows);

} // namespace bramble::editor
