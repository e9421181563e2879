#include "tests/content/sample_maps.hpp"
#include "tests/support/errors.hpp"

#include <random>

namespace bramble::test {
namespace {

std::string bytes_of(std::initializer_list<int> numbers) {
    return {numbers.begin(), numbers.end()};
}

std::string words_of(std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers)
        for (int shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(number >> shift);
    return bytes;
}

/// Of 3x2 pixels. `more` is what follows the header's first 40 bytes: masks, a palette or a gap.
std::string bmp(int header_size, int depth, int coding, const std::string& more, const std::string& pixels,
                int height = 2) {
    return "BM" +
           words_of({0, 0, 54 + std::ssize(more), header_size, 3, height, 1 | depth << 16, coding, 0, 0, 0, 0, 0}) +
           more + pixels;
}

const std::vector<Color> sample_pixels{red, red, green, green, blue, red};

/// Each holds `sample_pixels`.
std::map<std::string, std::string> sample_bmps() {
    const std::string palette = words_of({0xff0000, 0xff00, 0xff});
    const std::string rows8 = bytes_of({1, 2, 0, 0, 0, 0, 1, 0});
    const std::string rows16 = bytes_of({0xe0, 7, 0x1f, 0, 0, 0xf8, 0, 0, 0, 0xf8, 0, 0xf8, 0xe0, 7, 0, 0});
    const std::string rows24 = bytes_of({0, 255, 0, 255, 0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 255, 0, 0, 255, 0, 255, 0});
    const std::string rows32 = words_of({0xff00, 0xff, 0xff0000, 0xff0000, 0xff0000, 0xff00});
    return {
        {"runs of 8 bits", bmp(40, 8, 1, palette, bytes_of({0, 3, 1, 2, 0, 0, 0, 0, 2, 0, 1, 1, 0, 1}))},
        {"runs that skip", bmp(40, 8, 1, palette, bytes_of({1, 1, 1, 2, 0, 2, 0, 1, 1, 1, 0, 1}))},
        {"runs past the edge", bmp(40, 8, 1, palette, bytes_of({1, 1, 1, 2, 9, 0, 0, 0, 2, 0, 2, 1}))},
        {"runs of 4 bits", bmp(40, 4, 2, palette, bytes_of({2, 0x12, 1, 0, 0, 0, 0, 3, 0, 0x10, 0, 1}))},
        {"2 bits", bmp(40, 2, 0, palette, bytes_of({0x60, 0, 0, 0, 0x04, 0, 0, 0}))},
        {"from the top", bmp(40, 8, 0, palette, rows8.substr(4) + rows8.substr(0, 4), -2)},
        {"masks after the header", bmp(40, 16, 3, words_of({0xf800, 0x7e0, 0x1f}), rows16)},
        {"a header of 52 bytes", bmp(52, 32, 3, palette, rows32)},
        {"a header of 56 bytes", bmp(56, 16, 3, words_of({0xf800, 0x7e0, 0x1f, 0}), rows16)},
        {"OS/2's first header", "BM" + words_of({0, 0, 35, 12, 3 | 2 << 16, 1 | 8 << 16}) +
                                    bytes_of({0, 0, 255, 0, 255, 0, 255, 0, 0}) + rows8},
        {"OS/2's second header", bmp(64, 8, 0, std::string(24, 0) + palette, rows8)},
        {"a gap, and no last padding", bmp(40, 24, 0, std::string(2000, 0), rows24)},
        {"a spare byte", bmp(40, 32, 0, "", rows32)},
        {"a PNG inside", bmp(40, 0, 5, "", encode_png({{3, 2}, sample_pixels}))},
    };
}

/// One grey block: every table has a single entry, and the scan says "no change" and "end".
std::string grey_jpeg(int frame = 0xc0, const std::string& stray = "") {
    const auto table = [](int kind) { return bytes_of({0xff, 0xc4, 0, 20, kind, 1}) + std::string(16, 0); };
    return bytes_of({0xff, 0xd8, 0xff, 0xdb, 0, 67, 0}) + std::string(64, 1) +
           bytes_of({0xff, frame, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0}) + stray + table(0) + table(0x10) +
           bytes_of({0xff, 0xda, 0, 8, 1, 1, 0, 0, 63, 0, 0x3f, 0xff, 0xd9});
}

/// With alpha, which rules out the `tRNS` chunk that it has too.
std::string png_with_stray_transparency() {
    return encode_png({{1, 1}, {{1, 2, 3, 4}}}).insert(33, bytes_of({0, 0, 0, 6}) + "tRNS" + std::string(10, 0));
}

TEST(ImageFormats, EveryOrdinaryKindOfBmpIsRead) {
    for (const auto& [name, bytes] : sample_bmps()) {
        const Image image = decode_image(bytes, name);
        EXPECT_EQ(image.size, IVec2(3, 2)) << name;
        EXPECT_TRUE(image.pixels == sample_pixels) << name;
        EXPECT_THROW(decode_image(bytes.substr(0, bytes.size() - 5), "a.bmp"), Error) << name;
    }
    const std::string masks = words_of({0xff0000, 0xff00, 0xff, 0xff000000});
    EXPECT_EQ(decode_image(bmp(56, 32, 3, masks, std::string(24, 64)), "a.bmp").at({}), (Color{64, 64, 64, 64}));
}

TEST(ImageFormats, SlipsThatOtherReadersPassOverAreNoDamage) {
    EXPECT_EQ(decode_image(png_with_stray_transparency(), "a.png").at({}), (Color{1, 2, 3, 4}));
    EXPECT_EQ(decode_image(grey_jpeg(0xc0, bytes_of({0, 7})), "a.jpg").at({}), (Color{128, 128, 128}));
}

TEST(ImageFormats, ATgaMayRunFromTheRight) {
    const std::string tga = bytes_of({0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 0x10, 255, 0, 0, 0, 0, 255});
    EXPECT_TRUE(decode_image(tga, "a.tga").pixels == (std::vector{red, blue}));
}

TEST(ImageFormats, ASoundPictureOfAKindThatIsNotReadSaysSo) {
    EXPECT_TRUE(fails_with([] { decode_image(grey_jpeg(0xc9), "a.jpg"); }, {"a.jpg", "arithmetic-coded JPEG"}));
    EXPECT_TRUE(fails_with([] { decode_image(bmp(40, 64, 0, "", std::string(48, 0)), "a.bmp"); }, {"64 bits"}));
}

TEST(ImageFormats, ChangedBytesGiveAWholePictureOrAnError) {
    std::map<std::string, std::string> samples = sample_bmps();
    samples["jpeg"] = grey_jpeg(0xc9, "stray");
    samples["png"] = png_with_stray_transparency();
    std::mt19937 random(5);
    for (const auto& [name, good] : samples) {
        for (int round = 0; round < 80; ++round) {
            std::string bytes = good;
            for (int hit = 0; hit <= round % 3; ++hit)
                bytes[random() % bytes.size()] = static_cast<char>(random() % (round % 2 == 0 ? 256 : 5));
            try {
                const Image image = decode_image(bytes, name);
                EXPECT_EQ(std::ssize(image.pixels), image.size.x * image.size.y);
            } catch (const Error& error) {
                EXPECT_EQ(error.file(), name);
            }
        }
    }
}

} // namespace
} // namespace bramble::test
