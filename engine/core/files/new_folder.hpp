#pragma once

#include "engine/core/files/path.hpp"

#include <vector>

namespace bramble {

/// Throws Error unless `folder` is empty or not there. Hidden files count.
void require_empty_folder(const Path& folder);

struct NewFile {
    /// Relative to the folder.
    Path name;
    std::string bytes;
};

/// Fills a folder that is empty or not there, whole or, throwing Error, not at all.
void write_folder(const Path& folder, const std::vector<NewFile>& files);

} // namespace bramble
