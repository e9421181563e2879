#include "tests/counting_new/counting_new.hpp"
#include "tests/gl/drawing.hpp"

namespace bramble::test {
namespace {

using Frames = Drawing;

TEST_F(Frames, AllocateNothingWhileScrollingOverNewGround) {
    Map compiled = maps.compile(R"({"width": 2000, "height": 8, "layers": [
        {"type": "tilelayer", "width": 1, "height": 1, "data": [0]},
        {"type": "tilelayer", "width": 1, "height": 1, "data": [0]},
        {"type": "objectgroup", "objects": [{"gid": 2, "x": 9000, "y": 20}]}]})");
    for_each_cell(compiled.cells, [&](IVec2 cell) {
        compiled.layers[0].cells.set(cell, 1 + cell.x % 4);
        compiled.layers[1].cells.set(cell, cell.x % 5 == 0 ? 4 : 0);
    });
    const std::array roles{LayerRole::Below, LayerRole::Sorted, LayerRole::Sorted};
    const SceneMap map{std::make_shared<const Map>(compiled), {}, roles};
    const FontRef font = default_font(maps.library);
    const RenderTarget target({64, 64});
    const auto frame = [&](int left) {
        const Figure figure{&compiled.tilesets[0].tileset->image, {0, 0, 8, 8}, Rect::at({left + 9, 9}, {8, 8}), 17};
        show(map, {{left, 0}, 2, {0, 0, 64, 64}}, {.figures = {&figure, 1}, .milliseconds = left});
        list.fill({0, 40, 64, 24}, black.faded(0.5F));
        list.text(font, 12, {2, 44}, U"Hello", {});
        renderer.draw(list, target);
    };
    const std::size_t at_start = allocation_count();
    for (int left = 0; left < 600; left += 25)
        frame(left);
    const std::size_t warm = allocation_count();
    ASSERT_GT(warm, at_start);
    for (int left = 600; left < 15000; left += 25)
        frame(left);
    EXPECT_EQ(allocation_count() - warm, 0);
}

} // namespace
} // namespace bramble::test
