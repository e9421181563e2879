#include "engine/draw/tile_pictures.hpp"

namespace bramble {
namespace {

/// A crossed box.
const ImageRef& gap_mark() {
    static const ImageRef mark = [] {
        constexpr int side = 16;
        Image image{{side, side}, {}};
        for_each_cell({0, 0, side, side}, [&](IVec2 at) {
            const bool on_edge = at.x % (side - 1) == 0 || at.y % (side - 1) == 0;
            image.pixels.push_back(on_edge || at.x == at.y || at.x + at.y == side - 1 ? gap_color : black.faded(0.5F));
        });
        return std::make_shared<const Image>(std::move(image));
    }();
    return mark;
}

} // namespace

Picture picture_of(const Map& map, const PlacedTile& tile, const TilePlacement& placement, TilePose showing) {
    Picture picture{.placement = placement};
    if (tile.tile)
        picture.frame = frame_at(*tile.tileset, *tile.tile, showing.milliseconds);
    const Tile* const shown = picture.frame.tile;
    const bool missing = !shown || !shown->image;
    picture.source = missing ? IRect::at({}, gap_mark()->size) : shown->source;
    picture.opaque = !missing && shown->opaque;
    if (!missing || showing.mark_gaps)
        picture.image = missing ? &gap_mark() : &shown->image;
    if (missing || shown != tile.tile) {
        const Vec2 stretch = picture_size(map, tile) / Vec2(picture.source.size());
        picture.placement.across *= stretch.x;
        picture.placement.down *= stretch.y;
    }
    return picture;
}

void for_each_cell_picture(const Map& map, const Layer& layer, const Rect& area, TilePose showing,
                           FunctionRef<void(IVec2, const Picture&)> visit) {
    const Rect& reach = map.reach;
    const Rect feet =
        Rect::at(area.position() - layer.offset - reach.position() - reach.size(), area.size() + reach.size());
    for_each_cell_in_order(map, cells_around(map, feet).intersection(layer.cells.bounds()), [&](IVec2 cell) {
        const Gid gid = layer.cells.at(cell);
        if ((gid & ~all_flips) == 0)
            return;
        const PlacedTile tile = map.tile(gid);
        const Picture picture = picture_of(map, tile, place_cell(map, layer, cell, tile), showing);
        if (picture.bounds().overlaps(area))
            visit(cell, picture);
    });
}

} // namespace bramble
