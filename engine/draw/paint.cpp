#include "engine/draw/paint.hpp"

#include <algorithm>
#include <cmath>

namespace bramble {
namespace {

constexpr Pixel white = 0xffffffff;

/// A pixel's centre on the very edge between two texels takes the one up or left, as in Tiled.
constexpr double centre = 0.5 - 1.0 / 4096;

void mix(Pixel& target, Color color, Pixel tint) {
    target = over(tint == white ? to_pixel(color) : tinted(to_pixel(color), tint), target);
}

/// Small enough to be inlined: nearly every pixel of a tile is either clear or opaque.
inline void put(Pixel& target, Color color, Pixel tint) {
    if (color.a == 255 && tint == white)
        target = opaque_pixel(color);
    else if (color.a != 0)
        mix(target, color, tint);
}

const Color* source_row(const Picture& picture, int y) {
    const Image& image = **picture.image;
    return &image.pixels[static_cast<std::size_t>(picture.source.y + y) * image.size.x + picture.source.x];
}

/// Nearly every tile comes this way: at its own size and not flipped.
void paint_plain(const Canvas& canvas, const Picture& picture, IVec2 corner, Pixel tint) {
    const IRect target = IRect::at(corner, picture.source.size()).intersection(IRect::at({}, canvas.size));
    const int width = target.width;
    for (int y = target.y; y < target.bottom(); ++y) {
        const Color* const __restrict from = source_row(picture, y - corner.y) + (target.x - corner.x);
        Pixel* const __restrict to = canvas.row(y) + target.x;
        if (picture.opaque && tint == white)
            for (int x = 0; x < width; ++x)
                to[x] = opaque_pixel(from[x]);
        else
            for (int x = 0; x < width; ++x)
                put(to[x], from[x], tint);
    }
}

/// Takes the centre of each pixel back into the picture.
void paint_mapped(const Canvas& canvas, const Picture& picture, const TilePlacement& placement, Pixel tint) {
    const glm::dvec2 across = placement.across;
    const glm::dvec2 down = placement.down;
    const double area = across.x * down.y - across.y * down.x;
    if (!std::isnormal(area))
        return;
    const glm::dvec2 per_x = glm::dvec2(down.y, -across.y) / area;
    const glm::dvec2 per_y = glm::dvec2(-down.x, across.x) / area;
    const glm::dvec2 size = picture.source.size();
    const IRect target = whole_around(placement.bounds(size)).intersection(IRect::at({}, canvas.size));
    const Color* const first = source_row(picture, 0);
    const std::size_t pitch = (*picture.image)->size.x;
    for (int y = target.y; y < target.bottom(); ++y) {
        glm::dvec2 at = per_x * (target.x + centre - placement.origin.x) + per_y * (y + centre - placement.origin.y);
        Pixel* const row = canvas.row(y);
        for (int x = target.x; x < target.right(); ++x, at += per_x)
            if (at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y)
                put(row[x], first[static_cast<int>(at.y) * pitch + static_cast<int>(at.x)], tint);
    }
}

} // namespace

void paint(const Canvas& canvas, const Picture& picture, Color tint) {
    const TilePlacement placement{(picture.placement.origin - canvas.origin) * canvas.scale,
                                  picture.placement.across * canvas.scale, picture.placement.down * canvas.scale};
    if (placement.across == Vec2(1, 0) && placement.down == Vec2(0, 1))
        paint_plain(canvas, picture, whole_below(placement.origin + 0.5F), to_pixel(tint));
    else
        paint_mapped(canvas, picture, placement, to_pixel(tint));
}

Image shrunken(const Image& image, const IRect& source, int factor) {
    Image small{(source.size() + factor - 1) / factor, {}};
    small.pixels.reserve(static_cast<std::size_t>(small.size.x) * small.size.y);
    for_each_cell(IRect::at({}, small.size), [&](IVec2 pixel) {
        const IVec2 from = pixel * source.size() / small.size;
        const IVec2 to = (pixel + 1) * source.size() / small.size;
        small.pixels.push_back(average_color(image, IRect::at(source.position() + from, to - from)));
    });
    return small;
}

} // namespace bramble
