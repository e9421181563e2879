#pragma once

namespace bramble {

class Painter;

/// The frame rate and the time that a tick takes, each over the last half second.
class FrameMeter {
public:
    void count_tick(double seconds);
    void count_frame(double now);
    void draw(const Painter& painter) const;

private:
    double since_ = 0;
    int frames_ = 0;
    int ticks_ = 0;
    double tick_seconds_ = 0;
    double frames_a_second_ = 0;
    double tick_milliseconds_ = 0;
};

} // namespace bramble
