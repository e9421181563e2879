#pragma once

#include "engine/core/geometry.hpp"

namespace bramble {

/// Which part of a map shows, and where on the screen.
struct Camera {
    /// The map pixel at the viewport's top-left corner.
    Vec2 origin{};
    /// Screen pixels per map pixel.
    float zoom = 1;
    /// In screen pixels. Nothing of the map is drawn outside it.
    IRect viewport;

    Vec2 to_screen(Vec2 map) const { return (map - origin) * zoom + Vec2(viewport.position()); }
    Vec2 to_map(Vec2 screen) const { return (screen - Vec2(viewport.position())) / zoom + origin; }
    Rect to_screen(const Rect& map) const { return Rect::at(to_screen(map.position()), map.size() * zoom); }
    /// The map pixels in view.
    Rect seen() const { return Rect::at(origin, Vec2(viewport.size()) / zoom); }
};

} // namespace bramble
