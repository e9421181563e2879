#include "engine/core/progress.hpp"
#include "tests/check/checking.hpp"
#include "tests/check/large_game.hpp"

namespace bramble::test {
namespace {

/// Two rooms, with a doorway at 5,2.
std::vector<std::string> two_rooms() {
    return {".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."};
}

class Stories : public ::testing::Test {
protected:
    Stories() { game.script("end.json", R"({"do": "end"})"); }

    static Node king(std::string_view script = "end.json", Vec2 at = cell(9, 2)) {
        return point("npc", "King", at, R"("script": ")" + std::string(script) + '"');
    }
    static Node gate() { return point("door", "gate", cell(5, 2), R"("key": "key")"); }
    static Node key_at(int x, int y) { return point("chest", "box", cell(x, y), R"("item": "key")"); }

    Node king_who_wants(const std::string& condition, Vec2 at = cell(9, 2)) const {
        game.script("king.json", R"({"do": "if", "when": ")" + condition + R"(", "then": [{"do": "end"}]})");
        return king("king.json", at);
    }

    /// Checks, and holds any `yes` against the game itself.
    CheckReport verdict() const {
        CheckReport report = check(game);
        EXPECT_EQ(report.finishable == Finishable::Yes,
                  report.solution && story_after(game.folder.path(), *report.solution).ended);
        return report;
    }
    void expect_clean() const {
        const CheckReport report = verdict();
        EXPECT_THAT(found(report), IsEmpty());
        EXPECT_THAT(report.notes, IsEmpty());
        EXPECT_EQ(report.finishable, Finishable::Yes);
    }
    /// Gives the finding's message.
    std::string expect_soft_lock(const std::string& where) const {
        const CheckReport report = verdict();
        EXPECT_EQ(report.finishable, Finishable::Yes);
        EXPECT_THAT(found(report), ElementsAre("soft-lock " + where));
        EXPECT_TRUE(report.soft_lock);
        return report.findings.empty() ? "" : report.findings.front().message;
    }

