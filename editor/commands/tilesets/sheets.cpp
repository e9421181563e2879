#include "editor/commands/tilesets/sheets.hpp"

#include "editor/commands/objects/properties.hpp"
#include "engine/tiled/codec/scalars.hpp"

#include <fmt/core.h>

namespace bramble::editor {

std::vector<int> block_ids(const Map& map, int tileset, const IRect& block) {
    const Tileset* const sheet = map.tilesets.at(tileset).tileset.get();
    if (!sheet || !sheet->image)
        throw Error("This needs a tileset that is cut from one picture");
    const int rows = static_cast<int>(sheet->tiles.size()) / sheet->columns;
    std::vector<int> ids;
    if (IRect{0, 0, sheet->columns, rows}.contains(block))
        for_each_cell(block, [&](IVec2 cell) {
            if (const Tile* const tile = sheet->tile(cell.y * sheet->columns + cell.x); tile && tile->image)
                ids.push_back(tile->id);
        });
    if (block.empty() || static_cast<int>(ids.size()) != block.width * block.height)
        throw Error(
            fmt::format("A block of {}x{} tiles does not fit there in \"{}\"", block.width, block.height, sheet->name));
    return ids;
}

bool count_differently(const Tileset& one, const Tileset& other) {
    return one.columns != other.columns && one.image && other.image && one.picture == other.picture &&
           one.tile_size == other.tile_size;
}

std::optional<int> matching_id(const Tileset& from, const Tileset& to, int id) {
    if (!count_differently(from, to) || !from.tile(id))
        return id;
    if (id % from.columns >= to.columns)
        return std::nullopt;
    return id / from.columns * to.columns + id % from.columns;
}

int open_tile_in(const Properties& properties) {
    const Value& id = property(properties, "open_tile");
    return id.is(Value::Kind::String) ? parse_number(id.as_string()).as_int(-1) : id.as_int(-1);
}

void put_open_tile(Transaction& transaction, NodeRef owner, int id) {
    if (open_tile_in(properties_of(transaction[owner])) != id || id < 0)
        put_property(transaction, owner, {"open_tile", "int", id});
}

void follow_open_tile(Transaction& transaction, DocumentId map, const MapObject& then, const MapObject& now) {
    const int old = open_tile_in(then.properties);
    if (old < 0 || !then.tile.tileset || !now.tile.tileset)
        return;
    if (const int id = matching_id(*then.tile.tileset, *now.tile.tileset, old).value_or(-1);
        id != open_tile_in(now.properties))
        put_open_tile(transaction, {map, now.node}, id);
}

Image blank_picture(IVec2 size) {
    if (size.x > max_image_side || size.y > max_image_side)
        throw Error(fmt::format("A picture has at most {} pixels a side", max_image_side));
    return {size, std::vector<Color>(static_cast<std::size_t>(size.x) * size.y, {0, 0, 0, 0})};
}

void copy_pixels(const Tile& tile, const IRect& part, Image& picture, IVec2 to) {
    for_each_cell(part.intersection(IRect::at({}, tile.source.size())), [&](IVec2 pixel) {
        const IVec2 place = to + pixel - part.position();
        picture.pixels[static_cast<std::size_t>(place.y) * picture.size.x + place.x] =
            tile.image->at(tile.source.position() + pixel);
    });
}

} // namespace bramble::editor
