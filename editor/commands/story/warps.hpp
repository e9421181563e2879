#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// The cells of a map that one end of a warp covers.
struct WarpEnd {
    DocumentId map = 0;
    IRect cells;
};

/// Makes a warp at `from` and the spawn that it leads to at `to` and, with `way_back`, the same the other way round,
/// as one step. In a doorway or at the map's edge the hero arrives beside the other warp, facing away from it; on
/// open ground, on it. Throws Error.
void make_warp(Editor& editor, const WarpEnd& from, const WarpEnd& to, bool way_back);

/// Where a warp object, or a step, says that it leads.
struct Destination {
    Path map;
    std::string spawn;

    auto operator<=>(const Destination&) const = default;
};

Destination destination_of(const Map& map, const MapObject& warp);

/// Opens the map that a warp of the active one leads to, with its spawn selected and in view. Throws Error if there
/// is no such map.
void follow_warp(Editor& editor, const MapObject& warp);

} // namespace bramble::editor
