#include "engine/content/maps/map_edit.hpp"
#include "tests/gl/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace bramble::test {
namespace {

class Chunks : public Drawing {
protected:
    int below(int limit) { return static_cast<int>(random() % limit); }

    /// Gid 1 is animated between green and blue, and 5 and 6 are large and offset. An empty object layer is on top.
    Map filled_map(int side, FunctionRef<Gid(IVec2)> gid_at, std::string_view orientation = "orthogonal") {
        maps.folder.write("large.png", encode_png(picture({40, 28}, [](IVec2 at) {
                              return Color(at.x * 6, at.y * 9, 90, at.x % 3 ? 255 : 100);
                          })));
        Map map = maps.compile(fmt::format(
            R"({{"orientation": "{}", "hexsidelength": 4, "skewx": 3, "width": {}, "height": {}, "tilesets": [
            {{{}, "tiles": [{{"id": 0, "animation": [{{"tileid": 1, "duration": 100}}, {{"tileid": 2, "duration": 100}}]}}]}},
            {{"firstgid": 5, "image": "large.png", "tilewidth": 20, "tileheight": 28, "tileoffset": {{"x": -5, "y": 3}}}}],
            "layers": [{{"type": "tilelayer", "width": 1, "height": 1, "data": [0]}}, {{"type": "objectgroup"}}]}})",
            orientation, side, side, SampleMaps::tileset));
        TileGrid cells;
        cells.set_bounds(map.cells);
        for_each_cell(map.cells, [&](IVec2 cell) { cells.set(cell, gid_at(cell)); });
        set_cells(map, 0, cells);
        return map;
    }

    static MapRef shared(const Map& map) { return std::make_shared<const Map>(map); }

    /// The same map under a name that the renderer has no chunks for.
    MapRef unseen(Map map) {
        map.file += std::to_string(random());
        return shared(map);
    }

    std::uint64_t baked_by(const SceneMap& map, const Camera& camera, const Scene& scene = {}) {
        const std::uint64_t before = renderer.statistics().baked_texels;
        shot(map, camera, scene);
        return renderer.statistics().baked_texels - before;
    }

    std::mt19937 random{5};
};

TEST_F(Chunks, NoZoomOrCameraPositionShowsASeamOrANeighbouringTile) {
    const MapRef map = shared(filled_map(700, [](IVec2) { return 2; }));
    const std::array sorted{LayerRole::Sorted, LayerRole::Sorted};
    const Image all_green = picture({97, 61}, [](IVec2) { return green; });
    for (int round = 0; round < 160; ++round) {
        const float zoom = round % 4 == 0 ? 1 + below(12) / 2.F : std::exp2(below(1000) / 100.F - 5);
        // The corner where four chunks meet is in view at every zoom.
        const Vec2 origin = Vec2(2048) - Vec2(below(80) + 0.5F, below(500) / 10.F) / zoom * 0.5F;
        const Camera camera{origin, zoom, {0, 0, 97, 61}};
        ASSERT_TRUE(alike(shot({map}, camera), all_green)) << "zoom " << zoom;
        if (zoom > 0.3F) {
            ASSERT_TRUE(alike(shot({map, {}, sorted}, camera), all_green)) << "sorted, zoom " << zoom;
        }
    }
}

TEST_F(Chunks, LargeTilesStackAcrossChunksAsWhenDrawnOneByOne) {
    const MapRef map = shared(filled_map(50, [&](IVec2) { return below(3) ? 0 : (2 + below(5)) | below(8) << 29; }));
    const std::array sorted{LayerRole::Sorted, LayerRole::Sorted};
    const Camera camera{{150, 170}, 1, {0, 0, 200, 200}};
    EXPECT_TRUE(alike(shot({map}, camera), shot({map, {}, sorted}, camera), 3));
}

