#include "engine/content/maps/shape.hpp"

#include "engine/content/maps/map_parts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bramble {
namespace {

constexpr int edges_in_quarter = 8;

/// Farther than any map reaches, yet sums and products of such numbers stay finite.
constexpr double farthest = 1 << 28;

std::vector<Vec2> points_of(const Value& list) {
    std::vector<Vec2> points;
    for (const Value& point : list.as_list())
        points.push_back(point_in(point.as_node(), "x", "y"));
    return points;
}

std::optional<ShapeKind> stated_kind(const Node& object) {
    if (object["gid"].as_int64() != 0)
        return ShapeKind::Tile;
    if (object["polygon"].is(Value::Kind::List))
        return ShapeKind::Polygon;
    if (object["polyline"].is(Value::Kind::List))
        return ShapeKind::Polyline;
    if (object["text"].is(Value::Kind::Node))
        return ShapeKind::Text;
    if (object["ellipse"].as_bool())
        return ShapeKind::Ellipse;
    if (object["capsule"].as_bool())
        return ShapeKind::Capsule;
    if (object["point"].as_bool())
        return ShapeKind::Point;
    return std::nullopt;
}

/// A box of `size` whose corners are quarters of an ellipse.
std::vector<Vec2> rounded_box(Vec2 size, Vec2 radius) {
    const std::array<Vec2, 4> centres{
        size - radius, {radius.x, size.y - radius.y}, radius, {size.x - radius.x, radius.y}};
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter)
        for (int step = 0; step <= edges_in_quarter; ++step) {
            const float degrees = 90.F * (quarter + static_cast<float>(step) / edges_in_quarter);
            const Vec2 point = centres[quarter] + radius * turned({1, 0}, degrees);
            if (points.empty() || (point != points.back() && point != points.front()))
                points.push_back(point);
        }
    return points;
}

std::vector<Vec2> local_outline(const Shape& shape) {
    const Vec2 size = shape.size;
    switch (shape.kind) {
    case ShapeKind::Point:
        return {{0, 0}};
    case ShapeKind::Polygon:
    case ShapeKind::Polyline:
        return shape.points.empty() ? std::vector<Vec2>{{0, 0}} : shape.points;
    case ShapeKind::Ellipse:
        return rounded_box(size, size / 2.F);
    case ShapeKind::Capsule:
        return rounded_box(size, Vec2(std::min(size.x, size.y) / 2));
    default:
        return {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
}

} // namespace

Vec2 point_in(const Node& node, std::string_view x, std::string_view y, double fallback) {
    const auto read = [&](std::string_view key) {
        const double value = node[key].as_double(fallback);
        return std::isnan(value) ? fallback : std::clamp(value, -farthest, farthest);
    };
    return {read(x), read(y)};
}

Shape shape_of(const Node& object, Shape base) {
    if (const auto kind = stated_kind(object)) {
        base.kind = *kind;
        base.points = points_of(object[kind == ShapeKind::Polygon ? "polygon" : "polyline"]);
    }
    base.position = point_in(object, "x", "y");
    // An instance overrides its template's size only with both.
    const Vec2 size = point_in(object, "width", "height");
    if (!object.has("template") || (size.x > 0 && size.y > 0))
        base.size = size;
    const double rotation = object["rotation"].as_double(base.rotation);
    base.rotation = std::abs(rotation) < farthest ? static_cast<float>(rotation) : 0;
    return base;
}

Vec2 turned(Vec2 point, float degrees) {
    if (degrees == 0)
        return point;
    const double radians = std::fmod(degrees, 360.0) * std::numbers::pi / 180;
    const bool square = std::fmod(degrees, 90.0) == 0;
    const double cosine = square ? std::round(std::cos(radians)) : std::cos(radians);
    const double sine = square ? std::round(std::sin(radians)) : std::sin(radians);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Rect bounds_of(const std::vector<Vec2>& points) {
    if (points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(points, {}, [](Vec2 point) { return point.x; });
    const auto [top, bottom] = std::ranges::minmax(points, {}, [](Vec2 point) { return point.y; });
    return Rect::from_edges(left.x, top.y, right.x, bottom.y);
}

IVec2 whole_below(Vec2 point) {
    // Keeps the conversion, and the sum of two results, defined for any float.
    const auto below = [](float value) {
        constexpr int limit = 1 << 29;
        return value > -limit ? static_cast<int>(std::floor(std::min<float>(value, limit))) : -limit;
    };
    return {below(point.x), below(point.y)};
}

IRect whole_around(const Rect& area) {
    const IVec2 first = whole_below(area.position());
    return IRect::at(first, -whole_below(-(area.position() + area.size())) - first);
}

std::vector<Vec2> outline_of(const Shape& shape) {
    std::vector<Vec2> points = local_outline(shape);
    for (Vec2& point : points)
        point = shape.position + turned(point, shape.rotation);
    return points;
}

} // namespace bramble
