#include "editor/export/export.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

using editor::program_name;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Export : public testing::Test {
protected:
    Export() { game.settings(R"("title": "Quest")"); }

    Outcome export_from(const Path& from, const Command& more = {}) const {
        Command command{program("bramble-editor"), "export", from, zip};
        command.insert(command.end(), more.begin(), more.end());
        return run(command);
    }

    /// Exports and unzips, and gives the zip's one folder.
    Path unzipped(const Path& from, const std::string& name = "Quest", const Command& more = {}) const {
        const Outcome outcome = export_from(from, more);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(run({"unzip", "-q", zip, "-d", out / "Jeux d'été"}, {"LC_ALL=C.UTF-8"}).status, 0);
        return out / ("Jeux d'été/" + name);
    }

    static std::vector<std::string> game_files(const Path& exported) {
        std::vector<std::string> names;
        for (const Path& file : files_below(exported + "/game"))
            names.push_back(relative_path(exported + "/game", file));
        return names;
    }

    /// Starts a new game, walks right for two seconds, and gives the report.
    Outcome walk(Command command) const {
        command.insert(command.end(), {"--headless", "--replay", out.write("walk.json", R"({"format": 1, "steps": [
            {"press": "confirm"}, {"ticks": 60}, {"hold": ["right"], "ticks": 120}]})")});
        return run(command);
    }

    void start_with(std::vector<Node> objects) const {
        objects.push_back(point("spawn", "start", cell(1, 1)));
        game.map("main.tmj", field(8, 3), objects);
    }

    SampleGame game;
    ScratchFolder out;
    Path zip = out / "out.zip";
};

TEST_F(Export, TheDemoPlaysToItsEndFromAnyFolder) {
    const Path exported = unzipped(source_path("assets/demo"), "The Borrowed Light");
    const Path player = exported + "/The Borrowed Light";
    const Path recording = source_path("assets/demo/recordings/playthrough.json");
    const Outcome played = run({player, "--headless", "--replay", recording});
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(played.out, run({program("bramble-player"), "--headless", "--replay", recording}).out);
    EXPECT_FALSE(is_folder(exported + "/game/recordings"));
    EXPECT_EQ(run({program("bramble-editor"), "check", exported + "/game"}).status, 0);

    const Screen screen;
    EXPECT_EQ(run({player, "--screenshot", out / "shot.png"}, screen.environment()).status, 0);
    EXPECT_TRUE(is_file(out / "shot.png"));
}

TEST_F(Export, BringsTheLibrariesThatADesktopMayLackAndTheirLicences) {
    start_with({});
    game.settings(R"("credits": "Story by Ada")");
    game.folder.write("LICENSE.txt", "Tiles by Bo, CC-BY");
    game.folder.write("unused/LICENSE.txt", "Not in the game");
    const Path exported = unzipped(game.folder.path());

    const std::string libraries = run({"ldd", exported + "/Quest"}).out;
    // libogg is needed only by another of them.
    for (const char* const name : {"libglfw", "libopenal", "libsndfile", "libogg"})
        EXPECT_THAT(libraries, HasSubstr(exported + "/lib/" + name));
    for (const char* const name : {"libc.", "libstdc++", "libGL", "libX11"})
        EXPECT_THAT(libraries, Not(HasSubstr(exported + "/lib/" + name)));
    EXPECT_THAT(libraries, Not(HasSubstr("libEGL")));

    const std::string credits = read_file(exported + "/CREDITS.txt");
    EXPECT_TRUE(mentions(credits, {"Story by Ada", "Tiles by Bo", "MIT License"}));
    EXPECT_THAT(credits, Not(HasSubstr("Not in the game")));
    EXPECT_TRUE(mentions(read_file(exported + "/README.txt"), {"\"Quest\"", "Linux", "glibc 2."}));
    EXPECT_TRUE(mentions(read_file(exported + "/licences/NOTICES.md"), {"OpenAL", "Inter"}));
    if (is_file("/usr/share/doc/libopenal1/copyright")) {
        EXPECT_THAT(read_file(exported + "/licences/openal-soft.txt"), HasSubstr("LGPL"));
    }
}

