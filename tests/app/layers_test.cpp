#include "tests/app/on_sample.hpp"

namespace bramble::test {
namespace {

using Layers = OnSample;

TEST_F(Layers, AClickChoosesTheLayerToPaintOn) {
    user.click("Layers > Details");
    click_cell({1, 1});
    EXPECT_EQ(saved().painted("Details"), 1);
    EXPECT_EQ(saved().painted("Ground"), 0);
}

TEST_F(Layers, EachKindIsAddedAndRenamed) {
    for (const std::string kind : {"tile layer", "object layer", "image layer", "group"}) {
        user.choose({"New layer", "New " + kind});
        user.press(Key::F2);
        user.type(kind + "\n");
    }
    const SavedMap map = saved();
    std::string types;
    for (const Value& layer : map.root["layers"].as_list())
        types += layer["name"].as_string() + ':' + layer["type"].as_string() + ' ';
    EXPECT_EQ(types,
              "Ground:tilelayer tile layer:tilelayer object layer:objectgroup image layer:imagelayer group:group "
              "Details:tilelayer Things:objectgroup ");
}

TEST_F(Layers, NamesAreOnlyEverText) {
    for (const std::string name : {"Ground", "Details"}) {
        user.double_click(user.area_of("Layers > " + name).centre());
        user.type("%s%n ###same\n");
    }
    user.click("Layers > %s%n ###same");
    click_cell({1, 1});
    const SavedMap map = saved();
    EXPECT_EQ(map.layer_names(), "%s%n ###same,%s%n ###same,Things");
    EXPECT_EQ(map.map->layers[0].cells.at({1, 1}), 1U);
}

TEST_F(Layers, ButtonsReorderDuplicateAndRemove) {
    user.click("Layers > Raise layer");
    EXPECT_EQ(saved().layer_names(), "Details,Ground,Things");
    user.click("Layers > Duplicate layer");
    EXPECT_EQ(saved().map->layers.size(), 4U);
    user.click("Layers > Details", MouseButton::Right);
    user.click("Popup > Remove layer");
    EXPECT_EQ(saved().map->layers.front().name, "Ground");
}

TEST_F(Layers, ARowIsDraggedToItsPlaceOrIntoAGroup) {
    const auto drag_row = [&](std::string_view from, Vec2 to) {
        const Vec2 start = user.area_of(from).centre();
        user.send({MouseMoveEvent{start}, MouseButtonEvent{MouseButton::Left, true, start}, MouseMoveEvent{to},
                   MouseButtonEvent{MouseButton::Left, false, to}});
    };
    drag_row("Layers > Ground", user.area_of("Layers > Things").position() + Vec2(60, 2));
    EXPECT_EQ(saved().layer_names(), "Details,Things,Ground");
    user.choose({"New layer", "New group"});
    user.press(Key::F2);
    user.type("Both\n");
    drag_row("Layers > Things", user.area_of("Layers > Both").centre());
    EXPECT_EQ(saved().layer("Things").groups, std::vector<std::string>{"Both"});
    user.click("Both/Fold");
    EXPECT_FALSE(user.has("Layers > Things"));
}

TEST_F(Layers, HideLockOpacityAndDepthAreSaved) {
    user.choose({"Details/Hide", "Ground/Lock", "Layers > Opacity", "In play", "Above actors"});
    click_cell({1, 1});
    const SavedMap map = saved();
    EXPECT_FALSE(map.layer("Details").visible);
    EXPECT_EQ(map.painted(), 0);
    EXPECT_EQ(map.root["layers"].as_list().front()["locked"], true);
    EXPECT_NEAR(map.layer("Ground").opacity, 0.5, 0.02);
    EXPECT_EQ(property(map.layer("Ground").properties, "above"), true);
}

TEST_F(Layers, AnImageLayerTakesAPicture) {
    user.choose({"New layer", "New image layer", "Inspector > Image", "Browse..."});
    user.type("tiles.png\n");
    EXPECT_EQ(saved().root["layers"].as_list()[1]["image"], "tiles.png");
}

TEST_F(Layers, HighlightFadesTheOthers) {
    click_cell({1, 1});
    user.click("Layers > Details");
    const IVec2 pixel(user.at_cell({1, 1}));
    EXPECT_EQ(user.screenshot().at(pixel), sample_color(0));
    user.press('H');
    EXPECT_LT(user.screenshot().at(pixel).g, sample_color(0).g - 60);
}

TEST_F(Layers, TheMapIsResizedRoundAnAnchorUndoably) {
    click_cell({11, 9});
    user.choose({"Menus/Map", "Map/Resize..."});
    user.fill("Size x", "15");
    user.press(Key::Tab);
    user.type("4");
    user.choose({"Bottom right", "Resize"});
    EXPECT_EQ(saved().map->cells, (IRect{0, 0, 15, 4}));
    EXPECT_EQ(saved().at({14, 3}), 1U);
    user.press('Z', ctrl);
    EXPECT_EQ(saved().at({11, 9}), 1U);
}

TEST_F(Layers, TheHistoryGoesBackAndForthToAnyStep) {
    click_cell({0, 0});
    user.press('P');
    drag_cells({2, 2}, {3, 3});
    user.choose({"Tabs/History", "As opened"});
    EXPECT_EQ(saved().painted(), 0);
    user.click(user.area_of("As opened").centre() + Vec2(0, 2 * user.area_of("As opened").height));
    EXPECT_EQ(saved().painted(), 5);
}

} // namespace
} // namespace bramble::test
