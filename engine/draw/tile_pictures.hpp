#pragma once

// What each cell and tile object shows. Both the chunks and the quads that are drawn directly come from here.

#include "engine/content/level.hpp"

namespace bramble {

/// Part of an image, placed on a map.
struct Picture {
    /// Null if there is nothing to draw.
    const ImageRef* image = nullptr;
    IRect source;
    /// Counts in pixels from the corner of `source`.
    TilePlacement placement;
    bool opaque = false;
    /// The times between which it looks like this.
    ShownFrame frame;

    Rect bounds() const { return placement.bounds(source.size()); }
};

/// Which frame of animated tiles shows, and whether missing tiles are marked.
struct Showing {
    std::int64_t milliseconds = 0;
    bool mark_gaps = false;
};

/// What the mark for a missing tile looks like from far away.
inline constexpr Color gap_color{230, 40, 160, 200};

Picture picture_of(const Level& level, const PlacedTile& tile, const TilePlacement& placement, Showing showing);

/// Visits in drawing order the cells of a tile layer whose pictures overlap `area`.
void for_each_cell_picture(const Level& level, const Layer& layer, const Rect& area, Showing showing,
                           FunctionRef<void(IVec2 cell, const Picture&)> visit);

/// Tile objects are drawn by this, and ties in file order.
inline float rank_of(const Layer& layer, const LevelObject& object) {
    return layer.top_down ? object.shape.position.y : 0;
}

} // namespace bramble
