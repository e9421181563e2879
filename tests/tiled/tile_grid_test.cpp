#include "engine/data/tile_grid.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace bramble::test {
namespace {

TEST(TileGrid, HoldsWhatAMapOfCellsWouldAndCopiesStayApart) {
    std::minstd_rand random(1);
    const auto place = [&] { return static_cast<int>(random() % 200) - 100; };
    TileGrid grid;
    std::map<std::pair<int, int>, Gid> model;
    for (int step = 0; step < 2000; ++step) {
        const TileGrid before = grid;
        const IVec2 cell{place(), place()};
        const Gid old = grid.at(cell);
        grid.set(cell, model[{cell.x, cell.y}] = random() % 3);
        ASSERT_EQ(before.at(cell), old);
        ASSERT_EQ(before == grid, old == grid.at(cell));
    }
    std::vector<Gid> row(200);
    for (int y = -100; y < 100; ++y) {
        grid.read_row({-100, y}, row);
        for (int x = -100; x < 100; ++x)
            ASSERT_EQ(row[x + 100], (model[{x, y}]));
    }
}

} // namespace
} // namespace bramble::test
