#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/core/path.hpp"

namespace bramble {

/// Throws Error unless `folder` is empty or not there. Hidden files count.
void require_empty_folder(const Path& folder);

/// Fills a folder that is empty or not there, whole or, throwing Error, not at all. `fill` is given a hidden folder to
/// write into.
void write_folder(const Path& folder, FunctionRef<void(const Path& draft)> fill);

} // namespace bramble
