#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace bramble {

/// Timed and repeating events, counted in ticks. Events and owners are numbers that the user of the clock picks,
/// so that it can be copied along with whatever it times.
class Clock {
public:
    struct Alarm {
        int owner = 0;
        int event = 0;

        bool operator==(const Alarm&) const = default;
    };

    explicit Clock(std::int64_t now = 0) : now_(now) {}

    std::int64_t now() const { return now_; }

    /// An alarm that is already set is set anew.
    void after(int ticks, Alarm alarm) { set(ticks, 0, alarm); }
    void every(int ticks, Alarm alarm) { set(ticks, ticks < 1 ? 1 : ticks, alarm); }

    void stop(Alarm alarm);
    /// Stops all of an owner's, even those that are due in this tick.
    void stop_owner(int owner);

    void tick() { ++now_; }
    /// Takes the next alarm that is due, in the order they were set.
    std::optional<Alarm> take_due();

private:
    struct Timer {
        Alarm alarm;
        std::int64_t due = 0;
        int period = 0;
    };

    void set(int ticks, int period, Alarm alarm);

    std::int64_t now_;
    std::vector<Timer> timers_;
};

/// A change that takes time, for drawing: how far it has got.
struct Ramp {
    std::int64_t start = 0;
    int ticks = 0;

    /// From 0 to 1. `time` is in ticks.
    float at(double time) const {
        const double elapsed = time - static_cast<double>(start);
        return elapsed >= ticks ? 1 : elapsed <= 0 ? 0 : static_cast<float>(elapsed / ticks);
    }
    /// The same, starting and stopping gently.
    float eased(double time) const { return at(time) * at(time) * (3 - 2 * at(time)); }
};

} // namespace bramble
