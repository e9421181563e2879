#pragma once

#include <string_view>

namespace bramble {

/// This release, as "MAJOR.MINOR.PATCH".
std::string_view version();

} // namespace bramble
