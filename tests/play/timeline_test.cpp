#include "engine/core/random.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/play/on_small_game.hpp"

namespace bramble::test {
namespace {

using namespace editor;
using Rewinding = OnSmallGame;

TEST_F(Rewinding, GoesBackToAnyTickAndForwardAgainUntilPlayGoesOn) {
    start_here();
    hold(Key::Down, 16);
    const std::string early = hash();
    hold(Key::Right, 100);
    const std::string late = hash();
    play->seek(17);
    EXPECT_EQ(hash(), early);
    play->seek(118);
    EXPECT_EQ(hash(), late);
    play->seek(17);
    run(1);
    EXPECT_EQ(play->timeline().last(), 18);
}

TEST_F(Rewinding, ThePastStandsThoughAWallIsNowInItsWay) {
    start_here();
    hold(Key::Down, 59);
    const Vec2 far = hero();
    run(100);
    paint_wall({2, 8});
    play->seek(75);
    EXPECT_EQ(hero(), far);
    play->seek(0);
    hold(Key::Down, 59);
    EXPECT_LT(hero().y, 128);
}

TEST_F(Rewinding, WhereverItLandsTheHeroAndTheStoryAreAsTheyWereThen) {
    using Moment = std::tuple<float, float, Story>;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random{seed};
        start_here();
        const auto moment = [&] { return Moment(hero().x, hero().y, play->story()); };
        std::vector<Moment> past{moment()};
        for (int turn = 0; turn < 1500; ++turn) {
            const Key key = std::array{Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter}[random.below(5)];
            const auto roll = random.below(200);
            if (roll < 2) {
                set(object_called(author, "rock"), "x", 16 * random.below(6));
            } else if (roll < 4) {
                Story story = play->story();
                story.items.set("key", turn);
                play->set_story(story);
                past.resize(play->session().tick());
                past.push_back(moment());
            } else if (roll < 6) {
                play->through_walls = !play->through_walls;
            } else if (roll < 10) {
                const std::int64_t wanted = std::max<std::int64_t>(0, play->timeline().last() - random.below(60));
                play->seek(wanted);
                ASSERT_LE(play->session().tick(), wanted);
                ASSERT_GE(play->session().tick(), wanted - Timeline::ticks_between_copies);
                ASSERT_EQ(moment(), past.at(play->session().tick())) << "seed " << seed << ", turn " << turn;
            } else if (roll < 40) {
                play->handle(KeyEvent{key, key, roll % 2 == 0});
            } else {
                run(1);
                past.resize(play->session().tick());
                past.push_back(moment());
            }
        }
    }
}

TEST_F(Rewinding, ReachesBackFiveMinutesAndNoFurther) {
    start_here();
    run(Timeline::longest_ticks + 1000);
    const std::int64_t span = play->timeline().last() - play->timeline().first();
    EXPECT_GE(span, Timeline::longest_ticks);
    EXPECT_LE(span, Timeline::longest_ticks + 2 * Timeline::ticks_between_copies);
}

TEST_F(Rewinding, ASmallBudgetThinsTheCopiesAndLosesNoTick) {
    constexpr std::size_t budget = 100'000;
    start_here();
    Session session = play->session();
    Timeline timeline(session, 1, budget);
    std::vector<std::string> hashes{hash_of(session.world())};
    for (int tick = 0; tick < 1500; ++tick) {
        const TickInput move{Buttons::towards({tick / 50 % 3 - 1, tick / 70 % 3 - 1})};
        make_move(session, move);
        timeline.add(move, session);
        hashes.push_back(hash_of(session.world()));
    }
    EXPECT_LE(timeline.bytes(), budget + Timeline::ticks_between_copies * sizeof(TickInput));
    for (int tick = 0; tick <= 1500; tick += 37)
        EXPECT_EQ(hash_of(timeline.at(tick, 1).world()), hashes[tick]) << tick;
}

} // namespace
} // namespace bramble::test
