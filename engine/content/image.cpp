#include "engine/content/image.hpp"

#include "engine/content/library.hpp"
#include "engine/core/error.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <climits>

namespace bramble {
namespace {

std::string why_not_an_image(std::string_view bytes) {
    if (bytes.empty())
        return "the file is empty, not an image";
    if (bytes.starts_with("version https://git-lfs"))
        return "this is not an image but a Git LFS pointer; `git lfs pull` fetches the picture";
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8") || bytes.starts_with("BM"))
        return "the image is damaged";
    return "this is not an image in a format that Bramble reads: PNG, BMP, TGA or JPEG";
}

} // namespace

Image decode_image(std::string_view bytes, const Path& path) {
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = bytes.size() > INT_MAX ? INT_MAX : static_cast<int>(bytes.size());
    Image image;
    if (!stbi_info_from_memory(data, length, &image.size.x, &image.size.y, nullptr))
        throw Error(path, "", why_not_an_image(bytes));
    // A BMP that starts at its top row states a height below zero.
    const std::int64_t height = std::abs(std::int64_t{image.size.y});
    if (image.size.x > max_image_side || height > max_image_side)
        throw Error(path, "",
                    fmt::format("the image is {}x{} pixels, and the most allowed is {} a side", image.size.x, height,
                                max_image_side));
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, length, &image.size.x, &image.size.y, nullptr, 4), &stbi_image_free);
    if (!pixels || image.size.x <= 0 || image.size.y <= 0)
        throw Error(path, "", "the image is damaged or cut short");
    const auto* const colors = reinterpret_cast<const Color*>(pixels.get());
    image.pixels.assign(colors, colors + static_cast<std::size_t>(image.size.x) * image.size.y);
    return image;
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
