#pragma once

// What each cell and tile object shows. Both the chunks and the quads that are drawn directly come from here.

#include "engine/content/maps/map.hpp"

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
struct TilePose {
    std::int64_t milliseconds = 0;
    bool mark_gaps = false;
};

/// What the mark for a missing tile looks like from far away.
inline constexpr Color gap_color{230, 40, 160, 200};

Picture picture_of(const Map& map, const PlacedTile& tile, const TilePlacement& placement, TilePose showing);

/// Visits in drawing order the cells of a tile layer whose pictures overlap `area`.
void for_each_cell_picture(const Map& map, const Layer& layer, const Rect& area, TilePose showing,
                           FunctionRef<void(IVec2 cell, const Picture&)> visit);

/// Tile objects are drawn by this, and ties in file order.
inline float rank_of(const Layer& layer, const MapObject& object) {
    return layer.top_down ? object.shape.position.y : 0;
}

} // namespace bramble
