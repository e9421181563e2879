#pragma once

#include <string_view>
#include <vector>

namespace bramble::checker {

/// Braces in a text that are `{flag:NAME}` or `{item:NAME}`, or nearly.
struct Placeholder {
    enum Spelling {
        Right,
        Wrong,
        /// As in `{item key}`, which is a slip only if the game has that name.
        NoColon,
    };

    Spelling spelling = Right;
    bool item = false;
    // Parts of the text.
    std::string_view typed;
    std::string_view name;
};

std::vector<Placeholder> placeholders_in(std::string_view text);

} // namespace bramble::checker
