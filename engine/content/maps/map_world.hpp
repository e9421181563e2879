#pragma once

#include "engine/core/files/path.hpp"
#include "engine/core/geometry.hpp"

#include <optional>
#include <vector>

namespace bramble {

class Library;
struct File;
struct Game;

struct WorldEntry {
    Path map;
    /// In pixels.
    IVec2 position{};
    /// As the file gives it, which may be out of date.
    std::optional<IVec2> size;
};

/// A Tiled `.world` file: where maps lie beside each other.
struct MapWorld {
    Path file;
    /// Those it lists, then those that its patterns match.
    std::vector<WorldEntry> maps;

    static MapWorld load(Library& library, const Path& path);
};

/// Where a world's patterns put those of `files` whose names they match. Throws Error.
std::vector<WorldEntry> placed_by_patterns(const File& world, const std::vector<Path>& files);

/// The `.world` files that count for a game: all in its folder or, for a lone map, those beside it and one folder up.
std::vector<Path> world_files(const Game& game);

struct Neighbour {
    Path map;
    /// Its 0,0 in the pixels of the map that it is a neighbour of.
    IVec2 offset{};
};

/// The maps that are joined to `map` and near enough to be seen from it, by the first of `worlds` that holds it.
/// Throws Error.
std::vector<Neighbour> neighbours_of(Library& library, const std::vector<Path>& worlds, const Path& map);

} // namespace bramble
