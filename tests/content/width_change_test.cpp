#include "engine/content/tilesets/width_change.hpp"
#include "tests/content/sample_maps.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace bramble::test {
namespace {

/// A map with one tile of a sheet that now has `grid` tiles, and whose tileset states `stated`.
Map map_with(IVec2 grid, std::string_view stated, Gid gid = 3) {
    SampleMaps maps;
    maps.folder.write("sheet.png", encode_png(picture(grid * 8, [](IVec2) { return red; })));
    return maps.compile(fmt::format(R"({{"tilesets": [{{"firstgid": 1, "image": "sheet.png", "tilewidth": 8,
        "tileheight": 8, {}}}], "layers": [{{"type": "group", "layers": [{{"type": "tilelayer", "width": 4, "height": 2,
        "data": [{}, 0, 0, 0, 0, 0, 0, 0]}}]}}]}})",
                                    stated, gid));
}

IVec2 place_of(const Map& map, Gid gid) {
    return map.tile(gid).tile->source.position() / 8;
}

TEST(WidthChange, TilesCountByWhicheverWidthIsStated) {
    for (const std::string_view stated :
         {R"("columns": 2)", R"("imagewidth": 16)", R"("imagewidth": 23, "columns": 9, "tilecount": 4)"}) {
        const Map map = map_with({3, 2}, stated);
        EXPECT_EQ(place_of(map, 3), IVec2(0, 1)) << stated;
        EXPECT_TRUE(map.tilesets[0].tileset->width_change) << stated;
    }
}

TEST(WidthChange, ThereIsNoneIfAStatedWidthFitsOrNoNumberWouldChange) {
    for (const std::string_view stated : {R"("tilecount": 4)", R"("imagewidth": 24, "columns": 2)",
                                          R"("imagewidth": 16, "columns": 3)", R"("imagewidth": 31, "imageheight": 8)"})
        EXPECT_FALSE(map_with({3, 2}, stated).tilesets[0].tileset->width_change) << stated;
    EXPECT_EQ(place_of(map_with({3, 1}, R"("columns": 2, "tilecount": 2)"), 3), IVec2(2, 0));
}

TEST(WidthChange, ATileOfALostColumnKeepsItsDataAndHasNoPicture) {
    const Map map = map_with({2, 2}, R"("columns": 3, "tiles": [{"id": 2, "type": "wall"}])");
    EXPECT_FALSE(map.tile(3).tile->image);
    EXPECT_EQ(map.tile(3).tile->type, "wall");
    EXPECT_EQ(place_of(map, 5), IVec2(1, 1));
}

TEST(WidthChange, ATileThatOnlyTheNewWidthHasShowsThatTheMapWasPaintedAfter) {
    EXPECT_EQ(place_of(map_with({3, 2}, R"("columns": 2)", 5 | flip_vertical), 3), IVec2(2, 0));
    // Neither a tile that no width has, nor one of a row that was added or has gone, shows anything.
    EXPECT_EQ(place_of(map_with({3, 2}, R"("columns": 2)", 7), 3), IVec2(0, 1));
    EXPECT_EQ(place_of(map_with({3, 3}, R"("columns": 2, "tilecount": 4)", 6), 3), IVec2(0, 1));
    EXPECT_EQ(place_of(map_with({3, 2}, R"("columns": 2, "tilecount": 6)", 6), 3), IVec2(0, 1));
}

} // namespace
} // namespace bramble::test
