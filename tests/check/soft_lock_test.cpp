#include "tests/check/checking.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

/// How much else there is in the game: nothing, much that is idle, or much that the ending needs as well.
enum class Crowd { None, Idle, Needed };

std::string set(std::string_view flag, int to = 1) {
    return fmt::format(R"({{"do": "set", "flag": "{}", "to": {}}})", flag, to);
}
std::string give(std::string_view item, int count = 1) {
    return fmt::format(R"({{"do": "give", "item": "{}", "count": {}}})", item, count);
}
std::string take(std::string_view item, int count = 1) {
    return fmt::format(R"({{"do": "take", "item": "{}", "count": {}}})", item, count);
}
std::string when(std::string_view condition, std::string_view then, std::string_view otherwise = "") {
    return fmt::format(R"({{"do": "if", "when": "{}", "then": [{}], "else": [{}]}})", condition, then, otherwise);
}
std::string choose(std::string_view yes, std::string_view no = "") {
    return fmt::format(
        R"({{"do": "choose", "options": [{{"text": "Yes", "steps": [{}]}}, {{"text": "No", "steps": [{}]}}]}})", yes,
        no);
}

/// A town with a doorway at 8,5 to the king's hall and another at 8,1 to a closet, and a pit with a king of its own.
class SoftLocks : public ::testing::TestWithParam<Crowd> {
protected:
    Node thing(std::string_view type, const std::string& name, Vec2 at, std::string_view steps,
               std::string_view more = "") const {
        game.script(name + ".json", steps);
        return point(type, name, at, fmt::format(R"("script": "{}.json"{})", name, more));
    }
    Node npc(const std::string& name, int slot, std::string_view steps, std::string_view more = "") const {
        return thing("npc", name, cell(11 + 3 * slot, 1), steps, more);
    }
    Node king(std::string wanted, Vec2 at = cell(2, 5)) const {
        for (int i = 0; i < 30 && GetParam() == Crowd::Needed; ++i)
            wanted += fmt::format(", chat{}", i);
        wanted += GetParam() == Crowd::Needed ? ", item:gem>=100" : "";
        return thing("npc", "King", at, when(wanted, R"({"do": "end"})"));
    }
    static Node chest(std::string_view name, int slot, std::string_view properties) {
        return point("chest", name, cell(11 + 3 * slot, 7), properties);
    }
    static Node door(std::string_view name, int row) { return point("door", name, cell(8, row), R"("key": "key")"); }
    /// What the crowd has to give must be had first.
    static Node drop(std::string wanted) {
        for (int i = 0; i < 30 && GetParam() == Crowd::Needed; ++i)
            wanted += fmt::format(", chat{}", i);
        wanted += GetParam() == Crowd::Needed ? ", item:gem>=100" : "";
        return point("warp", "drop", cell(28, 4),
                     fmt::format(R"("map": "pit.tmj", "to": "start", "when": "{}")", wanted));
    }

    CheckReport check_town(std::vector<Node> objects) const {
        std::vector<std::string> rows = field(42, 50);
        for (int y = 0; y < 9; ++y)
            rows[y].replace(0, 9, y == 3 || y == 8 ? "#########" : y == 1 || y == 5 ? "........." : "........#");
        objects.push_back(start(11, 4));
        for (int i = 0; i < 130 && GetParam() != Crowd::None; ++i) {
            const Vec2 at = cell(2 + i % 13 * 3, 12 + i / 13 * 3);
            const std::string flag = fmt::format("chat{}", i);
            objects.push_back(i < 30
                                  ? thing("npc", flag, at, i % 2 == 0 ? set(flag) : when("!" + flag, choose(set(flag))))
                                  : point("chest", "", at, R"("item": "gem")"));
        }
        game.settings(R"("items": {"key": {}, "coin": {}, "gem": {}})");
        game.map("main.tmj", rows, objects);
        CheckReport report = check(game);
        EXPECT_EQ(report.finishable, Finishable::Yes);
        EXPECT_THAT(report.notes, IsEmpty());
        return report;
    }
    void expect_lock(std::string_view culprit, std::vector<Node> objects) const {
        EXPECT_THAT(found(check_town(std::move(objects))), ElementsAre(fmt::format("soft-lock main.tmj {}", culprit)));
    }
    void expect_sound(std::vector<Node> objects) const {
        EXPECT_THAT(found(check_town(std::move(objects))), IsEmpty());
    }

    SampleGame game;
};

TEST_P(SoftLocks, AnAnswerThatShutsOutTheRightOne) {
    const std::string talk = choose(set("met"), set("cross"));
    expect_lock("Ann", {king("met"), npc("Ann", 0, when("!cross", talk))});
    expect_sound({king("met"), npc("Ann", 0, when("!cross", talk, set("cross", 0)))});
}

TEST_P(SoftLocks, AHelperWhoLeavesWhenAnotherIsSpokenTo) {
    const Node ann = npc("Ann", 0, set("met"), R"(, "when": "!left")");
    expect_lock("Bob", {king("met, left"), ann, npc("Bob", 1, set("left"))});
    expect_sound({king("met, left"), ann, npc("Bob", 1, when("met", set("left")))});
}

TEST_P(SoftLocks, TheOnlyKeyOnTheWrongDoor) {
    const std::vector<Node> town{king("!lost"), npc("Ann", 0, set("lost", 0)), door("gate", 5), door("closet", 1),
                                 chest("box", 0, R"("item": "key")")};
    expect_lock("closet", town);
    std::vector<Node> with_spare = town;
    with_spare.push_back(point("chest", "spare", cell(2, 1), R"("item": "key")"));
    expect_sound(with_spare);
}

