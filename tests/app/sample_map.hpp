#pragma once

#include "engine/content/maps/map.hpp"
#include "tests/support/folders.hpp"

namespace bramble::test {

// The sample has 16 px tiles, 8 to a row. Tiles 16 to 31 are a corner set of Grass (16) and Sand (31), and tile 7 is
// scenery called Rock.
inline constexpr int sample_columns = 8;

/// The one colour of a tile of the sample.
Color sample_color(int tile);
/// A picture of such tiles, as a PNG.
std::string sample_sheet(IVec2 tiles = {sample_columns, 8});

/// Writes "tiles.png" and an empty map of 12 by 10 cells, with the layers Ground, Details and Entities. Gives its path.
Path write_sample_map(const ScratchFolder& folder, std::string_view name = "map.tmj");

/// A map as its file has it now.
struct SavedMap {
    explicit SavedMap(const Path& path);

    const Layer& layer(std::string_view name) const;
    Gid at(IVec2 cell, std::string_view in_layer = "Ground") const { return layer(in_layer).cells.at(cell); }
    /// How many cells are not empty.
    int painted(std::string_view in_layer = "Ground") const;
    const ObjectList& objects() const { return layer("Things").objects; }
    const Tileset& tileset(int index = 0) const { return *map->tilesets.at(index).tileset; }
    /// Bottom to top, with commas between.
    std::string layer_names() const;

    Node root;
    MapRef map;
};

} // namespace bramble::test
