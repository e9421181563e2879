#pragma once

#include "engine/content/maps/map.hpp"

#include <span>

namespace bramble {

/// A cell that play has changed for good. It is told in words that outlast renumbered tiles and a resized map.
struct TileChange {
    std::string layer;
    /// As it was before the map was ever resized.
    IVec2 cell{};
    /// The tileset's name, and how many of the map's before it have that too.
    std::string tileset;
    int namesakes = 0;
    /// -1 for an empty cell.
    int tile = -1;
    /// The top four bits of a gid.
    int flips = 0;
};

/// Throws an Error that has only a cause if the map has no such layer, cell or tile.
TileChange describe_change(const Map& map, std::string_view layer, IVec2 cell, Gid gid);

/// False if an edit has left it with no layer, cell or tile.
bool can_apply(const Map& map, const TileChange& change);
/// Passes over those that cannot be.
void apply_changes(Map& map, std::span<const TileChange> changes);

} // namespace bramble
