#pragma once

#include "engine/content/maps/map.hpp"

#include <algorithm>
#include <span>

namespace bramble {

// Bring a copy of a Map up to date after a small edit, at the cost of the edit and not of the map. The result is
// what `Map::compile` would give. `layer` is an index into `Map::layers`. Any other change needs a new compile.

/// `cells` should share its untouched blocks with the layer's old grid.
void set_cells(Map& map, int layer, const TileGrid& cells);

/// Takes out `removed` objects from `index` on, and puts those compiled from `added` in their place.
/// A changed object is one removed and one added.
struct ObjectEdit {
    std::size_t index = 0;
    std::size_t removed = 0;
    std::vector<const Node*> added;
};

/// The edits do not overlap, and their indices rise and count in the layer as it is before any of them.
void edit_objects(Library& library, Map& map, int layer, std::span<const ObjectEdit> edits);

/// After a change to the map's own fields, to its layers' or to their order. The tilesets stay those of `before`, which
/// must have no gaps, and its layers keep their objects, so changed objects still need `edit_objects`.
/// Follow it with `publish_map`, or have the library forget the map.
Map compile_layers(Library& library, const File& file, const Map& before);

/// Makes `map` what the library gives for its file from now on, and drops what was made from the old one.
MapRef publish_map(Library& library, Map map);

/// The custom properties that sum up by how many pixels resizing has shifted all that is on a map. By them, saves from
/// before find their place again.
inline constexpr std::array<std::string_view, 2> origin_keys{"origin_x", "origin_y"};
inline IVec2 origin_of(const Map& map) {
    const auto along = [&](std::string_view key) {
        return std::clamp(property(map.properties, key).as_int(), -(1 << 22), 1 << 22);
    };
    return {along(origin_keys[0]), along(origin_keys[1])};
}

/// The point of a tile object's box that stands on its x,y, from 0,0 to 1,1: for placing and resizing one.
Vec2 object_anchor(const Map& map, const PlacedTile& tile);

} // namespace bramble
