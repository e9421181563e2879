#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

// These take a tileset's node. A set is named by its place in `Tileset::wang_sets`, and its colours count from 1.
// The `terrains` of an old tileset become a Wang set when they are first changed, as they do in Tiled.

/// A set's node as Tiled writes it today.
Node wang_set_node(const WangSet& set);
/// A colour unlike those of the `count` that came before it.
WangColor blank_wang_color(std::string_view name, int count);
/// Adds a set, and gives its place.
int insert_wang_set(Transaction& transaction, NodeRef tileset, const WangSet& set);

/// It starts with one colour. Gives its place.
int add_wang_set(Editor& editor, NodeRef tileset, std::string_view name, WangKind kind);
void rename_wang_set(Editor& editor, NodeRef tileset, int set, std::string_view name, std::uint64_t merge = 0);
void remove_wang_set(Editor& editor, NodeRef tileset, int set);

/// Gives the new colour's number.
int add_wang_color(Editor& editor, NodeRef tileset, int set, std::string_view name);
void set_wang_color(Editor& editor, NodeRef tileset, int set, int color, const WangColor& values,
                    std::uint64_t merge = 0);
void remove_wang_color(Editor& editor, NodeRef tileset, int set, int color);

/// Says what a tile's corners and edges are. With none set, the tile leaves the set.
void set_wang_tile(Editor& editor, NodeRef tileset, int set, int tile, const WangId& colors, std::uint64_t merge = 0);

/// A way in which the tiles of one terrain are laid out in the sheets that people download.
struct AutotileLayout {
    std::string_view name;
    /// In tiles.
    IVec2 size{};
    WangKind kind = WangKind::Mixed;
    /// Row by row: which of a tile's eight places the terrain holds, or -1 for a tile that is unused.
    /// Empty for RPG Maker's A2, whose tiles are put together from quarters.
    std::vector<int> masks;
};

std::span<const AutotileLayout> autotile_layouts();

/// Makes a terrain from the block of the active map's tileset that starts at `first` (column and row), and makes it
/// the brush. For A2 it bakes 47 tiles into a new tileset, whose picture goes beside the map when that is saved.
void make_autotile(Editor& editor, int tileset, const AutotileLayout& layout, IVec2 first, std::string_view name);

} // namespace bramble::editor
