#include "editor/project/uses/spelling.hpp"
#include "tests/project/sample_game.hpp"

#include <gmock/gmock.h>

namespace bramble::editor {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;
using Uses = test::SampleGame;

TEST_F(Uses, ListsTheNamesOfAGame) {
    EXPECT_THAT(project().flags(), ElementsAre("met", "metal"));
    EXPECT_THAT(project().rows(item_table), ElementsAre("key", "keys"));
    EXPECT_THAT(project().spawns(town), ElementsAre("door"));
    EXPECT_THAT(project().objects(town), ElementsAre("Ann", "door"));
    EXPECT_THAT(project().files(Role::Script), ElementsAre(folder / "scripts/ann.json", folder / "scripts/later.json"));
    EXPECT_THAT(project().files(Role::Sprite), ElementsAre(folder / "art/hero.json"));
    EXPECT_THAT(project().files(Role::Recording), ElementsAre(folder / "tests/win.json"));
}

TEST_F(Uses, FindsAnItemWhereverTheGameReadsIt) {
    EXPECT_THAT(places_of({FieldKind::Item, "key"}),
                UnorderedElementsAre("game.json: items, key", "tiles.tsx: tile 0", "town.tmj: npc \"Ann\" (object 2)",
                                     "town.tmj: chest (object 5)", "later.json: step 2, then, step 1",
                                     "win.json: expect"));
}

TEST_F(Uses, AScriptRunsWhereItsCallerHasWarpedTo) {
    EXPECT_THAT(project().maps_using(folder / "scripts/ann.json"), ElementsAre(town));
    EXPECT_THAT(project().maps_using(folder / "scripts/later.json"), ElementsAre(cave));
    EXPECT_THAT(
        places_of({FieldKind::Object, "door", cave}),
        UnorderedElementsAre("exit.tj: its object", "ann.json: step 2, option 1, step 2", "later.json: step 1"));
}

TEST_F(Uses, ABrokenFileIsNamedAndAnotherGameInsideIsLeftOut) {
    folder.write("scripts/torn.json", "{\"steps\": [");
    folder.write("old/game.json", R"({"format": 1, "credits": "{flag:other}"})");
    ASSERT_EQ(project().troubles().size(), 1);
    EXPECT_EQ(project().troubles()[0].file(), folder / "scripts/torn.json");
    EXPECT_THAT(project().flags(), ElementsAre("met", "metal"));
}

TEST(Spelling, ChangesOnlyTheNameThatIsMeant) {
    const auto to = [](const std::string& name) {
        return [name](FieldKind kind, std::string_view old) {
            return kind == FieldKind::Flag && old == "a" ? std::optional(name) : std::nullopt;
        };
    };
    EXPECT_EQ(respell_condition("! flag: a >=2,aa, item:a ,a,?!", to("b")), "! flag: b >=2,aa, item:a ,b,?!");
    EXPECT_EQ(respell_condition("a, c, !a", to("")), "c");
    EXPECT_EQ(respell_text("a {{flag:a}} {flag: a }{item:a} {flag:a\n} {flag:a", to("b")),
              "a {{flag:b}} {flag:b}{item:a} {flag:a\n} {flag:a");
}

} // namespace
} // namespace bramble::editor
