#pragma once

#include "engine/tiled/kept.hpp"

// Every member that the codecs keep for themselves. \377 is kept_mark.
namespace bramble::kept {

/// Between parsing and unpack_cells, a list of gids is a node that holds only this: their bytes.
inline constexpr std::string_view raw_cells = "\377raw cells";
/// In a tile layer: how it was stored, and the cells that it had then.
inline constexpr std::string_view stored = "\377stored";
/// In a tile layer: XML gave each cell an element.
inline constexpr std::string_view cell_elements = "\377cell elements";
/// The only member of a node that stands for a whole number too long for 64 bits.
inline constexpr std::string_view digits = "\377digits";
/// In a root that was read from XML: what stood `before` and `after` the root element.
inline constexpr std::string_view xml_document = "\377xml document";
/// By tag, what the node's elements held beyond Tiled's format: `attributes` and `children`.
inline constexpr std::string_view xml_extras = "\377xml extras";
/// In a property that holds a class: the members as XML declared them, since JSON's form has no place for their types.
inline constexpr std::string_view class_members = "\377class members";
/// In a Wang tile: its colours were one hexadecimal number, as before Tiled 1.5.
inline constexpr std::string_view packed_wang_id = "\377packed wang id";

} // namespace bramble::kept
