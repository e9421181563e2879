#include "tests/gl/drawing.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

using Scenes = Drawing;

std::string cells(std::string_view data, std::string_view more = "") {
    return fmt::format(R"({{"type": "tilelayer", "width": 4, "height": 2, "data": [{}]{}}})", data, more);
}

Image enlarged(const Image& image, int factor) {
    return picture(image.size * factor, [&](IVec2 at) { return image.at(at / factor); });
}

TEST_F(Scenes, EveryCaseLooksAsInTiled) {
    const std::vector<PictureCase> cases = picture_cases();
    ASSERT_EQ(cases.size(), 53);
    for (const PictureCase& sample : cases) {
        const SceneMap map{maps.library.get<Map>(sample.map)};
        const ImageRef expected = load_image(maps.library, resolve_reference(sample.map, "expected.png"));
        // Zoomed in, objects are quads of their own and chunks repeat their texels.
        for (const int zoom : {1, 3}) {
            const Camera camera{sample.area.position(), static_cast<float>(zoom),
                                IRect::at({}, sample.area.size() * zoom)};
            EXPECT_TRUE(alike(shot(map, camera, {.parallax = false}), enlarged(*expected, zoom), sample.tolerance))
                << sample.name << " at zoom " << zoom;
        }
    }
}

TEST_F(Scenes, SortedTilesAreFlippedAsBakedOnesAre) {
    for (const std::string name : {"flips-all-eight/map.tmj", "flips-non-square-tiles/map.tmx", "hexagonal/map.tmj"}) {
        const MapRef map = maps.library.get<Map>(source_path("tests/cases/good/" + name));
        const std::vector roles(map->layers.size(), LayerRole::Sorted);
        const Camera camera{{-3, -2}, 2, {0, 0, 200, 100}};
        EXPECT_TRUE(alike(shot({map, {}, roles}, camera), shot({map}, camera))) << name;
    }
}

TEST_F(Scenes, FiguresTakeTurnsWithSortedTilesByTheirFeet) {
    const MapRef map =
        maps.compiled_map(fmt::format(R"({{"layers": [{}, {}, {}, {}]}})", cells("0,0,2,0, 0,0,0,0"),
                                      cells("1,0,0,0, 0,1,0,0"), cells("0,0,0,2, 0,0,0,0"), cells("2,2,2,2, 2,2,2,2")));
    const std::array roles{LayerRole::Above, LayerRole::Sorted, LayerRole::Below, LayerRole::Unseen};
    const ImageRef sheet = map->tilesets[0].tileset->image;
    const Figure figure{&sheet, {16, 0, 8, 8}, {0, 0, 32, 12}, 8};
    const Image got = shot({map, {}, roles}, whole, {.figures = {&figure, 1}});
    EXPECT_EQ(got.at({4, 4}), blue) << "level with a tile's foot is in front of it";
    EXPECT_EQ(got.at({12, 10}), red);
    EXPECT_EQ(got.at({20, 4}), green);
    EXPECT_EQ(got.at({28, 4}), blue);
    EXPECT_EQ(got.at({28, 14}), clear);
}

TEST_F(Scenes, ATileObjectStandsOnItsCollisionShapesAndMayBeSwappedOrHidden) {
    const MapRef map = maps.compiled_map(fmt::format(
        R"({{"tilesets": [{{{}, "tiles": [{{"id": 0, "objectgroup": {{"objects": [{{"width": 8, "height": 3}}]}}}}]}}],
        "layers": [{{"type": "objectgroup", "objects": [{{"gid": 1, "y": 8}}, {{"gid": 1, "x": 8, "y": 8}},
                                                       {{"gid": 2, "x": 16, "y": 8}}]}}]}})",
        SampleMaps::tileset));
    const std::array roles{LayerRole::Sorted};
    const auto swapped = [&](int, int object) { return map->tile(std::array{1, 2, 0}[object]); };
    const ImageRef sheet = map->tilesets[0].tileset->image;
    const Figure figure{&sheet, {16, 0, 8, 8}, {0, 0, 32, 4}, 5};
    const Image got = shot({map, {}, roles, {}, swapped}, whole, {.figures = {&figure, 1}});
    EXPECT_EQ(got.at({4, 2}), blue);
    EXPECT_EQ(got.at({4, 6}), red);
    EXPECT_EQ(got.at({12, 2}), green);
    EXPECT_EQ(got.at({20, 6}), clear);
}

TEST_F(Scenes, ParallaxMovesALayerByTheViewsDistanceFromTheOrigin) {
    const MapRef map = maps.compiled_map(
        fmt::format(R"({{"parallaxoriginx": 4, "layers": [{}]}})", cells("1,0,0,0, 0,0,0,0", R"(, "parallaxx": 0.5)")));
    const auto tile_at = [](int left) {
        return picture({32, 16}, [=](IVec2 at) { return IRect{left, 0, 8, 8}.contains(at) ? red : clear; });
    };
    EXPECT_TRUE(alike(shot({map}, whole), tile_at(6)));
    EXPECT_TRUE(alike(shot({map}, whole, {.parallax = false}), tile_at(0)));
    EXPECT_TRUE(alike(shot({map, {8, 0}}, whole), tile_at(10)));
}

