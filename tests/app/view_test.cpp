#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/panels/forms/form.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/places.hpp"
#include "tests/app/on_sample.hpp"
#include "tests/support/process.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace bramble::test {
namespace {

using View = OnSample;

TEST(Window, AMapOpensFittedOverTheCentreAtAnySizeAndScale) {
    for (const auto& [size, scale] :
         {std::pair{IVec2(800, 480), 1.0F}, {{1280, 720}, 1.0F}, {{2560, 1440}, 2.0F}, {{1920, 1080}, 1.25F}}) {
        const OwnPlaces places;
        const ScratchFolder folder;
        const Path path = write_sample_map(folder);
        Driver user(path, size, scale);
        const Rect canvas = user.area_of("Canvas");
        EXPECT_TRUE(canvas.contains(user.at_pixel({0, 0})) && canvas.contains(user.at_pixel({192, 160})));
        EXPECT_GT(user.at_pixel({192, 0}).x - user.at_pixel({0, 0}).x, canvas.width / 2);
        EXPECT_LE(user.area_of("Toolbar > Fit map").right(), size.x);
        user.click(Vec2(size) / 2.0F);
        user.press('S', ctrl);
        EXPECT_EQ(SavedMap(path).painted(), 1);
    }
}

TEST_F(View, SpaceAndTheMiddleButtonPanWithoutPainting) {
    const Vec2 start = user.at_cell({5, 5});
    user.drag(start, start + Vec2(40, 30), MouseButton::Middle);
    user.send({KeyEvent{Key::Space, Key::Space}});
    user.drag(start, start + Vec2(-10, 20));
    user.send({KeyEvent{Key::Space, Key::Space, false}});
    EXPECT_LT(glm::distance(user.at_cell({5, 5}), start + Vec2(30, 50)), 1.5F);
    user.click(start + Vec2(30, 50));
    EXPECT_EQ(saved().painted(), 1);
    EXPECT_EQ(saved().at({5, 5}), 1U);
}

TEST_F(View, ZoomStaysAtThePointerAndKeysResetIt) {
    const Vec2 spot = user.at_cell({2, 3});
    const float fitted = user.editor().view().zoom;
    user.wheel(spot, 2, ctrl);
    EXPECT_GT(user.editor().view().zoom, fitted);
    EXPECT_LT(glm::distance(user.at_cell({2, 3}), spot), 2);
    user.press('0', ctrl);
    EXPECT_EQ(user.editor().view().zoom, 1);
    user.press('/', ctrl);
    EXPECT_EQ(user.editor().view().zoom, fitted);
}

TEST_F(View, TheGridComesAndGoes) {
    const IVec2 line(user.at_pixel({32, 40}));
    const IVec2 inside(user.at_cell({2, 2}));
    EXPECT_NE(user.screenshot().at(line), user.screenshot().at(inside));
    user.press('G', ctrl);
    EXPECT_EQ(user.screenshot().at(line), user.screenshot().at(inside));
}

TEST_F(View, TheMinimapShowsTheMapAndMovesTheView) {
    user.press('F');
    click_cell({0, 0});
    const Rect overview = user.area_of("Overview");
    EXPECT_EQ(user.screenshot().at(IVec2(overview.centre())), sample_color(0));
    user.click(overview.centre() + Vec2(0, overview.height * 0.42F));
    user.press('E');
    user.click("Canvas");
    EXPECT_EQ(saved().at({5, 9}) * saved().at({6, 9}), 0U);
}

TEST_F(View, ItSleepsWhenIdleAndWakesForATooltip) {
    // The map is checked first.
    EXPECT_TRUE(eventually([&] {
        user.wait(10);
        return std::isinf(user.app().gui().wake_at());
    }));
    EXPECT_FALSE(user.app().keep_watch(1e9));
    user.move(user.area_of("Bucket fill").centre());
    EXPECT_FALSE(std::isinf(user.app().gui().wake_at()));
    user.wait();
    EXPECT_TRUE(user.has("Toolbar > F"));
    EXPECT_TRUE(std::isinf(user.app().gui().wake_at()));
}

TEST_F(View, TilesAnimateOnlyWhenAsked) {
    editor::set_tile_animation(user.editor(), editor::tileset_node(user.editor(), 0), 0,
                               std::array{TileFrame{1, 1}, TileFrame{2, 1'000'000}});
    click_cell({1, 1});
    user.move({0, 0});
    EXPECT_EQ(user.screenshot().at(IVec2(user.at_cell({1, 1}))), sample_color(1));
    user.command("animate tiles");
    EXPECT_EQ(user.screenshot().at(IVec2(user.at_cell({1, 1}))), sample_color(2));
}

TEST_F(View, EveryMenuOpensAndEscapeClosesIt) {
    std::set<std::string> menus;
    for (const editor::Command& command : user.shell().commands) {
        if (command.menu.empty() || command.menu.find('/') != std::string::npos || !menus.insert(command.menu).second)
            continue;
        user.click("Menus/" + command.menu);
        EXPECT_TRUE(user.has(command.menu + '/' + command.label));
        user.press(Key::Escape);
        EXPECT_FALSE(user.has(command.menu + '/' + command.label));
    }
    EXPECT_GE(menus.size(), 6U);
    user.choose({"Menus/File", "Open recent"});
    user.press(Key::Escape);
    EXPECT_FALSE(user.has("File/Quit"));
}

TEST_F(View, AFormEditsRecordsListsAndDictionaries) {
    const std::vector<Field> members{{"level", FieldKind::Int, "", 1, 1, 9}};
    const std::vector<Field> fields{{.key = "hero", .kind = FieldKind::Record, .members = members},
                                    {.key = "party", .kind = FieldKind::Records, .members = members},
                                    {.key = "foes", .kind = FieldKind::Dictionary, .members = members}};
    const auto show = [&](editor::Shell& shell) { show_form(shell, shell.editor.map()->root_ref(), fields); };
    user.shell().panels.push_back({"Extra", editor::Dock::LeftTop, show});
    user.shell().show_panel("Extra");
    user.wait();
    user.fill("Hero/Level", "20");
    user.choose({"Party/Add", "Party/Add"});
    user.fill("Party/2/Level", "4");
    user.choose({"Party/1/Remove", "Foes/Add"});
    user.type("bat\n");
    user.fill("bat/Level", "2");
    const Node root = saved().root;
    EXPECT_EQ(format_json(List{root["hero"], root["party"], root["foes"]}),
              format_json(List{Node{{"level", 9}}, List{Node{{"level", 4}}}, Node{{"bat", Node{{"level", 2}}}}}));
}

TEST(Layout, IsRememberedUnlessANewerBrambleWroteIt) {
    const OwnPlaces places;
    const ScratchFolder folder;
    const Path path = write_sample_map(folder);
    const auto widen = [&] {
        Driver user(path);
        const Vec2 bar = user.area_of("Left/Width").centre();
        user.drag(bar, bar + Vec2(50, 0));
        user.click("Tabs/History");
        user.wait();
        return user.area_of("Canvas").x;
    };
    const float first = widen();
    EXPECT_EQ(widen(), first + 50);
    EXPECT_TRUE(Driver(path).has("As opened"));

    const Path file = join_path(config_folder(), "editor.json");
    write_file(file, R"({"format": 99, "left_width": 400})");
    EXPECT_EQ(widen(), first);
    EXPECT_EQ(read_file(file), R"({"format": 99, "left_width": 400})");
}

TEST(Cases, EveryGoodMapShowsInEveryPanel) {
    const OwnPlaces places;
    Driver user;
    int opened = 0;
    for (const Path& file : files_below(source_path("tests/cases/good"))) {
        if (stem_of(file) != "map")
            continue;
        SCOPED_TRACE(file);
        user.send({DropEvent{{file}}});
        ASSERT_TRUE(user.editor().map());
        user.click("Canvas");
        user.choose({"Tabs/Terrains", "Tabs/Place", "Tabs/Objects", "Tabs/Layers", "Select objects"});
        user.press('A', ctrl);
        user.press('K', ctrl);
        EXPECT_FALSE(user.shows("That did not work"));
        user.press('W', ctrl);
        if (user.has("Don't save"))
            user.click("Don't save");
        ++opened;
    }
    EXPECT_GE(opened, 40);
}

} // namespace
} // namespace bramble::test
