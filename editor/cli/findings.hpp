#pragma once

#include "engine/check/finding.hpp"
#include "engine/core/error.hpp"

#include <fmt/core.h>

namespace bramble::editor {

/// A finding as a line for a terminal.
inline std::string describe(const Finding& finding) {
    return fmt::format("{}: {} [{}]", name_of(finding.severity),
                       Error(finding.file, finding.place, finding.message).what(), name_of(finding.kind));
}

} // namespace bramble::editor
