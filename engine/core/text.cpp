#include "engine/core/text.hpp"

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <numeric>

namespace bramble {

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::u32string decode_utf8(std::string_view text) {
    // The space makes a sequence that is cut short at the end an invalid one, which the library replaces.
    std::u32string decoded = utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '));
    if (decoded.ends_with(U' '))
        decoded.pop_back();
    return decoded;
}

std::string encode_utf8(std::u32string_view text) {
    return utf8::utf32to8(text);
}

int edit_distance(std::string_view from, std::string_view to) {
    // No word that anyone means is longer, and the table grows with the product of the lengths.
    constexpr std::size_t longest = 100;
    const std::string a = lower_case(from.substr(0, longest));
    const std::string b = lower_case(to.substr(0, longest));
    std::vector<std::vector<int>> cost(a.size() + 1, std::vector<int>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const int changed = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, changed});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> choices) {
    const auto nearest =
        std::ranges::min_element(choices, {}, [word](auto choice) { return edit_distance(word, choice); });
    return nearest == choices.end() ? std::string_view{} : *nearest;
}

std::string unknown_word(std::string_view kind, std::string_view word, std::span<const std::string_view> choices) {
    const std::string unknown = fmt::format("unknown {} \"{}\"", kind, word);
    return choices.empty() ? unknown : fmt::format("{}; did you mean \"{}\"?", unknown, nearest_word(word, choices));
}

} // namespace bramble
