#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/core/path.hpp"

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

/// Replaces `path` whole or not at all. `go_on` is told how much is done, from 0 to 1; if it gives false, so does
/// this, and nothing is written. Throws Error.
bool write_zip(const Path& path, const std::vector<Packed>& files, FunctionRef<bool(float)> go_on);

} // namespace bramble::editor
