#pragma once

#include "engine/data/tile_grid.hpp"
#include "engine/tiled/file.hpp"

#include <ostream>

namespace bramble {

inline void PrintTo(const Value& value, std::ostream* out) {
    *out << format_json(value);
}

} // namespace bramble

namespace bramble::test {

/// A 2x2 map round the members or elements given.
std::string json_map(std::string_view members);
std::string xml_map(std::string_view elements, std::string_view attributes = "");

/// Picks the syntax by the first character.
File parse_map(std::string_view text);
Node parse_data(std::string_view text);

/// What opening the file would give after saving it with this ending.
File saved_as(File file, std::string_view ending);

/// The map in a folder of tests/cases.
Path case_map(std::string_view folder);
std::vector<Path> good_maps();

Node& layer_at(File& map, std::size_t index);
TileGrid& cells_at(File& map, std::size_t index);

/// `value` without the members that are kept only for saving.
Value without_kept(const Value& value);

/// How many lines of two texts differ; -1 if one has more lines.
int lines_changed(std::string_view before, std::string_view after);

} // namespace bramble::test
