// What an export takes from outside the game, and what it says about whose work is in it.

#include "editor/export/export.hpp"
#include "editor/project/art/credits.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "editor/project/uses/rename.hpp"
#include "engine/core/files/files.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace bramble::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Exporting : public testing::Test {
protected:
    Exporting() {
        game.settings(R"("title": "Quest")");
        play({});
    }

    /// The game comes to use these sounds, and no others.
    void play(const std::vector<Path>& sounds) const {
        std::string steps = R"({"do": "wait"})";
        for (const Path& sound : sounds)
            steps += R"(, {"do": "sound", "file": ")" + make_reference(file, sound) + "\"}";
        game.script("noise.json", steps);
        game.map("main.tmj", field(4, 4), {point("spawn", "start", cell(1, 1))}, R"("script": "noise.json")");
    }

    Path sound(std::string_view name, const std::string& model = "bell") const {
        return outside.copy(source_path("assets/starter/sounds/" + model + ".ogg"), name);
    }

    Outcome exported(const Path& from) const {
        Outcome outcome = run({program("bramble-editor"), "export", from, zip});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome;
    }
    std::string packed(const std::string& pattern) const { return run({"unzip", "-p", zip, pattern}).out; }
    std::string credits() const {
        exported(file);
        return packed("*/CREDITS.txt");
    }

    /// Imports a sound and the licence beside it.
    Path import(const std::string& name, const std::string& model, std::string_view licence) {
        Path copy = editor::bring_in(editor, file, sound(name, model));
        editor::bring_in_credits(editor, file, {copy}, {outside.write(folder_of(name) + "/LICENSE", licence)});
        return copy;
    }

    SampleGame game;
    Path file = game.folder / "game.json";
    ScratchFolder outside;
    Path zip = outside / "out.zip";
    editor::Editor editor;
};

TEST_F(Exporting, TakesNoTextFromOutsideAndListsWhatItTook) {
    for (const char* const name : {"a/LICENSE.txt", "a/credits card.txt", "CREDITS", "b/LICENSE", "c/credits.txt"})
        outside.write(name, "MY-SECRET");
    sound("b/linked.ogg");
    std::filesystem::create_directory_symlink(outside / "b", game.folder / "art");
    std::filesystem::create_symlink(outside / "c/credits.txt", game.folder / "CREDITS.txt");
    game.folder.write("License key.txt", "MY-SECRET");
    game.folder.write("licences/x/for-x.json",
                      R"({"art": [{"file": "../../tiles.png"}], "texts": [")" + outside / "CREDITS" + "\"]}");
    play({sound("a/song.ogg"), game.folder / "art/linked.ogg"});

    const Outcome outcome = exported(file);
    EXPECT_TRUE(mentions(outcome.out, {"outside", "a/song.ogg", "b/linked.ogg"}));
    EXPECT_THAT(outcome.out, Not(HasSubstr("tiles.png")));
    EXPECT_TRUE(mentions(outcome.err, {"CREDITS.txt", "leads out"}));
    EXPECT_EQ(packed("*").find("MY-SECRET"), std::string::npos);
}

TEST_F(Exporting, AGameReachedThroughALinkIsNotOutsideItself) {
    game.folder.write("credits.csv", "filename,authors,licenses\ntiles.png,Bo,CC-BY\n");
    game.folder.write("credits-owed.csv", "name,amount\nMY-SECRET,20\n");
    std::filesystem::create_directory_symlink(game.folder.path(), outside / "link");
    const Outcome outcome = exported(outside / "link");
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("credits.csv"), Not(HasSubstr("outside"))));
    EXPECT_THAT(packed("*/CREDITS.txt"), testing::AllOf(HasSubstr("Bo,CC-BY"), Not(HasSubstr("MY-SECRET"))));
}

TEST_F(Exporting, NoPathTellsOfTheAuthorsFolders) {
    const Path song = sound("alice/song.ogg");
    game.folder.write("main.tmx", R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
        <editorsettings><export target="/home/alice/main.lua" format="lua"/></editorsettings><properties>
        <property name="music" type="file" value=")" +
                                      song + R"("/>
        <property name="a" type="file" value="/home/alice/notes.txt"/>
        <property name="b" type="file" value="../alice/notes.txt"/>
        <property name="c" type="file" value="C:\Users\alice\notes.txt"/>
        <property name="d" type="file" value=")" +
                                      game.folder / "notes.txt" + R"("/>
        <property name="e" type="file" value="plans/kept.txt"/></properties></map>)");
    game.folder.write("all.world", R"({"maps": [{"fileName": ")" + game.folder / "main.tmx" + R"("}, {"fileName": ")" +
                                       outside.copy(game.folder / "main.tmx", "alice/far.tmx") + R"(", "x": 9999}]})");
    game.settings(R"("start": {"map": "main.tmx"})");
    exported(file);
    const std::string all = packed("*/game/*") + packed("*/CREDITS.txt") + run({"unzip", "-Z1", zip}).out;
    for (const std::string& secret : {std::string("alice"), name_of(game.folder.path()), name_of(outside.path())})
        EXPECT_EQ(all.find(secret), std::string::npos) << secret;
    EXPECT_THAT(packed("*/main.tmx"), HasSubstr("plans/kept.txt"));
}