TEST_F(Chunks, AfterEditsAndAnimationThePictureIsThatOfAFreshBake) {
    for (const char* orientation : {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"})
        for (const float zoom : {2.F, 1.F, 0.5F, 0.125F}) {
            // The larger map is drawn from afar as plain colours.
            Map map =
                filled_map(zoom < 0.2F ? 257 : 64, [&](IVec2) { return below(4) ? 0 : 1 + below(6); }, orientation);
            const Vec2 middle = zoom < 0.2F ? Vec2(1024, 768) : Vec2(256);
            const Camera camera{middle - 60 / zoom, zoom, {0, 0, 120, 120}};
            for (int round = 0; round < 6; ++round) {
                const Vec2 spot = middle + Vec2(below(60) - 30, below(60) - 30);
                TileGrid cells = map.layers[0].cells;
                if (const IVec2 cell = cell_at(map, spot); map.cells.contains(cell))
                    cells.set(cell, below(7) | below(8) << 29);
                set_cells(map, 0, cells);
                const Vec2 stored = map_to_stored(map, spot);
                const Node object{
                    {"gid", 1 + below(6)}, {"x", std::round(double{stored.x})}, {"y", std::round(double{stored.y})}};
                edit_objects(maps.library, map, 1, std::array{ObjectEdit{0, round > 1 ? 1U : 0U, {&object}}});
                const Scene scene{.milliseconds = round * 70};
                ASSERT_TRUE(alike(shot({shared(map)}, camera, scene), shot({unseen(map)}, camera, scene)))
                    << orientation << ", zoom " << zoom << ", round " << round;
            }
        }
}

TEST_F(Chunks, OnlyWhatChangedIsBakedAgain) {
    Map map = filled_map(64, [](IVec2 cell) { return cell == IVec2(9, 9) ? 1 : 2; });
    const Camera camera{{}, 1, {0, 0, 512, 512}};
    EXPECT_EQ(baked_by({shared(map)}, camera), 512 * 512);
    EXPECT_EQ(baked_by({shared(map)}, camera, {.milliseconds = 99}), 0);
    EXPECT_EQ(baked_by({shared(map)}, camera, {.milliseconds = 100}), 16 * 16);

    TileGrid cells = map.layers[0].cells;
    cells.set({40, 40}, 3);
    set_cells(map, 0, cells);
    EXPECT_LE(baked_by({shared(map)}, camera, {.milliseconds = 100}), 64 * 64);

    const Map compiled_again = filled_map(64, [&](IVec2 cell) { return cells.at(cell); });
    EXPECT_EQ(baked_by({shared(compiled_again)}, camera, {.milliseconds = 100}), 0);
}

TEST_F(Chunks, AChangedImageOffsetOrOpacityShows) {
    const auto all_green = [](IVec2) { return 2; };
    Map map = filled_map(4, all_green);
    EXPECT_EQ(shot({shared(map)}, whole).at({0, 0}), green);
    EXPECT_EQ(shot({shared(map), {}, {}, std::array{0.5F, 1.F}}, whole).at({0, 0}), green.faded(0.5F));
    maps.library.forget(maps.folder.write("tiles.png", encode_png(picture({32, 8}, [](IVec2) { return red; }))));
    map = filled_map(4, all_green);
    EXPECT_EQ(shot({shared(map)}, whole).at({0, 0}), red);
    map.layers[0].offset.x = 1;
    EXPECT_EQ(shot({shared(map)}, whole).at({0, 0}), clear);
}

TEST_F(Chunks, FarZoomsShowAverageColoursAndFinishOverFrames) {
    const MapRef map = shared(filled_map(1024, [](IVec2 cell) { return cell.x < 512 ? 2 : 3; }));
    const RenderTarget target({1024, 512});
    for (const float zoom : {1.F / 4, 1.F / 8, 1.F / 100}) {
        show({map}, {{4096 - 512 / zoom, 0}, zoom, {0, 0, 1024, 512}});
        int frames = 0;
        do
            renderer.draw(list, target);
        while (renderer.unfinished() && ++frames < 100);
        const Image got = target.read();
        EXPECT_EQ(got.at({508, 50}), green);
        EXPECT_EQ(got.at({516, 50}), blue);
        EXPECT_TRUE(got.pixels == renderer.capture(list).pixels || zoom < 0.1F);
    }
}

TEST_F(Chunks, ASmallMapKeepsItsLargeTilesFromAfar) {
    const MapRef map = shared(filled_map(64, [](IVec2 cell) { return cell == IVec2(9, 9) ? 5 : 0; }));
    EXPECT_NE(shot({map}, {{}, 1.F / 8, {0, 0, 64, 64}}).at({9, 7}), clear);
}

TEST_F(Chunks, ACrowdOfObjectsIsBakedOnlyIfThatLosesNothing) {
    Map map = filled_map(8, [](IVec2) { return 0; });
    const Node whole_pixels{{"gid", 2}, {"x", 4}, {"y", 12}};
    edit_objects(maps.library, map, 1, std::array{ObjectEdit{0, 0, std::vector(300, &whole_pixels)}});
    const Camera camera{{}, 2, {0, 0, 64, 32}};
    EXPECT_EQ(show({shared(map)}, camera).commands().size(), 1);
    EXPECT_EQ(renderer.capture(list).at({8, 8}), green);

    const Node between_pixels{{"gid", 3}, {"x", 20.5}, {"y", 12}};
    edit_objects(maps.library, map, 1, std::array{ObjectEdit{0, 0, {&between_pixels}}});
    const Image got = shot({shared(map)}, camera);
    EXPECT_EQ(got.at({40, 8}), clear);
    EXPECT_EQ(got.at({41, 8}), blue);
}

TEST_F(Chunks, TheCacheStaysBoundedAndLetsGoOfClosedMaps) {
    MapRef map = shared(filled_map(64, [](IVec2) { return 2; }));
    const RenderTarget target({32, 16});
    for (int step = 0; step < 600; ++step)
        renderer.draw(show({map}, {{step * 256, 0}, 1, whole.viewport}), target);
    EXPECT_LE(renderer.statistics().chunks, 256);
    EXPECT_EQ(shot({map}, whole).at({0, 0}), green);

    const std::weak_ptr<const Map> watched = std::exchange(map, nullptr);
    list.reset({32, 16}, black);
    for (int frame = 0; frame < 200; ++frame)
        renderer.draw(list, target);
    EXPECT_TRUE(watched.expired());
    EXPECT_EQ(renderer.statistics().chunks, 0);
}

TEST_F(Chunks, BakedAheadShowWhatAFreshBakeWould) {
    Map compiled = maps.compile(
        R"({"width": 200, "height": 32, "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [0]}]})");
    for_each_cell({0, 10, 200, 22}, [&](IVec2 cell) { compiled.layers[0].cells.set(cell, (cell.x + cell.y) % 5); });
    const SceneMap map{std::make_shared<const Map>(compiled)};
    const RenderTarget target({64, 1024});
    // The longer strides come to a chunk before it has been baked ahead.
    for (int left = 0, stride = 6; left < 1400; left += stride++) {
        const Camera camera{{left, 0}, 4, {0, 0, 64, 1024}};
        renderer.draw(show(map, camera), target);
        if (stride % 5 == 0) {
            const Image scrolled = target.read();
            ASSERT_TRUE(alike(scrolled, Renderer(OffscreenContext::gl_loader()).capture(show(map, camera)))) << left;
        }
    }
}

