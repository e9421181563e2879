#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "engine/collision/conventions.hpp"
#include "tests/commands/workbench.hpp"

namespace bramble::editor {
namespace {

class Layers : public Workbench {
protected:
    Rows saved_names() {
        Rows names;
        for (const Layer& layer : saved().layers)
            names.push_back((layer.groups.empty() ? "" : layer.groups.back() + "/") + layer.name);
        return names;
    }
    void place_point(Vec2 position) {
        key("I");
        click(position);
    }
};

TEST_F(Layers, AreAddedAboveTheActiveOneWithNewIds) {
    run("layer.new_tiles");
    click(at(0, 0));
    run("layer.new_image");
    set_field(editor, editor.in_map(editor.view().layer), "image", "tiles.png");
    EXPECT_EQ(saved_names(), (Rows{"Ground", "Tiles 1", "Image 1", "Details", "Objects"}));
    EXPECT_EQ(saved_rows(1).front(), "1.....");
    EXPECT_NE(saved().layers[2].image, nullptr);
    EXPECT_EQ((*map().find(editor.view().layer))["id"].as_int(), 5);
    EXPECT_EQ(map().root()["nextlayerid"].as_int(), 6);
}

TEST_F(Layers, RiseIntoAndOutOfGroups) {
    const NodeId ground = editor.view().layer;
    const NodeId group = add_layer(editor, LayerType::Group);
    choose_layer(editor, ground);
    key("Ctrl+Shift+Up");
    EXPECT_EQ(saved_names(), (Rows{"Group 1/Ground", "Details", "Objects"}));
    EXPECT_THROW(move_layer(editor, group, group, 0), Error);
    key("Ctrl+Shift+Up");
    key("Ctrl+Shift+Up");
    EXPECT_EQ(saved_names(), (Rows{"Details", "Ground", "Objects"}));
    run("layer.remove");
    EXPECT_EQ(saved_names(), (Rows{"Details", "Objects"}));
}

TEST_F(Layers, ThatAreLockedOrHiddenTakeNoPaint) {
    for (const char* const toggle : {"Ctrl+L", "Ctrl+H"}) {
        key(toggle);
        click(at(0, 0));
        EXPECT_TRUE(test::mentions(toolbox.preview().hint, {"\"Ground\" is"}));
        key(toggle);
    }
    EXPECT_EQ(saved_rows().front(), "......");
}

TEST_F(Layers, CopiesHaveTheirOwnObjectsWhichPointAtEachOther) {
    place_point(at(0, 0));
    place_point(at(1, 0));
    const NodeRef second = editor.in_map(editor.view().objects.at(0));
    set_property(editor, {&second, 1}, {"route", "object", 1});
    key("Ctrl+Shift+D");
    const std::vector<MapObject> objects = saved_objects();
    ASSERT_EQ(objects.size(), 4);
    EXPECT_EQ(objects[2].id, 3);
    EXPECT_EQ(property(objects[3].properties, "route").as_int(), 3);
    EXPECT_EQ(map().root()["nextobjectid"].as_int(), 5);
}

TEST_F(Layers, DepthIsWhatTheGameGoesBy) {
    for (const auto& [depth, role] : {std::pair{Depth::Above, LayerRole::Above},
                                      {Depth::Sorted, LayerRole::Sorted},
                                      {Depth::Below, LayerRole::Below}}) {
        set_depth(editor, editor.view().layer, depth);
        EXPECT_EQ(depth_of(*map().find(editor.view().layer)), depth);
        EXPECT_EQ(layer_roles(saved(), {false, false, false}).front(), role);
    }
}

TEST_F(Layers, ResizingKeepsTheAnchorAndUndoes) {
    draw({"1....2", "......", "......", "3....4"});
    place_point(at(0, 0));
    place_point(at(5, 3));
    const std::string before = text();
    resize_map(editor, {3, 5}, {2, 2}, true);
    EXPECT_EQ(saved_rows(), (Rows{"...", "..2", "...", "...", "..4"}));
    ASSERT_EQ(saved_objects().size(), 1);
    EXPECT_EQ(saved_objects()[0].shape.position, at(2, 4));
    key("Ctrl+Z");
    EXPECT_EQ(text(), before);
    EXPECT_TRUE(test::fails_with([&] { resize_map(editor, {16384, 16384}, {}, false); }, {"at most"}));
    EXPECT_THROW(resize_map(editor, {0, 3}, {}, false), Error);
}

TEST_F(Layers, ObjectsStayOnTheirCellsWhenAnIsometricMapGrows) {
    open_case("good/isometric");
    place_point(at(1, 1));
    const NodeId point = editor.view().objects.at(0);
    resize_map(editor, editor.compiled_map()->cells.size() + IVec2{2, 3}, {2, 2}, false);
    EXPECT_EQ(find_objects(*editor.compiled_map(), {&point, 1}).at(0).object->bounds.position(), at(3, 4));
}

TEST_F(Layers, AMapBecomesInfiniteAndFiniteAgainWithoutLoss) {
    click(at(5, 3));
    run("map.infinite");
    click(at(-2, -1));
    EXPECT_EQ(saved().layers[0].cells.at({-2, -1}), 1);
    run("map.infinite");
    EXPECT_EQ(saved_rows(), (Rows{"1.......", "........", "........", "........", ".......1"}));
}

TEST_F(Layers, ObjectToolsStartOnTheFullestObjectLayer) {
    run("tool.draw_point");
    click(at(1, 1));
    const NodeId fullest = editor.view().layer;
    run("layer.new_objects");
    editor.views.clear();
    activate(editor, editor.workspace.active);
    key("V");
    EXPECT_EQ(editor.view().layer, fullest);
}

} // namespace
} // namespace bramble::editor
