#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bramble {

/// An sRGB colour whose alpha is not multiplied in. White by default, which tints nothing.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// This colour with its alpha multiplied by `opacity`, which is clamped to 0..1.
    Color faded(float opacity) const;

    bool operator==(const Color&) const = default;
};

inline constexpr Color black{0, 0, 0};

/// Reads Tiled's `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
std::optional<Color> parse_color(std::string_view text);

/// `#rrggbb`, or `#aarrggbb` if the colour is see-through.
std::string format_color(Color color);

} // namespace bramble
