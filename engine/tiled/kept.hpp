#pragma once

#include <string_view>

namespace bramble {

/// Starts the key of a member that is kept only for saving: encoded text, the layout of chunks, what XML held beyond
/// Tiled's format. No UTF-8 text has this byte, so no key in a file clashes with one. Copy such members, show none.
inline constexpr char kept_mark = '\xff';

constexpr bool is_kept_key(std::string_view key) {
    return key.starts_with(kept_mark);
}

} // namespace bramble
