#pragma once

#include "engine/core/files/path.hpp"

#include <string_view>

// For a file that has two names for a while, so that it is never missing under either. These throw Error.
namespace bramble {

/// Gives a file a second name or, where the disk cannot, a copy. Makes the folders on the way. `to` must be free.
void link_file(const Path& from, const Path& to);
/// Like a copy of `from`, with its permissions, that holds `bytes` instead.
void write_like(const Path& from, const Path& to, std::string_view bytes);

void remove_file(const Path& path);

} // namespace bramble
