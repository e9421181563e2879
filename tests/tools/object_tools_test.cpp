#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "tests/commands/workbench.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

using Places = std::vector<Vec2>;

class ObjectTools : public Workbench {
protected:
    ObjectTools() {
        Transaction transaction(editor.workspace, "rock");
        put_type(transaction, tile_node(transaction, tileset_node(editor, 0), 4), "scenery");
        name_tile(editor, tileset_node(editor, 0), 4, "Rock");
        transaction.commit();
    }

    void choose(std::string_view label) {
        const std::vector<ObjectBrush> palette = object_palette(editor);
        const auto found = std::ranges::find(palette, label, &ObjectBrush::label);
        ASSERT_NE(found, palette.end()) << label;
        choose_object(editor, *found);
    }
    void place(std::string_view label, Vec2 position) {
        choose(label);
        click(position);
        key("S");
    }
    Places saved_places() {
        Places places;
        for (const MapObject& object : saved_objects())
            places.push_back(object.shape.position);
        return places;
    }
};

TEST_F(ObjectTools, PlaceARockAndAnNpcWhereTheirGhostsWere) {
    choose("Rock");
    toolbox.move({{19, 37}});
    EXPECT_EQ(toolbox.preview().ghost->area, (Rect{16, 32, 16, 16}));
    click({19, 37});
    choose("NPC");
    toolbox.move({{50, 3}});
    EXPECT_EQ(toolbox.preview().ghost->foot, at(3, 0));
    click({50, 3});
    click({-5, 3});

    const std::vector<MapObject> objects = saved_objects();
    ASSERT_EQ(objects.size(), 2);
    EXPECT_EQ(objects[0].type, "scenery");
    EXPECT_EQ(objects[0].tile.tile->id, 4);
    EXPECT_EQ(objects[0].bounds, (Rect{16, 32, 16, 16}));
    EXPECT_EQ(objects[1].type, "npc");
    EXPECT_EQ(objects[1].shape, (Shape{ShapeKind::Point, at(3, 0)}));
    EXPECT_EQ(objects[1].id, 2);
}

TEST_F(ObjectTools, ADragLaysARowOfRocksAsOneStep) {
    choose("Rock");
    drag(at(0, 0), at(2, 0));
    EXPECT_EQ(saved_places(), (Places{{0, 16}, {16, 16}, {32, 16}}));
    key("Ctrl+Z");
    EXPECT_TRUE(saved_objects().empty());
}

TEST_F(ObjectTools, ALayerIsMadeIfThereIsNoneAndIdsAreNeverReused) {
    place("NPC", at(0, 0));
    run("layer.remove");
    place("NPC", at(0, 0));
    EXPECT_EQ(saved_objects().at(0).id, 2);
    set_field(editor, map().root_ref(), "nextobjectid", {});
    place("NPC", at(1, 0));
    EXPECT_EQ(saved_objects().at(1).id, 3);
}

TEST_F(ObjectTools, ShapesAreDrawn) {
    choose("Warp");
    drag({40, 30}, {20, 5});
    key("C");
    drag({3, 4}, {13, 24}, control);
    key("L");
    for (const Vec2 point : {at(0, 0), at(2, 0), at(2, 3), at(2, 3)})
        click(point);
    toolbox.finish();
    key("P");
    for (const Vec2 point : {Vec2{1, 1}, {31, 1}, {31, 31}, {2, 2}, {60, 60}})
        click(point);
    EXPECT_TRUE(toolbox.cancel());

    std::vector<Shape> shapes;
    for (const MapObject& object : saved_objects())
        shapes.push_back(object.shape);
    EXPECT_EQ(shapes, (std::vector<Shape>{{ShapeKind::Rectangle, {16, 0}, {32, 32}},
                                          {ShapeKind::Ellipse, {3, 4}, {10, 20}},
                                          {ShapeKind::Polyline, {8, 8}, {}, 0, {{0, 0}, {32, 0}, {32, 48}}},
                                          {ShapeKind::Polygon, {0, 0}, {}, 0, {{0, 0}, {32, 0}, {32, 32}}}}));
}

TEST_F(ObjectTools, ABoxSelectsManyWhichMoveByCellsOrFreely) {
    place("Rock", at(1, 1));
    place("NPC", at(2, 1));
    place("Rock", at(5, 3));
    drag({2, 2}, {44, 30});
    drag(at(1, 1), at(1, 1) + Vec2{13, 3});
    EXPECT_EQ(saved_places(), (Places{{32, 32}, {56, 24}, {80, 64}}));
    drag(at(2, 1), at(2, 1) + Vec2{3, 5}, control);
    key("Right");
    key("Shift+Up");
    EXPECT_EQ(saved_places(), (Places{{36, 21}, {60, 13}, {80, 64}}));
    key("Delete");
    EXPECT_EQ(saved_places(), (Places{{80, 64}}));
}

