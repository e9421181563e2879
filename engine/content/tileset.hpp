#pragma once

#include "engine/content/image.hpp"
#include "engine/content/shape.hpp"
#include "engine/tiled/properties.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace bramble {

struct TileFrame {
    int tile = 0;
    int milliseconds = 0;
};

struct Tile {
    int id = 0;
    /// Null if the picture is missing.
    ImageRef image;
    IRect source;
    /// No pixel of it is see-through.
    bool opaque = false;
    std::string type;
    float probability = 1;
    Properties properties;
    /// From the tile's top-left corner.
    std::vector<Shape> collision;
    std::vector<TileFrame> animation;
};

/// Colours from the top edge clockwise, edges and corners in turn. They count from 1; 0 is unset.
using WangId = std::array<std::uint8_t, 8>;

struct WangColor {
    std::string name;
    Color color;
    /// The tile that stands for it, or -1.
    int tile = -1;
    float probability = 1;
};

struct WangTile {
    int tile = 0;
    WangId colors{};
};

enum class WangKind { Corner, Edge, Mixed };

/// A set of terrains. The `terrains` of Tiled before 1.5 become one such set.
struct WangSet {
    std::string name;
    WangKind kind = WangKind::Corner;
    std::vector<WangColor> colors;
    std::vector<WangTile> tiles;
};

/// A tileset ready for use, from a file of its own or from inside a map.
struct Tileset {
    /// The file that holds it, which its paths are relative to.
    Path file;
    std::string name;
    IVec2 tile_size{};
    /// Moves every tile when it is drawn.
    IVec2 offset{};
    /// The sheet; null for a collection of images, or if it is missing.
    ImageRef image;
    /// 0 for a collection.
    int columns = 0;
    /// In the order of display.
    std::vector<Tile> tiles;
    std::vector<WangSet> wang_sets;
    Properties properties;

    /// Null if there is no tile with this id.
    const Tile* tile(int id) const;

    static Tileset load(Library& library, const Path& path);
};

} // namespace bramble
