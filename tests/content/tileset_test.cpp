#include "tests/content/sample_maps.hpp"
#include "tests/support/errors.hpp"

namespace bramble::test {
namespace {

/// The sample tileset with `more` members.
Tileset tileset_with(const std::string& more) {
    SampleMaps maps;
    return Tileset::load(maps.library,
                         maps.folder.write("set.tsj", "{" + std::string(SampleMaps::tileset) + "," + more + "}"));
}

TEST(Tileset, KnowsWhichTilesAreOpaqueAndTheirColours) {
    const Tileset tileset = tileset_with(R"("tilecount": 99)");
    ASSERT_EQ(tileset.tiles.size(), 4);
    EXPECT_TRUE(tileset.tile(1)->opaque);
    EXPECT_EQ(tileset.tile(1)->average, green);
    EXPECT_FALSE(tileset.tile(3)->opaque);
    EXPECT_EQ(tileset.tile(4), nullptr);
    EXPECT_EQ(tileset.tile(-1), nullptr);
}

TEST(Tileset, KeepsItsTilesWhenItsImageIsMissing) {
    SampleMaps maps;
    const Tileset tileset =
        Tileset::load(maps.library, maps.folder.write("set.tsj", R"({"tilewidth": 8, "tileheight": 8,
        "image": "gone.png", "imagewidth": 16, "imageheight": 16, "tiles": [{"id": 3, "type": "rock"}]})"));
    ASSERT_EQ(tileset.tiles.size(), 4);
    EXPECT_EQ(tileset.tile(3)->type, "rock");
    EXPECT_EQ(tileset.tile(3)->image, nullptr);
    EXPECT_EQ(tileset.gaps.at(0).file, maps.folder / "gone.png");
}

TEST(Tileset, RefusesASheetOfTooManyTiles) {
    SampleMaps maps;
    const Path path = maps.folder.write("set.tsj", R"({"name": "dust", "tilewidth": 1, "tileheight": 1,
        "image": "gone.png", "imagewidth": 16384, "imageheight": 16384})");
    EXPECT_TRUE(fails_with([&] { Tileset::load(maps.library, path); }, {"set.tsj", "dust", "1048576"}));
}

TEST(Tileset, ReadsAPictureHeldInTheFile) {
    SampleMaps maps;
    // A TGA of one red pixel.
    const Tileset tileset =
        Tileset::load(maps.library, maps.folder.write("set.tsj", R"({"tilewidth": 1, "tileheight": 1,
        "image": "data:image/tga;base64,AAACAAAAAAAAAAAAAQABABgAAAD/"})"));
    ASSERT_EQ(tileset.tiles.size(), 1);
    EXPECT_EQ(tileset.tiles[0].average, red);
}

TEST(Tileset, ReadsCollisionShapes) {
    const Tileset tileset = tileset_with(R"("tiles": [{"id": 1, "objectgroup": {"objects": [
        {"x": 1, "y": 4, "width": 2, "height": 3}, {"x": 6, "y": 2, "polygon": [{"x": 0, "y": 0}, {"x": 2, "y": 1}]}]}}])");
    EXPECT_EQ(tileset.tile(1)->collision.at(1).kind, ShapeKind::Polygon);
    EXPECT_TRUE(tileset.tile(1)->collision_bounds == Rect::from_edges(1, 2, 8, 7));
}

TEST(Tileset, ReadsWangSetsAndOldTerrains) {
    const Tileset tileset = tileset_with(R"("terrains": [{"name": "grass", "tile": 0}, {"name": "sand", "tile": 1}],
        "tiles": [{"id": 2, "terrain": [0, 1, -1, 1]}],
        "wangsets": [{"name": "roads", "type": "edge", "colors": [{"name": "road", "color": "#ff0000"}],
                      "wangtiles": [{"tileid": 3, "wangid": [1, 0, 0, 0, 1, 0, 9, 0]}]},
                     {"name": "old", "edgecolors": [{}], "cornercolors": [{}],
                      "wangtiles": [{"tileid": 0, "wangid": [1, 1, 0, 0, 0, 0, 0, 0]}]}])");
    ASSERT_EQ(tileset.wang_sets.size(), 3);
    EXPECT_EQ(tileset.wang_sets[0].kind, WangKind::Corner);
    EXPECT_EQ(tileset.wang_sets[0].tiles.at(0).colors, (WangId{0, 2, 0, 2, 0, 0, 0, 1}));
    EXPECT_EQ(tileset.wang_sets[1].kind, WangKind::Edge);
    EXPECT_EQ(tileset.wang_sets[1].colors.at(0).color, red);
    EXPECT_EQ(tileset.wang_sets[1].tiles.at(0).colors, (WangId{1, 0, 0, 0, 1, 0, 0, 0}));
    EXPECT_EQ(tileset.wang_sets[2].kind, WangKind::Mixed);
    EXPECT_EQ(tileset.wang_sets[2].tiles.at(0).colors, (WangId{1, 2, 0, 0, 0, 0, 0, 0}));
}

TEST(Tileset, AnimationsLoopUnlessAFrameTakesNoTime) {
    const Tileset tileset = tileset_with(R"("tiles": [
        {"id": 0, "animation": [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 50}]},
        {"id": 1, "animation": [{"tileid": 0, "duration": 10}, {"tileid": 3, "duration": 0}]}])");
    const auto shown = [&](int id, std::int64_t time) {
        const ShownFrame frame = frame_at(tileset, *tileset.tile(id), time);
        return std::array<std::int64_t, 3>{frame.tile->id, frame.from, frame.until};
    };
    using Frame = std::array<std::int64_t, 3>;
    EXPECT_EQ(shown(0, 99), (Frame{1, 0, 100}));
    EXPECT_EQ(shown(0, 100), (Frame{2, 100, 150}));
    EXPECT_EQ(shown(0, 1510), (Frame{1, 1500, 1600}));
    EXPECT_EQ(shown(1, 5000), (Frame{3, 10, INT64_MAX}));
}

} // namespace
} // namespace bramble::test