TEST_F(ObjectTools, ClicksPreferWhatIsSmallAndThenGoDeeper) {
    place("NPC", at(2, 2));
    const std::vector<NodeId> npc = editor.view().objects;
    choose("Trigger");
    drag({1, 1}, {95, 63});
    const std::vector<NodeId> trigger = editor.view().objects;
    key("S");
    key("Esc");
    const Vec2 head = at(2, 2) - Vec2{0, 14};
    click(head);
    EXPECT_EQ(editor.view().objects, npc);
    click(head);
    EXPECT_EQ(editor.view().objects, trigger);
    click(head, shift);
    EXPECT_TRUE(editor.view().objects.empty());
    key("Ctrl+L");
    click(head);
    EXPECT_TRUE(editor.view().objects.empty());
}

TEST_F(ObjectTools, EscPutsBackWhatIsBeingMoved) {
    place("Rock", at(1, 1));
    toolbox.press({at(1, 1)}, MouseButton::Left);
    toolbox.move({at(4, 2)});
    EXPECT_EQ(editor.compiled_map()->layers[2].objects[0].shape.position, (Vec2{64, 48}));
    toolbox.cancel();
    EXPECT_EQ(saved_places(), (Places{{16, 32}}));
}

TEST_F(ObjectTools, GripsResizeBoxesAndMovePoints) {
    place("Rock", at(2, 2));
    EXPECT_EQ(toolbox.preview().handles.at(0), (Vec2{32, 32}));
    drag({32, 32}, {15, 2});
    EXPECT_EQ(saved_objects().at(0).bounds, (Rect{16, 0, 32, 48}));
    key("Z");
    EXPECT_EQ(saved_objects().at(0).bounds, (Rect{8, 8, 48, 32}));
    drag({56, 24}, {70, 24}, control);
    EXPECT_EQ(saved_objects().at(0).bounds, (Rect{8, 8, 62, 32}));

    key("L");
    click(at(0, 3));
    click(at(5, 3));
    toolbox.finish();
    key("S");
    drag(at(5, 3), at(5, 0));
    EXPECT_EQ(saved_objects().at(1).shape.points, (Places{{0, 0}, {80, -48}}));
}

TEST_F(ObjectTools, CopiesGoIntoOtherMapsWithTheirPathsAndTiles) {
    place("Rock", at(1, 1));
    const NodeRef rock = editor.in_map(editor.view().objects.at(0));
    set_property(editor, {&rock, 1}, {"script", "file", "roll.json"});
    set_property(editor, {&rock, 1}, {"friend", "object", 99});
    key("X");
    key("Ctrl+C");
    key("Ctrl+D");
    key("End");
    EXPECT_EQ(saved_places(), (Places{{32, 48}, {16, 32}}));

    start_map("far/other.tmj");
    remove_tileset(editor, 0);
    toolbox.move({at(4, 2) + 3.F});
    key("Ctrl+V");
    const MapObject copy = saved_objects().at(0);
    EXPECT_EQ(copy.bounds, (Rect{64, 32, 16, 16}));
    EXPECT_EQ(copy.tile.flips, flip_horizontal);
    EXPECT_NE(copy.tile.tile->image, nullptr);
    EXPECT_EQ(property(copy.properties, "script").as_string(), "../roll.json");
    EXPECT_EQ(property(copy.properties, "friend").as_int(), 0);
}

TEST_F(ObjectTools, AnInstanceOfATemplateGainsOnlyWhatChanged) {
    open_case("good/template-own-firstgid");
    key("V");
    key("Ctrl+A");
    const std::vector<MapObject> before = saved_objects();
    // Its tile goes with the next reading.
    const int tile_before = before[0].tile.tile->id;
    const Node& instance = *map().find(editor.view().objects.at(0));
    const std::size_t members = instance.members.size();
    key("Right");
    EXPECT_EQ(instance.members.size(), members);
    key("X");
    const MapObject after = saved_objects().at(0);
    EXPECT_EQ(after.tile.tile->id, tile_before);
    EXPECT_EQ(after.tile.flips, before[0].tile.flips ^ flip_horizontal);
    EXPECT_EQ(after.bounds, before[0].bounds.moved({1, 0}));
}

TEST_F(ObjectTools, ALentToolLastsAcrossMapsUntilItEnds) {
    struct Clicks : Tool {
        explicit Clicks(Places& places) : places(places) {}
        void press(Editor& /*editor*/, const Pointer& pointer, MouseButton /*button*/) override {
            places.push_back(pointer.position);
        }
        void show(Editor& /*editor*/, const Pointer* /*pointer*/, Preview& /*preview*/) override {}
        Places& places;
    };
    Places clicked;
    toolbox.lend(std::make_unique<Clicks>(clicked));
    click({1, 1});
    start_map("other.tmj");
    click({2, 2});
    toolbox.end_loan();
    click({3, 3});
    EXPECT_EQ(clicked, (Places{{1, 1}, {2, 2}}));
    EXPECT_EQ(saved_rows().front(), "1.....");
}

} // namespace
} // namespace bramble::editor
