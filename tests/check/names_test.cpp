// Names that several objects answer to, and braces that nearly spell a flag or an item.

#include "engine/check/files/placeholders.hpp"
#include "engine/core/random.hpp"
#include "tests/check/checking.hpp"

namespace bramble::test {
namespace {

class Names : public ::testing::Test {
protected:
    std::vector<std::string> with(std::vector<Node> objects) const {
        objects.insert(objects.begin(), start());
        game.map("main.tmj", field(9, 9), objects);
        const CheckReport report = check(game);
        for (const Finding& finding : report.findings)
            EXPECT_EQ(finding.severity, Severity::Warning) << finding.message;
        return found(report);
    }
    static Node when(std::string_view type, std::string_view name, int x, const std::string& condition) {
        return point(type, name, cell(x, 6), R"("when": ")" + condition + '"');
    }
    std::vector<std::string> saying(const std::string& text) const {
        return with({setter, point("npc", "Ann", cell(3, 3), R"("dialogue": ")" + text + '"')});
    }

    SampleGame game;
    Path sets = game.script("set.json", R"({"do": "set", "flag": "met"}, {"do": "set", "flag": "late"})");
    Node setter = point("npc", "Setter", cell(7, 1), R"("script": "set.json")");
};

TEST_F(Names, ARouteThatTwoLinesAnswerTo) {
    const Node guard = point("npc", "Guard", cell(3, 3), R"("motion": "patrol", "route": "r")");
    const Node line = polyline("r", {cell(3, 3), cell(5, 3)});
    EXPECT_THAT(with({guard, line, line}), ElementsAre("ambiguous main.tmj Guard"));
    EXPECT_THAT(with({guard, guard, line, point("scenery", "r", cell(7, 7))}), IsEmpty());
    EXPECT_THAT(with({line, line}), IsEmpty());
}

TEST_F(Names, ASpawnOfTheStartOrOfAWarp) {
    EXPECT_THAT(with({start(4, 4)}), ElementsAre("ambiguous game.json"));
    const Node warp = point("warp", "Way", cell(3, 1), R"("to": "in")");
    const Node spawn = point("spawn", "in", cell(5, 5));
    EXPECT_THAT(with({warp, spawn, spawn}), ElementsAre("ambiguous main.tmj Way"));
    EXPECT_THAT(with({warp, spawn, point("scenery", "in", cell(7, 7))}), IsEmpty());
    EXPECT_THAT(with({setter, warp, when("spawn", "in", 2, "met"), spawn}), IsEmpty());
    EXPECT_THAT(with({setter, warp, spawn, when("spawn", "in", 2, "met")}), ElementsAre("ambiguous main.tmj Way"));
    game.map("cave.tmj", field(9, 9), {spawn, spawn});
    EXPECT_THAT(with({point("warp", "Way", cell(3, 1), R"("to": "in", "map": "cave.tmj")")}),
                ElementsAre("ambiguous main.tmj Way"));
}

TEST_F(Names, AnActorOrATargetUnlessTheStoryShowsOneAtATime) {
    const Node user = point("npc", "User", cell(3, 1), R"("script": "use.json")");
    for (const std::string_view step : {R"({"do": "face", "actor": "Ann"})", R"({"do": "face", "toward": "Ann"})",
                                        R"({"do": "camera", "to": "Ann"})"}) {
        game.script("use.json", step);
        const auto two = [&](const std::string& first, const std::string& second) {
            return with({setter, user, when("npc", "Ann", 2, first), when("npc", "Ann", 4, second)});
        };
        EXPECT_THAT(two("", ""), ElementsAre("ambiguous use.json"));
        EXPECT_THAT(two("met, late", "met"), ElementsAre("ambiguous use.json"));
        EXPECT_THAT(two("met", "!met"), IsEmpty());
        EXPECT_THAT(two("met", "late"), IsEmpty());
    }
}

TEST_F(Names, BracesThatNearlySpellAFlagOrAnItem) {
    for (const char* const slip :
         {"{Flag:met}", "{flags:met}", "{ITEM:key}", "{flag :met}", "{ flag:met}", "{falg:met}", "{itm:key}",
          "{flag met}", "{item=key}", "{flag:met", "{flag:met) so", "{item:kye}"})
        EXPECT_THAT(saying(slip), ElementsAre("misspelt main.tmj Ann")) << slip;
    for (const char* const fine : {"{flag:met}", "{item: key }", "{{flag:met}}", "{}", "{", "{flag}", "{item one}",
                                   "{a:b}", "{name:ana}", "{color:red}x{/color}", "{icon:key}", "{pause}", "Flag:met"})
        EXPECT_THAT(saying(fine), IsEmpty()) << fine;
    saying("{Flag: met}");
    EXPECT_THAT(check(game).findings.at(0).message, HasSubstr(R"(did you mean "{flag:met}"?)"));
}

TEST_F(Names, InEveryTextThatIsFilledIn) {
    game.script("use.json", R"({"do": "say", "text": "{Flag:met}"},
        {"do": "choose", "text": "{Item:key}", "options": [{"text": "{Flag:met}", "steps": []}]})");
    game.settings(R"("intro": {"text": "{Flag:met}"}, "ending": {"text": "{Flag:met}"}, "credits": "{Flag:met}",
        "items": {"key": {"description": "{Item:key}"}})");
    const auto all =
        with({point("chest", "Box", cell(3, 1), R"("script": "use.json", "locked_dialogue": "{Item:key}")")});
    EXPECT_EQ(std::ranges::count(all, "misspelt game.json"), 4);
    EXPECT_EQ(std::ranges::count(all, "misspelt use.json"), 3);
    EXPECT_EQ(std::ranges::count(all, "misspelt main.tmj Box"), 1);
}

TEST(Placeholders, AreRightInAnyTextJustWherePlayFillsThemIn) {
    constexpr std::string_view parts[] = {
        "{", "{", "}", "}", "flag", "item", "{flag:", "Flag", ":", " ", "\n", "a", "\xff", "="};
    Random random{1};
    for (int turn = 0; turn < 20'000; ++turn) {
        std::string text;
        for (int count = random.below(10); count > 0; --count)
            text += parts[random.below(std::ssize(parts))];
        const std::vector<checker::Placeholder> all = checker::placeholders_in(text);
        ASSERT_EQ(std::ranges::count(all, checker::Placeholder::Right, &checker::Placeholder::spelling),
                  std::ranges::count(fill_in(text, {}), '0'))
            << text;
    }
}

} // namespace
} // namespace bramble::test
