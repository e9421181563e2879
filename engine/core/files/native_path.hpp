#pragma once

#include "engine/core/files/path.hpp"

#include <filesystem>

namespace bramble {

/// For code that calls std::filesystem itself.
inline std::filesystem::path to_native(const Path& path) {
    return std::u8string(path.begin(), path.end());
}

inline Path from_native(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace bramble
