// Sound that cannot be played, wherever a game names it.

#include "engine/core/files/files.hpp"
#include "tests/check/checking.hpp"

namespace bramble::test {
namespace {

/// Eight-bit samples after a header of 44 bytes.
std::string wav(int codec = 1, int channels = 1, std::string_view samples = "\x80\xa0\x80\x60") {
    std::string bytes = read_file(source_path("tests/formats/1/game/blip.wav")).substr(0, 44);
    bytes[20] = static_cast<char>(codec);
    bytes[22] = static_cast<char>(channels);
    bytes[40] = static_cast<char>(samples.size());
    return bytes.append(samples);
}

class Sounds : public testing::Test {
protected:
    Sounds() { game.map("main.tmj", field(4, 4), {start()}, R"("music": "tune.ogg")"); }

    SampleGame game;
    const std::string vorbis = read_file(source_path("assets/starter/music/village.ogg"));
};

TEST_F(Sounds, OneThatCannotBePlayedIsAnErrorWithItsCause) {
    const std::pair<std::string, std::string> cases[] = {
        {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n", "Git LFS"},
        {std::string("MThd\0\0\0\6\0\1\0\1\0\x60", 14), "MIDI"},
        {std::string("\0\0\0\040ftypM4A ", 12), "AAC"},
        {"", "empty"},
        {"<html>Not found</html>", "not a sound"},
        {vorbis.substr(0, 40), "cut short"},
        {vorbis.substr(0, 2000), "cut short"},
        {wav().substr(0, 30), "cut short"},
        {wav(1, 1, ""), "no sound"},
        {wav(0x70), "codec"},
        {wav(1, 0), "channels"}};
    for (const auto& [bytes, cause] : cases) {
        SCOPED_TRACE(cause);
        game.folder.write("tune.ogg", bytes);
        const CheckReport report = check(game);
        ASSERT_THAT(found(report), ElementsAre("bad-file main.tmj"));
        EXPECT_TRUE(report.has_errors());
        EXPECT_THAT(report.findings[0].message, testing::AllOf(HasSubstr("tune.ogg"), HasSubstr(cause)));
    }
}

TEST_F(Sounds, WhatPlaysPassesWhateverItIsCalled) {
    for (const std::string& bytes : {vorbis, vorbis.substr(0, vorbis.size() / 2), wav(), wav(1, 2)}) {
        game.folder.write("tune.ogg", bytes);
        EXPECT_THAT(found(game), IsEmpty());
    }
}

TEST_F(Sounds, AFolderIsCalledOne) {
    game.folder.write("tune.ogg/inside", "");
    const CheckReport report = check(game);
    ASSERT_THAT(found(report), ElementsAre("bad-file main.tmj"));
    EXPECT_THAT(report.findings[0].message, HasSubstr("is a folder"));
}

TEST_F(Sounds, EachPlaceIsToldAndTheGameStillStarts) {
    game.folder.write("tune.ogg", "");
    game.script("talk.json", R"({"do": "sound", "file": "tune.ogg"},
        {"do": "if", "when": "item:key", "then": [{"do": "music", "file": "tune.ogg"}]})");
    const Path map =
        game.map("main.tmj", field(4, 4), {start(), point("npc", "", cell(3, 3), R"("script": "talk.json")")},
                 R"("music": "tune.ogg")");
    game.settings(R"("title_screen": {"music": "tune.ogg"}, "ending": {"music": "tune.ogg"},
        "sounds": {"door": "tune.ogg", "save": "tune.ogg"})");
    EXPECT_THAT(found(game),
                ElementsAre("bad-file game.json", "bad-file game.json", "bad-file game.json", "bad-file game.json",
                            "bad-file main.tmj", "bad-file talk.json", "bad-file talk.json"));
    EXPECT_EQ(Player(map).state(), "playing");
}

TEST_F(Sounds, ALoneMapsMusicMayBeAnotherGames) {
    game.folder.write("tune.ogg", "MThd");
    game.make_lone();
    const CheckReport report = check(game.folder / "main.tmj");
    EXPECT_THAT(found(report), ElementsAre("bad-file main.tmj"));
    EXPECT_FALSE(report.has_errors());
}

} // namespace
} // namespace bramble::test
