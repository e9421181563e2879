#pragma once

#include "editor/document/transaction.hpp"

namespace bramble::editor {

/// The ids, row by row, of a block of a map's tileset, given in columns and rows.
/// Throws Error unless the tileset is one picture that holds all of the block.
std::vector<int> block_ids(const Map& map, int tileset, const IRect& block);

/// Whether two versions of one sheet count by different widths, as before and after renumbering.
bool count_differently(const Tileset& one, const Tileset& other);
/// The id in `to` of the tile that is `id` in `from`, another version of that sheet. Nothing if it has none.
std::optional<int> matching_id(const Tileset& from, const Tileset& to, int id);

/// The tile that an object with these properties shows once open; -1 if there is none.
int open_tile_in(const Properties& properties);
void put_open_tile(Transaction& transaction, NodeRef owner, int id);
/// Keeps the picture that an object shows once open. It was `then`, and is `now`, whose sheet may count differently.
/// What it has from its tile or template is overridden only if that has become wrong.
void follow_open_tile(Transaction& transaction, DocumentId map, const MapObject& then, const MapObject& now);

/// A clear picture. Throws Error if it would be too large to load again.
Image blank_picture(IVec2 size);

/// Copies `part` of a tile, counted from its top-left corner, to `to` in `picture`.
void copy_pixels(const Tile& tile, const IRect& part, Image& picture, IVec2 to);

} // namespace bramble::editor
