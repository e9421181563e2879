#pragma once

#include "engine/content/level.hpp"

namespace bramble::editor {

/// The ids, row by row, of a block of a map's tileset, given in columns and rows.
/// Throws Error unless the tileset is one picture that holds all of the block.
std::vector<int> block_ids(const Level& level, int tileset, const IRect& block);

/// A clear picture. Throws Error if it would be too large to load again.
Image blank_picture(IVec2 size);

/// Copies `part` of a tile, counted from its top-left corner, to `to` in `picture`.
void copy_pixels(const Tile& tile, const IRect& part, Image& picture, IVec2 to);

} // namespace bramble::editor
