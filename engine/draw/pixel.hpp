#pragma once

#include "engine/core/color.hpp"

#include <bit>
#include <initializer_list>

namespace bramble {

/// 0xAARRGGBB with alpha multiplied in: what chunks and textures hold. In memory that is B, G, R, A, the one layout
/// for which Mesa's software renderer has its fast path.
using Pixel = std::uint32_t;

static_assert(std::endian::native == std::endian::little && sizeof(Color) == sizeof(Pixel));

constexpr Pixel swap_red_and_blue(Pixel pixel) {
    return (pixel & 0xff00ff00) | ((pixel & 0xff) << 16) | ((pixel >> 16) & 0xff);
}

/// Every channel times `factor` / 255, rounded. Two channels share each multiplication.
constexpr Pixel scaled(Pixel pixel, std::uint32_t factor) {
    const auto pair = [factor](Pixel channels) {
        const Pixel product = (channels & 0x00ff00ff) * factor + 0x00800080;
        return (product + ((product >> 8) & 0x00ff00ff)) & 0xff00ff00;
    };
    return (pair(pixel) >> 8) | pair(pixel >> 8);
}

/// Takes no notice of the colour's alpha.
constexpr Pixel opaque_pixel(Color color) {
    return swap_red_and_blue(std::bit_cast<Pixel>(color)) | 0xff000000;
}

constexpr Pixel to_pixel(Color color) {
    return scaled(opaque_pixel(color), color.a);
}

constexpr Color to_color(Pixel pixel) {
    auto color = std::bit_cast<Color>(swap_red_and_blue(pixel));
    if (color.a == 0 || color.a == 255)
        return color;
    for (std::uint8_t* channel : {&color.r, &color.g, &color.b})
        *channel = *channel >= color.a ? 255 : (*channel * 255 + color.a / 2) / color.a;
    return color;
}

constexpr Pixel tinted(Pixel pixel, Pixel tint) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((((pixel >> shift) & 0xff) * ((tint >> shift) & 0xff) + 127) / 255) << shift;
    return result;
}

constexpr Pixel over(Pixel top, Pixel beneath) {
    return top + scaled(beneath, 255 - (top >> 24));
}

} // namespace bramble