TEST_P(SoftLocks, AChoiceThatTakesANeededItem) {
    const Node box = chest("box", 0, R"("item": "coin")");
    const std::string beg = choose(take("coin") + "," + set("paid"));
    expect_lock("Ann", {king("item:coin"), box, npc("Ann", 0, when("item:coin", beg))});
    expect_sound({king("item:coin"), box, npc("Ann", 0, when("item:coin", beg, when("paid", give("coin"))))});
}

TEST_P(SoftLocks, AOneWayWarpBeforeAnOptionalChestsFlag) {
    game.map("pit.tmj", field(5, 5), {start(), king("blessed", cell(3, 3))});
    const Node shrine = thing("chest", "shrine", cell(11, 7), set("blessed"));
    expect_lock("drop", {shrine, drop("")});
    expect_sound({shrine, drop("blessed")});
}

TEST_P(SoftLocks, AShopThatSellsWhatIsNotNeeded) {
    const std::vector<Node> town{
        king("item:key"), chest("purse", 0, R"("item": "coin", "count": 10)"),
        npc("Smith", 0, when("item:coin>=8, !item:key", choose(take("coin", 8) + "," + give("key")))),
        npc("Baker", 1, when("item:coin>=1", choose(take("coin") + R"(, {"do": "add", "flag": "buns"})")))};
    expect_lock("Baker", town);
    std::vector<Node> with_work = town;
    with_work.push_back(npc("Farmer", 2, give("coin")));
    expect_sound(with_work);
}

TEST_P(SoftLocks, ATriggerThatGoesOffOnlyOnce) {
    const Node ann = npc("Ann", 0, set("met"));
    const std::string bless = when("met", set("blessed"));
    expect_lock("shrine", {king("blessed"), ann, thing("trigger", "shrine", cell(20, 4), bless, R"(, "once": true)")});
    expect_sound({king("blessed"), ann, thing("trigger", "shrine", cell(20, 4), bless)});
}

TEST_P(SoftLocks, AFlagThatIsResetAfterItsOnlySourceIsSpent) {
    const Node bob = npc("Bob", 0, set("lit", 0));
    expect_lock("Bob", {king("lit"), bob, thing("chest", "lamp", cell(11, 7), set("lit"))});
    expect_sound({king("lit"), bob, npc("lamp", 1, set("lit"))});
}

TEST_P(SoftLocks, AWallThatFallsInFrontOfAChest) {
    const Node rubble = point("wall", "rubble", cell(8, 1), R"("when": "quake")");
    const Node box = point("chest", "box", cell(2, 1), R"("item": "coin")");
    expect_lock("Bob", {king("item:coin, quake"), rubble, box, npc("Bob", 0, set("quake"))});
    expect_sound({king("item:coin, quake"), rubble, box, npc("Bob", 0, when("item:coin", set("quake")))});
}

TEST_P(SoftLocks, AQuestThatOneAnswerSkipsAStageOf) {
    const Node ann = npc("Ann", 0, when("stage==1", give("coin") + "," + set("stage", 2)));
    expect_lock("Bob",
                {king("item:coin"), ann, npc("Bob", 1, when("stage==0", choose(set("stage", 1), set("stage", 2))))});
    expect_sound({king("item:coin"), ann, npc("Bob", 1, when("stage==0", choose(set("stage", 1))))});
}

TEST_P(SoftLocks, AGiftThatDependsOnWhatWasDoneBefore) {
    const Node ann = npc("Ann", 0, set("met"));
    expect_lock(
        "Bob", {king("item:coin"), ann, npc("Bob", 1, when("!asked", set("asked") + "," + when("met", give("coin"))))});
    expect_sound({king("item:coin"), ann, npc("Bob", 1, when("!asked, met", set("asked") + "," + give("coin")))});
}

TEST_P(SoftLocks, ATollThatIsPaidEachTime) {
    const Node purse = chest("purse", 0, R"("item": "coin", "count": 3)");
    const std::string toll = take("coin") + "," + set("paid");
    expect_lock("toll", {king("item:coin"), purse, thing("trigger", "toll", cell(8, 5), toll)});
    expect_sound({king("item:coin"), purse, thing("trigger", "toll", cell(8, 5), when("!paid", toll))});
}

INSTANTIATE_TEST_SUITE_P(Town, SoftLocks, ::testing::Values(Crowd::None, Crowd::Idle, Crowd::Needed));

TEST(SoftLockSearch, SaysSoWhenItIsCutShort) {
    const SampleGame game;
    std::vector<Node> objects{start()};
    std::string wanted;
    for (int i = 0; i < 30; ++i) {
        const std::string flag = fmt::format("lever{}", i);
        game.script(flag + ".json", choose(set(flag), set(flag, 0)));
        objects.push_back(point("scenery", flag, cell(3 + 3 * i, 4), fmt::format(R"("script": "{}.json")", flag)));
        wanted += flag + ",";
    }
    game.script("king.json", when("!lever0", R"({"do": "end"})", when(wanted, R"({"do": "end"})")));
    objects.push_back(point("npc", "King", cell(4, 1), R"("script": "king.json")"));
    game.map("main.tmj", field(95, 7), objects);
    const CheckReport report = check(game, {.budget = 1'000'000});
    EXPECT_THAT(found(report), IsEmpty());
    EXPECT_THAT(report.notes, ElementsAre(HasSubstr("could not try everything")));
}

} // namespace
} // namespace bramble::test
