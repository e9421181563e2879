#pragma once

#include <glm/vec2.hpp>

namespace bramble {

using Vec2 = glm::vec2;
using IVec2 = glm::ivec2;

/// An upright rectangle, y down. Its right and bottom edges lie outside it.
template <class T>
struct BasicRect {
    using Point = glm::vec<2, T>;

    T x{};
    T y{};
    T width{};
    T height{};

    static BasicRect at(Point position, Point size) { return {position.x, position.y, size.x, size.y}; }
    static BasicRect from_edges(T left, T top, T right, T bottom) { return {left, top, right - left, bottom - top}; }

    T right() const { return x + width; }
    T bottom() const { return y + height; }
    Point position() const { return {x, y}; }
    Point size() const { return {width, height}; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool empty() const { return width <= 0 || height <= 0; }

    bool contains(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }
    bool contains(const BasicRect& other) const {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }
    /// Rectangles that only touch do not overlap.
    bool overlaps(const BasicRect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    BasicRect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    BasicRect grown(T by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    BasicRect intersection(const BasicRect& other) const {
        const BasicRect shared = from_edges(most(x, other.x), most(y, other.y), least(right(), other.right()),
                                            least(bottom(), other.bottom()));
        return shared.empty() ? BasicRect{} : shared;
    }
    /// The smallest rectangle round both. An empty one adds nothing.
    BasicRect united(const BasicRect& other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return from_edges(least(x, other.x), least(y, other.y), most(right(), other.right()),
                          most(bottom(), other.bottom()));
    }

    bool operator==(const BasicRect&) const = default;

private:
    // <algorithm> is too heavy for a header that everything includes.
    static T least(T a, T b) { return b < a ? b : a; }
    static T most(T a, T b) { return a < b ? b : a; }
};

using Rect = BasicRect<float>;
using IRect = BasicRect<int>;

inline Rect to_rect(const IRect& rect) {
    return Rect::at(Vec2(rect.position()), Vec2(rect.size()));
}

/// Rounds down, also below zero. `divisor` is positive.
constexpr int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

inline IVec2 floor_div(IVec2 value, IVec2 divisor) {
    return {floor_div(value.x, divisor.x), floor_div(value.y, divisor.y)};
}

/// The cells of a grid that `area` overlaps.
inline IRect cells_under(const IRect& area, IVec2 cell_size) {
    const IVec2 first = floor_div(area.position(), cell_size);
    return IRect::at(first, floor_div(area.position() + area.size() - 1, cell_size) - first + 1);
}

/// Calls `visit` with each cell of `cells`, row by row.
template <class Visit>
void for_each_cell(const IRect& cells, Visit&& visit) {
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            visit(IVec2{x, y});
}

} // namespace bramble
