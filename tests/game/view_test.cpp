#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

namespace bramble::test {
namespace {

using enum Button;

class Viewing : public testing::Test {
protected:
    SampleGame game;
};

TEST_F(Viewing, TheCameraFollowsTheHeroAndStopsAtTheEdges) {
    Player player(game.map("main.tmj", field(60, 40), {point("spawn", "", cell(30, 20))}));
    const auto seen = [&] { return player.session.camera({1280, 720}, {}).seen(); };
    EXPECT_EQ(seen(), (Rect{328, 230, 320, 180}));
    player.hold({Left, Up}, 700);
    EXPECT_EQ(seen().position(), Vec2(0));
    player.hold({Right, Down, Button::Run}, 900);
    EXPECT_EQ(seen(), (Rect{640, 460, 320, 180}));
}

TEST_F(Viewing, ASmallMapIsCentredAtAWholeZoom) {
    const Player player(game.map("main.tmj", field(4, 4), {}));
    EXPECT_EQ(player.session.camera({800, 480}, {}).to_screen(Rect{0, 0, 64, 64}), (Rect{336, 176, 128, 128}));
    EXPECT_EQ(player.session.camera({800, 480}, {.zoom = 5}).to_screen(Rect{0, 0, 64, 64}), (Rect{240, 80, 320, 320}));
}

TEST_F(Viewing, BetweenTicksTheCameraMovesEvenlyAndTheHeroStaysStillOnTheScreen) {
    game.folder.write("hero.json", R"({"format": 1, "image": "tiles.png"})");
    game.settings(R"("hero": {"sprite": "hero.json"})");
    Player player(game.map("main.tmj", field(90, 90), {point("spawn", "", cell(30, 30))}));
    std::set<std::pair<float, float>> hero_on_screen;
    float last = player.session.camera({1001, 601}, {}).origin.x;
    for (int frame = 0; frame < 200; ++frame) {
        const View view{.blend = static_cast<float>(frame % 4 + 1) / 4};
        player.hold({Right, Down}, frame % 4 == 0 ? 1 : 0);
        const Camera camera = player.session.camera({1001, 601}, view);
        ASSERT_NEAR((camera.origin.x - last) * camera.zoom, 0.5, 0.51);
        last = camera.origin.x;
        DrawList list;
        player.session.draw(list, {1001, 601}, view);
        const Vec2 corner = list.quads(std::get<QuadBatch>(list.commands().back().what)).back().top_left;
        hero_on_screen.emplace(std::round(corner.x * 8), std::round(corner.y * 8));
    }
    EXPECT_EQ(hero_on_screen.size(), 1);
}

TEST_F(Viewing, ActorsAndScenerySortByTheirFeet) {
    const auto hero_is_last = [&](IVec2 hero_cell) {
        const Player player(
            game.map("main.tmj", field(9, 9), {rock({4, 4}), point("spawn", "", cell(hero_cell.x, hero_cell.y))}));
        DrawList list;
        player.session.draw(list, {640, 360});
        return std::get<QuadBatch>(list.commands().back().what).image == player.world().maps.hero_sprite()->image;
    };
    EXPECT_FALSE(hero_is_last({4, 3}));
    EXPECT_TRUE(hero_is_last({4, 5}));
}

} // namespace
} // namespace bramble::test
