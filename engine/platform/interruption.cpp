#include "engine/platform/interruption.hpp"

#include <csignal>

namespace bramble {
namespace {

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t interrupted = 0;

extern "C" void note_interruption(int signal) {
    interrupted = 1;
    std::signal(signal, SIG_DFL);
}

void handle_with(void (*handler)(int)) {
    interrupted = 0;
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

Interruption::Interruption() {
    handle_with(note_interruption);
}

Interruption::~Interruption() {
    handle_with(SIG_DFL);
}

bool Interruption::has_come() {
    return interrupted != 0;
}

} // namespace bramble