    SampleGame game;
};

TEST_F(Stories, AKeyBehindItsOwnDoor) {
    game.map("main.tmj", two_rooms(), {start(), gate(), key_at(8, 0), king()});
    const CheckReport report = verdict();
    EXPECT_EQ(report.finishable, Finishable::No);
    ASSERT_THAT(found(report),
                ElementsAre("not-finishable main.tmj King", "unreachable main.tmj box", "unreachable main.tmj King"));
    EXPECT_THAT(
        report.findings.front().message,
        HasSubstr("key is only in chest \"box\" (object 3) in main.tmj, which is behind the door that needs it"));
    game.map("main.tmj", two_rooms(), {start(), gate(), key_at(3, 0), king()});
    expect_clean();
}

TEST_F(Stories, AGameWithNoEndStepIsASandbox) {
    const SampleGame sandbox;
    sandbox.map("main.tmj", two_rooms(), {start()});
    EXPECT_THAT(found(sandbox), IsEmpty());
    EXPECT_EQ(check(sandbox).finishable, Finishable::Unknown);
    EXPECT_THAT(check(sandbox).notes, ElementsAre(HasSubstr("No script has an end step")));
}

TEST_F(Stories, AMapThatNothingLeadsTo) {
    game.map("main.tmj", two_rooms(), {start()});
    game.map("hall.tmj", two_rooms(), {start(), king()});
    EXPECT_THAT(found(game), ElementsAre("not-finishable end.json", "unreachable hall.tmj"));
    game.folder.write("all.world",
                      R"({"maps": [{"fileName": "main.tmj"}, {"fileName": "hall.tmj", "x": 176, "y": 32}]})");
    expect_clean();
}

TEST_F(Stories, AGapMustBeAsWideAsTheFeet) {
    const auto with_gap = [&](float height) {
        game.map("main.tmj", field(11, 5),
                 {start(), king(), rectangle("wall", "", {80, 0, 16, 51}),
                  rectangle("wall", "", {80, 51 + height, 16, 40})});
    };
    with_gap(6);
    expect_clean();
    with_gap(5.99F);
    EXPECT_EQ(verdict().finishable, Finishable::No);
}

TEST_F(Stories, UnreachedGroundIsWhatLiesBehindTheWall) {
    game.map("main.tmj", two_rooms(), {start(), gate(), king("end.json", cell(3, 3))});
    const std::vector<Rect> ground = check(game, {.wants_ground = true}).unreached_ground[game.folder / "main.tmj"];
    const auto is_shaded = [&](Vec2 at) {
        return std::ranges::any_of(ground, [&](const Rect& part) { return part.contains(at); });
    };
    EXPECT_TRUE(is_shaded(cell(8, 2)));
    EXPECT_FALSE(is_shaded(cell(2, 2)));
}

TEST_F(Stories, OnlyAStillNpcBlocksADoorway) {
    game.map("main.tmj", two_rooms(), {start(), king(), point("npc", "Guard", cell(5, 2))});
    EXPECT_EQ(verdict().finishable, Finishable::No);
    for (const char* const motion :
         {R"("motion": "wander")", R"("motion": "follow")", R"("motion": "patrol", "route": "beat")"}) {
        game.map(
            "main.tmj", two_rooms(),
            {start(), king(), point("npc", "Guard", cell(5, 2), motion), polyline("beat", {cell(4, 2), cell(6, 2)})});
        expect_clean();
    }
}

TEST_F(Stories, AStepCanWalkAGuardOutOfTheWay) {
    game.script("guard.json", R"({"do": "move", "to": "bench"})");
    game.map("main.tmj", two_rooms(),
             {start(), king(), point("npc", "Guard", cell(5, 2), R"("script": "guard.json")"),
              point("", "bench", cell(7, 0))});
    expect_clean();
}

TEST_F(Stories, ATriggerThatTurnsTheHeroBackIsABarrier) {
    game.script("back.json",
                R"({"do": "if", "when": "!item:key", "then": [{"do": "move", "actor": "hero", "to": "start"}]})");
    const Node sentry = point("trigger", "sentry", cell(5, 2), R"("script": "back.json")");
    game.map("main.tmj", two_rooms(), {start(), king(), sentry, key_at(8, 0)});
    EXPECT_EQ(verdict().finishable, Finishable::No);
    game.map("main.tmj", two_rooms(), {start(), king(), sentry, key_at(3, 0)});
    expect_clean();
}

TEST_F(Stories, AWarpCanBeCrossedOnlyByArrivingOnIt) {
    const Node warp = point("warp", "hole", cell(5, 2), R"("to": "landing")");
    game.map("main.tmj", two_rooms(), {start(), king(), warp, point("spawn", "landing", cell(2, 3))});
    EXPECT_EQ(verdict().finishable, Finishable::No);
    game.map("main.tmj", two_rooms(), {start(), king(), warp, point("spawn", "landing", cell(5, 2))});
    expect_clean();
}

TEST_F(Stories, ConfirmActsOnlyOnTheNearestEntity) {
    const auto behind = [&](std::string_view properties) {
        game.map("main.tmj", two_rooms(),
                 {start(), rectangle("scenery", "counter", {80, 32, 4, 16}, properties),
                  king("end.json", cell(5, 2) + Vec2(2, 0))});
    };
    behind(R"("dialogue": "A counter.", "counter": true)");
    EXPECT_EQ(verdict().finishable, Finishable::No);
    behind(R"("counter": true)");
    expect_clean();
}

TEST_F(Stories, TheWalkerFindsAWandererAndKeepsOffTraps) {
    game.script("trap.json", R"({"do": "warp", "to": "start"})");
    std::vector<Node> objects{start(),
                              point("npc", "King", cell(17, 8), R"("script": "end.json", "motion": "wander")")};
    for (int i = 0; i < 4; ++i)
        objects.push_back(rectangle("trigger", "", Rect::at(cell(4 + 3 * i, i % 2 * 2) - 8.0F, {16, 160}),
                                    R"("script": "trap.json")"));
    for (int i = 0; i < 8; ++i)
        objects.push_back(point("npc", "", cell(2 + 2 * i, 5), R"("motion": "wander", "dialogue": "Hm.")"));
    game.map("main.tmj", field(20, 12), objects);
    expect_clean();
}

TEST_F(Stories, SpendingTheOnlyKeyOnTheWrongLock) {
    const Node safe = point("chest", "safe", cell(3, 4), R"("key": "key", "item": "coin")");
    game.map("main.tmj", two_rooms(), {start(), gate(), key_at(3, 0), safe, king()});
    EXPECT_THAT(
        expect_soft_lock("main.tmj safe"),
        HasSubstr("1. open chest \"box\" (object 3) in main.tmj; 2. open chest \"safe\" (object 4) in main.tmj. Then"));
    EXPECT_EQ(story_after(game.folder.path(), *check(game).soft_lock).items.get("coin"), 1);
    game.map("main.tmj", two_rooms(), {start(), gate(), key_at(3, 0), safe, king(), key_at(0, 4)});
    expect_clean();
}

TEST_F(Stories, AChoiceThatTakesANeededItem) {
    game.map("main.tmj", two_rooms(),
             {start(), gate(), key_at(3, 0), point("npc", "Thief", cell(3, 4), R"("script": "thief.json")"), king()});
    const auto thief_takes = [&](const std::string& item) {
        game.script(
            "thief.json",
            R"({"do": "choose", "options": [{"text": "No"}, {"text": "Here", "steps": [{"do": "take", "item": ")" +
                item + R"("}]}]})");
    };
    thief_takes("key");
    EXPECT_THAT(expect_soft_lock("main.tmj Thief"), HasSubstr("and choose \"Here\""));
    thief_takes("coin");
    expect_clean();
}

