#include "engine/core/priority.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace bramble {

void yield_to_other_threads() {
    constexpr int lowest = 19;
    // On Linux each thread has a priority of its own.
    setpriority(PRIO_PROCESS, gettid(), lowest);
}

} // namespace bramble
