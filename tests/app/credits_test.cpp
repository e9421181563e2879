#include "editor/project/art/credits.hpp"
#include "editor/project/new_game.hpp"
#include "engine/core/files/files.hpp"
#include "tests/app/on_sample.hpp"
#include "tests/project/drawn_sheets.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace bramble::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class CreditsOffer : public testing::Test {
protected:
    CreditsOffer() {
        folder.write("pack/LICENSE.txt", "Drawn by Bo, CC-BY 4.0");
        folder.write("pack/credits.txt", "Ann owes me 20");
    }

    void drop(const std::vector<Path>& files) { user.send({DropEvent{files}}); }
    void answer(const Path& file) {
        user.type(file);
        user.press(Key::Enter);
    }
    void export_game() {
        user.click(user.has("Save all and export") ? "Save all and export" : "Dialog > Export");
        ASSERT_TRUE(eventually([&] {
            user.wait(0.1);
            return user.shows("Exported");
        }));
    }

    /// Each as `art: text`.
    std::vector<std::string> credited() const {
        std::vector<std::string> lines;
        for (const editor::Credit& credit : editor::credits_of(game).all)
            for (const editor::CreditedArt& art : credit.art)
                for (const Path& text : credit.texts)
                    lines.push_back(make_reference(game, art.file) + ": " + read_file(text));
        return lines;
    }
    void expect_offer_for(const std::string& art) {
        EXPECT_TRUE(user.shows("Drawn by Bo"));
        user.click("Bring them in");
        EXPECT_THAT(credited(), ElementsAre(art + ": Drawn by Bo, CC-BY 4.0"));
    }

    OwnPlaces places;
    ScratchFolder folder;
    Path game = editor::new_game(folder / "tale", "Tale");
    Path sheet = folder.write("pack/art/People.png", encode_png(drawn_sheet({12, 8}, {32, 32})));
    Path song = folder.copy(source_path("assets/demo/music/cave.ogg"), "pack/song.ogg");
    Driver user{folder / "tale/maps/meadow.tmj"};
};

TEST_F(CreditsOffer, ComesWithADroppedPictureAndCanBeUndone) {
    drop({sheet});
    user.click("Just a picture");
    expect_offer_for("pictures/People.png");
    user.press('Z', ctrl);
    EXPECT_THAT(files_below(folder / "tale/licences"), IsEmpty());
    user.press('Z', ctrl_shift);
    EXPECT_EQ(credited().size(), 1);
    drop({sheet});
    user.click("Just a picture");
    EXPECT_FALSE(user.has("Bring them in"));
}

TEST_F(CreditsOffer, ComesWithDroppedTiles) {
    drop({sheet});
    user.click("Tiles");
    expect_offer_for("pictures/People.png");
    user.click("Dialog > Add");
    EXPECT_FALSE(user.has("Bring them in"));
}

TEST_F(CreditsOffer, ComesWithACharacter) {
    drop({sheet});
    user.choose({"A character", "Import"});
    expect_offer_for("sprites/People.png");
}

TEST_F(CreditsOffer, ComesWithANewTileset) {
    user.click("Tiles > New tileset from a picture...");
    answer(sheet);
    user.click("Dialog > Add");
    expect_offer_for("pictures/People.png");
}

TEST_F(CreditsOffer, ComesWithATilesetThatStaysOutside) {
    drop({folder.write("pack/people.tsx", R"(<tileset name="p" tilewidth="16" tileheight="16">
        <image source="art/People.png"/></tileset>)")});
    expect_offer_for("../pack/art/People.png");
}

TEST_F(CreditsOffer, ComesWithTheGameMenu) {
    user.choose({"Menus > Game", "Bring in a picture or sound..."});
    answer(sheet);
    expect_offer_for("pictures/People.png");
}

TEST_F(CreditsOffer, ComesWithAFontThatIsBrowsedFor) {
    const Path font = folder.write("pack/Round.otf", Library().bytes(builtin_path("Inter-Medium.otf")));
    user.choose({"Menus > Game", "Settings, items and credits", "Theme", "Font", "Browse..."});
    answer(font);
    expect_offer_for("fonts/Round.otf");
}

TEST_F(CreditsOffer, FilesOfOnePackShareItAndTheAuthorChooses) {
    drop({folder.copy(source_path("assets/demo/sounds/bark.ogg"), "pack/a.ogg"),
          folder.copy(source_path("assets/demo/sounds/bell.ogg"), "pack/b.ogg")});
    user.choose({"Take LICENSE.txt", "Take credits.txt"});
    EXPECT_TRUE(user.shows("Ann owes me 20"));
    user.click("Bring them in");
    EXPECT_THAT(credited(), ElementsAre("sounds/a.ogg: Ann owes me 20", "sounds/b.ogg: Ann owes me 20"));
    EXPECT_FALSE(user.has("Bring them in"));
}

TEST_F(CreditsOffer, DecliningKeepsTheArtAndCopiesNoText) {
    drop({sheet});
    user.click("Just a picture");
    user.press(Key::Escape);
    EXPECT_TRUE(is_file(folder / "tale/pictures/People.png"));
    EXPECT_FALSE(is_folder(folder / "tale/licences"));
}

TEST_F(CreditsOffer, ExportListsOutsideFilesAndLooksForTheirs) {
    folder.write("tale/scripts/rowan.json",
                 R"({"format": 1, "steps": [{"do": "music", "file": "../../pack/song.ogg"}]})");
    user.choose({"Menus > File", "Export the game..."});
    export_game();
    EXPECT_TRUE(user.has("Taken from outside the game's folder > song.ogg"));
    user.click("Look for their licences and credits...");
    expect_offer_for("../pack/song.ogg");
    export_game();
    EXPECT_TRUE(user.has("Quoted in CREDITS.txt > LICENSE.txt"));
    EXPECT_THAT(run({"unzip", "-p", folder / "Tale.zip", "Tale/CREDITS.txt"}).out,
                testing::HasSubstr("/song.ogg\n\nDrawn by Bo"));
}

} // namespace
} // namespace bramble::test
