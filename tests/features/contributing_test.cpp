// The examples in CONTRIBUTING.md, and what the checker makes of steps that it has never heard of.

#include "tests/features/added.hpp"

namespace bramble::test {
namespace {

class Contributed : public WithAdditions {
protected:
    Contributed() {
        added.steps = contributed_features().steps;
        added.object_types = contributed_features().object_types;
    }

    StepKind& kind(std::string_view name) { return *std::ranges::find(added.steps, name, &StepKind::name); }

    /// A chest gives `n` its first value, Ann doubles it, and the king ends the game if `wanted` holds.
    CheckReport doubling(const std::string& wanted, std::string_view anns_steps = R"({"do": "double", "flag": "n"})") {
        world_with(anns_steps, {entity("chest", "box", {5, 5}, R"({"do": "add", "flag": "n", "by": 3})"),
                                entity("npc", "King", {9, 2},
                                       R"({"do": "if", "when": ")" + wanted + R"(", "then": [{"do": "end"}]})")});
        return verdict();
    }
};

TEST_F(Contributed, EveryExampleIsCompiled) {
    const std::string guide = read_file(source_path("CONTRIBUTING.md"));
    std::size_t examples = 0;
    for (std::size_t at = guide.find("```cpp"); at != std::string::npos; at = guide.find("```cpp", at + 1))
        ++examples;
    EXPECT_EQ(added.steps.size() + added.object_types.size(), examples);
}

TEST_F(Contributed, AGameThatNeedsDoubleCanBeFinished) {
    for (const char* const wanted : {"n>=20", "n==24", "n>=3000"}) {
        const CheckReport report = doubling(wanted);
        ASSERT_EQ(report.finishable, Finishable::Yes) << wanted;
        Session session(replay_setup(rules(), *report.solution));
        replay(session, *report.solution);
        EXPECT_TRUE(session.world().story().ended);
        EXPECT_GE(flag(session.world(), "n"), 24);
    }
}

TEST_F(Contributed, WhatDoubleCanSpoilOrNeverReachIsFound) {
    const std::string_view up_to_50 = R"({"do": "if", "when": "n<50", "then": [{"do": "double", "flag": "n"}]})";
    EXPECT_THAT(found(doubling("n==24", up_to_50)), ElementsAre("soft-lock main.tmj Ann"));
    EXPECT_EQ(doubling("n==25", up_to_50).finishable, Finishable::No);
    const CheckReport sound = doubling("n>=48", up_to_50);
    EXPECT_THAT(found(sound), IsEmpty());
    EXPECT_THAT(sound.notes, IsEmpty());
    EXPECT_NE(doubling("n==25").finishable, Finishable::Yes);
}

TEST_F(Contributed, WhatIsNotDeclaredGivesUnknownAndNamesTheStep) {
    const auto expect_unknown = [&](std::string_view cause) {
        const CheckReport report = doubling("n>=20");
        EXPECT_EQ(report.finishable, Finishable::Unknown) << cause;
        EXPECT_THAT(found(report), IsEmpty());
        EXPECT_THAT(report.notes, ElementsAre(testing::AllOf(HasSubstr("soft-locks are not ruled out"),
                                                             HasSubstr("Ann"), HasSubstr(cause))));
    };
    kind("double").declare = nullptr;
    expect_unknown("the step \"double\" does not tell");
    kind("double").declare = [](const Step&) {
        return Declaration{.writes = {{{Counter::Flag, "n"}}}, .chooser = Chooser::Chance};
    };
    expect_unknown("by chance");
    kind("double") = contributed_features().steps.front();
    kind("double").run = [](StepCall& call) { call.cue(WarpCue{"", "start"}); };
    expect_unknown("does more than it tells");
}

TEST_F(Contributed, TouchesAndMotionsThatTheCheckerCannotFollowGiveUnknown) {
    added.motions = {{"pace", {}, [](MotionCall&) { return IVec2(1, 0); }}};
    added.object_types.push_back(
        {.name = "spike", .build_hooks = [](HookBuilder& build) { build.on(Cause::Touch, build.step("end")); }});
    for (const Node& odd :
         {point("spike", "Odd", cell(5, 5)), point("npc", "Odd", cell(5, 5), R"("motion": "pace")")}) {
        world_with(R"({"do": "end"})", {odd});
        EXPECT_EQ(verdict().finishable, Finishable::Unknown);
        EXPECT_THAT(verdict().notes, ElementsAre(HasSubstr("Odd")));
    }
}

TEST_F(Contributed, FlashIsDrawnFadesAndIsSaved) {
    world_with(R"({"do": "flash", "color": "#ff0000"}, {"do": "set", "flag": "after"})",
               {entity("npc", "King", {9, 2}, R"({"do": "end"})")});
    EXPECT_EQ(verdict().finishable, Finishable::Yes);
    Session session({.rules = rules(), .opening = Opening::Play});
    const auto batches_drawn = [&] {
        DrawList list;
        session.draw(list, {640, 360});
        return list.commands().size();
    };
    const std::size_t plain = batches_drawn();
    session.step({Button::Confirm});
    EXPECT_EQ(flag(session.world(), "after"), 1);
    for (int tick = 0; tick < 30; ++tick) {
        session.world() = reloaded(session.world());
        EXPECT_GT(batches_drawn(), plain) << tick;
        session.step({});
    }
    EXPECT_EQ(batches_drawn(), plain);
}

TEST_F(Contributed, AShrineSavesAndIsNoMysteryToTheChecker) {
    game.map("main.tmj", field(6, 3),
             {point("spawn", "start", cell(1, 1), R"("facing": "right")"),
              entity("shrine", "altar", {2, 1}, R"({"do": "set", "flag": "blessed"})"),
              entity("npc", "King", {4, 2}, R"({"do": "if", "when": "blessed", "then": [{"do": "end"}]})")});
    World world(rules(), Start{});
    press_confirm(world);
    EXPECT_TRUE(world.signals.autosave);
    EXPECT_EQ(verdict().finishable, Finishable::Yes);
}

} // namespace
} // namespace bramble::test
