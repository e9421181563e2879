#pragma once

// Tiles are numbered row by row, so a sheet that gains or loses a column would give most numbers another picture.
// Until the editor renumbers them, they go on counting by the width that the tileset's file states.

#include "engine/content/maps/map.hpp"

namespace bramble {

/// The tilesets of a map and of its templates. One may come twice.
std::vector<const Tileset*> tilesets_in_use(const Map& map);

/// What to tell the author of a tileset that has a `width_change`.
Error width_warning(const Tileset& tileset);

/// How a tileset that has a `width_change` is being read.
Painted reading_of(const Tileset& tileset);

/// The map as it is if it was painted before `picture` changed width, or after.
Map compile_as_painted(Library& library, const File& map, const Path& picture, Painted painted);

} // namespace bramble