TEST_F(Scenes, EachBlendModeFollowsItsFormula) {
    // Grey 64 and 192 beneath, under tiles of 191 and 51.
    const std::vector<std::pair<std::string, std::array<int, 2>>> modes{
        {"normal", {191, 51}},    {"add", {255, 243}},       {"multiply", {48, 38}},    {"screen", {207, 205}},
        {"overlay", {96, 154}},   {"darken", {64, 51}},      {"lighten", {191, 192}},   {"color-dodge", {255, 240}},
        {"color-burn", {0, 0}},   {"hard-light", {159, 77}}, {"soft-light", {96, 164}}, {"difference", {127, 141}},
        {"exclusion", {159, 166}}};
    const auto grey = [](int map) { return Color(map, map, map); };
    maps.folder.write("tiles.png", encode_png(picture({32, 8}, [&](IVec2 at) {
                          return grey(std::array{64, 192, 191, 51}[at.x / 8]);
                      })));
    for (const auto& [mode, wanted] : modes) {
        const std::string stated = fmt::format(R"(, "mode": "{}")", mode);
        const MapRef map = maps.compiled_map(
            fmt::format(R"({{"layers": [{}, {}, {{"type": "objectgroup", "objects": [{{"gid": 3, "y": 16}}]{}}}]}})",
                        cells("1,2,0,0, 1,0,0,0"), cells("3,4,3,0, 0,0,0,0", stated), stated));
        const RenderTarget target({32, 16});
        renderer.draw(show({map}, whole), target);
        const Image got = target.read();
        EXPECT_TRUE(alike(got, renderer.capture(list))) << mode;
        EXPECT_TRUE(alike(got.at({4, 4}), grey(wanted[0]), 1)) << mode << " " << format_color(got.at({4, 4}));
        EXPECT_TRUE(alike(got.at({12, 4}), grey(wanted[1]), 1)) << mode << " " << format_color(got.at({12, 4}));
        EXPECT_EQ(got.at({20, 4}), grey(191)) << mode << " over nothing";
        EXPECT_EQ(got.at({4, 12}), got.at({4, 4})) << mode << " of an object";
    }
}

TEST_F(Scenes, MissingTilesAreMarkedOnlyWhenAsked) {
    const MapRef map = maps.compiled_map(fmt::format(R"({{"layers": [{}]}})", cells("99,0,0,0, 0,0,0,0")));
    EXPECT_EQ(shot({map}, whole).at({4, 4}), clear);
    const Image marked = shot({map}, whole, {.mark_gaps = true});
    EXPECT_NE(marked.at({4, 4}), clear);
    EXPECT_EQ(marked.at({12, 4}), clear);
}

TEST_F(Scenes, EachViewKeepsToItsViewportAndItsOwnTime) {
    const SceneMap map{maps.compiled_map(fmt::format(
        R"({{"tilesets": [{{{}, "tiles": [{{"id": 0, "animation": [{{"tileid": 1, "duration": 10}},
        {{"tileid": 2, "duration": 10}}]}}]}}], "layers": [{}]}})",
        SampleMaps::tileset, cells("1,1,1,1, 1,1,1,1")))};
    list.reset({32, 16}, black);
    draw_scene(list, {.maps = {&map, 1}}, {{}, 1, {2, 2, 5, 5}});
    draw_scene(list, {.maps = {&map, 1}, .milliseconds = 15}, {{}, 1, {10, 2, 5, 5}});
    list.fill({20, 0, 1, 16}, red);
    EXPECT_TRUE(alike(renderer.capture(list), picture({32, 16}, [](IVec2 at) {
                          if (IRect{2, 2, 5, 5}.contains(at) || IRect{10, 2, 5, 5}.contains(at))
                              return at.x < 10 ? green : blue;
                          return at.x == 20 ? red : black;
                      })));
}

TEST_F(Scenes, TilesSqueezedIntoTheGridKeepTheirDetailWhenZoomedIn) {
    const MapRef map =
        maps.compiled_map(fmt::format(R"({{"tilesets": [{{"firstgid": 1, "image": "tiles.png", "tilewidth": 32,
        "tileheight": 8, "tilerendersize": "grid"}}], "tilewidth": 2, "tileheight": 2, "layers": [{}]}})",
                                      cells("1,0,0,0, 0,0,0,0")));
    const Image got = shot({map}, {{}, 2, {0, 0, 4, 4}});
    EXPECT_EQ(got.at({0, 0}), red);
    EXPECT_EQ(got.at({1, 0}), green);
    EXPECT_EQ(got.at({2, 0}), blue);
}

} // namespace
} // namespace bramble::test
