#pragma once

#include "engine/core/color.hpp"
#include "engine/core/files/path.hpp"
#include "engine/core/geometry.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bramble {

class Library;

/// Wider or taller pictures are refused before they are unpacked: few graphics cards take them.
inline constexpr int max_image_side = 16384;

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

/// Makes a PNG from bands of rows, so that a large picture is in memory only once.
class PngEncoder {
public:
    explicit PngEncoder(IVec2 size);

    /// The next whole rows, from the top.
    void add(std::span<const Color> pixels);
    /// The file's bytes. Call it once, after the last row.
    std::string finish();

private:
    void add_alpha();

    IVec2 size_;
    /// 3 until a pixel is see-through.
    std::size_t channels_ = 3;
    std::size_t rows_added_ = 0;
    /// As PNG has them: each after a byte that names its filter.
    std::unique_ptr<std::uint8_t[]> rows_;
};

/// What the `area` of a picture looks like from far away. It is opaque only if all of the area is.
Color average_color(const Image& image, const IRect& area);

/// Makes the pixels of the colour `key` clear.
void clear_color(Image& image, Color key);

/// The shared picture from a file, with pixels of the colour `key` made clear. Throws Error.
ImageRef load_image(Library& library, const Path& path, std::optional<Color> key = std::nullopt);

} // namespace bramble
