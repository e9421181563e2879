#include "tests/check/checking.hpp"
#include "tests/check/steps.hpp"

namespace bramble::test {
namespace {

using namespace steps;

/// Games that the checker cannot settle, or can only in part.
class OpenQuestions : public ::testing::Test {
protected:
    Node npc(const std::string& name, int x, std::string_view steps) const {
        game.script(name + ".json", steps);
        return point("npc", name, cell(x, 0), fmt::format(R"("script": "{}.json")", name));
    }
    Node king(std::string_view wanted) const { return npc("King", 12, when(wanted, R"({"do": "end"})")); }

    /// The map has two rooms, with a doorway at 9,2.
    CheckReport check_room(std::vector<Node> objects) const {
        std::vector<std::string> rows(5, ".........#.....");
        rows[2][9] = '.';
        objects.push_back(start(1, 3));
        game.map("main.tmj", rows, objects);
        return check(game);
    }
    static void expect_note(const CheckReport& report, Finishable verdict, const std::vector<std::string>& words) {
        EXPECT_EQ(report.finishable, verdict);
        ASSERT_THAT(report.notes, ::testing::Not(IsEmpty()));
        EXPECT_THAT(report.notes.back(), HasSubstr("oft-locks are not ruled out: "));
        for (const std::string& word : words)
            EXPECT_THAT(report.notes.back(), HasSubstr(word));
    }

    SampleGame game;
};

TEST_F(OpenQuestions, ACounterIsNamedWithWhatChangesIt) {
    std::vector<Node> room{npc("up", 1, add("tide", 2)), npc("down", 4, add("tide", -2)), king("tide==4")};
    expect_note(check_room(room), Finishable::Yes, {R"(flag "tide")", R"(raised by npc "up")", R"(by npc "down")"});
    room.back() = king("tide==3");
    expect_note(check_room(room), Finishable::Unknown, {R"(flag "tide")", "main.tmj"});
}

TEST_F(OpenQuestions, ARecursionThatPaysOutAsItUnwinds) {
    expect_note(check_room({npc("Ann", 1, choose(call("Ann")) + "," + add("tide", 1)), king("tide>=1, tide!=9")}),
                Finishable::Yes, {R"(talk to npc "Ann")", "loops"});
}

TEST_F(OpenQuestions, AnNpcWhoIsNotWaitedForAndEndsInADoorway) {
    const std::string walk = R"({"do": "move", "to": "gap", "wait": false})";
    expect_note(
        check_room({npc("Guard", 4, walk), point("", "gap", cell(9, 2)), npc("Ann", 1, set("met")), king("met")}),
        Finishable::Yes, {R"(npc "Guard")"});
}

TEST_F(OpenQuestions, ASolutionThatCannotBePlayedNamesTheStepAndTheNpc) {
    const std::string walk = R"({"do": "move", "to": "gap", "wait": false}, {"do": "wait", "seconds": 9})";
    expect_note(check_room({npc("Guard", 4, walk + "," + set("met")), point("", "gap", cell(9, 2)), king("met")}),
                Finishable::Unknown, {"could not play", R"(beside npc "Guard")", "main.tmj"});
}

TEST_F(OpenQuestions, AFaultyScriptIsNamed) {
    expect_note(check_room({npc("Ann", 1, R"({"do": "dance"})"), king("!met")}), Finishable::Unknown,
                {"Ann.json: step 1"});
}

TEST_F(OpenQuestions, ScriptsThatCallEachOtherInTooManyWays) {
    for (int i = 0; i < 300; ++i)
        game.script(fmt::format("s{}.json", i), i == 299 ? "" : call(fmt::format("s{}", i + 1)));
    expect_note(check_room({npc("Ann", 1, call("s0")), king("!met")}), Finishable::Unknown, {R"(from npc "Ann")"});
}

TEST_F(OpenQuestions, ALoopWithNoChoiceIsAScriptError) {
    const CheckReport report = check_room({npc("Ann", 1, call("Ann")), npc("King", 12, R"({"do": "end"})")});
    EXPECT_THAT(found(report), ElementsAre("script-error Ann.json"));
}

TEST_F(OpenQuestions, AMenuThatHoldsTheHeroFromTheStart) {
    game.script("intro.json", choose(call("intro"), call("intro")));
    game.map("main.tmj", field(15, 5), {start(1, 3), npc("King", 12, R"({"do": "end"})")}, R"("script": "intro.json")");
    const CheckReport report = check(game);
    EXPECT_EQ(report.finishable, Finishable::No);
    ASSERT_THAT(found(report), ElementsAre("not-finishable game.json"));
    EXPECT_THAT(report.findings.front().message, HasSubstr("the choice at step 1 of intro.json"));
}

TEST_F(OpenQuestions, WhatIsGatheredIsNotSoldOnCredit) {
    const CheckReport report = check_room({npc("pond", 1, give("key")), king("item:coin>=50"),
                                           npc("buyer", 4, when("item:key", take("key") + "," + give("coin", 5)))});
    EXPECT_EQ(report.finishable, Finishable::Yes);
    EXPECT_THAT(report.notes, IsEmpty());
}

} // namespace
} // namespace bramble::test
