#include "engine/host/messages.hpp"

#include "engine/core/files/places.hpp"

#include <fmt/core.h>

namespace bramble {

void tell_user(std::string_view message) {
    fmt::print(stderr, "{}: {}\n", name_of(program_path()), message);
}

} // namespace bramble
