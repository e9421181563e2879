#include "editor/project/art/sprite_edits.hpp"
#include "editor/project/art/sprite_import.hpp"
#include "tests/project/drawn_sheets.hpp"
#include "tests/project/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <gmock/gmock.h>

namespace bramble::editor {
namespace {

using enum Facing;
using test::drawn_sheet;
using test::fails_with;
using testing::ElementsAre;
using Cells = std::vector<IVec2>;

class Sheets : public test::SampleGame {
protected:
    SpriteImport drop(std::string_view name, const Image& sheet) {
        return {outside.write(name, encode_png(sheet)), {16, 16}};
    }

    /// Imports it, and loads what was saved as the player would.
    Sprite saved(SpriteImport& sheet) {
        import_sprite(editor, game, sheet, folder / "sprites/new.json");
        Library fresh;
        return Sprite::load(fresh, folder / "sprites/new.json");
    }

    test::ScratchFolder outside;
};

/// The cells of a drawn sheet that show, one after another, until the animation starts again.
Cells shown(const Sprite& sprite, std::string_view state, Facing facing) {
    Cells cells;
    const auto animation =
        std::ranges::find(sprite.animations, std::string(state) + "_" + std::string(name_of(facing)), &Animation::name);
    for (const int end : animation->ends) {
        const Color middle = sprite.image->at(sprite.pose(state, facing, end - 1).source.centre());
        cells.emplace_back(middle.r, middle.g);
    }
    return cells;
}

Cells along_row(int row, std::initializer_list<int> columns) {
    Cells cells;
    for (const int column : columns)
        cells.emplace_back(column, row);
    return cells;
}

TEST_F(Sheets, RpgMakerOneCharacter) {
    SpriteImport sheet = drop("$Knight [a].png", drawn_sheet({3, 4}, {48, 48}));
    const Sprite sprite = saved(sheet);
    for (int row = 0; const Facing facing : {Down, Left, Right, Up}) {
        EXPECT_EQ(shown(sprite, "idle", facing), along_row(row, {1}));
        EXPECT_EQ(shown(sprite, "walk", facing), along_row(row++, {1, 2, 1, 0}));
    }
    EXPECT_EQ(read("sprites/new.json")["anchor"], (Node{{"x", 24}, {"y", 43}}));
    EXPECT_EQ(read_file(folder / "sprites/$Knight [a].png"), read_file(outside / "$Knight [a].png"));
}

TEST_F(Sheets, RpgMakerEightCharacters) {
    SpriteImport sheet = drop("People.png", drawn_sheet({12, 8}, {32, 32}));
    sheet.layout.character = {2, 1};
    EXPECT_EQ(shown(saved(sheet), "walk", Up), along_row(7, {7, 8, 7, 6}));
}

TEST_F(Sheets, RpgMaker2000LosesItsBackground) {
    SpriteImport sheet = drop("Chara.png", drawn_sheet({12, 8}, {24, 32}, {0, 147, 146}));
    const Sprite sprite = saved(sheet);
    for (int row = 0; const Facing facing : {Up, Right, Down, Left})
        EXPECT_EQ(shown(sprite, "walk", facing), along_row(row++, {1, 2, 1, 0}));
    EXPECT_EQ(sprite.image->at({0, 0}).a, 0);
    EXPECT_EQ(sprite.pose("idle", Down, 0).area.position(), Vec2(-12, -27));
}

TEST(ColorKey, RpgMaker2000GoesByThePaletteNotTheCorner) {
    using namespace std::literals;
    const Image corner{{1, 1}, {black}};
    const std::string png = "\x89PNG\r\n\x1a\n\0\0\0\1IHDR?sums\0\0\0\3PLTE\1\2\3sums"s;
    std::string bmp = "BM" + std::string(52, '\0') + "\3\2\1";
    bmp[14] = 40;
    bmp[28] = 8;
    for (const std::string& bytes : {png, bmp})
        EXPECT_EQ(guess_color_key(LayoutKind::RpgMaker2000, corner, bytes), (Color{1, 2, 3}));
    EXPECT_EQ(guess_color_key(LayoutKind::RpgMaker2000, corner, png.substr(0, 15)), black);
}

TEST_F(Sheets, LpcWholeOrTheWalkAlone) {
    for (const auto& [cells, top] : {std::pair{IVec2(13, 21), 8}, {IVec2(9, 4), 0}}) {
        const SpriteRef sprite = drop("lpc.png", drawn_sheet(cells, {64, 64})).sprite();
        for (int row = top; const Facing facing : {Up, Left, Down, Right}) {
            EXPECT_EQ(shown(*sprite, "idle", facing), along_row(row, {0}));
            EXPECT_EQ(shown(*sprite, "walk", facing), along_row(row++, {1, 2, 3, 4, 5, 6, 7, 8}));
        }
    }
}

TEST_F(Sheets, NinjaAdventureGoesByColumns) {
    const SpriteRef sprite = drop("SpriteSheet.png", drawn_sheet({4, 7}, {16, 16})).sprite();
    for (int x = 0; const Facing facing : {Down, Up, Left, Right}) {
        EXPECT_EQ(shown(*sprite, "walk", facing), (Cells{{x, 0}, {x, 1}, {x, 2}, {x, 3}}));
        ++x;
    }
}

TEST_F(Sheets, AGridByHandMirrorsASharedRowAndSaysWhenItDoesNotFit) {
    SpriteImport sheet = drop("odd.png", drawn_sheet({5, 3}, {20, 30}));
    sheet.choose(LayoutKind::ByHand);
    sheet.layout = {.grid = {{18, 28}, 1, 2}, .lines = {0, 1, 2, 2}, .first = 1, .count = 5};
    EXPECT_TRUE(fails_with([&] { sheet.sprite(); }, {"column 6", "5 by 3"}));
    sheet.layout.count = 4;
    const Sprite sprite = saved(sheet);
    EXPECT_EQ(shown(sprite, "walk", Left), along_row(2, {1, 2, 3, 4}));
    EXPECT_TRUE(sprite.pose("walk", Left, 0).mirrored);
    EXPECT_FALSE(sprite.pose("walk", Right, 0).mirrored);
}

/// Four frames of 16 pixels in a row, which show for 10, 20, 30 and 40 ms.
std::string aseprite_json(bool as_object, bool trimmed, const std::string& tags) {
    Node object;
    List list;
    for (int number = 0; number < 4; ++number) {
        const int cut = trimmed ? number + 1 : 0;
        const Node frame{{"frame", Node{{"x", number * 16 + cut}, {"y", cut}, {"w", 16 - cut}, {"h", 16 - cut}}},
                         {"spriteSourceSize", Node{{"x", cut}, {"y", cut}}},
                         {"sourceSize", Node{{"w", 16}, {"h", 16}}},
                         {"duration", 10 * (number + 1)}};
        object.set("cat " + std::to_string(10 - number), frame);
        list.emplace_back(frame);
    }
    return "{\"frames\": " + format_json(as_object ? Value(object) : Value(list)) +
           R"(, "meta": {"image": "C:\\Art\\cat.png", "frameTags": [)" + tags + "]}}";
}

TEST_F(Sheets, AsepriteInEveryFormAndDirection) {
    outside.write("cat.png", encode_png(drawn_sheet({4, 1}, {16, 16})));
    const std::string tags = R"({"name": "Walk Down", "from": 0, "to": 2, "direction": "forward"},
        {"name": "walkNorth", "from": 0, "to": 2, "direction": "reverse"},
        {"name": "right-walk", "from": 0, "to": 3, "direction": "pingpong"},
        {"name": "idle_down", "from": 1, "to": 3, "direction": "pingpong_reverse"})";
    for (const bool as_object : {false, true}) {
        for (const bool trimmed : {false, true}) {
            const SpriteRef sprite =
                SpriteImport(outside.write("cat.json", aseprite_json(as_object, trimmed, tags)), {16, 16}).sprite();
            EXPECT_EQ(shown(*sprite, "walk", Down), along_row(0, {0, 1, 2}));
            EXPECT_EQ(shown(*sprite, "walk", Up), along_row(0, {2, 1, 0}));
            EXPECT_EQ(shown(*sprite, "walk", Left), along_row(0, {0, 1, 2, 3, 2, 1}));
            EXPECT_EQ(shown(*sprite, "idle", Down), along_row(0, {3, 2, 1, 2}));
            EXPECT_TRUE(sprite->pose("walk", Left, 0).mirrored);
            EXPECT_THAT(sprite->animations.front().ends, ElementsAre(10, 30, 60));
            // However much was trimmed, a frame ends where its canvas does.
            for (const int time : {0, 10, 30})
                EXPECT_EQ(sprite->pose("walk", Down, time).area.bottom(), 5);
        }
    }
}

TEST_F(Sheets, AsepriteWithoutDirectionsIsFoundFromItsPicture) {
    outside.write(
        "cat.json",
        aseprite_json(true, false, R"({"name": "idle", "from": 0, "to": 1}, {"name": "run", "from": 2, "to": 3})"));
    const SpriteRef sprite = drop("cat.png", drawn_sheet({4, 1}, {16, 16})).sprite();
    for (const Facing facing : {Down, Up, Left, Right}) {
        EXPECT_EQ(sprite->pose("walk", facing, 30).source.x, 48);
        EXPECT_EQ(sprite->pose("idle", facing, 10).source.x, 16);
        EXPECT_EQ(sprite->pose("walk", facing, 0).mirrored, facing == Left);
    }
    const Path bad = outside.write("cat.json", aseprite_json(true, false, R"({"name": "far", "from": 2, "to": 9})"));
    EXPECT_TRUE(fails_with([&] { SpriteImport(bad, {16, 16}); }, {"cat.json", "far", "0 to 3"}));
}

TEST_F(Sheets, UndoTakesAnImportOffTheDisk) {
    const auto before = test::contents_of(folder.path());
    SpriteImport sheet = drop("$Knight.png", drawn_sheet({3, 4}, {16, 16}));
    import_sprite(editor, game, sheet, folder / "sprites/knight.json", true);
    EXPECT_EQ(read("game.json")["hero"]["sprite"], "sprites/knight.json");
    travel(editor, -1);
    EXPECT_EQ(test::contents_of(folder.path()), before);
}

TEST(SpriteEdits, AnimationsFollowTheNamesOfFrames) {
    Node sprite;
    add_animation(sprite, "nap", 3);
    put_beats(sprite, "nap", {{3, 100}, {4, 250}});
    name_frame(sprite, "asleep", {0, 0, 8, 8}, 3);
    rename_frame(sprite, "asleep", "dozing");
    EXPECT_EQ(sprite["animations"]["nap"], (Node{{"frames", List{"dozing", 4}}, {"ms", List{100, 250}}}));
    EXPECT_TRUE(fails_with([&] { remove_frame(sprite, "dozing"); }, {"nap"}));
    EXPECT_TRUE(fails_with([&] { add_animation(sprite, "nap", 0); }, {"already"}));
}

} // namespace
} // namespace bramble::editor
