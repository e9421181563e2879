// Each kind of finding that needs no search: a game that shows it, and then its near twin that does not.

#include "tests/check/checking.hpp"

namespace bramble::test {
namespace {

class Findings : public ::testing::Test {
protected:
    std::vector<std::string> with(const Node& object) const {
        game.map("main.tmj", {".....#", ".....#", ".....#", ".....#"}, {start(), object});
        return found(game);
    }
    std::vector<std::string> with_npc(std::string_view properties) const {
        return with(point("npc", "Ann", cell(3, 2), properties));
    }
    std::vector<std::string> with_steps(std::string_view steps) const {
        game.script("talk.json", steps);
        return with_npc(R"("script": "talk.json")");
    }

    SampleGame game;
};

TEST_F(Findings, AMissingFile) {
    EXPECT_THAT(with_npc(R"("script": "talk.json")"), ElementsAre("missing-file main.tmj Ann"));
    EXPECT_THAT(with_steps(R"({"do": "sound", "file": "bell.ogg"})"), ElementsAre("missing-file talk.json"));
    EXPECT_THAT(with_steps(""), IsEmpty());
    game.settings(R"("title_screen": {"picture": "title.png"})");
    EXPECT_THAT(found(game), ElementsAre("missing-file game.json"));
}

TEST_F(Findings, ANameInTheWrongCase) {
    game.script("tales/talk.json", "");
    EXPECT_THAT(with_npc(R"("script": "tales/Talk.json")"), ElementsAre("name-case main.tmj Ann"));
    EXPECT_THAT(with_npc(R"("script": "Tales/talk.json")"), ElementsAre("name-case main.tmj Ann"));
    EXPECT_THAT(with_npc(R"("script": "tales/talk.json")"), IsEmpty());
    game.folder.write("ann.json", R"({"format": 1, "image": "TILES.png"})");
    EXPECT_THAT(with_npc(R"("sprite": "ann.json")"), ElementsAre("name-case ann.json"));
}

TEST_F(Findings, AFileThatCannotBeRead) {
    game.folder.write("face.png", "no picture");
    EXPECT_THAT(with_npc(R"("portrait": "face.png")"), ElementsAre("bad-file main.tmj Ann"));
    EXPECT_THAT(with_npc(R"("portrait": "tiles.png")"), IsEmpty());
    game.settings(R"("theme": {"font": "face.png"})");
    EXPECT_THAT(found(game), ElementsAre("bad-file game.json"));
    game.folder.write("game.json", "{");
    EXPECT_THAT(found(game), ElementsAre("bad-file game.json"));
}

TEST_F(Findings, ABrokenMap) {
    EXPECT_THAT(found(game), ElementsAre("missing-file game.json"));
    game.folder.write("main.tmj", "{");
    EXPECT_THAT(found(game), ElementsAre("bad-file main.tmj"));
}

TEST_F(Findings, ABadValue) {
    EXPECT_THAT(with_npc(R"("motion": "fly")"), ElementsAre("bad-value main.tmj Ann"));
    EXPECT_THAT(with_npc(R"("motion": "wander")"), IsEmpty());
}

TEST_F(Findings, ADeadWarp) {
    const auto warp = [&](std::string_view properties) { return with(point("warp", "out", cell(3, 2), properties)); };
    EXPECT_THAT(warp(R"("map": "cave.tmj", "to": "start")"), ElementsAre("dead-warp main.tmj out"));
    EXPECT_THAT(warp(R"("to": "strat")"), ElementsAre("dead-warp main.tmj out"));
    EXPECT_THAT(warp(R"("to": "start")"), IsEmpty());
    EXPECT_THAT(with_steps(R"({"do": "warp", "to": "nowhere"})"), ElementsAre("dead-warp talk.json"));
}

TEST_F(Findings, AnUnknownItem) {
    EXPECT_THAT(with(point("chest", "box", cell(3, 2), R"("item": "kye")")), ElementsAre("unknown-item main.tmj box"));
    EXPECT_THAT(with(point("chest", "box", cell(3, 2), R"("item": "key")")), IsEmpty());
}

TEST_F(Findings, AnUnknownObject) {
    EXPECT_THAT(with_steps(R"({"do": "face", "actor": "Anne"})"), ElementsAre("unknown-object talk.json"));
    EXPECT_THAT(with_steps(R"({"do": "move", "actor": "start", "to": "Ann"})"),
                ElementsAre("unknown-object talk.json"));
    EXPECT_THAT(with_steps(R"({"do": "move", "actor": "Ann", "to": "start"})"), IsEmpty());
}

TEST_F(Findings, AFlagThatIsNeverSet) {
    EXPECT_THAT(with_steps(R"({"do": "if", "when": "met"}, {"do": "set", "flag": "meet"})"),
                ElementsAre("flag-never-set talk.json"));
    EXPECT_THAT(check(game).findings.front().message, HasSubstr("did you mean \"meet\""));
    EXPECT_FALSE(check(game).has_errors());
    EXPECT_THAT(with_steps(R"({"do": "if", "when": "met"}, {"do": "add", "flag": "met"})"), IsEmpty());
}

TEST_F(Findings, AMisspeltTypeOrProperty) {
    EXPECT_THAT(with(point("chset", "box", cell(3, 2))), ElementsAre("misspelt main.tmj box"));
    EXPECT_THAT(with(point("marker", "box", cell(3, 2))), IsEmpty());
    EXPECT_THAT(with_npc(R"("dialog": "Hello")"), ElementsAre("misspelt main.tmj Ann"));
    EXPECT_THAT(with_npc(R"("dialogue": "Hello", "author": "me")"), IsEmpty());
}

TEST_F(Findings, AMissingGlyph) {
    EXPECT_THAT(with_npc(R"("dialogue": "\u9375")"), ElementsAre("missing-glyph main.tmj Ann"));
    EXPECT_THAT(with_npc(R"("dialogue": "Schl\u00fcssel\n\n\u043a\u043b\u044e\u0447")"), IsEmpty());
}

TEST_F(Findings, ASpawnInAWall) {
    EXPECT_THAT(with(point("spawn", "east", cell(5, 2))), ElementsAre("spawn-in-wall main.tmj east"));
    EXPECT_THAT(with(point("spawn", "east", {79, 40})), IsEmpty());
    EXPECT_THAT(with(rectangle("spawn", "east", {80, 48, 16, 16})), ElementsAre("spawn-in-wall main.tmj east"));
    EXPECT_THAT(with(rectangle("spawn", "east", {64, 48, 16, 16})), IsEmpty());
}

TEST_F(Findings, AnObjectOutsideTheMap) {
    EXPECT_THAT(with(point("npc", "Ann", cell(9, 2))), ElementsAre("outside-map main.tmj Ann"));
    EXPECT_THAT(with(point("npc", "Ann", cell(4, 2))), IsEmpty());
}

TEST_F(Findings, AScriptWithoutEnd) {
    EXPECT_THAT(with_steps(R"({"do": "call", "script": "talk.json"})"), ElementsAre("script-error talk.json"));
    EXPECT_THAT(with_steps(R"({"do": "choose", "options": [{"text": "Again", "steps": [
        {"do": "call", "script": "talk.json"}]}, {"text": "Enough"}]})"),
                IsEmpty());
}

TEST_F(Findings, AnotherGamesObjectsAreNoErrorsInALoneMap) {
    game.make_lone();
    const Path map = game.map("main.tmj", {"....#", "....#"},
                              {point("warp", "out", cell(2, 1), R"("dest_map": "cave")"),
                               point("NPC", "Ann", cell(1, 1)), rectangle("spawn", "rats", {64, 0, 16, 24}),
                               point("npc", "Bob", cell(3, 0), R"("script": "hello")")});
    EXPECT_FALSE(check(map).has_errors());
    EXPECT_EQ(check(map).finishable, Finishable::Unknown);
}

TEST_F(Findings, OneMapOfAGameGetsOnlyItsOwn) {
    with(point("warp", "out", cell(3, 2), R"("map": "cave.tmj", "to": "start")"));
    const Path cave = game.map("cave.tmj", field(4, 4), {start(), point("chset", "box", cell(2, 2))});
    EXPECT_THAT(found(check(cave)), ElementsAre("misspelt cave.tmj box"));
    EXPECT_THAT(found(check(game.folder / "main.tmj")), IsEmpty());
}

} // namespace
} // namespace bramble::test
