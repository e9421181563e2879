#pragma once

#include "editor/document/region.hpp"
#include "editor/tools/wang_table.hpp"

namespace bramble::editor {

/// Terrain lies on a square lattice. That is the map's own grid, but for a staggered map's, whose diamonds it turns
/// upright. A "spot" counts in half cells of it: cell x,y has its middle at 2x+1,2y+1, and its edges and corners round
/// that.
class Lattice {
public:
    explicit Lattice(const Map& map);

    IVec2 to_cell(IVec2 square) const;
    IVec2 to_square(IVec2 cell) const;

private:
    bool staggered_;
    /// The axis along which every other line is shifted.
    int axis_;
    int even_;
};

inline IVec2 middle_of(IVec2 square) {
    return square * 2 + 1;
}

/// Where terrain is painted.
struct TerrainCanvas {
    const WangTable& table;
    const TileGrid& grid;
    Lattice lattice;
    IRect limits;
    /// If it is not empty, no other cell changes.
    const Region& selection;
    /// Cells whose tiles are known not to fit.
    const Region& marked;
    std::uint64_t seed = 0;
};

struct TerrainFill {
    Patch patch;
    /// Those of its cells for which no tile fits.
    Region marked;
};

/// Gives some corners and edges a colour, and says which tiles show that. A middle stands for its whole cell.
///
/// Where the colour meets one that it has a transition to, only the painted spots change, even if a cell is then left
/// with no fitting tile; so the order of strokes does not matter. Where it meets any other, the spots between change
/// to the terrains that connect the two.
TerrainFill fill_terrain(const TerrainCanvas& canvas, std::span<const IVec2> spots, int color);

/// The same for whole cells, however many: only those near the area's edge cost more than a plain fill does. Throws
/// Error if there are too many of those.
TerrainFill fill_terrain(const TerrainCanvas& canvas, const Region& cells, int color);

} // namespace bramble::editor
