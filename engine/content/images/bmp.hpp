#pragma once

#include "engine/content/images/image.hpp"

namespace bramble {

/// Reads a file that starts with "BM". stb_image has no run-length coding, and misreads several kinds of header.
/// Throws an Error that names `path`.
Image decode_bmp(std::string_view bytes, const Path& path);

/// Throws Error if a picture of this size is too large, or more than `byte_count` bytes can hold.
void require_plausible_size(std::int64_t width, std::int64_t height, std::size_t byte_count, const Path& path);

} // namespace bramble
