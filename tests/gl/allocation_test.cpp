#include "tests/gl/drawing.hpp"

#include <cstdlib>

namespace {

/// The driver's own threads do not count.
thread_local std::size_t allocations = 0;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace bramble::test {
namespace {

using Frames = Drawing;

TEST_F(Frames, AllocateNothingWhileScrollingOverNewGround) {
    Level level = maps.compile(R"({"width": 2000, "height": 8, "layers": [
        {"type": "tilelayer", "width": 1, "height": 1, "data": [0]},
        {"type": "tilelayer", "width": 1, "height": 1, "data": [0]},
        {"type": "objectgroup", "objects": [{"gid": 2, "x": 9000, "y": 20}]}]})");
    for_each_cell(level.cells, [&](IVec2 cell) {
        level.layers[0].cells.set(cell, 1 + cell.x % 4);
        level.layers[1].cells.set(cell, cell.x % 5 == 0 ? 4 : 0);
    });
    const std::array roles{LayerRole::Below, LayerRole::Sorted, LayerRole::Sorted};
    const SceneMap map{std::make_shared<const Level>(level), {}, roles};
    const FontRef font = default_font(maps.library);
    const RenderTarget target({64, 64});
    const auto frame = [&](int left) {
        const Figure figure{&level.tilesets[0].tileset->image, {0, 0, 8, 8}, Rect::at({left + 9, 9}, {8, 8}), 17};
        show(map, {{left, 0}, 2, {0, 0, 64, 64}}, {.figures = {&figure, 1}, .milliseconds = left});
        list.fill({0, 40, 64, 24}, black.faded(0.5F));
        list.text(font, 12, {2, 44}, U"Hello", {});
        renderer.draw(list, target);
    };
    const std::size_t at_start = allocations;
    for (int left = 0; left < 600; left += 25)
        frame(left);
    const std::size_t warm = allocations;
    ASSERT_GT(warm, at_start);
    for (int left = 600; left < 15000; left += 25)
        frame(left);
    EXPECT_EQ(allocations - warm, 0);
}

} // namespace
} // namespace bramble::test
