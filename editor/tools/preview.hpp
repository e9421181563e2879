#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// In map pixels, as drawn.
struct Outline {
    std::vector<Vec2> points;
    bool closed = true;
};

/// An object that a click would place.
struct Ghost {
    std::string type;
    /// Where its feet would be, in map pixels.
    Vec2 foot{};
    /// A tile object's picture and the map pixels that it would cover; no tile for a point.
    PlacedTile tile;
    Rect area;
};

enum class Tint { Paint, Erase, Select, Block };

/// What the canvas draws over the map to show what the tool will do.
struct Preview {
    /// The layer whose cells are meant, for its offset; 0 if that is the map's own grid.
    NodeId layer = 0;
    /// Exactly what a click, or letting go, would paint in view. Draw `tiles->tile(gid)` for each cell. Where that is
    /// too many to make out, `cells` stands in for it.
    Patch patch;
    MapRef tiles;
    /// Cells to tint.
    Region cells;
    Tint tint = Tint::Paint;
    /// Cells for which the terrain has no fitting tile.
    Region marked;

    /// A box being dragged, a shape being drawn, or the object under the pointer.
    std::vector<Outline> outlines;
    /// Where the selected object can be gripped, in map pixels.
    std::vector<Vec2> handles;
    std::optional<Ghost> ghost;

    /// For the status bar: how to use the tool, or why it can do nothing here.
    std::string hint;
};

} // namespace bramble::editor
