#pragma once

#include <string>
#include <string_view>

// Plain words for text that does not parse. These throw Error, without the file's name.
namespace bramble {

/// `line 9`.
std::string line_in_text(std::string_view text, std::size_t offset);
/// `line 9, column 4`, counting characters from 1.
std::string place_in_text(std::string_view text, std::size_t offset);

/// For a fault at `offset` that either syntax can have. Returns if it is none of those.
void refuse_common_faults(std::string_view text, std::size_t offset);

/// The parser gave up at the byte at `offset`.
[[noreturn]] void refuse_json(std::string_view text, std::size_t offset, std::string_view parser_message);

} // namespace bramble
