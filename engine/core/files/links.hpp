#pragma once

#include "engine/core/files/path.hpp"

namespace bramble {

/// Where `path` leads once its symbolic links are followed. It need not exist.
Path real_path(const Path& path);

/// Like `is_inside`, but a symbolic link counts as lying where it leads.
bool really_inside(const Path& folder, const Path& path);

} // namespace bramble
