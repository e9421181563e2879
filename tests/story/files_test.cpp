#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

namespace bramble::test {
namespace {

class OwnFiles : public testing::Test {
protected:
    SpriteRef sprite(const std::string& members) {
        library = {};
        return library.get<Sprite>(game.folder.write(
            "sprite.json",
            R"({"format": 1, "image": "tiles.png", "grid": {"width": 16, "height": 16}, )" + members + "}"));
    }

    testing::AssertionResult game_is_refused(std::string_view text,
                                             std::initializer_list<std::string_view> parts) const {
        const Path path = game.folder.write("game.json", text);
        return fails_with([&] { Library().get<Game>(path); }, parts);
    }

    SampleGame game;
    Library library;
};

TEST_F(OwnFiles, ASpritePlaysItsFramesByTheirTimes) {
    const SpriteRef loaded = sprite(
        R"("anchor": {"x": 6, "y": 12}, "frames": {"nap": {"x": 50, "y": 2, "width": 8, "height": 4, "offset_x": 1, "offset_y": 9}},
        "animations": {"walk_left": {"frames": [1, 2], "ms": [100, 50], "mirror": true}, "fall": {"frames": [0, "nap"], "loop": false}})");
    for (const auto& [time, x] : {std::pair{0, 16}, {99, 16}, {100, 32}, {150, 16}})
        EXPECT_EQ(loaded->pose("walk", Facing::Left, time).source.x, x);
    EXPECT_EQ(loaded->pose("walk", Facing::Left, 0).area, (Rect{-10, -12, 16, 16}));
    EXPECT_EQ(loaded->pose("fall", Facing::Up, 9999).area, (Rect{-5, -3, 8, 4}));
    // With no idle of its own it stands on the first frame of its walk.
    EXPECT_EQ(loaded->pose("idle", Facing::Left, 120).source.x, 16);
    EXPECT_EQ(loaded->states(), (std::vector<std::string>{"walk", "fall"}));
}

TEST_F(OwnFiles, ASpritesFeetAreWhatItCollidesBy) {
    sprite(R"("feet": {"width": 4, "height": 2})");
    game.settings(R"("hero": {"sprite": "sprite.json"})");
    EXPECT_EQ(Player(game.map("main.tmj", field(3, 3), {})).hold({Button::Left, Button::Up}, 60).hero(), Vec2(2, 1));
}

TEST_F(OwnFiles, PicturesAreLoadedOnceAndShared) {
    const SpriteRef loaded = sprite(R"("comment": "")");
    EXPECT_EQ(loaded->image, library.get<Map>(game.map("main.tmj", field(1, 1), {}))->tilesets.front().tileset->image);
}

TEST_F(OwnFiles, ASpritesFaultsAreNamed) {
    EXPECT_TRUE(fails_with([&] { sprite(R"("animations": {"idle": {"frames": [4]}})"); },
                           {"sprite.json", "animations.idle", "no frame 4"}));
    EXPECT_TRUE(
        fails_with([&] { sprite(R"("animations": {"idle": {"frames": ["nap"]}})"); }, {"unknown frame \"nap\""}));
    EXPECT_TRUE(fails_with([&] { sprite(R"("animations": {"idle": {"frames": [0], "ms": 0}})"); }, {"\"ms\""}));
    EXPECT_TRUE(fails_with([&] { sprite(R"("animation": {})"); }, {"\"animations\""}));
}

TEST_F(OwnFiles, AGamesFaultsAreNamed) {
    EXPECT_TRUE(game_is_refused(R"({"format": 2, "start": 1, "new": 1})", {"game.json", "format 2", "newer"}));
    EXPECT_TRUE(game_is_refused(R"({"start": {"map": "a"}})", {"\"format\""}));
    EXPECT_TRUE(game_is_refused(R"({"format": 1})", {"\"start\" is missing"}));
    EXPECT_TRUE(game_is_refused(R"({"format": 1, "titel": "", "start": {"map": "a"}})", {"\"titel\"", "\"title\""}));
    EXPECT_TRUE(game_is_refused(R"({"format": 1, "start": {"map": "a"}, "items": {"key": {"nmae": ""}}})",
                                {"items.key", "\"name\""}));
    EXPECT_TRUE(
        game_is_refused(R"({"format": 1, "start": {"map": "a"}, "theme": {"text": "red"}})", {"theme", "colour"}));
}

TEST_F(OwnFiles, AFaultInTheEndingsPictureIsFoundAtTheStart) {
    const Path map = game.map("main.tmj", field(3, 3), {});
    game.settings(R"("ending": {"picture": "art/end.png"})");
    EXPECT_TRUE(fails_with([&] { Player{map}; }, {"game.json", "art/end.png", "missing"}));
    game.folder.write("art/end.png", "no picture");
    EXPECT_TRUE(fails_with([&] { Player{map}; }, {"end.png"}));
}

TEST_F(OwnFiles, AMapBelowAGameBelongsToIt) {
    const Path map = game.folder.write("maps/deep/a.tmj", "");
    EXPECT_EQ(choose_game(library, map).game, game.folder / "game.json");
    EXPECT_EQ(choose_game(library, game.folder.path()).map, "");
    game.make_lone();
    EXPECT_EQ(choose_game(library, map).game, map);
    EXPECT_TRUE(fails_with([&] { choose_game(library, game.folder.path()); }, {"no game.json"}));
}

} // namespace
} // namespace bramble::test
