#pragma once

#include "engine/content/tileset.hpp"
#include "engine/core/error.hpp"
#include "engine/tiled/tile_grid.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bramble {

struct File;

/// A gid looked up: the tile, and its flips. Good for as long as its Level.
struct PlacedTile {
    const Tileset* tileset = nullptr;
    /// Null for an empty cell, and for a gid that no tileset has.
    const Tile* tile = nullptr;
    Gid flips = 0;
};

/// An object with its template and its tile merged in. Paths in `file` properties are relative to the map.
struct LevelObject {
    NodeId node = 0;
    /// Tiled's id; 0 in maps too old to have them.
    int id = 0;
    std::string name;
    std::string type;
    Shape shape;
    bool visible = true;
    float opacity = 1;
    PlacedTile tile;
    Properties properties;
};

enum class LayerKind { Tiles, Objects, Image };

/// A layer with its groups' offset, opacity, tint, parallax and visibility worked in.
struct Layer {
    NodeId node = 0;
    LayerKind kind = LayerKind::Tiles;
    std::string name;
    std::string type;
    bool visible = true;
    float opacity = 1;
    Color tint;
    Vec2 offset{};
    Vec2 parallax{1, 1};
    /// Its own, then those of its groups that it does not have.
    Properties properties;
    /// The names of the groups round it, outermost first.
    std::vector<std::string> groups;

    TileGrid cells;
    /// In file order.
    std::vector<LevelObject> objects;
    ImageRef image;
};

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

struct LevelTileset {
    Gid first_gid = 1;
    /// Null if its file is missing.
    std::shared_ptr<const Tileset> tileset;
};

/// Something that a map refers to and that could not be used. The map opens without it.
struct Gap {
    /// The file that is missing or unreadable; empty for a gid that no tileset has.
    Path file;
    Error error;
};

/// A map compiled for use. Code that runs every frame reads this, never nodes.
struct Level {
    Path file;
    Orientation orientation = Orientation::Orthogonal;
    IVec2 tile_size{};
    bool infinite = false;
    /// In cells: 0,0 to the map's size or, for an infinite map, all that its layers cover.
    IRect cells;
    std::optional<Color> background;
    std::string type;
    Properties properties;
    /// In file order.
    std::vector<LevelTileset> tilesets;
    /// Bottom to top, without the groups.
    std::vector<Layer> layers;
    std::vector<Gap> gaps;

    PlacedTile tile(Gid gid) const;

    /// Throws Error if the map itself is bad; trouble with the files it names goes into `gaps`.
    static Level load(Library& library, const Path& path);
};

using LevelRef = std::shared_ptr<const Level>;

/// Throws the error of the first gap that is a file, for those who cannot go on without it.
void require_files(const Level& level);

/// Takes a point of a tile, in pixels from its top-left corner, to where it is drawn on the map.
struct TilePlacement {
    Vec2 origin{};
    Vec2 across{1, 0};
    Vec2 down{0, 1};

    Vec2 operator()(Vec2 point) const { return origin + across * point.x + down * point.y; }
};

// The one account of where things are drawn: with flips, tile offset, scaling, rotation and the layer's offset.
TilePlacement place_cell(const Level& level, const Layer& layer, IVec2 cell, const PlacedTile& tile);
TilePlacement place_object(const Level& level, const Layer& layer, const LevelObject& object);

/// The corners of any object, in map pixels as drawn.
std::vector<Vec2> object_outline(const Level& level, const Layer& layer, const LevelObject& object);

// In any orientation, and without a layer's offset.
IVec2 cell_at(const Level& level, Vec2 map_pixel);
std::vector<Vec2> cell_outline(const Level& level, IVec2 cell);
/// An object's stored x,y to map pixels, and back. They differ only on isometric and oblique maps.
Vec2 stored_to_map(const Level& level, Vec2 stored);
Vec2 map_to_stored(const Level& level, Vec2 map_pixel);
/// The map pixels that `level.cells` covers.
IRect pixel_bounds(const Level& level);

} // namespace bramble
