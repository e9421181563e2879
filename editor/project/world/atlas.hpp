#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// A map among the others of its game. Lengths are map pixels, from the atlas's own origin.
struct AtlasMap {
    Path file;
    /// Null if it cannot be read, and then `fault` says why.
    MapRef map;
    std::string fault;
    /// Where its 0,0 lies.
    IVec2 position{};
    IRect area;
    /// The `.world` file that places it; empty if none does.
    Path world;
};

/// Where the worlds, and the maps that are in none, have been put. No file says, so they stay put only while this
/// lasts.
using Shelves = std::map<Path, IVec2>;

/// All the maps of a game, laid out side by side.
struct Atlas {
    /// `game.json`, or a lone map.
    Path game;
    std::vector<AtlasMap> maps;
    /// Those that could be read, in the order in which they count.
    std::vector<Path> worlds;
    Shelves shelves;
    /// Why the others could not be.
    std::vector<std::string> faults;

    /// Null if it has no such map.
    const AtlasMap* find(const Path& map) const;
    IRect bounds() const;
};

/// Puts maps where the game's worlds say, and the rest of `maps` in rows below, where they touch nothing.
Atlas make_atlas(Library& library, const Path& game, std::span<const Path> maps, Shelves shelves = {});

/// The stretch of edge that two areas share, as a rectangle with no width or no height.
std::optional<IRect> seam_between(const IRect& one, const IRect& other);

/// Where a map's area comes to rest if it is let go with its corner at `wish`: against any map within `reach`, or else
/// on its own grid. Nothing if it would cover another.
std::optional<IRect> settle_map(const Atlas& atlas, const AtlasMap& map, IVec2 wish, int reach);

/// Moves a map to `area` in its world, or in the world of the maps that it then touches, and so stitches it to them.
/// A game with no `.world` file is given one. Throws Error.
void place_map(Editor& editor, const Atlas& atlas, const AtlasMap& map, const IRect& area);
/// Takes a map out of its world. Throws Error.
void unstitch_map(Editor& editor, const AtlasMap& map);

} // namespace bramble::editor
