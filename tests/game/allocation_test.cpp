#include "engine/game/input/controls.hpp"
#include "tests/counting_new/counting_new.hpp"
#include "tests/sample_game/sample_game.hpp"

#include <gtest/gtest.h>

namespace bramble::test {
namespace {

TEST(SteadyPlay, AnHourOfItAllocatesNothing) {
    const SampleGame game;
    Player player(
        game.map("main.tmj", field(12, 12),
                 {point("spawn", "", cell(5, 5)), rock({7, 7}), point("chest", "", cell(2, 9)),
                  point("npc", "", cell(1, 1), R"("motion": "wander")"),
                  point("npc", "", cell(9, 1), R"("motion": "follow")"), polyline("beat", {cell(1, 7), cell(10, 7)}),
                  point("npc", "", cell(1, 7), R"("motion": "patrol", "route": "beat")")}));
    Controls controls;
    DrawList list;
    Random random{1};
    const auto play = [&](int minutes) {
        for (int second = 0; second < 60 * minutes; ++second) {
            const Buttons held = Buttons::towards({random.between(-1, 1), random.between(-1, 1)});
            for (int tick = 0; tick < 60; ++tick)
                player.session.step(controls.next_tick(player.session, {640, 360}, {}).with(held));
            player.session.draw(list, {640, 360});
        }
    };
    play(5);
    const std::size_t warm = allocation_count();
    play(60);
    EXPECT_EQ(allocation_count() - warm, 0);
}

} // namespace
} // namespace bramble::test
