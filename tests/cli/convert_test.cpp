#include "engine/core/files/files.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace bramble::test {
namespace {

Outcome editor(Command words) {
    words.insert(words.begin(), program("bramble-editor"));
    return run(words);
}

TEST(CommandLine, HelpAndVersionGoToStandardOutput) {
    const Outcome help = editor({"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_TRUE(mentions(help.out, {"Usage", "convert"}));
    EXPECT_TRUE(mentions(editor({"convert", "--help"}).out, {"IN", "OUT"}));
    EXPECT_TRUE(mentions(editor({"--version"}).out, {"bramble-editor 0."}));
}

TEST(CommandLine, BadUsageEndsWith2) {
    for (const Command& words : {Command{"convert", "a.tmj"}, Command{"convert", "a.tmj", "b.png"}, Command{"--wrong"},
                                 Command{"convert", "a.tmj", "b.tmj", "c.tmj"}, Command{"a.tmj", "b.tmj"}}) {
        const Outcome outcome = editor(words);
        EXPECT_EQ(outcome.status, 2) << words.back();
        EXPECT_EQ(outcome.out, "");
        EXPECT_TRUE(mentions(outcome.err, {"--help"}));
    }
    EXPECT_TRUE(mentions(editor({"covnert", "a", "b"}).err, {"did you mean \"convert\""}));
}

TEST(Convert, PicksTheSyntaxByEndingAndRewritesPaths) {
    const ScratchFolder folder;
    const Path in =
        folder.write("sets/a.tsj", R"({"type": "tileset", "tilewidth": 8, "tileheight": 8, "image": "a.png"})");
    const Outcome outcome = editor({"convert", in, folder / "a.TSX"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out + outcome.err, "");
    EXPECT_TRUE(mentions(read_file(folder / "a.TSX"), {"<tileset", R"(<image source="sets/a.png"/>)"}));

    const Outcome wrong_kind = editor({"convert", in, folder / "a.tmx"});
    EXPECT_EQ(wrong_kind.status, 1);
    EXPECT_TRUE(mentions(wrong_kind.err, {"is a tileset", ".tsx"}));
}

TEST(Convert, BadInputEndsWith1AndLeavesOutAlone) {
    const ScratchFolder folder;
    const Path out = folder.write("out.tmj", "old");
    const Outcome outcome = editor({"convert", source_path("tests/cases/broken/cut-short-xml/map.tmx"), out});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, {"map.tmx: line 11: the file ends early"}));
    EXPECT_EQ(read_file(out), "old");
}

TEST(Convert, SaysWhenJsonHasNoPlaceForSomething) {
    const ScratchFolder folder;
    const Path in = source_path("tests/fuzz/seeds/old.tmx");
    const Outcome outcome = editor({"convert", in, folder / "out.tmj"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(mentions(outcome.err, {"warning", "comments"}));
    EXPECT_EQ(editor({"convert", in, folder / "out.tmx"}).err, "");
}

} // namespace
} // namespace bramble::test
