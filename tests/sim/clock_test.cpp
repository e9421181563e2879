#include "engine/sim/clock.hpp"

#include <gtest/gtest.h>

namespace bramble {
namespace {

/// The tick and the event of each alarm in the next ticks.
std::vector<std::pair<int, int>> run(Clock& clock, int ticks) {
    std::vector<std::pair<int, int>> rung;
    for (; ticks > 0; --ticks) {
        clock.tick();
        while (const auto alarm = clock.take_due())
            rung.emplace_back(clock.now(), alarm->event);
    }
    return rung;
}

TEST(Clock, GivesTimedAndRepeatingEvents) {
    Clock clock;
    clock.every(3, {1, 10});
    clock.after(6, {1, 20});
    EXPECT_EQ(run(clock, 10), (std::vector<std::pair<int, int>>{{3, 10}, {6, 10}, {6, 20}, {9, 10}}));
}

TEST(Clock, EventsStopWithTheirOwnerEvenIfDue) {
    Clock clock;
    clock.every(1, {1, 10});
    clock.after(1, {1, 11});
    clock.after(2, {2, 20});
    clock.tick();
    EXPECT_EQ(clock.take_due(), (Clock::Alarm{1, 10}));
    clock.stop_owner(1);
    EXPECT_EQ(run(clock, 5), (std::vector<std::pair<int, int>>{{2, 20}}));
}

} // namespace
} // namespace bramble
