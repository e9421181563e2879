#pragma once

#include <optional>

namespace bramble {

/// Seconds on a clock that never goes back.
double seconds_now();

/// Turns real time into whole ticks, so that a game runs at one speed however often it is drawn.
class TickPacer {
public:
    /// After a longer stall the lost time is let go, so that a slow machine still draws and answers.
    static constexpr int most_ticks_a_frame = 10;

    /// How many ticks to run before drawing at `now`.
    int ticks_due(double now);

    /// How far that time lay from the last tick towards the next, from 0 to 1.
    float blend() const { return static_cast<float>(owed_); }

private:
    std::optional<double> last_;
    /// In ticks.
    double owed_ = 0;
};

/// Says how long to sleep between frames where presenting one does not wait for the screen.
class FramePacer {
public:
    explicit FramePacer(int frames_a_second);

    /// Zero or less when the next frame is due.
    double seconds_to_wait(double now) const { return next_ - now; }
    void begin_frame(double now);

private:
    double interval_;
    double next_ = 0;
};

} // namespace bramble
