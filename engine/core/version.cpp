#include "engine/core/version.hpp"

namespace bramble {

std::string_view version() {
    return BRAMBLE_VERSION;
}

} // namespace bramble
