#pragma once

#include <string_view>

namespace bramble {

/// One line on standard error, led by the program's name. Any thread may call it.
void tell_user(std::string_view message);

} // namespace bramble
