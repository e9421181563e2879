#pragma once

#include "engine/data/tile_grid.hpp"
#include "engine/tiled/file.hpp"

namespace bramble {

/// Turns each tile layer's RawCells, base64 text or `chunks` into one TileGrid under `data`. Throws Error.
void unpack_cells(Node& map);

/// A tile layer as a file holds it: with its size, and with `data` or `chunks`. Where the cells are to be listed,
/// `data` is an empty TileGrid whose bounds say which. Throws Error if the layer has cells that its map cannot store.
Node packed_layer(const Node& layer, const Node& map, Syntax syntax);

/// Throws Error if edits have given the map more cells or deeper groups than could be opened again.
void refuse_oversize(const Node& map);

/// The cells in all the blocks of a TileGrid that `area` touches.
inline std::int64_t cells_in_blocks(const IRect& area) {
    constexpr int side = TileGrid::block_side;
    const IRect blocks = cells_under(area, {side, side});
    return std::int64_t{blocks.width} * blocks.height * side * side;
}

inline IRect chunk_area(const Node& chunk) {
    return {chunk["x"].as_int(), chunk["y"].as_int(), chunk["width"].as_int(), chunk["height"].as_int()};
}

inline bool is_base64(const Node& layer) {
    return layer["encoding"].as_string() == "base64";
}

/// What a finite layer says its size is, or else its map.
inline IRect stated_area(const Node& layer, const Node& map) {
    return {0, 0, layer["width"].as_int(map["width"].as_int()), layer["height"].as_int(map["height"].as_int())};
}

/// Gives a member another key, where it stands.
inline void rename_member(Node& node, std::string_view key, std::string_view new_key) {
    if (!node.has(key))
        return;
    node.erase(new_key);
    for (Member& member : node.members)
        if (member.key == key)
            member.key = new_key;
}

} // namespace bramble
