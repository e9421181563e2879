#pragma once

#include "engine/core/geometry.hpp"

#include <cmath>

namespace bramble {

/// Play counts in whole parts of a pixel, so that it runs the same everywhere. A multiple of 60 makes any whole
/// number of pixels a second an exact step a tick.
inline constexpr int subpixels = 240;

/// Play is refused on a map that reaches further than this from its origin, in pixels, or sums would overflow.
inline constexpr int farthest_playable_pixel = 1'100'000;

inline int to_subpixels(double pixels) {
    constexpr double limit = 2.0 * farthest_playable_pixel;
    return static_cast<int>(std::lround(std::fmax(-limit, std::fmin(limit, pixels)) * subpixels));
}

inline IVec2 to_subpixels(Vec2 pixels) {
    return {to_subpixels(pixels.x), to_subpixels(pixels.y)};
}

inline IRect to_subpixels(const Rect& pixels) {
    const IVec2 corner = to_subpixels(pixels.position());
    return IRect::at(corner, to_subpixels(pixels.position() + pixels.size()) - corner);
}

inline Vec2 to_pixels(IVec2 position) {
    return {static_cast<double>(position.x) / subpixels, static_cast<double>(position.y) / subpixels};
}

inline Rect to_pixels(const IRect& area) {
    return Rect::at(to_pixels(area.position()), to_pixels(area.size()));
}

/// The larger of the distances across and down.
inline int distance_between(IVec2 a, IVec2 b) {
    const IVec2 apart{std::abs(a.x - b.x), std::abs(a.y - b.y)};
    return apart.x > apart.y ? apart.x : apart.y;
}

/// The box of `size` whose centre is `centre`.
inline IRect box_around(IVec2 centre, IVec2 size) {
    return IRect::at(centre - size / 2, size);
}

} // namespace bramble
