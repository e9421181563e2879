#include "tests/check/checking.hpp"
#include "tests/check/toy_game.hpp"

namespace bramble::test {
namespace {

constexpr int games_per_batch = 100;

class RandomGames : public ::testing::TestWithParam<int> {};

void expect_same_reach(const ToyGame& toy, const ToyVerdict& truth, const CheckReport& report) {
    std::set<std::string> blamed;
    std::set<Path> lost_maps;
    for (const Finding& finding : report.findings)
        if (finding.kind == FindingKind::Unreachable)
            (finding.object == 0 ? lost_maps.insert(name_of(finding.file)) : blamed.insert(finding.object_name));
    for (std::size_t i = 0; i < toy.things.size(); ++i) {
        const ToyThing& thing = toy.things[i];
        if (thing.kind == ToyThing::Door || thing.kind == ToyThing::Wall)
            continue;
        const bool is_blamed =
            blamed.contains(std::to_string(i)) || lost_maps.contains("map" + std::to_string(thing.room / 2) + ".tmj");
        if (is_blamed || report.notes.empty()) {
            EXPECT_NE(is_blamed, truth.reached[i]) << "thing " << i;
        }
    }
}

TEST_P(RandomGames, VerdictsAgreeWithTryingEveryPlay) {
    std::map<std::string, int> tally;
    for (int seed = GetParam() * games_per_batch; seed < (GetParam() + 1) * games_per_batch; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const ToyGame toy = random_toy_game(seed);
        const SampleGame game;
        write_toy_game(toy, game);
        const ToyVerdict truth = try_every_play(toy);
        const CheckReport report = check(game, {.budget = 10'000'000});
        expect_same_reach(toy, truth, report);
        // A counter that goes both up and down without end can leave the checker in doubt, which it must say.
        const bool is_in_doubt = !report.notes.empty();
        if (!is_in_doubt || report.finishable != Finishable::Unknown) {
            EXPECT_EQ(report.finishable, truth.finishable ? Finishable::Yes : Finishable::No);
        }
        if (!is_in_doubt || report.soft_lock) {
            EXPECT_EQ(report.soft_lock.has_value(), truth.soft_lock);
        }
        const bool is_missed =
            report.finishable == Finishable::Unknown || report.soft_lock.has_value() != truth.soft_lock;
        ++tally[is_missed ? "missed" : truth.soft_lock ? "soft-lock" : truth.finishable ? "sound" : "unfinishable"];
    }
    EXPECT_LE(tally["missed"], 3);
    for (const char* const verdict : {"soft-lock", "sound", "unfinishable"})
        EXPECT_GE(tally[verdict], 8) << verdict;
}

INSTANTIATE_TEST_SUITE_P(Batch, RandomGames, ::testing::Range(0, 4));

} // namespace
} // namespace bramble::test
