#pragma once

#include "engine/core/files/path.hpp"
#include "engine/core/progress.hpp"

#include <vector>

namespace bramble::editor {

/// One file of a zip.
struct Packed {
    /// Its path in there.
    std::string name;
    /// The file to copy. If there is none, it holds `bytes`.
    Path source;
    std::string bytes;
    bool executable = false;
};

/// Replaces `path` whole or not at all, and takes the share of `phases` from where it is to 1. Throws Error, and may
/// throw Cancelled.
void write_zip(const Path& path, const std::vector<Packed>& files, Phases& phases);

} // namespace bramble::editor
