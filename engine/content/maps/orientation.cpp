// Where cells lie, in each of the five orientations.

#include "engine/content/maps/map.hpp"

#include <algorithm>
#include <cmath>

namespace bramble {
namespace {

std::vector<Vec2> corners_of(const Rect& rect) {
    return {rect.position(), {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}};
}

bool is_staggered(const Map& map) {
    return map.orientation == Orientation::Staggered || map.orientation == Orientation::Hexagonal;
}

/// The measures of a hexagonal grid. A staggered one is the same with sides of no length.
struct Honeycomb {
    /// The axis along which every other line of cells is shifted, and the other one.
    int staggered;
    int straight;
    bool even;
    IVec2 size;
    /// From the corner of a cell's box to where its flat sides begin.
    IVec2 slant;
    /// From one cell to the next.
    IVec2 step;

    explicit Honeycomb(const Map& map)
        : staggered(map.layout.stagger_x ? 0 : 1), straight(1 - staggered), even(map.layout.stagger_even),
          size(std::max(map.tile_size.x & ~1, 2), std::max(map.tile_size.y & ~1, 2)), slant(size / 2), step(size) {
        const int side = map.orientation == Orientation::Hexagonal ? map.layout.hex_side : 0;
        // As in Tiled, the slants are whole pixels, and a cell that leaves them an odd sum loses one.
        slant[staggered] = (std::max(map.tile_size[staggered], 2) - side) / 2;
        step[staggered] = slant[staggered] + side;
        size[staggered] = step[staggered] + slant[staggered];
    }

    bool shifts(int line) const { return ((line & 1) != 0) != even; }

    Vec2 corner(IVec2 cell) const {
        Vec2 point = Vec2(cell) * Vec2(step);
        point[straight] += shifts(cell[staggered]) ? slant[straight] : 0;
        return point;
    }

