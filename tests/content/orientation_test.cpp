#include "tests/content/sample_maps.hpp"

#include <gtest/gtest.h>

#include <set>

namespace bramble::test {
namespace {

std::vector<Map> every_grid() {
    std::vector<Map> maps;
    for (const Orientation orientation : {Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered,
                                          Orientation::Hexagonal, Orientation::Oblique})
        for (int variant = 0; variant < 4; ++variant) {
            const bool first = (variant & 1) != 0;
            const bool second = (variant & 2) != 0;
            maps.push_back({.orientation = orientation,
                            .tile_size = {32, 20},
                            .layout = {first, second, first, second, 8, {first ? 7 : -9, second ? 3 : 0}, 6},
                            .cells = {-3, -2, 7, 6}});
        }
    return maps;
}

TEST(Orientation, PointsJustInsideACellsOutlineBelongToIt) {
    for (const Map& map : every_grid())
        for_each_cell(map.cells, [&](IVec2 cell) {
            const std::vector<Vec2> outline = cell_outline(map, cell);
            const Rect box = bounds_of(outline);
            EXPECT_TRUE(to_rect(pixel_bounds(map)).contains(box));
            for (const Vec2 corner : outline)
                EXPECT_EQ(cell_at(map, corner + (box.centre() - corner) * 0.05F), cell)
                    << static_cast<int>(map.orientation);
        });
}

TEST(Orientation, TheCellsAroundAnAreaHoldAllThatStandInIt) {
    for (const Map& map : every_grid()) {
        const Rect area{-64, -20, 160, 80};
        const IRect around = cells_around(map, area);
        EXPECT_LT(around.width * around.height, 250);
        for_each_cell({-20, -20, 40, 40},
                      [&](IVec2 cell) { EXPECT_TRUE(around.contains(cell) || !area.contains(cell_foot(map, cell))); });
    }
}

TEST(Orientation, DrawingOrderVisitsEachCellOnceAndSlantedGridsFromTheTop) {
    for (const Map& map : every_grid()) {
        const bool top_down = map.orientation != Orientation::Orthogonal && map.orientation != Orientation::Oblique;
        std::multiset<std::pair<int, int>> seen;
        float last_y = -1e6;
        for_each_cell_in_order(map, map.cells, [&](IVec2 cell) {
            seen.emplace(cell.x, cell.y);
            EXPECT_TRUE(!top_down || cell_foot(map, cell).y >= last_y);
            last_y = cell_foot(map, cell).y;
        });
        EXPECT_EQ(seen.size(), 42);
        for_each_cell(map.cells, [&](IVec2 cell) { EXPECT_EQ(seen.count({cell.x, cell.y}), 1); });
    }
}

TEST(Orientation, StoredPositionsComeBackFromTheMap) {
    for (const Map& map : every_grid()) {
        const Vec2 back = map_to_stored(map, stored_to_map(map, {37.5, -12}));
        EXPECT_NEAR(back.x, 37.5, 1e-3);
        EXPECT_NEAR(back.y, -12, 1e-3);
    }
}

TEST(Orientation, AnObliqueMapShiftsRowsAndColumnsButNotItsTiles) {
    const Map map = SampleMaps().compile(R"({"orientation": "oblique", "skewx": 3, "skewy": -1,
        "layers": [{"type": "objectgroup", "objects": [{"x": 8, "y": 8, "width": 8, "height": 8}]}]})");
    const TilePlacement placement = place_cell(map, map.layers[0], {2, 1}, map.tile(1));
    EXPECT_TRUE(placement.bounds({8, 8}) == (Rect{22, 6, 8, 8}));
    EXPECT_TRUE(pixel_bounds(map) == (IRect{0, -4, 38, 20}));
    EXPECT_EQ(object_outline(map, map.layers[0], map.layers[0].objects[0]), cell_outline(map, {1, 1}));
}

TEST(Shape, OutlinesAreTurnedAboutTheirPosition) {
    EXPECT_EQ(outline_of({ShapeKind::Rectangle, {10, 10}, {4, 2}, 90}),
              (std::vector<Vec2>{{10, 10}, {10, 14}, {8, 14}, {8, 10}}));
    for (const ShapeKind kind : {ShapeKind::Ellipse, ShapeKind::Capsule})
        EXPECT_TRUE(bounds_of(outline_of({kind, {1, 2}, {20, 8}})) == (Rect{1, 2, 20, 8}));
    for (const Vec2 point : outline_of({ShapeKind::Ellipse, {-10, -4}, {20, 8}}))
        EXPECT_NEAR(point.x * point.x / 100 + point.y * point.y / 16, 1, 1e-4);
}

} // namespace
} // namespace bramble::test
