#include "engine/core/color.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace bramble {

Color Color::faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(std::lround(a * std::clamp(opacity, 0.0F, 1.0F)))};
}

std::optional<Color> parse_color(std::string_view text) {
    if (text.starts_with('#'))
        text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8)
        return std::nullopt;
    std::uint32_t bits = 0;
    const char* const end = std::to_address(text.end());
    if (std::from_chars(std::to_address(text.begin()), end, bits, 16).ptr != end)
        return std::nullopt;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(16), byte(8), byte(0), text.size() == 8 ? byte(24) : std::uint8_t{255}};
}

std::string format_color(Color color) {
    const std::string alpha = color.a == 255 ? "" : fmt::format("{:02x}", color.a);
    return fmt::format("#{}{:02x}{:02x}{:02x}", alpha, color.r, color.g, color.b);
}

} // namespace bramble
