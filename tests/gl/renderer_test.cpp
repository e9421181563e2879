#include "engine/draw/text_layout.hpp"
#include "tests/gl/drawing.hpp"
#include "tests/support/errors.hpp"

#include <algorithm>

namespace bramble::test {
namespace {

using Quads = Drawing;

IRect ink_of(const Image& image) {
    IRect ink;
    for_each_cell(IRect::at({}, image.size), [&](IVec2 at) {
        if (image.at(at).a > 0)
            ink = ink.united({at.x, at.y, 1, 1});
    });
    return ink;
}

TEST_F(Quads, FillsOutlinesAndImagesKeepToTheClip) {
    const ImageRef sheet = load_image(maps.library, maps.folder / "tiles.png");
    list.reset({200, 100}, blue);
    list.outline({0, 0, 200, 100}, 2, Color{255, 0, 0, 128});
    list.set_clip({10, 10, 150, 80});
    list.image(sheet, {24, 0, 8, 8}, {0, 0, 300, 50}, green);
    list.fill({0, 50, 300, 50}, black.faded(0.5F));
    const Image wanted = picture({200, 100}, [](IVec2 at) {
        if (IRect{10, 10, 150, 80}.contains(at))
            return Color(0, at.y < 50 ? 128 : 0, 127);
        return IRect{2, 2, 196, 96}.contains(at) ? blue : Color{128, 0, 127};
    });
    const RenderTarget target({200, 100});
    renderer.draw(list, target);
    EXPECT_TRUE(alike(target.read(), wanted, 1));
    EXPECT_TRUE(alike(renderer.capture(list), wanted, 1));
}

TEST_F(Quads, ATurnedQuadKeepsToTheClipToo) {
    list.reset({40, 40}, clear);
    list.set_clip({0, 5, 40, 10});
    list.quad(nullptr, {{0, 0, 1, 1}, {20, 0}, {40, 20}, {0, 20}, red});
    const RenderTarget target({40, 40});
    renderer.draw(list, target);
    for (const Image& got : {target.read(), renderer.capture(list)}) {
        EXPECT_EQ(ink_of(got).y, 5);
        EXPECT_EQ(ink_of(got).height, 10);
    }
}

TEST_F(Quads, ACaptureMayBeLargerThanAnyTexture) {
    list.reset({40000, 2}, green);
    list.fill({1000, 1, 38000, 1}, red);
    EXPECT_TRUE(alike(renderer.capture(list), picture({40000, 2}, [](IVec2 at) {
                          return IRect{1000, 1, 38000, 1}.contains(at) ? red : green;
                      })));
    const auto too_wide = std::make_shared<const Image>(picture({1 << 17, 1}, [](IVec2) { return red; }));
    EXPECT_TRUE(fails_with([&] { renderer.texture(too_wide); }, {"131072x1", "too large for this graphics card"}));
}

TEST_F(Quads, ANewImageAtAnOldAddressGetsANewTexture) {
    Image storage;
    for (const Color color : {red, green}) {
        storage = picture({1, 1}, [&](IVec2) { return color; });
        list.reset({1, 1}, black);
        list.image(ImageRef(&storage, [](const Image*) {}), {0, 0, 1, 1}, {0, 0, 1, 1});
        EXPECT_EQ(renderer.capture(list).at({0, 0}), color);
    }
}

TEST_F(Quads, TextFillsTheRoomThatTheLayoutGivesIt) {
    const FontRef font = default_font(maps.library);
    for (const float em : {11.F, 40.F}) {
        list.reset({300, 100}, clear);
        list.text(font, em, {10, 20}, U"Hgy猫H", red);
        const Image got = renderer.capture(list);
        const Rect box{10, 20, text_width(*font, U"Hgy猫H") * em, line_spacing * em};
        EXPECT_TRUE(box.grown(1).contains(to_rect(ink_of(got))));
        EXPECT_GT(ink_of(got).width, box.width - em / 4);
        EXPECT_TRUE(std::ranges::all_of(got.pixels, [](Color color) { return color.g == 0 && color.b == 0; }));
    }
}

TEST_F(Quads, TextSurvivesTheGlyphCacheFillingUp) {
    const FontRef font = default_font(maps.library);
    const auto drawn = [&](int large_glyphs) {
        list.reset({100, 40}, clear);
        list.text(font, 20, {0, 0}, U"ab", red);
        for (int count = 0; count < large_glyphs; ++count)
            list.text(font, 700.F + count, {0, 100}, U"W", red);
        list.text(font, 20, {40, 0}, U"bc", red);
        return renderer.capture(list);
    };
    const Image alone = drawn(0);
    EXPECT_TRUE(alike(drawn(20), alone));
}

} // namespace
} // namespace bramble::test