TEST_F(Chunks, ScrollingBakesAtMostOneChunkAFrameInAnyDirection) {
    Map compiled = filled_map(256, [](IVec2) { return 2; });
    compiled.layers[1] = compiled.layers[0];
    const std::array roles{LayerRole::Below, LayerRole::Above};
    const ImageRef sheet = compiled.tilesets[0].tileset->image;
    const RenderTarget target({320, 200});
    for (const Vec2 step : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(-1, -1)}) {
        const SceneMap map{unseen(compiled), {}, roles};
        const Vec2 start(930, 940);
        // It is soon left behind, and the layers under and over it must stay apart all the same.
        const Figure figure{&sheet, {16, 0, 8, 8}, Rect::at(start + 20.F, {8, 8})};
        for (int frame = 0; frame < 300; ++frame) {
            const std::uint64_t before = renderer.statistics().baked_texels;
            const Camera camera{start + step * static_cast<float>(frame), 4, {0, 0, 320, 200}};
            renderer.draw(show(map, camera, {.figures = {&figure, 1}}), target);
            ASSERT_LE(renderer.statistics().baked_texels - before, frame == 0 ? 1U << 20 : 128U * 128) << frame;
        }
    }
}

TEST_F(Chunks, TheLastPictureNeverShowsThrough) {
    const MapRef full = unseen(filled_map(64, [](IVec2) { return 2; }));
    const MapRef holed = unseen(filled_map(64, [](IVec2 cell) { return cell == IVec2(1, 0) ? 0 : 3; }));
    const RenderTarget target({32, 16});
    for (const float zoom : {1.F, 2.F}) {
        renderer.draw(show({full}, {{}, zoom, whole.viewport}), target);
        renderer.draw(show({holed}, {{}, zoom, whole.viewport}), target);
        EXPECT_EQ(target.read().at(IVec2(12, 4) * static_cast<int>(zoom)), clear);
        renderer.draw(show({full}, {{}, zoom, whole.viewport}), target);
        list.reset({32, 16}, clear);
        list.set_clip({0, 0, 16, 16});
        const SceneMap map{full};
        draw_scene(list, {.maps = {&map, 1}}, {{}, zoom, whole.viewport});
        renderer.draw(list, target);
        EXPECT_EQ(target.read().at({24, 4}), clear);
    }
}

} // namespace
} // namespace bramble::test
