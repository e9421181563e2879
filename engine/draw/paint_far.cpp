#include "engine/draw/paint.hpp"

#include <algorithm>
#include <array>

namespace bramble {
namespace {

/// How much of the box round it a cell covers. A tile that covers as much hides all that is beneath the cell.
float share_of_box(Orientation orientation) {
    if (orientation == Orientation::Isometric || orientation == Orientation::Staggered)
        return 0.5F;
    return orientation == Orientation::Hexagonal ? 0.75F : 1.F;
}

/// Remembers the colours of the gids last asked for.
class GidColors {
public:
    GidColors(const Map& map, Color tint, bool mark_gaps) : map_(map), tint_(to_pixel(tint)), mark_gaps_(mark_gaps) {}

    Pixel operator()(Gid gid) {
        gid &= ~all_flips;
        Known& known = known_[gid % known_.size()];
        if (known.gid != gid)
            known = {gid, gid == 0 ? 0 : tinted(to_pixel(look_up(gid)), tint_)};
        return known.pixel;
    }

private:
    struct Known {
        Gid gid = 0;
        Pixel pixel = 0;
    };

    Color look_up(Gid gid) const {
        const PlacedTile placed = map_.tile(gid);
        const Tile* const tile = placed.tile ? frame_at(*placed.tileset, *placed.tile, 0).tile : nullptr;
        if (!tile || !tile->image)
            return mark_gaps_ ? gap_color : Color{0, 0, 0, 0};
        Color color = tile->average;
        color.a = static_cast<std::uint8_t>(std::min(color.a / share_of_box(map_.orientation), 255.F));
        return color;
    }

    const Map& map_;
    Pixel tint_;
    bool mark_gaps_;
    std::array<Known, 2048> known_{};
};

/// The gids under a row of points, `step` apart from `first` rightwards.
void sample_row(const Map& map, const Layer& layer, Vec2 first, float step, std::span<Gid> gids) {
    if (map.orientation != Orientation::Orthogonal) {
        for (std::size_t index = 0; index < gids.size(); ++index)
            gids[index] = layer.cells.at(cell_at(map, first + Vec2(step * index, 0)));
        return;
    }
    // One row of cells: each block is looked up once, and x advances in 32.32 fixed point.
    constexpr int side = TileGrid::block_side;
    constexpr double one = 1ULL << 32;
    const int y = cell_at(map, first).y;
    auto x = static_cast<std::int64_t>(double{first.x} / map.tile_size.x * one);
    const auto x_step = static_cast<std::int64_t>(double{step} / map.tile_size.x * one);
    IVec2 index{INT32_MIN, floor_div(y, side)};
    const TileGrid::Block* block = nullptr;
    for (Gid& gid : gids) {
        const auto column = static_cast<int>(x >> 32);
        if (const int wanted = floor_div(column, side); wanted != index.x) {
            index.x = wanted;
            block = layer.cells.block(index);
        }
        gid = block ? (*block)[(y & (side - 1)) * side + (column & (side - 1))] : 0;
        x += x_step;
    }
}

Pixel mean(Pixel a, Pixel b) {
    return (a & b) + (((a ^ b) & 0xfefefefe) >> 1);
}

/// The pixels of the canvas that the layer's cells can reach.
IRect reached_pixels(const Canvas& canvas, const Map& map, const Layer& layer) {
    const IRect& cells = layer.cells.bounds();
    Rect area;
    for (const int y : {cells.y, cells.bottom()})
        for (const int x : {cells.x, cells.right()})
            area = area.united(Rect::at(cell_foot(map, {x, y}) - Vec2(2 * map.tile_size), 4 * map.tile_size));
    const Vec2 corner = area.position() + layer.offset - canvas.origin;
    return whole_around(Rect::at(corner * canvas.scale, area.size() * canvas.scale))
        .intersection(IRect::at({}, canvas.size));
}

} // namespace

void paint_cell_colors(const Canvas& canvas, const Map& map, const Layer& layer, Color tint, bool mark_gaps) {
    constexpr int piece = 256;
    GidColors color_of(map, tint, mark_gaps);
    const IRect target = reached_pixels(canvas, map, layer);
    // Two samples a pixel, on a diagonal, so that a road one cell wide is less apt to fall between them.
    std::array<std::array<Gid, piece>, 2> gids{};
    for (int y = target.y; y < target.bottom(); ++y)
        for (int left = target.x; left < target.right(); left += piece) {
            const int count = std::min(piece, target.right() - left);
            for (const int sample : {0, 1}) {
                const Vec2 first = canvas.origin + (Vec2(left, y) + 0.25F + 0.5F * sample) / canvas.scale;
                sample_row(map, layer, first - layer.offset, 1 / canvas.scale, std::span(gids[sample]).first(count));
            }
            Pixel* const row = canvas.row(y) + left;
            for (int x = 0; x < count; ++x)
                row[x] = over(mean(color_of(gids[0][x]), color_of(gids[1][x])), row[x]);
        }
}

} // namespace bramble
