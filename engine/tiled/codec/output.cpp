#include "engine/tiled/codec/output.hpp"

#include "engine/core/progress.hpp"

#include <cassert>
#include <charconv>

namespace bramble {

void Output::new_line(int indent) {
    constexpr std::size_t piece_size = 256 << 10;
    if (text.size() >= piece_size) {
        sink_(text);
        text.clear();
    }
    text += '\n';
    text.append(indent, ' ');
}

void Output::cell_rows(const TileGrid& cells, const IRect& area, std::string_view separator, int indent) {
    assert(separator == "," || separator == ", ");
    if (area.empty())
        return;
    constexpr std::size_t most_digits = 10;
    std::vector<Gid> row(area.width);
    std::string line(row.size() * (most_digits + 2), '\0');
    Progress progress({}, area.height);
    for (int y = area.y; y < area.bottom(); ++y, progress.advance()) {
        cells.read_row({area.x, y}, row);
        char* end = line.data();
        for (const Gid gid : row) {
            end = std::to_chars(end, end + most_digits, gid).ptr;
            end[0] = ',';
            end[1] = ' ';
            end += separator.size();
        }
        new_line(indent);
        text.append(line.data(), end - separator.size() + (y + 1 < area.bottom() ? 1 : 0));
    }
}

void Output::finish() {
    text += '\n';
    sink_(text);
    text.clear();
}

} // namespace bramble
