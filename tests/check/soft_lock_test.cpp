#include "engine/features/make_rules.hpp"
#include "tests/check/checking.hpp"
#include "tests/check/steps.hpp"

namespace bramble::test {
namespace {

using namespace steps;

/// How much else there is in the game: nothing, much that is idle, or much that the ending needs as well.
enum class Crowd { None, Idle, Needed };

/// A town with a doorway at 8,5 to the king's hall and another at 8,1 to a closet, and a pit with a king of its own.
class SoftLocks : public ::testing::TestWithParam<Crowd> {
protected:
    Node entity(std::string_view type, const std::string& name, Vec2 at, std::string_view steps,
                std::string_view more = "") const {
        game.script(name + ".json", steps);
        return point(type, name, at, fmt::format(R"("script": "{}.json"{})", name, more));
    }
    Node npc(const std::string& name, int slot, std::string_view steps, std::string_view more = "") const {
        return entity("npc", name, cell(11 + 3 * slot, 1), steps, more);
    }
    Node king(std::string wanted, Vec2 at = cell(2, 5)) const {
        for (int i = 0; i < 30 && GetParam() == Crowd::Needed; ++i)
            wanted += fmt::format(", chat{}", i);
        wanted += GetParam() == Crowd::Needed ? ", item:gem>=100" : "";
        return entity("npc", "King", at, when(wanted, R"({"do": "end"})"));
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
            objects.push_back(
                i < 30 ? entity("npc", flag, at, i % 2 == 0 ? set(flag) : when("!" + flag, choose(set(flag))))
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
    /// Its recording ends at a choice.
    void expect_trap(std::string_view culprit, std::vector<Node> objects) const {
        const CheckReport report = check_town(std::move(objects));
        ASSERT_THAT(found(report), ElementsAre(fmt::format("soft-lock {}", culprit)));
        EXPECT_THAT(report.findings.front().message, HasSubstr("no answer leads out of the choice at step"));
        Library library;
        Session session(replay_setup(make_rules(library, game.folder / "game.json"), *report.soft_lock));
        replay(session, *report.soft_lock);
        EXPECT_EQ(session.state_name(), "choice");
    }
    void dig_pit(std::string wanted, std::vector<Node> objects) const {
        objects.insert(objects.end(), {start(), king(std::move(wanted), cell(3, 5))});
        game.map("pit.tmj", field(20, 8), objects);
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
    const Node shrine = entity("chest", "shrine", cell(11, 7), set("blessed"));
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
    expect_lock("shrine", {king("blessed"), ann, entity("trigger", "shrine", cell(20, 4), bless, R"(, "once": true)")});
    expect_sound({king("blessed"), ann, entity("trigger", "shrine", cell(20, 4), bless)});
}

TEST_P(SoftLocks, AFlagThatIsResetAfterItsOnlySourceIsSpent) {
    const Node bob = npc("Bob", 0, set("lit", 0));
    expect_lock("Bob", {king("lit"), bob, entity("chest", "lamp", cell(11, 7), set("lit"))});
    expect_sound({king("lit"), bob, npc("lamp", 1, set("lit"))});
}

TEST_P(SoftLocks, AWallThatFallsInFrontOfAChest) {
    const Node rubble = point("wall", "rubble", cell(8, 1), R"("when": "quake")");
    const Node box = point("chest", "box", cell(2, 1), R"("item": "coin")");
    expect_lock("Bob", {king("item:coin, quake"), rubble, box, npc("Bob", 0, set("quake"))});
    expect_sound({king("item:coin, quake"), rubble, box, npc("Bob", 0, when("item:coin", set("quake")))});
}

TEST_P(SoftLocks, AQuestThatOneAnswerSkipsAGameMapOf) {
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
    expect_lock("toll", {king("item:coin"), purse, entity("trigger", "toll", cell(8, 5), toll)});
    expect_sound({king("item:coin"), purse, entity("trigger", "toll", cell(8, 5), when("!paid", toll))});
}

TEST_P(SoftLocks, EarningsThatAreSpentBeyondAOneWayWarp) {
    const std::vector<Node> town{npc("job", 2, give("coin")), drop("item:coin>=30")};
    const Node inn = npc("inn", 0, when("item:coin>=4", take("coin", 4)));
    dig_pit("item:coin>=30", {inn});
    const CheckReport report = check_town(town);
    ASSERT_THAT(found(report), ElementsAre("soft-lock pit.tmj inn"));
    EXPECT_LT(story_after(game.folder.path(), *report.soft_lock).items.get("coin"), 30);
    dig_pit("item:coin>=30", {inn, npc("mine", 1, give("coin"))});
    expect_sound(town);
    dig_pit("item:coin>=30", {npc("inn", 0, when("item:coin>=34", take("coin", 4)))});
    expect_sound(town);
}

TEST_P(SoftLocks, TwoCountersOfWhichAFlagIsSpent) {
    const std::vector<Node> town{npc("job", 2, give("coin", 2)), npc("stage", 3, add("fame", 1)),
                                 drop("item:coin>=3, fame>=4")};
    dig_pit("item:coin>=3, fame>=3", {npc("gossip", 0, when("fame>=1", add("fame", -1)))});
    EXPECT_THAT(found(check_town(town)), ElementsAre("soft-lock pit.tmj gossip"));
    dig_pit("item:coin>=3, fame>=3", {npc("gossip", 0, when("fame>=4", add("fame", -1)))});
    expect_sound(town);
}

TEST_P(SoftLocks, AFarmThatIsLeftTooSoon) {
    dig_pit("item:coin>=9", {});
    expect_lock("drop", {npc("job", 0, give("coin")), drop("item:coin>=8")});
    expect_sound({npc("job", 0, give("coin")), drop("item:coin>=9")});
}

TEST_P(SoftLocks, AFarmThatAFlagCloses) {
    const std::vector<Node> town{king("item:coin>=3, retired"), npc("job", 0, when("!retired", give("coin"))),
                                 npc("clerk", 1, when("item:coin>=3", set("retired")))};
    std::vector<Node> with_inn = town;
    with_inn.push_back(npc("inn", 2, take("coin")));
    expect_lock("inn", with_inn);
    expect_sound(town);
}

TEST_P(SoftLocks, AWayDownThatEitherOfTwoFlagsOpens) {
    const std::string down = R"({"do": "warp", "map": "pit.tmj", "to": "start"})";
    dig_pit("rope", {});
    const CheckReport report = check_town({npc("Ann", 0, set("rope")), npc("Bob", 1, set("dared")),
                                           npc("well", 2, when("rope", down, when("dared", down)))});
    EXPECT_THAT(found(report), ElementsAre("soft-lock main.tmj well"));
}

TEST_P(SoftLocks, AMenuThatCallsItself) {
    const Node purse = chest("purse", 0, R"("item": "coin")");
    const std::string toll = demand("item:coin", take("coin"), call("Ann"));
    for (const std::string after : {"", R"(, {"do": "say", "text": "Thanks."})", R"(, {"do": "set", "flag": "met"})"}) {
        expect_trap("main.tmj Ann", {king("!met"), purse, npc("Ann", 0, toll + after), npc("Bob", 1, set("met", 0))});
        expect_sound(
            {king("!met"), purse, npc("Ann", 0, when("item:coin", toll + after)), npc("Bob", 1, set("met", 0))});
    }
}

TEST_P(SoftLocks, AMenuThatHoldsOnlyThoseWhoComeEarly) {
    const Node ann = npc("Ann", 0, demand("met", "", call("Ann")));
    expect_trap("main.tmj Ann", {king("met"), ann, npc("Bob", 1, set("met"))});
    expect_sound({king("met"), npc("Ann", 0, choose("", call("Ann"))), npc("Bob", 1, set("met"))});
}

TEST_P(SoftLocks, ASubmenuWithNoWayBack) {
    const std::vector<Node> town{king("!lost"), npc("Bob", 1, set("lost", 0)), npc("Ann", 0, choose(call("shop")))};
    game.script("stock.json", call("shop"));
    game.script("shop.json", choose(call("stock"), call("shop")));
    expect_trap("main.tmj Ann", town);
    game.script("shop.json", choose(call("stock"), call("Ann")));
    expect_sound(town);
}

TEST_P(SoftLocks, AMenuThatGivesInAtLast) {
    expect_sound({king("nagged>=3"), npc("Ann", 0, demand("nagged>=3", "", add("nagged", 1) + "," + call("Ann")))});
}

TEST_P(SoftLocks, ATriggerThatWarpsOntoItself) {
    const std::string back = R"({"do": "warp", "to": "cell"})";
    const Node cell_spawn = point("spawn", "cell", cell(20, 4));
    const Node bob = npc("Bob", 0, set("met"));
    expect_trap("main.tmj snare",
                {king("met"), bob, cell_spawn, entity("trigger", "snare", cell(20, 4), demand("met", "", back))});
    expect_trap("main.tmj snare",
                {king("met"), bob, cell_spawn, entity("trigger", "snare", cell(20, 4), choose("") + "," + back)});
    expect_sound({king("met"), bob, cell_spawn, entity("trigger", "snare", cell(20, 4), choose("", back))});
}

TEST_P(SoftLocks, MapScriptsThatSendTheHeroToAndFro) {
    const auto warp_to = [](std::string_view map) {
        return fmt::format(R"({{"do": "warp", "map": "{}.tmj", "to": "start"}})", map);
    };
    const std::vector<Node> town{king("met"), npc("Bob", 0, set("met")), npc("ferry", 1, warp_to("quay"))};
    game.script("sea.json", warp_to("quay"));
    game.map("sea.tmj", field(3, 3), {start()}, R"("script": "sea.json")");
    game.map("quay.tmj", field(3, 3), {start()}, R"("script": "quay.json")");
    game.script("quay.json", demand("met", warp_to("main"), warp_to("sea")));
    expect_trap("main.tmj ferry", town);
    game.script("quay.json", choose(warp_to("main"), warp_to("sea")));
    expect_sound(town);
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
    EXPECT_THAT(report.notes, ElementsAre(::testing::AllOf(HasSubstr("Soft-locks are not ruled out"),
                                                           HasSubstr("budget"), HasSubstr("scenery \"lever"))));
}

} // namespace
} // namespace bramble::test
