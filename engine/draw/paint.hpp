#pragma once

#include "engine/draw/pixel.hpp"
#include "engine/draw/tile_pictures.hpp"

#include <span>

namespace bramble {

/// Pixels in memory that show part of a map.
struct Canvas {
    /// Row by row.
    std::span<Pixel> pixels;
    IVec2 size{};
    /// The map pixel at its top-left corner.
    Vec2 origin{};
    /// Its pixels to one of the map's: a power of two.
    float scale = 1;

    /// In map pixels.
    Rect area() const { return Rect::at(origin, Vec2(size) / scale); }
    Pixel* row(int y) const { return &pixels[static_cast<std::size_t>(y) * size.x]; }
};

/// Draws a picture over what the canvas holds, without smoothing.
void paint(const Canvas& canvas, const Picture& picture, Color tint);

/// The `source` pixels of `image`, each of the result's the mean of about `factor` by `factor` of them.
Image shrunken(const Image& image, const IRect& source, int factor);

/// Draws each cell of a tile layer as its tile's average colour: for scales at which a cell is a pixel or less.
/// The cost goes by the canvas, however many cells it covers.
void paint_cell_colors(const Canvas& canvas, const Map& map, const Layer& layer, Color tint, bool mark_gaps);

} // namespace bramble