TEST_F(Export, PacksWhatPlayCanReachAndNothingElse) {
    start_with({point("npc", "Ada", cell(4, 0), R"("script": "talk.json", "sprite": "art/npc.json")")});
    game.folder.copy(source_path("assets/builtin"), "art");
    game.folder.copy(source_path("assets/demo/sounds"), "sounds");
    game.script("talk.json", R"({"do": "call", "script": "more.json"})");
    game.script("more.json",
                R"({"do": "sound", "file": "sounds/bell.ogg"}, {"do": "warp", "map": "cave.tmj", "to": "in"})");
    game.script("draft.json", "");
    game.settings(R"("hero": {"sprite": "art/hero.json"}, "sounds": {"text": "sounds/text.ogg"})");
    game.map("cave.tmj", field(3, 3), {point("spawn", "in", cell(1, 1))});
    for (const char* const map : {"east.tmj", "island.tmj"})
        game.map(map, field(8, 3), {});
    game.folder.write("all.world", R"({"maps": [{"fileName": "main.tmj", "x": 0, "y": 0},
        {"fileName": "east.tmj", "x": 128, "y": 0}, {"fileName": "island.tmj", "x": 0, "y": 96}]})");
    game.folder.write("other.world", R"({"maps": [{"fileName": "island.tmj", "x": 0, "y": 0}]})");

    const Path exported = unzipped(game.folder.path());
    EXPECT_THAT(game_files(exported),
                ElementsAre("all.world", "art/hero.json", "art/hero.png", "art/npc.json", "art/npc.png", "cave.tmj",
                            "east.tmj", "game.json", "main.tmj", "more.json", "sounds/bell.ogg", "sounds/text.ogg",
                            "talk.json", "tiles.png"));
    EXPECT_THAT(read_file(exported + "/game/all.world"), Not(HasSubstr("island")));
    EXPECT_EQ(read_file(exported + "/game/main.tmj"), read_file(game.folder / "main.tmj"));
    EXPECT_THAT(walk({exported + "/Quest"}).out, HasSubstr("east.tmj"));
}

TEST_F(Export, BringsInFilesFromOutsideAndKeepsTheGameItsName) {
    game.folder.copy(source_path("assets/builtin"), "shared art");
    game.script("a/gift.json", R"({"do": "set", "flag": "first"}, {"do": "call", "script": "../b/gift.json"})");
    game.script("b/gift.json", R"({"do": "call", "script": "../My Tale/inside.json"})");
    game.script("My Tale/inside.json", R"({"do": "set", "flag": "last"})");
    game.map(
        "main.tmj", field(8, 3),
        {point("spawn", "start", cell(1, 1)), rectangle("trigger", "", {48, 0, 16, 48}, R"("script": "a/gift.json")")});
    game.make_lone();
    const Path file = game.folder.write("My Tale/game.json", R"({"format": 1, "start": {"map": "../main.tmj"},
        "hero": {"sprite": ")" + game.folder / "shared art/hero.json" +
                                                                 "\"}}");

    const Path exported = unzipped(file, "My Tale");
    EXPECT_EQ(game_files(exported).size(), 8);
    EXPECT_THAT(read_file(exported + "/game/game.json"), HasSubstr("My Tale"));
    EXPECT_THAT(read_file(exported + "/game/game.json"), Not(HasSubstr(game.folder.path())));
    ASSERT_EQ(run({"rm", "-r", game.folder.path()}).status, 0);
    const Outcome played = walk({exported + "/My Tale"});
    EXPECT_TRUE(mentions(played.out, {"first", "last"})) << played.err;
}

TEST_F(Export, FollowsAPathThatATemplateGivesAsPlainText) {
    game.script("gift.json", R"({"do": "set", "flag": "given"})");
    game.folder.write("in/kinds/gift.tx", R"(<template><object type="trigger" width="16" height="48">
        <properties><property name="script" value="../gift.json"/></properties></object></template>)");
    game.folder.write("in/main.tmx",
                      R"(<map orientation="orthogonal" width="8" height="3" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" type="spawn" name="start" x="24" y="24"><point/></object>
        <object id="2" template="kinds/gift.tx" x="48" y="0"/></objectgroup></map>)");
    const Path file =
        game.folder.write("in/game.json", R"({"format": 1, "title": "Quest", "start": {"map": "main.tmx"}})");
    const Outcome played = walk({unzipped(file) + "/Quest"});
    EXPECT_THAT(played.out, HasSubstr("given")) << played.err;
}

TEST_F(Export, StopsOnErrorsInTheStoryUnlessToldToGoOn) {
    start_with({point("chest", "", cell(4, 0), R"("item": "sword")")});
    out.write("out.zip", "the last export");
    const Outcome refused = export_from(game.folder.path());
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(mentions(refused.err, {"main.tmj", "sword", "--anyway"}));
    EXPECT_TRUE(read_file(zip) == "the last export");

    const Outcome played = walk({unzipped(game.folder.path(), "Quest", {"--anyway"}) + "/Quest"});
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(played.out, HasSubstr("playing"));
}

TEST_F(Export, WhatIsLeftOutStopsNothing) {
    start_with({point("npc", "Ann", cell(4, 0), R"("script": "talk.json")")});
    game.script("talk.json", R"({"do": "face", "actor": "Ann"})");
    // Its fault is reported at the script, which is played.
    game.map("backup.tmj", field(8, 3), {point("npc", "Anne", cell(4, 0), R"("script": "talk.json")")});
    game.map("draft.tmj", field(8, 3), {point("warp", "", cell(4, 0), R"("map": "gone.tmj")")},
             R"("music": "tiles.png")");
    game.script("draft.json", R"({"do": "sound", "file": "gone.ogg"}, {"do": "end"})");
    game.folder.write("half.tmx", "<map");
    game.folder.write("all.world", R"({"maps": [{"fileName": "main.tmj"}]})");
    game.folder.write("old.world", R"({"maps": [{"fileName": "main.tmj"}, {"fileName": "gone.tmj"}]})");
    game.folder.write("older.world", "{");

    EXPECT_EQ(run({program("bramble-editor"), "check", game.folder.path()}).status, 1);
    EXPECT_TRUE(mentions(export_from(game.folder.path()).err, {"backup.tmj", "draft.tmj", "draft.json", "left out"}));
    EXPECT_THAT(game_files(unzipped(game.folder.path())),
                ElementsAre("all.world", "game.json", "main.tmj", "talk.json", "tiles.png"));
}

TEST_F(Export, NeverPassesAMissingFile) {
    game.script("noisy.json", R"({"do": "sound", "file": "gone.ogg"})");
    game.folder.write("bare.json", R"({"format": 1, "image": "gone.png"})");
    for (const Node& object : {point("warp", "", cell(4, 1), R"("map": "gone.tmj", "to": "in")"),
                               point("npc", "", cell(4, 1), R"("script": "gone.json")"),
                               point("npc", "", cell(4, 1), R"("script": "noisy.json")"),
                               point("npc", "", cell(4, 1), R"("sprite": "bare.json")")}) {
        start_with({object});
        const Outcome refused = export_from(game.folder.path(), {"--anyway"});
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err, HasSubstr("gone."));
        EXPECT_THAT(files_in(out.path()), IsEmpty());
    }
}

