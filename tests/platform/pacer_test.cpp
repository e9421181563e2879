#include "engine/platform/pacer.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

namespace bramble {
namespace {

TEST(TickPacer, RunsSixtyTicksASecondAtAnyFrameRate) {
    for (const int rate : {7, 30, 60, 144, 240}) {
        TickPacer pacer;
        int ticks = 0;
        for (int frame = 0; frame <= 10 * rate; ++frame)
            ticks += pacer.ticks_due(1000 + static_cast<double>(frame) / rate);
        EXPECT_NEAR(ticks + pacer.blend(), 600, 0.01) << rate << " Hz";
    }
}

TEST(TickPacer, CapsCatchingUpAndThenCarriesOn) {
    TickPacer pacer;
    pacer.ticks_due(0);
    EXPECT_EQ(pacer.ticks_due(30), TickPacer::most_ticks_a_frame);
    EXPECT_EQ(pacer.ticks_due(30.025), 1);
    EXPECT_NEAR(pacer.blend(), 0.5, 0.001);
}

RC_GTEST_PROP(TickPacer, UnevenFramesLoseNoTime, ()) {
    TickPacer pacer;
    pacer.ticks_due(0);
    int milliseconds = 0;
    int ticks = 0;
    for (const int gap : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 150))) {
        milliseconds += gap;
        ticks += pacer.ticks_due(milliseconds / 1000.0);
        RC_ASSERT(std::abs(ticks + pacer.blend() - milliseconds * 0.06) < 0.001);
    }
}

TEST(FramePacer, SleepsWhenPresentingDoesNotWait) {
    FramePacer pacer(60);
    int frames = 0;
    double now = 5;
    for (; frames < 610; ++frames) {
        pacer.begin_frame(now);
        now += 0.001 + std::max(0.0, pacer.seconds_to_wait(now + 0.001));
    }
    EXPECT_NEAR(now, 15, 0.1);
}

} // namespace
} // namespace bramble
