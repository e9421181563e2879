#include "engine/host/frame_meter.hpp"

#include "engine/game/ui/painter.hpp"

#include <fmt/core.h>

namespace bramble {

void FrameMeter::count_tick(double seconds) {
    ++ticks_;
    tick_seconds_ += seconds;
}

void FrameMeter::count_frame(double now) {
    ++frames_;
    if (now - since_ < 0.5)
        return;
    frames_a_second_ = frames_ / (now - since_);
    tick_milliseconds_ = ticks_ > 0 ? 1000 * tick_seconds_ / ticks_ : 0;
    since_ = now;
    frames_ = ticks_ = 0;
    tick_seconds_ = 0;
}

void FrameMeter::draw(const Painter& painter) const {
    const Rect area{unit_screen.centre().x - 75, 2, 150, 16};
    painter.fill(area, black.faded(0.7F));
    painter.text(fmt::format("{:.0f} frames/s   tick {:.3f} ms", frames_a_second_, tick_milliseconds_), area.grown(-2),
                 {{}, 10 / painter.skin().em(), Align::Centre});
}

} // namespace bramble
