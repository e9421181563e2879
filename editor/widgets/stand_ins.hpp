#pragma once

#include <map>
#include <string>
#include <string_view>

namespace bramble::editor::ui {

constexpr bool is_icon(char32_t character) {
    return character >= 0xf000 && character < 0xf400;
}

/// ImGui as distributions build it knows only characters up to U+FFFF, and its text fields destroy the others.
/// So each such character, an emoji for one, goes through ImGui as another that it does know.
class StandIns {
public:
    /// What ImGui is given for `character`: mostly itself. U+FFFD once the stand-ins have run out.
    char32_t hide(char32_t character);
    char32_t restore(char32_t character) const;

    std::string hide(std::string_view text);
    std::string restore(std::string_view text) const;

private:
    std::u32string originals_;
    std::map<char32_t, char32_t> stand_ins_;
};

} // namespace bramble::editor::ui