    /// At most 0 inside the cell, and larger the farther outside `point` is.
    float outside(IVec2 cell, Vec2 point) const {
        const Vec2 half = Vec2(size) / 2.F;
        const Vec2 from_centre = point - corner(cell) - half;
        const float sideways = std::abs(from_centre[straight]) / half[straight];
        const float lengthways = std::abs(from_centre[staggered]) + sideways * slant[staggered];
        return std::max(sideways, lengthways / half[staggered]) - 1;
    }
};

/// The other three grids are one parallelogram repeated: takes cells to map pixels.
TilePlacement lattice_of(const Map& map) {
    const Vec2 size = map.tile_size;
    if (map.orientation == Orientation::Isometric)
        return {{std::floor(map.layout.rows * size.x / 2), 0}, size / 2.F, {-size.x / 2, size.y / 2}};
    const Vec2 skew = map.orientation == Orientation::Oblique ? map.layout.skew : IVec2{};
    return {{}, {size.x, skew.y}, {skew.x, size.y}};
}

/// Takes map pixels to fractions of cells.
Vec2 on_lattice(const Map& map, Vec2 map_pixel) {
    const auto [origin, across, down] = lattice_of(map);
    const glm::dvec2 from = map_pixel - origin;
    const double area = double{across.x} * down.y - double{across.y} * down.x;
    // A skew can flatten the grid to a line, which has no inverse.
    if (area == 0)
        return map_pixel / Vec2(map.tile_size);
    return {(from.x * down.y - from.y * down.x) / area, (from.y * across.x - from.x * across.y) / area};
}

/// Stored pixels to a cell, or nothing where stored pixels are map pixels.
std::optional<Vec2> stored_cell_size(const Map& map) {
    if (map.orientation == Orientation::Isometric)
        return Vec2(static_cast<float>(map.tile_size.y));
    return map.orientation == Orientation::Oblique ? std::optional<Vec2>(map.tile_size) : std::nullopt;
}

void visit_diagonals(const IRect& cells, FunctionRef<void(IVec2)> visit) {
    for (int sum = cells.x + cells.y; sum < cells.right() + cells.bottom() - 1; ++sum)
        for (int x = std::max(cells.x, sum - cells.bottom() + 1); x < std::min(cells.right(), sum - cells.y + 1); ++x)
            visit({x, sum - x});
}

/// In each row, the cells that are shifted down come after the others.
void visit_half_rows(const Honeycomb& comb, const IRect& cells, FunctionRef<void(IVec2)> visit) {
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (const bool shifted : {false, true})
            for (int x = cells.x + (comb.shifts(cells.x) == shifted ? 0 : 1); x < cells.right(); x += 2)
                visit({x, y});
}

IRect pixels_of(const Map& map, const IRect& whole_cells) {
    const Rect cells = to_rect(whole_cells);
    if (!is_staggered(map)) {
        TilePlacement lattice = lattice_of(map);
        lattice.origin = lattice(cells.position());
        const Rect exact = lattice.bounds(cells.size());
        return IRect::at(whole_below(exact.position()), whole_below(exact.size()));
    }
    const Honeycomb comb(map);
    Vec2 corner = cells.position() * Vec2(comb.step);
    Vec2 size = cells.size() * Vec2(comb.step);
    size[comb.staggered] += comb.slant[comb.staggered];
    if (whole_cells.size()[comb.staggered] > 1)
        size[comb.straight] += comb.slant[comb.straight];
    else
        corner = comb.corner(whole_cells.position());
    return whole_around(Rect::at(corner, size));
}

/// Tiled frames an infinite map by the squares of 16 cells that hold anything, however the file cuts it into chunks.
IRect painted_squares(const Map& map) {
    constexpr int side = TileGrid::block_side;
    constexpr int square = 16;
    IRect painted;
    for (const Layer& layer : map.layers)
        layer.cells.for_each_block([&](IVec2 index, const TileGrid::Block& block) {
            for (int place = 0; place < side * side; ++place)
                if (block[place] != 0)
                    painted = painted.united(
                        IRect::at(index * side + IVec2(place % side, place / side) / square * square, IVec2(square)));
        });
    return painted.empty() ? IRect{0, 0, 1, 1} : painted;
}

} // namespace

Vec2 cell_foot(const Map& map, IVec2 cell) {
    if (map.orientation == Orientation::Orthogonal)
        return Vec2(cell.x, cell.y + 1.F) * Vec2(map.tile_size);
    if (is_staggered(map)) {
        const Honeycomb comb(map);
        return comb.corner(cell) + Vec2(0, comb.size.y);
    }
    const Vec2 corner = lattice_of(map)(Vec2(cell.x, cell.y + 1.F));
    return map.orientation == Orientation::Isometric ? corner + Vec2(0, map.tile_size.y / 2.F) : corner;
}

IVec2 cell_at(const Map& map, Vec2 map_pixel) {
    if (!is_staggered(map))
        return whole_below(on_lattice(map, map_pixel));
    const Honeycomb comb(map);
    IVec2 best = whole_below(map_pixel / Vec2(comb.step));
    for_each_cell(IRect::at(best - 1, {2, 2}), [&](IVec2 cell) {
        if (comb.outside(cell, map_pixel) < comb.outside(best, map_pixel))
            best = cell;
    });
    return best;
}

std::vector<Vec2> cell_outline(const Map& map, IVec2 cell) {
    if (!is_staggered(map)) {
        std::vector<Vec2> points = corners_of(Rect::at(cell, {1, 1}));
        std::ranges::transform(points, points.begin(), lattice_of(map));
        return points;
    }
    const Honeycomb comb(map);
    const Vec2 size = comb.size;
    const Vec2 near = comb.slant;
    const Vec2 far = size - near;
    std::vector<Vec2> points{{near.x, 0},     {far.x, 0},       {size.x, near.y}, {size.x, far.y},
                             {far.x, size.y}, {near.x, size.y}, {0, far.y},       {0, near.y}};
    points.erase(std::unique(points.begin(), points.end()), points.end());
    for (Vec2& point : points)
        point += comb.corner(cell);
    return points;
}

IRect cells_around(const Map& map, const Rect& area) {
    if (is_staggered(map)) {
        const Honeycomb comb(map);
        const Vec2 step = comb.step;
        const Vec2 corner = area.position() - Vec2(0, comb.size.y);
        return whole_around(Rect::at(corner / step, area.size() / step)).grown(1);
    }
    const Vec2 shift = lattice_of(map).origin - cell_foot(map, {0, 0});
    const Vec2 first = on_lattice(map, area.position() + shift);
    const Vec2 zero = lattice_of(map).origin;
    const TilePlacement inverse{first, on_lattice(map, zero + Vec2(area.width, 0)),
                                on_lattice(map, zero + Vec2(0, area.height))};
    const IRect cells = whole_around(inverse.bounds({1, 1}));
    return IRect::at(cells.position(), cells.size() + 1);
}

void for_each_cell_in_order(const Map& map, const IRect& cells, FunctionRef<void(IVec2)> visit) {
    if (map.orientation == Orientation::Isometric) {
        visit_diagonals(cells, visit);
    } else if (is_staggered(map) && map.layout.stagger_x) {
        visit_half_rows(Honeycomb(map), cells, visit);
    } else {
        const bool leftwards = map.layout.leftwards && !is_staggered(map);
        const bool upwards = map.layout.upwards && !is_staggered(map);
        for_each_cell(IRect::at({}, cells.size()), [&](IVec2 step) {
            visit({leftwards ? cells.right() - 1 - step.x : cells.x + step.x,
                   upwards ? cells.bottom() - 1 - step.y : cells.y + step.y});
        });
    }
}

Vec2 stored_to_map(const Map& map, Vec2 stored) {
    const auto cell_size = stored_cell_size(map);
    if (!cell_size)
        return stored;
    const auto [origin, across, down] = lattice_of(map);
    return origin + across * stored.x / cell_size->x + down * stored.y / cell_size->y;
}

Vec2 map_to_stored(const Map& map, Vec2 map_pixel) {
    const auto cell_size = stored_cell_size(map);
    return cell_size ? on_lattice(map, map_pixel) * *cell_size : map_pixel;
}

IRect pixel_bounds(const Map& map) {
    return pixels_of(map, map.cells);
}

IRect picture_bounds(const Map& map) {
    const Rect grid = to_rect(pixels_of(map, map.infinite ? painted_squares(map) : map.cells));
    std::vector<Vec2> held = corners_of(grid);
    std::vector<Vec2> offsets{{0, 0}};
    for (const Layer& layer : map.layers) {
        if (layer.kind != LayerKind::Image) {
            offsets.push_back(layer.offset);
            continue;
        }
        for (const Vec2 corner : {layer.offset, layer.offset + Vec2(layer.image ? layer.image->size : IVec2{})})
            held.emplace_back(layer.repeat_x ? grid.x : corner.x, layer.repeat_y ? grid.y : corner.y);
    }
    const IRect inner = whole_around(bounds_of(held));
    const IRect margins = whole_around(bounds_of(offsets));
    return IRect::at(inner.position() + margins.position(), inner.size() + margins.size());
}

} // namespace bramble