TEST_F(Stories, AOneWayWarpTooEarly) {
    game.map("pit.tmj", two_rooms(), {start(), gate(), king()});
    game.map("main.tmj", two_rooms(),
             {start(), key_at(3, 0), point("warp", "drop", cell(9, 2), R"("map": "pit.tmj", "to": "start")")});
    EXPECT_THAT(expect_soft_lock("main.tmj drop"),
                HasSubstr("after: 1. walk into warp \"drop\" (object 3) in main.tmj. Then"));
    game.map("main.tmj", two_rooms(),
             {start(), key_at(3, 0),
              point("warp", "drop", cell(9, 2), R"("map": "pit.tmj", "to": "start", "when": "item:key")")});
    expect_clean();
}

TEST_F(Stories, AnItemInTheOnlyWayIsPickedUpWillyNilly) {
    game.map("main.tmj", two_rooms(),
             {start(), king_who_wants("!item:coin"), point("item", "curse", cell(5, 2), R"("item": "coin")")});
    EXPECT_EQ(verdict().finishable, Finishable::No);
    game.map("main.tmj", two_rooms(),
             {start(), king_who_wants("!item:coin"), point("item", "curse", cell(3, 2), R"("item": "coin")")});
    expect_soft_lock("main.tmj curse");
}

TEST_F(Stories, CountersThatRunOnDoNotMakeTheSearchEndless) {
    game.script("work.json", R"({"do": "give", "item": "coin"}, {"do": "add", "flag": "days"})");
    game.script("shop.json",
                R"({"do": "choose", "options": [{"text": "Leave"}, {"text": "Buy", "when": "item:coin>=40", "steps": [
        {"do": "take", "item": "coin", "count": 40}, {"do": "give", "item": "key"}, {"do": "call", "script": "shop.json"}]}]})");
    const auto town = [&](const std::string& condition) {
        game.map("main.tmj", two_rooms(),
                 {start(), gate(), king_who_wants(condition),
                  point("npc", "Farmer", cell(3, 0), R"("script": "work.json")"),
                  point("npc", "Smith", cell(3, 4), R"("script": "shop.json")")});
    };
    town("item:key, days>=50");
    expect_clean();
    town("days<40");
    EXPECT_NE(verdict().finishable, Finishable::Yes);
}

