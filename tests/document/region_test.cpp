#include "editor/document/region.hpp"
#include "engine/core/random.hpp"

#include <gtest/gtest.h>

namespace bramble::editor {
namespace {

constexpr IRect field{-6, -3, 12, 6};

Region random_region(Random& random) {
    std::vector<IVec2> cells(random.below(60));
    for (IVec2& cell : cells)
        cell = field.position() + IVec2{random.below(field.width), random.below(field.height)};
    return Region::of_cells(cells);
}

Region cells_where(FunctionRef<bool(IVec2)> holds) {
    std::vector<IVec2> cells;
    for_each_cell(field, [&](IVec2 cell) {
        if (holds(cell))
            cells.push_back(cell);
    });
    return Region::of_cells(cells);
}

TEST(Region, CombinesAsSetsOfCellsDo) {
    Random random{1};
    for (int round = 0; round < 300; ++round) {
        const Region a = random_region(random);
        const Region b = random_region(random);
        ASSERT_EQ(a.united(b), cells_where([&](IVec2 cell) { return a.contains(cell) || b.contains(cell); }));
        ASSERT_EQ(a.intersection(b), cells_where([&](IVec2 cell) { return a.contains(cell) && b.contains(cell); }));
        ASSERT_EQ(a.without(b), cells_where([&](IVec2 cell) { return a.contains(cell) && !b.contains(cell); }));
    }
}

TEST(Region, JoinsRunsThatTouch) {
    const Region region({{1, 4, 6}, {0, 2, 3}, {1, 0, 4}, {2, 5, 5}});
    EXPECT_EQ(region.runs(), (std::vector<editor::Run>{{0, 2, 3}, {1, 0, 6}}));
    EXPECT_EQ(region.count(), 7);
    EXPECT_EQ(region.bounds(), (IRect{0, 0, 6, 2}));
}

TEST(Patch, VisitsJustTheCellsInView) {
    const Patch patch = Patch::make(Region(field), [](IVec2 cell) { return cell.x + 100 * cell.y + 1000; });
    std::vector<Gid> seen;
    patch.for_each({5, 1, 9, 9}, [&](IVec2, Gid gid) { seen.push_back(gid); });
    EXPECT_EQ(seen, (std::vector<Gid>{1105, 1205}));
}

} // namespace
} // namespace bramble::editor
