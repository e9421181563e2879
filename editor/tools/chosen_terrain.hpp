#pragma once

#include "editor/tools/cell_target.hpp"
#include "editor/tools/terrain_fill.hpp"

namespace bramble::editor {

/// The terrain that the user has chosen, ready for a tool to paint with. Its functions throw an Error that says why if
/// there is none that can be used.
class ChosenTerrain {
public:
    /// Good until another terrain is chosen.
    const WangTable& table(Editor& editor, const Map& map);
    TerrainCanvas canvas(Editor& editor, const CellTarget& target, const Region& marked, std::uint64_t seed);
    /// Call it before painting. It may renumber the map, so a CellTarget from before is no longer good.
    void make_room(Editor& editor, Transaction& transaction);

private:
    MapTileset tileset_;
    int set_ = 0;
    std::optional<WangTable> table_;
};

} // namespace bramble::editor
