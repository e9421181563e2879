#pragma once

#include "engine/content/images/image.hpp"

namespace bramble::test {

/// A sheet with a figure in each cell, whose red and green are the cell's column and row. It ends `lift` pixels above
/// the bottom of its frame.
inline Image drawn_sheet(IVec2 cells, IVec2 frame, Color background = {0, 0, 0, 0}, int lift = 2) {
    const IVec2 size = cells * frame;
    Image sheet{size, std::vector<Color>(static_cast<std::size_t>(size.x) * size.y, background)};
    for_each_cell(IRect::at({}, cells), [&](IVec2 cell) {
        const IRect figure{frame.x / 4, 2, frame.x / 2, frame.y - 2 - lift};
        for_each_cell(figure.moved(cell * frame), [&](IVec2 pixel) {
            sheet.pixels[pixel.y * size.x + pixel.x] = {static_cast<std::uint8_t>(cell.x),
                                                        static_cast<std::uint8_t>(cell.y), 200};
        });
    });
    return sheet;
}

} // namespace bramble::test
