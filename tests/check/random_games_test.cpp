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
    for (std::size_t i = 0; i < toy.entities.size(); ++i) {
        const ToyEntity& entity = toy.entities[i];
        if (entity.kind == ToyEntity::Door || entity.kind == ToyEntity::Wall)
            continue;
        const bool is_blamed =
            blamed.contains(std::to_string(i)) || lost_maps.contains("map" + std::to_string(entity.room / 2) + ".tmj");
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
        const CheckReport report = check(game, {.budget = 3'000'000});
        expect_same_reach(toy, truth, report);
        // That there is no ending cannot always be proved of a game with no end of states, and the checker must say so.
        const bool is_undecided = !truth.is_finite && !truth.finishable && report.finishable == Finishable::Unknown;
        if (!is_undecided) {
            EXPECT_EQ(report.finishable, truth.finishable ? Finishable::Yes : Finishable::No);
        }
        EXPECT_EQ(report.soft_lock.has_value(), truth.soft_lock);
        if (truth.is_finite || is_undecided) {
            EXPECT_EQ(report.notes.empty(), truth.is_finite);
        }
        ++tally[truth.soft_lock ? "soft-lock" : truth.finishable ? "sound" : "unfinishable"];
    }
    for (const char* const verdict : {"soft-lock", "sound", "unfinishable"})
        EXPECT_GE(tally[verdict], 8) << verdict;
}

INSTANTIATE_TEST_SUITE_P(Batch, RandomGames, ::testing::Values(0, 1, 2, 3, 4, 5, 6, 36));

class RandomEconomies : public ::testing::TestWithParam<int> {};

TEST_P(RandomEconomies, ASoftLockIsReportedOrSaidNotToBeRuledOut) {
    // Set BRAMBLE_FIRST_SEED to try others.
    const char* const first_seed = std::getenv("BRAMBLE_FIRST_SEED");
    const int first = (first_seed ? std::stoi(first_seed) : 0) + GetParam() * games_per_batch;
    std::map<std::string, int> tally;
    for (int seed = first; seed < first + games_per_batch; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const ToyGame toy = random_toy_economy(seed);
        const ToyVerdict truth = try_every_play(toy);
        const SampleGame game;
        write_toy_game(toy, game);
        const CheckReport report = check(game, {.budget = 1'000'000});
        const bool is_open = std::ranges::any_of(
            report.notes, [](const std::string& note) { return note.find("not ruled out: ") != std::string::npos; });
        EXPECT_NE(report.finishable, truth.finishable ? Finishable::No : Finishable::Yes);
        EXPECT_TRUE(is_open || report.finishable != Finishable::Unknown);
        EXPECT_TRUE(report.soft_lock ? truth.soft_lock : !truth.soft_lock || is_open);
        const std::string kind = truth.soft_lock ? "soft-lock" : truth.finishable ? "sound" : "unfinishable";
        ++tally[is_open ? kind + " left open" : kind];
    }
    for (const auto& [kind, count] : tally)
        RecordProperty(kind, count);
    EXPECT_GE(tally["soft-lock"], 8);
    EXPECT_LE(tally["soft-lock left open"] * 5, tally["soft-lock"]);
    EXPECT_GT(tally["sound"], tally["sound left open"]);
}

INSTANTIATE_TEST_SUITE_P(Batch, RandomEconomies, ::testing::Range(0, 4));

} // namespace
} // namespace bramble::test
