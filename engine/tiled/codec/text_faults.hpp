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

/// Gives `cause` for the byte at `offset`, unless something is wrong with the file as a whole.
[[noreturn]] void refuse_json(std::string_view text, std::size_t offset, std::string_view cause);
/// The byte at `offset` neither starts a token nor goes on with one.
[[noreturn]] void refuse_json_token(std::string_view text, std::size_t offset);
/// The quoted text that opens at `quote` meets a control character, or the end, at `offset`.
[[noreturn]] void refuse_json_control(std::string_view text, std::size_t quote, std::size_t offset);

} // namespace bramble
