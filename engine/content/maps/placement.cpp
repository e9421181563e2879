#include "engine/content/maps/map_edit.hpp"
#include "engine/content/maps/map_parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bramble {
namespace {

/// Fits a tile, with its offset and flips, to `box`.
TilePlacement place_in_box(const Map& map, const PlacedTile& tile, const Rect& box) {
    const Vec2 size = picture_size(map, tile);
    Vec2 scale = box.size() / size;
    Vec2 centre = box.centre();
    if (tile.tile) {
        if (tile.tileset->keeps_aspect)
            scale = Vec2(std::min(scale.x, scale.y));
        centre += Vec2(tile.tileset->offset) * scale;
    }
    const Gid flips = tile.tile ? tile.flips : 0;
    const Vec2 mirror{flips & flip_horizontal ? -1 : 1, flips & flip_vertical ? -1 : 1};
    Vec2 across{scale.x * mirror.x, 0};
    Vec2 down{0, scale.y * mirror.y};
    if (map.orientation == Orientation::Hexagonal) {
        const float degrees = (flips & flip_diagonal ? 60.F : 0.F) + (flips & flip_hexagonal ? 120.F : 0.F);
        across = turned(across, degrees);
        down = turned(down, degrees);
    } else if (flips & flip_diagonal) {
        across = {0, scale.x * mirror.y};
        down = {scale.y * mirror.x, 0};
        // Width and height change places, and the bottom-left corner stays.
        centre += (box.height - box.width) / 2;
    }
    return {centre - (across * size.x + down * size.y) / 2.F, across, down};
}

TilePlacement place_on_foot(const Map& map, const PlacedTile& tile, Vec2 foot) {
    const Vec2 size = tile.tile && tile.tileset->fits_grid ? Vec2(map.tile_size) : picture_size(map, tile);
    return place_in_box(map, tile, {foot.x, foot.y - size.y, size.x, size.y});
}

} // namespace

Vec2 object_anchor(const Map& map, const PlacedTile& tile) {
    const Vec2 usual{map.orientation == Orientation::Isometric ? 0.5F : 0.F, 1};
    return tile.tileset ? tile.tileset->object_anchor.value_or(usual) : usual;
}

Rect TilePlacement::bounds(Vec2 size) const {
    const Vec2 wide = across * size.x;
    const Vec2 tall = down * size.y;
    return {origin.x + std::min(wide.x, 0.F) + std::min(tall.x, 0.F),
            origin.y + std::min(wide.y, 0.F) + std::min(tall.y, 0.F), std::abs(wide.x) + std::abs(tall.x),
            std::abs(wide.y) + std::abs(tall.y)};
}

Vec2 picture_size(const Map& map, const PlacedTile& tile) {
    return tile.tile && !tile.tile->source.empty() ? tile.tile->source.size() : map.tile_size;
}

TilePlacement place_cell(const Map& map, const Layer& layer, IVec2 cell, const PlacedTile& tile) {
    return place_on_foot(map, tile, cell_foot(map, cell) + layer.offset);
}

TilePlacement place_object(const Map& map, const Layer& layer, const MapObject& object) {
    return place_object(map, layer, object, object.tile);
}

TilePlacement place_object(const Map& map, const Layer& layer, const MapObject& object, const PlacedTile& tile) {
    const Shape& shape = object.shape;
    const Rect box = Rect::at(-object_anchor(map, object.tile) * shape.size, shape.size);
    const TilePlacement upright = place_in_box(map, tile, box);
    return {stored_to_map(map, shape.position) + layer.offset + turned(upright.origin, shape.rotation),
            turned(upright.across, shape.rotation), turned(upright.down, shape.rotation)};
}

std::vector<Vec2> object_outline(const Map& map, const Layer& layer, const MapObject& object) {
    if (object.shape.kind == ShapeKind::Tile) {
        const TilePlacement place = place_object(map, layer, object);
        const Vec2 size = picture_size(map, object.tile);
        return {place({0, 0}), place({size.x, 0}), place(size), place({0, size.y})};
    }
    // Shapes lie on the slanted ground and are then turned on the screen. Text is never slanted.
    const Vec2 pivot = stored_to_map(map, object.shape.position);
    const Vec2 zero = stored_to_map(map, {0, 0});
    std::vector<Vec2> points = outline_of({object.shape.kind, {}, object.shape.size, 0, object.shape.points});
    for (Vec2& point : points) {
        const Vec2 slanted = object.shape.kind == ShapeKind::Text ? point : stored_to_map(map, point) - zero;
        point = pivot + layer.offset + turned(slanted, object.shape.rotation);
    }
    return points;
}

Rect reach_of_tiles(const Map& map) {
    Rect reach = place_on_foot(map, {}, {}).bounds(map.tile_size);
    for (const MapTileset& listed : map.tilesets) {
        if (!listed.tileset)
            continue;
        IVec2 last_size{};
        for (const Tile& tile : listed.tileset->tiles) {
            if (std::exchange(last_size, tile.source.size()) == tile.source.size())
                continue;
            for (const Gid flips : {Gid{0}, flip_diagonal, flip_hexagonal}) {
                const PlacedTile placed{listed.tileset.get(), &tile, flips};
                reach = reach.united(place_on_foot(map, placed, {}).bounds(picture_size(map, placed)));
            }
        }
    }
    return reach;
}

Vec2 parallax_shift(const Map& map, const Layer& layer, Vec2 view_centre) {
    return (view_centre - map.parallax_origin) * (1.F - layer.parallax);
}

} // namespace bramble
