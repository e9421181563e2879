#pragma once

namespace bramble {

/// While it lives, Ctrl+C in the terminal and a request to terminate do not end the program at once, so that it can
/// finish what it is writing. A second one does.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    static bool has_come();
};

} // namespace bramble
