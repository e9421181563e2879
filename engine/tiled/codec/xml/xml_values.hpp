#pragma once

#include "engine/tiled/codec/raw_cells.hpp"

// Lists that XML spells out as text.
namespace bramble {

/// Adds the gids in CSV text. Throws Error at anything else.
void read_csv(std::string_view text, RawCells& cells, Progress& progress);

/// "0,0 8,4.5" as JSON's points; Null if it is not like that.
Value parse_points(std::string_view text);
std::string format_points(const List& points);

/// "0,,1,1" as numbers, where nothing is -1; Null if it is not like that.
Value parse_joined(std::string_view text);
std::string format_joined(const List& numbers);

/// "0x10102020" as eight colours, the lowest digit first; Null if it is not like that.
Value parse_packed_wang_id(std::string_view text);
/// Empty if the colours do not fit that form.
std::string format_packed_wang_id(const List& colors);

} // namespace bramble
