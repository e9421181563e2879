#pragma once

#include "engine/core/files/files.hpp"
#include "engine/data/tile_grid.hpp"

namespace bramble {

/// Text on its way to a sink, so that a large file is never whole in memory.
class Output {
public:
    explicit Output(const ByteSink& sink) : sink_(sink) {}

    /// Append to this. It is passed on between lines.
    std::string text;

    /// Ends a line, and indents the next.
    void new_line(int indent);
    /// The gids in `area`, one row a line, with `separator` between those in a row and a comma between rows.
    void cell_rows(const TileGrid& cells, const IRect& area, std::string_view separator, int indent);
    /// Ends the last line.
    void finish();

private:
    const ByteSink& sink_;
};

} // namespace bramble
