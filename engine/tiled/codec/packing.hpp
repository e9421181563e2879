#pragma once

#include <optional>
#include <string>
#include <string_view>

// Bytes to text and back. A compression is one of "", "zlib", "gzip" and "zstd".
namespace bramble {

std::string encode_base64(std::string_view bytes);
/// Skips white space. Nothing if `text` is not base64.
std::optional<std::string> decode_base64(std::string_view text);

/// A `level` below 0 is the usual one.
std::string compress(std::string_view bytes, std::string_view compression, int level);
/// Nothing if there are more than `most` bytes, which is found without unpacking them. Throws Error if it is damaged.
std::optional<std::string> decompress(std::string_view packed, std::string_view compression, std::size_t most);

} // namespace bramble
