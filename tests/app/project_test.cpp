#include "editor/project/new_game.hpp"
#include "tests/app/on_sample.hpp"
#include "tests/project/drawn_sheets.hpp"
#include "tests/project/sample_game.hpp"

namespace bramble::test {
namespace {

class InGame : public SampleGame {
protected:
    void save_all() { user.press('S', {.control = true, .alt = true}); }
    void open(std::string_view name) { user.double_click(user.area_of("Project > " + std::string(name)).centre()); }
    void menu_of(std::string_view name, std::string_view item) {
        user.click("Project > " + std::string(name), MouseButton::Right);
        user.click(item);
    }
    void answer(std::string_view text) {
        user.type(text);
        user.press(Key::Enter);
    }
    void select_spawn() {
        user.click("Select objects");
        user.click(user.at_pixel({8, 8}));
    }
    void drop(const Path& file) { user.send({DropEvent{{file}}}); }

    OwnPlaces places;
    ScratchFolder outside;
    Driver user{folder.path()};
};

TEST(StartPage, MakesAGameAndOffersItNextTime) {
    const OwnPlaces places;
    const ScratchFolder folder;
    folder.write("taken/notes.txt", "mine");
    {
        Driver user;
        user.click("Start > New game");
        user.fill("Title", "Moon Tale");
        user.fill("Folder", folder / "taken");
        user.press(Key::Enter);
        EXPECT_TRUE(user.shows("already holds files"));
        user.fill("Folder", folder / "moon");
        user.click("Create");
        EXPECT_EQ(user.editor().map()->path(), folder / "moon/maps/meadow.tmj");
    }
    EXPECT_EQ(load_file(folder / "moon/game.json", FileKind::Data).root["title"], "Moon Tale");
    Driver user;
    user.click("Start > Moon Tale");
    EXPECT_TRUE(user.has("Project > meadow.tmj"));
}

TEST(StartPage, TheInstalledDemoOffersACopy) {
    const OwnPlaces places;
    const ScratchFolder folder;
    Driver user(editor::demo_game());
    user.click("Make a copy...");
    user.fill("Folder", folder / "demo");
    user.click("Create");
    EXPECT_TRUE(is_inside(folder / "demo", user.editor().map()->path()));
    EXPECT_NE(load_file(folder / "demo/game.json", FileKind::Data).root["id"],
              load_file(editor::demo_game(), FileKind::Data).root["id"]);
}

TEST_F(InGame, NewMapsAndScriptsGoIntoTheGame) {
    user.press('N', ctrl);
    answer("field");
    EXPECT_EQ(read("maps/field.tmj")["tilesets"].as_list()[0]["source"], "../art/tiles.tsx");
    user.choose({"Menus > Game", "New script..."});
    answer("hello");
    EXPECT_EQ(read("scripts/hello.json")["steps"], List());
    EXPECT_TRUE(user.has("Project > hello.json"));
}

TEST(StartPage, ANewMapGetsTheMeadowsGrassThoughItComesInManyTiles) {
    const OwnPlaces places;
    const ScratchFolder folder;
    Driver user;
    user.click("Start > New game");
    user.fill("Folder", folder / "game");
    user.click("Create");
    user.press('N', ctrl);
    user.type("woods\n");
    EXPECT_EQ(SavedMap(folder / "game/maps/woods.tmj").at({0, 0}), 1U);
}

TEST_F(InGame, AnOutsidePictureForATilesetIsCopiedIn) {
    user.click("Tiles > New tileset from a picture...");
    answer(outside.write("more.png", sample_sheet({4, 4})));
    user.click("Dialog > Add");
    save_all();
    const Path map = user.editor().map()->path();
    const Path picture = resolve_reference(map, SavedMap(map).root["tilesets"].as_list().back()["image"].as_string());
    EXPECT_EQ(picture, folder / "pictures/more.png");
    EXPECT_TRUE(is_file(picture));
}

TEST_F(InGame, RenamingAFileFromThePanelAndUndoingIt) {
    menu_of("ann.json", "Rename or move...");
    EXPECT_TRUE(user.has("Uses > maps/town.tmj"));
    answer("anna");
    EXPECT_EQ(property_in("maps/town.tmj", 1, "script"), "../scripts/anna.json");
    user.press('Z', ctrl);
    EXPECT_EQ(property_in("maps/town.tmj", 1, "script"), "../scripts/ann.json");
    EXPECT_TRUE(user.has("Project > ann.json"));
}

TEST_F(InGame, DeletingAFileShowsItsUsesFirst) {
    user.click("Project > later.json");
    user.press(Key::Delete);
    EXPECT_TRUE(user.has("Uses > scripts/ann.json"));
    user.click("Cancel");
    EXPECT_TRUE(is_file(folder / "scripts/later.json"));
    menu_of("later.json", "Delete...");
    user.click("Delete anyway");
    EXPECT_FALSE(is_file(folder / "scripts/later.json"));
}

TEST_F(InGame, AFlagIsFoundAndRenamed) {
    user.fill("Find", "met");
    menu_of("met", "Rename...");
    answer("seen");
    save_all();
    EXPECT_EQ(read("game.json")["credits"], "Met {flag:seen} times");
}

TEST_F(InGame, ASpawnRenamedInTheInspectorTakesItsUsesAlongInOneStep) {
    select_spawn();
    user.fill("Inspector > Name", "gate");
    user.press(Key::Enter);
    save_all();
    EXPECT_EQ(read("game.json")["start"]["spawn"], "gate");
    EXPECT_EQ(property_in("maps/cave.tmx", 1, "to"), "gate");
    user.press('Z', ctrl);
    save_all();
    EXPECT_EQ(read("game.json")["start"]["spawn"], "door");
    EXPECT_EQ(read("maps/town.tmj")["layers"].as_list()[1]["objects"].as_list()[0]["name"], "door");
}

TEST_F(InGame, ACopyOfASpawnIsRenamedAndDeletedByItself) {
    select_spawn();
    user.press('D', ctrl);
    user.fill("Inspector > Name", "gate");
    user.press(Key::Enter);
    user.press(Key::Delete);
    save_all();
    EXPECT_EQ(read("game.json")["start"]["spawn"], "door");
    EXPECT_EQ(read("maps/town.tmj")["layers"].as_list()[1]["objects"].as_list().size(), 6);
    select_spawn();
    user.press(Key::Delete);
    EXPECT_TRUE(user.has("Uses > game.json"));
}

TEST_F(InGame, TheFormsChangeSettingsItemsAndCredits) {
    user.click("Project > Settings, items and credits");
    user.fill("Form > Title", "Keys");
    user.choose({"Sections > Items", "New item"});
    answer("coin");
    user.fill("Item > Name", "Gold coin");
    user.choose({"Item list > key", "Rename..."});
    answer("pass");
    user.click("Sections > Credits");
    user.fill("Credits text", "# By me");
    user.click("Sections > Game");
    save_all();
    const Value saved = read("game.json");
    EXPECT_EQ(saved["title"], "Keys");
    EXPECT_EQ(saved["items"]["coin"]["name"], "Gold coin");
    EXPECT_EQ(saved["credits"], "# By me");
    EXPECT_EQ(property_in("maps/town.tmj", 4, "item"), "pass");
}

TEST_F(InGame, ADroppedSheetBecomesTheHero) {
    drop(outside.write("People.png", encode_png(drawn_sheet({12, 8}, {32, 32}))));
    user.choose({"A character", "The hero wears it"});
    const Rect sheet = user.area_of("Picture > Sheet");
    user.click(sheet.position() + sheet.size() * 0.9F);
    // The frame is shown in the middle.
    const Vec2 middle = user.area_of("Result > Feet").centre();
    user.drag(middle + Vec2(-20, 20), middle);
    user.click("Import");
    const Value sprite = read("sprites/people.json");
    EXPECT_EQ(sprite["animations"]["idle_down"]["frames"], List{4 * 12 + 10});
    EXPECT_EQ(sprite["anchor"], (Node{{"x", 16}, {"y", 16}}));
    EXPECT_EQ(read("game.json")["hero"]["sprite"], "sprites/people.json");
    EXPECT_EQ(files_below(outside.path()).size(), 1);
}

TEST_F(InGame, AGridIsSetByHand) {
    drop(outside.write("odd.png", encode_png(drawn_sheet({5, 3}, {20, 30}))));
    user.choose({"A character", "Choices > Layout", "A grid by hand"});
    for (const auto& [name, text] : {std::pair{"Frame size x", "20"},
                                     {"Frame size y", "30"},
                                     {"up", "2"},
                                     {"left", "3"},
                                     {"right", "3"},
                                     {"Walks x", "2"},
                                     {"Walks y", "5"}})
        user.fill(std::string("Choices > ") + name, text);
    user.click("Import");
    EXPECT_EQ(read("sprites/odd.json")["animations"]["walk_left"],
              (Node{{"frames", List{11, 12, 13, 14}}, {"ms", 150}, {"mirror", true}}));
}

TEST_F(InGame, TheSpriteEditorNamesFramesAndTimesAnimations) {
    user.click("Project > Sprites");
    open("hero.json");
    user.fill("Frame size x", "8");
    const auto pick = [&](float across) {
        const Rect sheet = user.area_of("Frames > Sheet");
        user.click(sheet.position() + sheet.size() * Vec2(across, 0.5F));
    };
    pick(0.75F);
    user.click("Name it...");
    answer("asleep");
    user.click("New animation");
    answer("nap");
    pick(0.25F);
    user.click("Add to the animation");
    user.fill("Frame 2 > ms", "400");
    user.click("Loop");
    user.fill("Feet size x", "7");
    user.press('S', ctrl);
    const Value sprite = read("art/hero.json");
    EXPECT_EQ(sprite["frames"]["asleep"], (Node{{"x", 8}, {"y", 0}, {"width", 8}, {"height", 16}}));
    EXPECT_EQ(sprite["animations"]["nap"],
              (Node{{"frames", List{"asleep", 0}}, {"ms", List{150, 400}}, {"loop", false}}));
    EXPECT_EQ(sprite["feet"], (Node{{"width", 7}, {"height", 6}}));
}

} // namespace
} // namespace bramble::test
