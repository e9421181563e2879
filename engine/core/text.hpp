#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bramble {

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// `text` without white space at either end.
std::string_view trimmed(std::string_view text);

/// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

/// How many letters must be added, dropped, changed or swapped to turn one word into the other, whatever their case.
int edit_distance(std::string_view from, std::string_view to);

/// The choice that is spelt most like `word`; empty if there are no choices.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> choices);

/// `unknown step "sya"; did you mean "say"?`
std::string unknown_word(std::string_view kind, std::string_view word, std::span<const std::string_view> choices);

} // namespace bramble
