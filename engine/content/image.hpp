#pragma once

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/path.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bramble {

class Library;

/// Pixels in memory, row by row from the top. Once shared it never changes, so the renderer keeps its texture.
struct Image {
    IVec2 size{};
    std::vector<Color> pixels;

    Color at(IVec2 pixel) const { return pixels[static_cast<std::size_t>(pixel.y) * size.x + pixel.x]; }
};

using ImageRef = std::shared_ptr<const Image>;

/// Reads PNG, BMP, TGA or JPEG. Throws an Error that names `path`.
Image decode_image(std::string_view bytes, const Path& path);

std::string encode_png(const Image& image);

/// The shared picture from a file, with pixels of the colour `key` made clear. Throws Error.
ImageRef load_image(Library& library, const Path& path, std::optional<Color> key = std::nullopt);

} // namespace bramble