TEST_F(Stories, AMapsScriptRunsOnEachArrival) {
    game.script("count.json", R"({"do": "add", "flag": "visits"})");
    game.map("hut.tmj", field(5, 5), {start(), point("warp", "", cell(3, 3), R"("map": "main.tmj", "to": "start")")},
             R"("script": "count.json")");
    game.map(
        "main.tmj", two_rooms(),
        {start(), king_who_wants("visits>=3"), point("warp", "", cell(3, 3), R"("map": "hut.tmj", "to": "start")")});
    expect_clean();
}

TEST_F(Stories, ATriggerCanBeSteppedOnAgainAndAgain) {
    game.script("plate.json",
                R"({"do": "add", "flag": "presses"}, {"do": "if", "when": "presses>=3", "then": [{"do": "end"}]})");
    game.map("main.tmj", two_rooms(), {start(), point("trigger", "plate", cell(3, 3), R"("script": "plate.json")")});
    expect_clean();
}

TEST_F(Stories, AMapWithAScriptAndNothingInReach) {
    game.script("seen.json", R"({"do": "set", "flag": "seen"})");
    game.map("main.tmj", two_rooms(), {start(), gate(), king_who_wants("seen")}, R"("script": "seen.json")");
    EXPECT_THAT(found(game), ElementsAre("not-finishable main.tmj King", "unreachable main.tmj King"));
}

TEST(LargeGames, HundredsOfChestsAndFlagsDoNotMultiplyStates) {
    const SampleGame game;
    write_large_game(game, Flaw::None);
    std::size_t states = 0;
    const ProgressListener listener([&](const ProgressReport& progress) { return states = progress.count, true; });
    const CheckReport report = check(game);
    EXPECT_THAT(found(report), IsEmpty());
    EXPECT_THAT(report.notes, IsEmpty());
    EXPECT_EQ(report.finishable, Finishable::Yes);
    EXPECT_GT(states, 0U);
    EXPECT_LT(states, 500U);
}

TEST(LargeGames, OneFlawIsFound) {
    const SampleGame game;
    write_large_game(game, Flaw::EarlyDrop);
    EXPECT_THAT(found(game), ElementsAre(::testing::StartsWith("soft-lock")));
    write_large_game(game, Flaw::MissingKey);
    EXPECT_EQ(check(game).finishable, Finishable::No);
}

TEST(LargeGames, TooSmallABudgetGivesUnknownAndCancellingNothing) {
    const SampleGame game;
    write_large_game(game, Flaw::None);
    const CheckReport report = check(game, {.budget = 1000});
    EXPECT_EQ(report.finishable, Finishable::Unknown);
    EXPECT_THAT(found(report), IsEmpty());
    EXPECT_THAT(report.notes, ::testing::Contains(HasSubstr("used up its budget")));
    const ProgressListener listener([](const ProgressReport&) { return false; });
    EXPECT_TRUE(check(game).cancelled);
}

TEST(Demo, ChecksCleanAndItsSolutionFinishesIt) {
    const CheckReport report = check(source_path("assets/demo"));
    EXPECT_THAT(found(report), IsEmpty());
    EXPECT_THAT(report.notes, IsEmpty());
    ASSERT_EQ(report.finishable, Finishable::Yes);
    EXPECT_TRUE(story_after(source_path("assets/demo"), *report.solution).ended);
}

} // namespace
} // namespace bramble::test