TEST_F(Exporting, StopsAtSoundThatCannotBePlayed) {
    play({game.folder.write("tune.ogg", "MThd")});
    const Outcome refused = run({program("bramble-editor"), "export", file, zip, "--anyway"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(mentions(refused.err, {"tune.ogg", "MIDI"}));
    EXPECT_FALSE(is_file(zip));
}

TEST_F(Exporting, EachPacksTextsGoWithItsOwnArt) {
    const Path first = import("one/pack/hit.ogg", "bell", "By Ann");
    const Path second = import("two/pack/hit.ogg", "bark", "By Bo");
    const Path third = import("two/pack/miss.ogg", "door", "By Bo");
    import("three/unused.ogg", "save", "By Cy");
    play({first, second, third});
    const std::string text = credits();
    EXPECT_THAT(text, HasSubstr("with:\n  game/sounds/hit.ogg\n\nBy Ann"));
    EXPECT_THAT(text, HasSubstr("with:\n  game/sounds/hit-2.ogg\n  game/sounds/miss.ogg\n\nBy Bo"));
    EXPECT_THAT(text, Not(HasSubstr("By Cy")));
}

TEST_F(Exporting, CreditsFollowArtThatIsMovedEditedOrDeleted) {
    const Path hit = import("one/hit.ogg", "bell", "By Ann");
    const Path moved = game.folder / "bang.ogg";
    const Path other = source_path("assets/starter/sounds/bark.ogg");
    std::filesystem::rename(hit, moved);
    game.folder.copy(other, "sounds/hit.ogg");
    play({moved, hit});
    EXPECT_THAT(credits(), HasSubstr("with:\n  game/bang.ogg\n\nBy Ann"));

    // What is left at bang.ogg is now a backup of the sound before it was edited.
    play({hit});
    EXPECT_THAT(credits(), HasSubstr("with:\n  game/sounds/hit.ogg\n\nBy Ann"));

    editor::delete_file(editor, file, moved);
    EXPECT_THAT(credits(), Not(HasSubstr("By Ann")));

    std::filesystem::remove_all(game.folder / ".trash");
    std::filesystem::rename(hit, moved);
    play({moved});
    EXPECT_THAT(credits(), HasSubstr("hit.ogg, which may be in the game under another name\n\nBy Ann"));
}

TEST_F(Exporting, APictureThatPropsMayBeCutFromKeepsItsCreditsButAnUnwornSheetDoesNot) {
    const Path sheet = editor::bring_in(editor, file, outside.copy(source_path("assets/builtin/npc.png"), "a.png"));
    editor::bring_in_credits(editor, file, {sheet}, {outside.write("LICENSE", "By Ann")});
    EXPECT_THAT(credits(), HasSubstr("may have been cut\n\nBy Ann"));
    game.folder.write("ann.json", R"({"format": 1, "image": "pictures/a.png"})");
    EXPECT_THAT(credits(), Not(HasSubstr("By Ann")));
}

TEST_F(Exporting, NothingSeemsToGiveAwayTheAuthorsWork) {
    const Path fresh = editor::new_game(outside / "fresh", "Fresh");
    const Path copy = editor::copy_game(folder_of(editor::demo_game()), outside / "copy", "Copy");
    game.settings(
        R"json("credits": "# Pictures, music and words\nMade for Bramble, and free for anyone to use (CC0)\nAnd Ann")json");
    for (const Path& one : {fresh, copy, file}) {
        exported(one);
        const std::string text = packed("*/CREDITS.txt") + packed("*/game.json") + packed("*/licences/bramble.txt");
        EXPECT_THAT(text, Not(testing::AnyOf(HasSubstr("CC0"), HasSubstr("public domain")))) << one;
        EXPECT_LT(text.find("does not cover the game's"), text.find("MIT License"));
    }
    EXPECT_THAT(packed("*/CREDITS.txt"), HasSubstr("And Ann"));
}

} // namespace
} // namespace bramble::test
