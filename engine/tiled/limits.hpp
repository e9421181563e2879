#pragma once

#include <cstdint>

// What a file may ask for. The readers refuse more before they allocate, so the editor must not make more.
namespace bramble {

/// Cells along one side of a finite map, a layer or a chunk.
inline constexpr int max_map_side = 16384;
/// The cells of an infinite map lie within this many of its origin, either way.
inline constexpr int max_cell_distance = 65536;
/// Cells in all the layers of a map together.
inline constexpr std::int64_t max_map_cells = std::int64_t{1} << 28;
/// Pixels along one side of a tile or a cell.
inline constexpr int max_tile_side = 16384;
/// Groups inside groups.
inline constexpr int max_group_depth = 100;
/// Lists and nodes, or elements, inside one another.
inline constexpr int max_nesting = 400;

} // namespace bramble
