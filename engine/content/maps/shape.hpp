#pragma once

#include "engine/core/geometry.hpp"

#include <vector>

namespace bramble {

class Node;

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

/// The shape of an object's node. What the node leaves out comes from `base`, which is its template's.
Shape shape_of(const Node& object, Shape base = {});

/// `point` turned clockwise about 0,0. Quarter turns are exact.
Vec2 turned(Vec2 point, float degrees);

/// The upright box round the points.
Rect bounds_of(const std::vector<Vec2>& points);

/// The whole pixels or cells that `area` touches, cut off far beyond any map.
IRect whole_around(const Rect& area);
/// Rounds down, likewise.
IVec2 whole_below(Vec2 point);

/// The corners of the shape, turned and in place; curves become short edges. Only a polyline's is open.
/// For a tile object, ask `object_outline`, which knows its alignment.
std::vector<Vec2> outline_of(const Shape& shape);

} // namespace bramble
