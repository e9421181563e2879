#include "engine/draw/map_changes.hpp"

#include <algorithm>
#include <tuple>

namespace bramble {
namespace {

/// Past this many, it is cheaper to bake everything in view again than to go through them.
constexpr int most_areas = 512;

bool look_alike(const Tileset* a, const Tileset* b) {
    if (a == b || !a || !b)
        return a == b;
    const auto look = [](const Tileset& of) {
        return std::tie(of.offset, of.object_anchor, of.fits_grid, of.keeps_aspect);
    };
    const auto tile_look = [](const Tile& of) { return std::tie(of.id, of.image, of.source, of.animation); };
    return look(*a) == look(*b) && std::ranges::equal(a->tiles, b->tiles, {}, tile_look, tile_look);
}

/// Whether all but cells and objects is the same.
bool look_alike(const Map& a, const Map& b) {
    const auto grid = [](const Map& of) { return std::tie(of.orientation, of.tile_size, of.layout, of.templates); };
    const auto look = [](const Layer& of) {
        return std::tie(of.kind, of.offset, of.top_down, of.image, of.repeat_x, of.repeat_y);
    };
    const auto same_tileset = [](const MapTileset& x, const MapTileset& y) {
        return x.first_gid == y.first_gid && look_alike(x.tileset.get(), y.tileset.get());
    };
    return grid(a) == grid(b) && std::ranges::equal(a.layers, b.layers, {}, look, look) &&
           std::ranges::equal(a.by_gid, b.by_gid, same_tileset);
}

IRect changed_cells(const TileGrid& a, const TileGrid& b, IVec2 block) {
    static constexpr TileGrid::Block blank{};
    constexpr int side = TileGrid::block_side;
    const TileGrid::Block& before = a.block(block) ? *a.block(block) : blank;
    const TileGrid::Block& after = b.block(block) ? *b.block(block) : blank;
    IRect changed;
    if (before != after)
        for (int place = 0; place < side * side; ++place)
            if (before[place] != after[place])
                changed = changed.united({place % side, place / side, 1, 1});
    return changed.moved(block * side);
}

Rect area_of(const Map& map, const Layer& layer, const IRect& cells) {
    // One more cell all round covers the shifted rows of staggered maps.
    const IRect around = map.orientation == Orientation::Orthogonal ? cells : cells.grown(1);
    Rect area;
    for (const int y : {around.y, around.bottom() - 1})
        for (const int x : {around.x, around.right() - 1})
            area = area.united(map.reach.moved(cell_foot(map, {x, y}) + layer.offset));
    return area;
}

} // namespace

bool for_each_changed_area(const Map& before, const Map& after, FunctionRef<void(const Rect&)> visit) {
    if (!look_alike(before, after))
        return false;
    int areas = 0;
    for (std::size_t index = 0; index < after.layers.size(); ++index) {
        const Layer& old = before.layers[index];
        const Layer& now = after.layers[index];
        if (!after.infinite && now.cells.bounds() != old.cells.bounds())
            return false;
        now.cells.for_each_changed_block(old.cells, [&](IVec2 block) {
            const IRect cells = areas > most_areas ? IRect{} : changed_cells(old.cells, now.cells, block);
            if (!cells.empty() && ++areas <= most_areas)
                visit(area_of(after, now, cells));
        });
        if (old.objects.has_tiles() || now.objects.has_tiles())
            now.objects.for_each_changed(old.objects, [&](const MapObject& object) {
                if (object.shape.kind == ShapeKind::Tile && ++areas <= most_areas)
                    visit(object.bounds);
            });
    }
    return areas <= most_areas;
}

} // namespace bramble
