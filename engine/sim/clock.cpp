#include "engine/sim/clock.hpp"

#include <algorithm>

namespace bramble {

void Clock::set(int ticks, int period, Alarm alarm) {
    stop(alarm);
    timers_.push_back({alarm, now_ + std::max(ticks, 1), period});
}

void Clock::stop(Alarm alarm) {
    std::erase_if(timers_, [&](const Timer& timer) { return timer.alarm == alarm; });
}

void Clock::stop_owner(int owner) {
    std::erase_if(timers_, [&](const Timer& timer) { return timer.alarm.owner == owner; });
}

std::optional<Clock::Alarm> Clock::take_due() {
    const auto timer = std::ranges::find_if(timers_, [&](const Timer& one) { return one.due <= now_; });
    if (timer == timers_.end())
        return std::nullopt;
    const Alarm alarm = timer->alarm;
    if (timer->period > 0)
        timer->due += timer->period;
    else
        timers_.erase(timer);
    return alarm;
}

} // namespace bramble
