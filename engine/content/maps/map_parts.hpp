#pragma once

// What the files that compile a Map share. Not for use outside this module.

#include "engine/content/maps/map.hpp"
#include "engine/tiled/schema.hpp"

namespace bramble {

/// The picture that a tileset, tile or image layer names, or holds in itself.
struct NamedImage {
    /// Where the library keeps it, and under which variant.
    Path path;
    std::string variant;
    /// Null if it could not be read.
    ImageRef image;
};

/// `node` stands at `place` in `file`. A failure is added to `gaps`.
NamedImage image_named_by(Library& library, const Node& node, const Path& file, const std::string& place,
                          std::vector<Gap>& gaps);

Vec2 point_in(const Node& node, std::string_view x, std::string_view y, double fallback = 0);

/// Adds those of `inherited` whose names `properties` lacks. Paths in them are rewritten from `from` to `to`.
void inherit(Properties& properties, const Properties& inherited, const Path& from, const Path& to);

std::vector<WangSet> wang_sets_of(const Node& tileset);

/// The tileset that an entry of the file `holder` names or holds. Throws Error.
std::shared_ptr<const Tileset> tileset_listed(Library& library, const Node& entry, const Path& holder, Painted painted);
/// The template at `path`, with its tile read as `painted` says unless it proves otherwise. Throws Error.
std::shared_ptr<const ObjectTemplate> template_as_painted(Library& library, const Path& path, Painted painted);
const Tileset* tileset_of(const ObjectTemplate& held);
/// Reads a tileset by its picture's new width if `map` holds a tile that the old width never had.
void follow_proven_readings(Library& library, Map& compiled, const Node& map);

/// `before` is null, or else as for `compile_layers`.
Map compile_map(Library& library, const File& file, const Map* before);

/// Adds to the map's templates and gaps.
MapObject compile_object(Library& library, Map& map, const Layer& layer, const Node& node);

/// Adds those about files that the map has no gap for yet.
void add_gaps(Map& map, const std::vector<Gap>& gaps);

/// Whether `gid` names nothing, and not just because its tileset or that one's picture is missing.
bool is_unknown_gid(const Map& map, Gid gid);
/// `block` may be null.
bool has_unknown_gids(const Map& map, const TileGrid::Block* block);
/// Adds one gap for the layer, if it needs one. The blocks that it shares with `sound` are taken to have none.
void note_unknown_gids(Map& map, const Layer& layer, const TileGrid& sound = {});
void note_unknown_gid(Map& map, NodeId node, std::string place, Gid gid, std::size_t others);

/// All that the layers of an infinite map cover.
IRect covered_cells(const Map& map);

Rect reach_of_tiles(const Map& map);

} // namespace bramble
