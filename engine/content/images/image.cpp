#include "engine/content/images/image.hpp"

#include "engine/content/images/bmp.hpp"
#include "engine/content/images/image_repair.hpp"
#include "engine/content/library.hpp"
#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

namespace bramble {
namespace {

std::string why_not_an_image(std::string_view bytes) {
    if (bytes.empty())
        return "the file is empty, not an image";
    if (bytes.starts_with("version https://git-lfs"))
        return "this is not an image but a Git LFS pointer; `git lfs pull` fetches the picture";
    if (const std::string_view kind = unread_jpeg_kind(bytes); !kind.empty())
        return fmt::format("Bramble does not read {} JPEG; save the picture as PNG", kind);
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8"))
        return "the image is damaged";
    return "this is not an image in a format that Bramble reads: PNG, BMP, TGA or JPEG";
}

/// Feeds stb_image, and notes if it asks for more than there is: it would go on as if the file held zeros.
struct Feed {
    std::string_view rest;
    bool started = false;
    bool ran_out = false;

    static int read(void* self, char* buffer, int wanted) {
        Feed& feed = *static_cast<Feed*>(self);
        std::fill_n(buffer, wanted, 0);
        const std::size_t count = feed.rest.copy(buffer, wanted);
        feed.rest.remove_prefix(count);
        feed.ran_out = feed.ran_out || count == 0;
        // The first buffer is given whole, because the tests for each format look past the end of a tiny file.
        return std::exchange(feed.started, true) ? static_cast<int>(count) : wanted;
    }
    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<Feed*>(self)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }
    static int at_end(void* self) { return static_cast<Feed*>(self)->rest.empty() ? 1 : 0; }
};

/// No format packs more: deflate makes 1032 bytes of one at best, and a byte holds at most 8 pixels.
constexpr std::int64_t most_pixels_a_byte = 1032 * 8;

/// stb_image reads every TGA as if its rows ran from the left.
bool is_right_to_left_tga(std::string_view bytes) {
    // Its second byte is 0 or 1, which that of no other format is.
    return bytes.size() > 17 && (bytes[1] == 0 || bytes[1] == 1) && (bytes[17] & 0x10) != 0;
}

Image decode_with_stb(std::string_view bytes, const Path& path) {
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = bytes.size() > INT_MAX ? INT_MAX : static_cast<int>(bytes.size());
    Image image;
    if (!stbi_info_from_memory(data, length, &image.size.x, &image.size.y, nullptr))
        throw Error(path, "", why_not_an_image(bytes));
    require_plausible_size(image.size.x, image.size.y, bytes.size(), path);
    Feed feed{bytes};
    const stbi_io_callbacks callbacks{&Feed::read, &Feed::skip, &Feed::at_end};
    report_during(sizeof(Color) * image.size.x * image.size.y, [&] {
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
            stbi_load_from_callbacks(&callbacks, &feed, &image.size.x, &image.size.y, nullptr, 4), &stbi_image_free);
        if (!pixels || feed.ran_out || image.size.x <= 0 || image.size.y <= 0)
            throw Error(path, "", "the image is damaged or cut short");
        const auto* const colors = reinterpret_cast<const Color*>(pixels.get());
        image.pixels.assign(colors, colors + static_cast<std::size_t>(image.size.x) * image.size.y);
    });
    if (is_right_to_left_tga(bytes))
        for (auto row = image.pixels.begin(); row != image.pixels.end(); row += image.size.x)
            std::reverse(row, row + image.size.x);
    return image;
}

} // namespace

void require_plausible_size(std::int64_t width, std::int64_t height, std::size_t byte_count, const Path& path) {
    if (width > max_image_side || height > max_image_side)
        throw Error(
            path, "",
            fmt::format("the image is {}x{} pixels, and the most allowed is {} a side", width, height, max_image_side));
    if (width * height > most_pixels_a_byte * static_cast<std::int64_t>(byte_count))
        throw Error(path, "", "the image is cut short");
}

Image decode_image(std::string_view bytes, const Path& path) {
    const std::string what = "Reading " + name_of(path);
    const Progress progress(what, 1);
    if (bytes.starts_with("BM"))
        return decode_bmp(bytes, path);
    try {
        return decode_with_stb(bytes, path);
    } catch (const Error&) {
        const std::string repaired = without_harmless_faults(bytes);
        if (repaired == bytes)
            throw;
        return decode_with_stb(repaired, path);
    }
}

Color average_color(const Image& image, const IRect& area) {
    std::array<std::uint64_t, 4> sums{};
    for_each_cell(area, [&](IVec2 pixel) {
        const Color color = image.at(pixel);
        sums[0] += color.r * color.a;
        sums[1] += color.g * color.a;
        sums[2] += color.b * color.a;
        sums[3] += color.a;
    });
    // Rounding down keeps the alpha below 255 if any pixel's is.
    const auto mean = [](std::uint64_t sum, std::uint64_t of) { return static_cast<std::uint8_t>(of ? sum / of : 0); };
    return {mean(sums[0], sums[3]), mean(sums[1], sums[3]), mean(sums[2], sums[3]),
            mean(sums[3], static_cast<std::uint64_t>(area.width) * area.height)};
}

void clear_color(Image& image, Color key) {
    std::ranges::replace(image.pixels, key, Color{0, 0, 0, 0});
}

ImageRef load_image(Library& library, const Path& path, std::optional<Color> key) {
    return library.get<Image>(path, key ? format_color(*key) : "", [&] {
        Image image = decode_image(library.bytes(path), path);
        if (key)
            clear_color(image, *key);
        return image;
    });
}

} // namespace bramble
