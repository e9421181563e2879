#include "engine/content/font.hpp"
#include "tests/content/sample_maps.hpp"
#include "tests/support/errors.hpp"

#include <algorithm>
#include <random>

namespace bramble::test {
namespace {

TEST(Image, ComesBackFromPngWhereverItsFirstClearPixelIs) {
    for (const int first_clear : {0, 1, 7, 20, 34, 35}) {
        const Image image = picture({7, 5}, [&](IVec2 at) {
            const int index = at.y * 7 + at.x;
            return Color(index * 7, at.y, 255 - index, index == first_clear ? 9 : 255);
        });
        const Image back = decode_image(encode_png(image), "a.png");
        EXPECT_EQ(back.size, image.size);
        EXPECT_TRUE(back.pixels == image.pixels) << first_clear;
    }
}

TEST(Image, BadFilesAreRefusedByName) {
    const std::string good = encode_png(picture({9, 9}, [](IVec2 at) { return Color(at.x * 20, at.y * 9, 0); }));
    EXPECT_TRUE(fails_with([] { decode_image("", "a.png"); }, {"a.png", "empty"}));
    EXPECT_TRUE(fails_with([] { decode_image("<html>", "a.png"); }, {"a.png", "not an image"}));
    EXPECT_TRUE(fails_with([&] { decode_image(good.substr(0, good.size() / 2), "a.png"); }, {"a.png", "damaged"}));
    const std::string wide = encode_png(picture({max_image_side + 1, 1}, [](IVec2) { return red; }));
    EXPECT_TRUE(fails_with([&] { decode_image(wide, "a.png"); }, {"16385x1", "16384"}));
}

TEST(Image, FormatsWithoutChecksumsAreRefusedWhenCutShort) {
    int tried = 0;
    for (const std::string name : {"bmp-sheets", "tga-sheets"})
        for (const Path& path : files_in(source_path("tests/cases/good/" + name))) {
            if (!name.starts_with(extension_of(path).substr(1)))
                continue;
            ++tried;
            const std::string bytes = read_file(path);
            EXPECT_TRUE(fails_with([&] { decode_image(bytes.substr(0, bytes.size() * 3 / 4), path); }, {"cut short"}))
                << path;
        }
    EXPECT_EQ(tried, 6);
    const std::string header_alone("\0\0\2\0\0\0\0\0\0\0\0\0\0\x40\0\x40\x18\0", 18);
    EXPECT_TRUE(fails_with([&] { decode_image(header_alone, "a.tga"); }, {"cut short"}));
}

TEST(Image, IsSharedButNotBetweenColourKeys) {
    SampleMaps maps;
    const Path path = maps.folder / "tiles.png";
    EXPECT_EQ(load_image(maps.library, path), load_image(maps.library, path));
    EXPECT_EQ(load_image(maps.library, path, red)->at({0, 0}), clear);
    EXPECT_EQ(load_image(maps.library, path)->at({0, 0}), red);
}

TEST(Font, MeasuresInEmsAndGivesLackingCharactersOne) {
    Library library;
    const FontRef font = default_font(library);
    EXPECT_TRUE(font->has(U'ë'));
    EXPECT_LT(font->advance('i'), font->advance('W'));
    EXPECT_LT(font->advance('W'), 1.2F);
    EXPECT_FALSE(font->has(U'猫'));
    EXPECT_EQ(font->advance(U'猫'), 1);
    EXPECT_NEAR(font->rasterize('H', 100).size.y, 73, 3);
}

TEST(Font, ADamagedOneIsRefusedOrDrawnWithoutACrash) {
    const std::string good = Library().bytes(builtin_path("Inter-Medium.otf"));
    EXPECT_TRUE(fails_with([] { Font("not a font", "a.ttf"); }, {"a.ttf", "not a TrueType"}));
    EXPECT_TRUE(fails_with([&] { Font(good.substr(0, 300), "a.ttf"); }, {"a.ttf", "damaged"}));
    std::mt19937 random(3);
    for (int round = 0; round < 30; ++round) {
        std::string bytes = good;
        for (int hit = 0; hit < 200; ++hit)
            bytes[random() % (hit < 4 ? 400 : bytes.size())] = static_cast<char>(random());
        try {
            const Font font(bytes, "a.otf");
            for (char32_t character = 'A'; character < 'z'; ++character) {
                const Glyph glyph = font.rasterize(character, 16);
                EXPECT_EQ(glyph.coverage.size(), glyph.size.x * glyph.size.y);
            }
        } catch (const Error& error) {
            EXPECT_EQ(error.file(), "a.otf");
        }
    }
}

} // namespace
} // namespace bramble::test
