#include "engine/platform/pacer.hpp"

#include "engine/core/ticks.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace bramble {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

int TickPacer::ticks_due(double now) {
    owed_ += (now - last_.value_or(now)) * ticks_per_second;
    last_ = now;
    const double whole = std::floor(owed_);
    owed_ -= whole;
    return static_cast<int>(std::min<double>(whole, most_ticks_a_frame));
}

// A little faster than the screen, so that where vsync works it is what sets the pace.
FramePacer::FramePacer(int frames_a_second) : interval_(0.98 / frames_a_second) {}

void FramePacer::begin_frame(double now) {
    next_ = std::max(next_ + interval_, now + interval_ / 2);
}

} // namespace bramble
