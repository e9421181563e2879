#include "engine/draw/text_layout.hpp"

#include "engine/core/text.hpp"

#include <algorithm>

namespace bramble {
namespace {

/// Chinese and Japanese, with their punctuation and the full-width forms.
bool is_spaceless(char32_t character) {
    return (character >= 0x2e80 && character <= 0x9fff) || (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xffef) || (character >= 0x20000 && character <= 0x3ffff);
}

bool may_break_between(char32_t before, char32_t after) {
    constexpr std::u32string_view never_first =
        U"、。，．！？：；）」』】〉》〕］｝…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.!?:;)";
    constexpr std::u32string_view never_last = U"（「『【〈《〔［｛(";
    if (before == ' ' || after == ' ')
        return after != ' ';
    return (is_spaceless(before) || is_spaceless(after)) && never_first.find(after) == std::u32string_view::npos &&
           never_last.find(before) == std::u32string_view::npos;
}

/// How many characters of `text` go on one line, with the spaces after them. At least one does.
std::size_t fitting(const Font& font, std::u32string_view text, float width) {
    // Sums of advances may round either way, and a line of exactly the width must fit.
    constexpr float slack = 1e-4F;
    std::size_t last_break = 0;
    float used = 0;
    bool has_ink = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (has_ink && may_break_between(text[index - 1], text[index]))
            last_break = index;
        used += font.advance(text[index]);
        if (index > 0 && text[index] != ' ' && used > width + slack)
            return last_break > 0 ? last_break : index;
        has_ink = has_ink || text[index] != ' ';
    }
    return text.size();
}

void wrap_line(const Font& font, std::string_view line, float width, TextLines& lines) {
    std::u32string characters = decode_utf8(line);
    std::ranges::replace(characters, U'\t', U' ');
    std::erase_if(characters, [](char32_t character) { return character < ' ' || character == 0xfeff; });
    std::u32string_view rest = characters;
    do {
        const std::u32string_view taken = rest.substr(0, fitting(font, rest, width));
        lines.emplace_back(taken.substr(0, taken.find_last_not_of(' ') + 1));
        rest.remove_prefix(taken.size());
    } while (!rest.empty());
}

} // namespace

float text_width(const Font& font, std::u32string_view line) {
    float width = 0;
    for (const char32_t character : line)
        width += font.advance(character);
    return width;
}

TextLines wrap_text(const Font& font, std::string_view text, float width) {
    TextLines lines;
    for (const std::string_view line : split(text, '\n'))
        wrap_line(font, line, width, lines);
    return lines;
}

std::vector<TextLines> page_text(const Font& font, std::string_view text, float width, int lines) {
    std::vector<TextLines> pages;
    bool page_is_open = false;
    for (std::u32string& line : wrap_text(font, text, width)) {
        if (line.empty()) {
            page_is_open = false;
            continue;
        }
        if (!page_is_open)
            pages.emplace_back();
        pages.back().push_back(std::move(line));
        page_is_open = std::ssize(pages.back()) < lines;
    }
    return pages;
}

} // namespace bramble
