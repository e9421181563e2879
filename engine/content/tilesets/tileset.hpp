#pragma once

#include "engine/content/images/image.hpp"
#include "engine/content/maps/shape.hpp"
#include "engine/core/error.hpp"
#include "engine/tiled/properties.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace bramble {

/// A sheet cut into more is refused.
inline constexpr int max_tiles_in_sheet = 1 << 20;

/// Something that a map refers to and that could not be used. The map opens without it.
struct Gap {
    /// The file that is missing or unreadable; empty for a gid that no tileset has.
    Path file;
    Error error;
    /// The layer or object that holds such a gid.
    NodeId node = 0;
};

/// The error of the file `holder` that at `place` asks for a `what` at `file`, which failed with `failure`.
Gap file_gap(const Path& holder, std::string place, std::string_view what, const Path& file, const Error& failure);

struct TileFrame {
    int tile = 0;
    int milliseconds = 0;

    bool operator==(const TileFrame&) const = default;
};

struct Tile {
    int id = 0;
    /// Null if the picture is missing.
    ImageRef image;
    IRect source;
    /// No pixel of it is see-through.
    bool opaque = false;
    /// What it looks like from far away.
    Color average{0, 0, 0, 0};
    std::string type;
    float probability = 1;
    Properties properties;
    /// From the tile's top-left corner.
    std::vector<Shape> collision;
    /// The upright box round those shapes.
    Rect collision_bounds;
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

/// Whether tile numbers were written before a sheet's picture changed width, or after.
enum class Painted { Before, After };

/// How a sheet's picture differs from what its tileset states.
struct WidthChange {
    int old_columns = 0;
    int new_columns = 0;
    /// How many ids each numbering has. The old one counts added rows too, as those renumber nothing.
    int old_count = 0;
    int new_count = 0;

    /// The id that the same picture has now; nothing if its column is gone. An id of no old tile stays.
    std::optional<int> new_id(int id) const;
    /// Whether the id proves that it was written after the change.
    bool is_only_new(int id) const { return id >= old_count && id < new_count; }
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
    /// Those that its ids count by; 0 for a collection.
    int columns = 0;
    /// In the order of display.
    std::vector<Tile> tiles;
    std::vector<WangSet> wang_sets;
    Properties properties;
    /// The point of a tile object's box that stands on its x,y: 0,0 is top left and 1,1 bottom right.
    /// Nothing leaves it to the map's orientation.
    std::optional<Vec2> object_anchor;
    /// Cells draw its tiles at the size of the map's grid.
    bool fits_grid = false;
    /// A tile drawn at another size keeps its shape, centred.
    bool keeps_aspect = false;
    /// Its pictures that could not be read.
    std::vector<Gap> gaps;
    /// Indices into `tiles`, by rising id.
    std::vector<int> by_id;
    /// The sheet's file, which is `file` if it is embedded there.
    Path picture;
    /// Whether the file says how wide the sheet was.
    bool states_width = false;
    /// Set until the tiles are renumbered; see width_change.hpp.
    std::optional<WidthChange> width_change;

    /// Null if there is no tile with this id.
    const Tile* tile(int id) const {
        const auto index = static_cast<std::size_t>(id);
        return index < tiles.size() && tiles[index].id == id ? &tiles[index] : search(id);
    }

    static Tileset load(Library& library, const Path& path);
    /// From a tileset's node, wherever it stands in `file`.
    static Tileset compile(Library& library, const Node& node, const Path& file, Painted painted = Painted::Before);

private:
    const Tile* search(int id) const;
};

/// What a tile shows at some time, and for how long.
struct ShownFrame {
    /// Null if the animation names a tile that is not there.
    const Tile* tile = nullptr;
    /// In milliseconds. The frame is over at `until`.
    std::int64_t from = INT64_MIN;
    std::int64_t until = INT64_MAX;
};

ShownFrame frame_at(const Tileset& tileset, const Tile& tile, std::int64_t milliseconds);

} // namespace bramble
