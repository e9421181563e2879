#include "editor/project/art/licence_files.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "tests/support/folders.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <filesystem>

namespace bramble::test {
namespace {

using editor::read_text;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view table = "filename,notes,authors,licenses,urls\nbody.png,,Bo,OGA-BY 3.0,\n";

class LicenceFiles : public testing::Test {
protected:
    /// Those that are not taken unasked have a question mark.
    std::vector<std::string> near(std::string_view art) const {
        std::vector<std::string> names;
        for (const editor::LicenceFile& found : editor::licence_files_near(folder.write(art, "art")))
            names.push_back(name_of(found.file) + (found.doubt.empty() ? "" : "?"));
        return names;
    }

    ScratchFolder folder;
};

TEST_F(LicenceFiles, AreFoundUpToTheTopOfThePack) {
    folder.write("LICENSE", "MIT License, of something else");
    folder.write("pack/License.txt", "Creative Commons Zero");
    folder.write("pack/credits/credits.csv", table);
    folder.write("pack/diary.txt", "I put it under CC0");
    folder.write("pack/art/tiles/README.md", "How to use the tiles");
    folder.write("pack/art/tiles/grass.txt", "By Bo, CC-BY 4.0");
    folder.write("pack/art/tiles/sand.txt", "By Cy, CC-BY 4.0");
    EXPECT_THAT(near("pack/art/tiles/grass.png"), ElementsAre("README.md?", "grass.txt", "License.txt", "credits.csv"));
}

TEST_F(LicenceFiles, NothingPrivateIsTakenUnasked) {
    folder.write("pack/License key - Aseprite.txt", "CC0");
    folder.write("pack/credits card statement.txt", "CC0");
    folder.write("pack/LICENSE.txt", "Partly CC-BY. Your licence key is 1234");
    folder.write("pack/credits.csv", "date,amount\n1 May,200\n");
    folder.write("pack/credits.txt", "Ann owes me 20");
    std::filesystem::create_symlink(folder.write("elsewhere.txt", "CC0"), folder / "pack/COPYING");
    EXPECT_THAT(near("pack/song.ogg"), ElementsAre("COPYING?", "LICENSE.txt?", "credits.csv?", "credits.txt?"));
}

TEST_F(LicenceFiles, AmongDownloadsOnlyTheArtsOwnAreTakenUnasked) {
    folder.write("Downloads/LICENSE.txt", "GNU General Public License");
    folder.write("Downloads/credits.csv", table);
    EXPECT_THAT(near("Downloads/hero.png"), ElementsAre("LICENSE.txt?", "credits.csv"));
    EXPECT_THAT(near("Downloads/song.ogg"), ElementsAre("LICENSE.txt?", "credits.csv?"));
    EXPECT_THAT(near("Downloads/pack/hero.png"), IsEmpty());
    folder.write("Downloads/hero-credits.csv", table);
    EXPECT_THAT(near("Downloads/hero.png"), ElementsAre("LICENSE.txt?", "credits.csv?", "hero-credits.csv"));
}

TEST_F(LicenceFiles, AreReadInTheUsualEncodings) {
    using namespace std::literals;
    for (const std::string_view bytes :
         {"\xef\xbb\xbfZo\xc3\xab\r\n"sv, "Zo\xeb\r"sv, "\xff\xfeZ\0o\0\xeb\0\n\0"sv, "\xfe\xff\0Z\0o\0\xeb\0\n"sv})
        EXPECT_EQ(read_text(folder.write("a.txt", bytes)), "Zoë\n");
    EXPECT_THROW(read_text(folder.write("a.txt", "\x7f\0\0"sv)), Error);
}

RC_GTEST_FIXTURE_PROP(LicenceFiles, AnyBytesGiveUtf8OrAnError, (const std::string& bytes, bool wide)) {
    try {
        const std::string text = read_text(folder.write("a.txt", (wide ? "\xff\xfe" : "") + bytes));
        RC_ASSERT(encode_utf8(decode_utf8(text)) == text);
    } catch (const Error& error) {
        RC_ASSERT(error.cause() == "it is not text");
    }
}

} // namespace
} // namespace bramble::test
