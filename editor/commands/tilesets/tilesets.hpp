#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// How a picture is cut into tiles.
struct SheetSettings {
    Path image;
    /// The picture's own name, if empty.
    std::string name;
    IVec2 tile_size{16, 16};
    int margin = 0;
    int spacing = 0;
    std::optional<Color> key;
};

/// The columns and rows that those settings cut from a picture of `image_size`: for the live grid.
IVec2 sheet_grid(const SheetSettings& settings, IVec2 image_size);

// These work on the active map, and name a tileset by its place in `Map::tilesets`.

/// Adds an entry, whose paths start from the map, to a map's `tilesets`. Gives its first gid.
Gid append_tileset(Transaction& transaction, DocumentId map, Node entry);
int id_after_last(const Tileset& tileset);
/// Renumbers the tilesets after this one, and every use of their tiles, if the tile `id` would otherwise have no gid
/// of its own: as when a picture has grown.
void make_room(Transaction& transaction, DocumentId map, std::size_t tileset, int id);
/// Gives a map's cells and objects the ids that one of its tilesets has by its picture's new width, and makes room for
/// those. Clears the cells of columns that are gone, and throws Error if an object shows one.
void renumber_tiles(Transaction& transaction, DocumentId map, std::size_t tileset, const WidthChange& change);
/// The entry that embeds a tileset cut from a picture. Throws Error if that gives no tile.
Node sheet_entry(Workspace& workspace, const Path& map, const SheetSettings& settings);

/// Embeds a tileset cut from a picture. Gives its place.
int add_tileset(Editor& editor, const SheetSettings& settings);
/// Uses a tileset that has a file of its own. Gives its place.
int add_tileset_file(Editor& editor, const Path& file);
/// The tile that the collision brush paints in `layer` (or in a new one, if null), whose tileset is added if need be.
Gid collision_tile(Transaction& transaction, DocumentId map, const Layer* layer);
/// Its tiles leave the map, and so do the objects that show them.
void remove_tileset(Editor& editor, int tileset);
/// Turns a block of its tiles (in columns and rows) into one tile of the map's "Props" tileset: scenery that sorts by
/// its foot and blocks at its trunk. Makes it the object to place. Its picture goes beside the map when
/// that is saved.
void make_prop(Editor& editor, int tileset, const IRect& block, std::string_view name);

/// The tileset's node, in the map or in its own document, which is opened if need be. Throws Error if it is missing.
NodeRef tileset_node(Editor& editor, int tileset);

// These take a tileset's node, and name a tile by its id. `merge` is that of Transaction::commit.

/// The tile's entry, which is made if need be: for `put_property`, `put_type` and "probability".
NodeRef tile_node(Transaction& transaction, NodeRef tileset, int tile);
void set_tiles_blocking(Editor& editor, NodeRef tileset, std::span<const int> tiles, bool blocking,
                        std::uint64_t merge = 0);
/// A tile's `objectgroup` that holds these shapes, and keeps what it can of `old`.
Node collision_group(std::span<const Shape> shapes, const Node& old);
/// Pass `Tile::collision`, changed.
void set_tile_collision(Editor& editor, NodeRef tileset, int tile, std::span<const Shape> shapes,
                        std::uint64_t merge = 0);
void set_tile_animation(Editor& editor, NodeRef tileset, int tile, std::span<const TileFrame> frames,
                        std::uint64_t merge = 0);

} // namespace bramble::editor
