// Details in which the values are those of Tiled 1.12's source.

#include "engine/content/maps/map_world.hpp"
#include "tests/content/sample_maps.hpp"
#include "tests/support/errors.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

TEST(CollisionShapes, ComeFromTemplatesBesideTheTileset) {
    SampleMaps maps;
    maps.folder.write("sets/round.tx",
                      R"(<template><object width="6" height="4" rotation="90"><ellipse/></object></template>)");
    maps.folder.write("sets/self.tj", R"({"tileset": {"firstgid": 1, "source": "set.tsx"},
        "object": {"gid": 1, "width": 3, "height": 3}})");
    maps.folder.write("sets/set.tsx", R"(<tileset name="set" tilewidth="8" tileheight="8"><image source="../tiles.png"/>
        <tile id="0"><objectgroup><object template="round.tx" x="1" y="2"/>
        <object template="round.tx" width="2" height="2" rotation="0"/><object template="self.tj"/>
        <object template="gone.tx"/></objectgroup></tile></tileset>)");
    const Map map = maps.compile(R"({"tilesets": [{"firstgid": 1, "source": "sets/set.tsx"}]})");
    const std::vector<Shape>& shapes = map.tile(1).tile->collision;
    EXPECT_TRUE(shapes.at(0) == (Shape{ShapeKind::Ellipse, {1, 2}, {6, 4}, 90}));
    EXPECT_TRUE(shapes.at(1) == (Shape{ShapeKind::Ellipse, {0, 0}, {2, 2}, 0}));
    EXPECT_EQ(shapes.at(2).size, Vec2(3, 3));
    EXPECT_TRUE(fails_with([&] { require_files(map); }, {"set.tsx", "tile 0", "gone.tx"}));
    EXPECT_TRUE(maps.library.sources_of(maps.folder / "sets/set.tsx").contains(maps.folder / "sets/round.tx"));
}

TEST(HexagonalMaps, KeepOddSizesWhereTheSlantsAreWhole) {
    const auto size_of = [](std::string_view axis, IVec2 tile, int side) {
        return pixel_bounds(SampleMaps().compile(fmt::format(
                                R"({{"orientation": "hexagonal", "staggeraxis": "{}", "tilewidth": {}, "tileheight": {},
                                     "hexsidelength": {}, "width": 4, "height": 12}})",
                                axis, tile.x, tile.y, side)))
            .size();
    };
    EXPECT_EQ(size_of("y", {28, 33}, 17), IVec2(126, 308));
    EXPECT_EQ(size_of("x", {33, 28}, 17), IVec2(108, 350));
    EXPECT_EQ(size_of("y", {29, 33}, 16), IVec2(126, 296));
    EXPECT_EQ(size_of("y", {28, 32}, 17), IVec2(126, 295));
}

TEST(PictureFrame, HasRoomForTheOffsetOfAnObjectLayer) {
    const Map map = SampleMaps().compile(R"({"layers": [{"type": "objectgroup", "offsetx": 5.5},
        {"type": "group", "offsety": -2, "layers": [{"type": "objectgroup", "offsety": -1}]}]})");
    EXPECT_TRUE(picture_bounds(map) == (IRect{0, -3, 38, 19}));
}

class WorldPatterns : public testing::Test {
protected:
    MapWorld world(std::string_view regexp, std::string_view name) const {
        folder.write(name, "");
        const Path path = folder / "all.world";
        save_file({path, FileKind::Data, {{"patterns", List{Node{{"regexp", regexp}, {"multiplierX", 10}}}}}});
        Library library;
        return MapWorld::load(library, path);
    }

    ScratchFolder folder;
};

TEST_F(WorldPatterns, AreThoseOfPcre) {
    for (const std::string_view regexp :
         {R"((?<x>-?\d+)_(?<y>-?\d+)\.tmj)", R"((?P<x>-\d++)_(?'y'\d+))", R"((?i)\A\p{Lu}T.\Q_\E(-\d+)_(\d+)\.TMJ\z)",
          R"((?x) (?<=_) (-\d+) _ (?>(\d+))  # a comment)", R"(^.{3}_(?|(x)|(-\d))_([[:digit:]]+))"}) {
        const MapWorld found = world(regexp, "Été_-3_12.tmj");
        ASSERT_EQ(found.maps.size(), 1) << regexp;
        EXPECT_EQ(found.maps[0].position, IVec2(-30, 12)) << regexp;
    }
    EXPECT_EQ(world(R"(=(\+\d)(y)?)", "\xff=+4.tmj").maps.at(0).position, IVec2(40, 0));
}

TEST_F(WorldPatterns, ThatAreBadOrEndlessAreRefused) {
    EXPECT_TRUE(fails_with([&] { world("(a", "a.tmj"); }, {"all.world", "pattern 1", "not valid", "parenthesis"}));
    EXPECT_TRUE(fails_with([&] { world("(a)", "a.tmj"); }, {"two numbers"}));
    EXPECT_TRUE(fails_with([&] { world(std::string(100000, '('), "a.tmj"); }, {"not valid"}));
    EXPECT_TRUE(fails_with([&] { world(R"(^(a+)+(\d))", std::string(200, 'a')); }, {"pattern 1", "too much work"}));
}

} // namespace
} // namespace bramble::test
