#pragma once

#include "engine/content/maps/object_list.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bramble {

struct File;
struct ObjectTemplate;

enum class LayerKind { Tiles, Objects, Image };

/// How a layer's colours mix with what lies beneath.
enum class BlendMode {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
};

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
    BlendMode blend = BlendMode::Normal;
    /// Its own, then those of its groups that it does not have.
    Properties properties;
    /// The names of the groups round it, outermost first.
    std::vector<std::string> groups;

    TileGrid cells;
    /// In file order.
    ObjectList objects;
    /// Objects are drawn by their stored y rather than in file order.
    bool top_down = true;
    ImageRef image;
    bool repeat_x = false;
    bool repeat_y = false;
};

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

/// What a map says of its grid besides its orientation and tile size.
struct GridLayout {
    /// The render order: which way the cells of a row, and the rows, are drawn.
    bool leftwards = false;
    bool upwards = false;
    /// Columns are shifted rather than rows, and the even ones rather than the odd.
    bool stagger_x = false;
    bool stagger_even = false;
    int hex_side = 0;
    /// Pixels that each row is moved right, and each column down, on an oblique map.
    IVec2 skew{};
    /// The stored height in cells, which places an isometric map's top corner even if it is infinite.
    int rows = 0;

    bool operator==(const GridLayout&) const = default;
};

struct MapTileset {
    Gid first_gid = 1;
    /// Null if its file is missing.
    std::shared_ptr<const Tileset> tileset;
};

/// A map compiled for use. Code that runs every frame reads this, never nodes.
struct Map {
    Path file;
    Orientation orientation = Orientation::Orthogonal;
    IVec2 tile_size{};
    GridLayout layout;
    Vec2 parallax_origin{};
    bool infinite = false;
    /// In cells: 0,0 to the map's size or, for an infinite map, all that its layers cover.
    IRect cells;
    std::optional<Color> background;
    std::string type;
    Properties properties;
    /// In file order.
    std::vector<MapTileset> tilesets;
    /// Bottom to top, without the groups.
    std::vector<Layer> layers;
    std::vector<Gap> gaps;
    /// `tilesets` by rising first gid.
    std::vector<MapTileset> by_gid;
    /// The templates that objects use; null for one that could not be read.
    std::map<Path, std::shared_ptr<const ObjectTemplate>> templates;
    /// Holds the picture of any tile in any cell, in pixels from the `cell_foot`.
    Rect reach;

    PlacedTile tile(Gid gid) const;
    /// The tileset whose numbers `gid` is among, even if it is missing or lacks that tile. Null if there is none.
    const MapTileset* tileset_of(Gid gid) const;

    /// Throws Error if the map itself is bad; trouble with the files it names goes into `gaps`.
    static Map load(Library& library, const Path& path);
    static Map compile(Library& library, const File& file);
};

using MapRef = std::shared_ptr<const Map>;

/// Null for a group, or if there is no such layer.
const Layer* find_layer(const Map& map, NodeId layer);

/// Throws the error of the first gap that is a file, for those who cannot go on without it.
void require_files(const Map& map);

/// Takes a point of a tile, in pixels from its top-left corner, to where it is drawn on the map.
struct TilePlacement {
    Vec2 origin{};
    Vec2 across{1, 0};
    Vec2 down{0, 1};

    Vec2 operator()(Vec2 point) const { return origin + across * point.x + down * point.y; }
    /// The upright box round a tile of `size`.
    Rect bounds(Vec2 size) const;
};

// The one account of where things are drawn: with flips, tile offset, scaling, rotation and the layer's offset.
TilePlacement place_cell(const Map& map, const Layer& layer, IVec2 cell, const PlacedTile& tile);
TilePlacement place_object(const Map& map, const Layer& layer, const MapObject& object);
/// The same with another tile in place of the object's own, in the same box.
TilePlacement place_object(const Map& map, const Layer& layer, const MapObject& object, const PlacedTile& tile);
/// The size that a placement counts in: the tile's own, or the grid's if there is no tile.
Vec2 picture_size(const Map& map, const PlacedTile& tile);

/// The corners of any object, in map pixels as drawn.
std::vector<Vec2> object_outline(const Map& map, const Layer& layer, const MapObject& object);

// In any orientation, and without a layer's offset.
IVec2 cell_at(const Map& map, Vec2 map_pixel);
std::vector<Vec2> cell_outline(const Map& map, IVec2 cell);
/// An object's stored x,y to map pixels, and back. They differ only on isometric and oblique maps.
Vec2 stored_to_map(const Map& map, Vec2 stored);
Vec2 map_to_stored(const Map& map, Vec2 map_pixel);
/// The map pixels that `map.cells` covers.
IRect pixel_bounds(const Map& map);
/// The same with room for layers' offsets and image layers: what Tiled's picture of the map shows.
IRect picture_bounds(const Map& map);
/// The point that the bottom-left corner of a cell's tile stands on.
Vec2 cell_foot(const Map& map, IVec2 cell);
/// A box of cells that holds all those whose `cell_foot` lies in `area`.
IRect cells_around(const Map& map, const Rect& area);
/// Visits `cells` in the order that they are drawn.
void for_each_cell_in_order(const Map& map, const IRect& cells, FunctionRef<void(IVec2)> visit);

/// How far parallax moves a layer when the map pixel `view_centre` is in the middle of the view.
Vec2 parallax_shift(const Map& map, const Layer& layer, Vec2 view_centre);

} // namespace bramble
