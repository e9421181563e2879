#pragma once

#include "engine/core/geometry.hpp"

#include <vector>

namespace bramble {

enum class ShapeKind { Rectangle, Point, Ellipse, Capsule, Polygon, Polyline, Text, Tile };

/// The geometry of an object, or of a tile's collision shape, in pixels as Tiled stores it.
struct Shape {
    ShapeKind kind = ShapeKind::Rectangle;
    Vec2 position{};
    Vec2 size{};
    /// Degrees clockwise about `position`.
    float rotation = 0;
    /// From `position`.
    std::vector<Vec2> points;

    bool operator==(const Shape&) const = default;
};

/// The corners of the shape, turned and in place; curves become short edges. Only a polyline's is open.
/// For a tile object, ask `object_outline`, which knows its alignment.
std::vector<Vec2> outline_of(const Shape& shape);

} // namespace bramble
