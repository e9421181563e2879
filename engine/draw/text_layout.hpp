#pragma once

#include "engine/content/font.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace bramble {

/// From one line to the next, in ems.
inline constexpr float line_spacing = 1.35F;

/// In ems.
float text_width(const Font& font, std::u32string_view line);

using TextLines = std::vector<std::u32string>;

/// Breaks UTF-8 text into lines at most `width` ems wide: at line ends, at spaces, between the characters of
/// scripts that have no spaces, and inside a word only if it is longer than a line.
TextLines wrap_text(const Font& font, std::string_view text, float width);

/// The same, in pages of at most `lines` lines. A blank line starts a new page, and no page is empty.
std::vector<TextLines> page_text(const Font& font, std::string_view text, float width, int lines);

} // namespace bramble
