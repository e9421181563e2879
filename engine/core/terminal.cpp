#include "engine/core/terminal.hpp"

#include <unistd.h>

namespace bramble {

bool messages_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace bramble