TEST_F(Export, RefusesArgumentsThatMakeNoSense) {
    start_with({});
    EXPECT_TRUE(mentions(export_from(game.folder / "main.tmj").err, {"main.tmj", "not a game"}));
    zip = out / "no/out.zip";
    EXPECT_TRUE(mentions(export_from(game.folder.path()).err, {"out.zip", "folder is missing"}));
    zip = game.folder / "main.tmj";
    EXPECT_EQ(export_from(game.folder.path()).status, 2);
}

TEST_F(Export, CancellingWhileItPacksLeavesTheOldFile) {
    start_with({});
    out.write("out.zip", "the last export");
    float furthest = 0;
    const ProgressListener until_late([&](const ProgressReport& progress) {
        EXPECT_GE(progress.share.value_or(0), furthest);
        return (furthest = progress.share.value_or(0)) < 0.7F;
    });
    EXPECT_EQ(editor::export_game(game.folder / "game.json", zip).outcome, editor::ExportOutcome::Cancelled);
    EXPECT_GE(furthest, 0.7F);
    EXPECT_TRUE(read_file(zip) == "the last export");
}

TEST_F(Export, TakesAnyTitle) {
    start_with({});
    game.settings(R"("title": "../Été: $HOME & 草")");
    EXPECT_EQ(walk({unzipped(game.folder.path(), "Été $HOME & 草") + "/Été $HOME & 草"}).status, 0);
}

TEST(ProgramName, IsTheTitleWhereThatIsSafe) {
    EXPECT_EQ(program_name("Dr. Moth's Quest"), "Dr. Moth's Quest");
    EXPECT_EQ(program_name("Either/Or?"), "Either Or");
    EXPECT_EQ(program_name("README.txt"), "README-txt");
    EXPECT_EQ(program_name("Lib"), "Play Lib");
    EXPECT_EQ(program_name(".."), "Play");
}

RC_GTEST_PROP(ProgramName, IsAlwaysOneVisibleFileName, (const std::string& title, std::uint8_t repeats)) {
    std::string long_title;
    for (int count = 0; count <= repeats % 8; ++count)
        long_title += title;
    const std::string name = program_name(long_title);
    RC_ASSERT(!name.empty() && name.size() < 250 && name.front() != '.' && name.front() != '-');
    RC_ASSERT(name.find_first_of(std::string_view("/\\\n\0", 4)) == std::string::npos);
    RC_ASSERT(encode_utf8(decode_utf8(name)) == name);
}

} // namespace
} // namespace bramble::test
