// The names, links and ids of copies, and the ids of what is deleted.

#include "editor/commands/map/clipboard.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/story/named_objects.hpp"
#include "engine/core/random.hpp"
#include "tests/commands/workbench.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

class Copies : public Workbench {
protected:
    NodeId add(std::string_view type, const std::string& name, const Properties& properties = {}) {
        Shape shape{ShapeKind::Point, at(1, 1)};
        if (type.empty())
            shape = {ShapeKind::Polyline, at(1, 1), {}, 0, {{0, 0}, {16, 0}}};
        Transaction transaction(editor.workspace, "Place");
        const NodeRef made = add_object(editor, transaction, map().id(), type, shape, name);
        for (const Property& each : properties)
            put_property(transaction, made, each);
        transaction.commit();
        return made.node;
    }
    NodeId add_guard() { return add("npc", "Guard", {{"motion", "string", "patrol"}, {"route", "string", "r"}}); }
    void with(std::vector<NodeId> objects, std::string_view shortcut) {
        select_objects(editor, std::move(objects));
        key(shortcut);
    }
    /// Opens a map whose objects are given as JSON, and that has no `nextobjectid` unless `more` gives one.
    void open_with(std::string_view objects, std::string_view more = "") {
        open_map(editor, folder.write("by-hand.tmj", fmt::format(R"({{"width": 6, "height": 4, "tilewidth": 16,
            "tileheight": 16, "orientation": "orthogonal", {} "layers": [{{"type": "group", "name": "Group", "layers": [
            {{"type": "objectgroup", "name": "Things", "objects": [{}]}}]}}]}})",
                                                                 more, objects)));
        key("V");
    }
    void reopen() {
        const Path path = map().path();
        saved();
        close_all(editor);
        open_map(editor, path);
    }

    Rows names() {
        Rows all;
        for (const MapObject& object : saved_objects())
            all.push_back(object.name);
        return all;
    }
    Value of(std::string_view name, std::string_view key) {
        return property(object_named(*editor.compiled_map(), name).object->properties, key);
    }
    int id_of(NodeId object) { return (*map().find(object))["id"].as_int(); }
};

TEST_F(Copies, APatrolWalksItsOwnRouteHoweverItIsCopied) {
    const std::vector both{add_guard(), add("", "r")};
    key("V");
    const std::string before = text();
    const auto expect_own_route_and_undo = [&] {
        EXPECT_EQ(of("Guard 2", "route"), "r 2");
        EXPECT_EQ(of("Guard 2", "speaker"), "Guard");
        EXPECT_EQ(of("Guard", "route"), "r");
        EXPECT_EQ(of("Guard", "speaker"), Value());
        EXPECT_NE(object_named(*editor.compiled_map(), "r 2").object, nullptr);
        key("Ctrl+Z");
        EXPECT_EQ(text(), before);
    };
    with(both, "Ctrl+D");
    EXPECT_TRUE(test::mentions(editor.status, {"Guard 2", "Speaker"}));
    expect_own_route_and_undo();
    for (const std::string_view shortcut : {"Ctrl+V", "Ctrl+Shift+V"}) {
        with(both, "Ctrl+C");
        key(shortcut);
        expect_own_route_and_undo();
    }
    run("layer.duplicate");
    expect_own_route_and_undo();
}

TEST_F(Copies, LinksToWhatWasNotCopiedStay) {
    add("", "r");
    add("spawn", "door");
    with({add_guard(), add("scenery", "r"), add("warp", "", {{"to", "string", "door"}}), add("chest", "door")},
         "Ctrl+D");
    EXPECT_EQ(of("Guard 2", "route"), "r");
    EXPECT_EQ(saved_objects().at(8).properties, (Properties{{"to", "string", "door"}}));
}

TEST_F(Copies, CountOnFromTheirNamesAndShareWhatTheySharedBefore) {
    add("scenery", "lever_2");
    with({add("scenery", "lever_1"), add("scenery", "to_cave"), add("scenery", "Bat 09"), add("scenery", ""),
          add("npc", "Ann", {{"when", "string", "met"}, {"speaker", "string", ""}}),
          add("npc", "Ann", {{"when", "string", "!met"}})},
         "Ctrl+D");
    const Rows all = names();
    EXPECT_EQ(Rows(all.begin() + 7, all.end()), (Rows{"lever_3", "to_cave_2", "Bat 10", "", "Ann 2", "Ann 2"}));
    EXPECT_EQ(of("Ann 2", "speaker"), "");
}

TEST_F(Copies, OfTemplateInstancesOverrideWhatTheyInherit) {
    folder.write("guard.tj", R"({"type": "template", "object": {"name": "Guard", "type": "npc", "point": true,
        "properties": [{"name": "route", "type": "string", "value": " r"}]}})");
    open_with(
        R"({"id": 1, "template": "guard.tj"}, {"id": 2, "name": "r", "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 0}]},
        {"id": 3, "name": "Dog", "type": "npc", "properties": [{"name": "route", "type": "int", "value": 2}]})");
    key("Ctrl+A");
    key("Ctrl+D");
    EXPECT_EQ(names(), (Rows{"Guard", "r", "Dog", "Guard 2", "r 2", "Dog 2"}));
    EXPECT_EQ(of("Guard 2", "route"), "r 2");
    EXPECT_EQ(of("Guard 2", "speaker"), "Guard");
    EXPECT_EQ(of("Dog 2", "route"), 5);
}

TEST_F(Copies, InAnotherMapLeadToTheCopiesOrWhereTheyDid) {
    add("spawn", "left");
    with({add("spawn", "along"), add("warp", "a", {{"to", "string", "along"}}),
          add("warp", "b", {{"to", "string", "along"}, {"map", "file", "map.tmj"}}),
          add("warp", "c", {{"to", "string", "left"}, {"script", "string", "talk.json"}}),
          add("warp", "d", {{"to", "string", "along"}, {"map", "string", "cave.tmj"}})},
         "Ctrl+C");
    start_map("far/other.tmj");
    add("spawn", "along");
    key("Ctrl+V");
    EXPECT_EQ(names(), (Rows{"along", "along 2", "a", "b", "c", "d"}));
    const auto way_of = [&](std::string_view warp) {
        return of(warp, "map").as_string() + ":" + of(warp, "to").as_string();
    };
    EXPECT_EQ(way_of("a"), ":along 2");
    EXPECT_EQ(way_of("b"), "other.tmj:along 2");
    EXPECT_EQ(way_of("c"), "../map.tmj:left");
    EXPECT_EQ(way_of("d"), "../cave.tmj:along");
    EXPECT_EQ(of("c", "script"), "../talk.json");
}

TEST_F(Copies, CutAndPasteMovesOnceAndThenCopies) {
    add("npc", "Ann");
    with({add("npc", "Ann"), add("chest", "Box")}, "Ctrl+X");
    key("Ctrl+V");
    key("Ctrl+Z");
    key("Ctrl+V");
    key("Ctrl+V");
    EXPECT_EQ(names(), (Rows{"Ann", "Ann", "Box", "Ann 2", "Box 2"}));
    for (int id = 0; const MapObject& object : saved_objects())
        EXPECT_EQ(object.id, ++id);
}

TEST_F(Copies, WhatWasCutGivesWayToANameTakenSince) {
    with({add("chest", "Box")}, "Ctrl+X");
    add("chest", "Box");
    key("Ctrl+V");
    EXPECT_EQ(names(), (Rows{"Box", "Box 2"}));
    EXPECT_EQ(saved_objects().back().id, 1);
}

TEST_F(Copies, OfWhatWasDeletedAreNewObjects) {
    with({add("chest", "Box")}, "Ctrl+C");
    key("Delete");
    key("Ctrl+V");
    EXPECT_EQ(names(), Rows{"Box"});
    EXPECT_EQ(saved_objects().back().id, 2);
}

TEST_F(Copies, TheIdOfWhatIsDeletedIsSpentWhateverTheMapCounted) {
    const std::function<void()> removals[] = {[&] { key("Delete"); }, [&] { key("Ctrl+X"); },
                                              [&] { resize_map(editor, {1, 1}, {}, true); },
                                              [&] { remove_layer(editor, all_layers(map().root()).front()->id); }};
    for (const std::string_view counter :
         {"", R"("nextobjectid": 0,)", R"("nextobjectid": 3,)", R"("nextobjectid": 7,)"}) {
        for (const bool as_xml : {false, true}) {
            for (const auto& remove : removals) {
                open_with(R"({"id": 7, "type": "chest", "x": 70, "y": 40, "point": true})", counter);
                key("Ctrl+A");
                remove();
                std::remove((folder / "by-hand.tmx").c_str());
                if (as_xml)
                    write_document(editor, map().id(), folder / "by-hand.tmx");
                reopen();
                EXPECT_EQ(id_of(add("chest", "")), 8) << counter;
                saved();
                close_all(editor);
            }
        }
    }
}

TEST_F(Copies, RandomOnesNeverShareANameOrTakeAnothersId) {
    Random random{3};
    // Each original has a mark, which its copies have too.
    std::map<int, Value> mark_by_id;
    for (int turn = 0; turn < 300; ++turn) {
        std::vector<NodeId> some;
        for (const MapObject& object : editor.compiled_map()->layers.back().objects)
            if (random.below(3) == 0 && some.size() < 3)
                some.push_back(object.node);
        constexpr std::string_view shortcuts[] = {"Ctrl+D", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Delete"};
        const std::string_view shortcut = shortcuts[random.below(editor.clipboard.objects.empty() ? 3 : 5)];
        if (some.empty())
            add("chest", free_object_name(*editor.compiled_map(), "Box"), {{"mark", "int", turn}});
        else
            with(some, shortcut);
        std::set<std::string> names;
        std::set<int> ids;
        for (const MapObject& object : editor.compiled_map()->layers.back().objects) {
            const Value& mark = property(object.properties, "mark");
            ASSERT_TRUE(names.insert(object.name).second && ids.insert(object.id).second) << turn;
            ASSERT_EQ(mark_by_id.try_emplace(object.id, mark).first->second, mark) << turn;
        }
    }
    EXPECT_GT(mark_by_id.size(), 100U);
}

TEST_F(Copies, ACutThatIsCancelledOrRefusedLeavesTheClipboard) {
    with({add("chest", "Kept")}, "Ctrl+C");
    select_objects(editor, {add("chest", "Cut")});
    int cancels = 0;
    for (;; ++cancels) {
        ASSERT_EQ(editor.clipboard.objects.at(0)["name"], "Kept");
        int left = cancels;
        const ProgressListener listener([&](const ProgressReport&) { return left-- != 0; });
        select_objects(editor, {object_named(*editor.compiled_map(), "Cut").object->node});
        if (attempt(editor, [&] {
                const Cancellable cancellable;
                cut_selection(editor);
            }))
            break;
    }
    EXPECT_GT(cancels, 2);
    choose_tool(editor, ToolKind::Select);
    key("Ctrl+A");
    key("Ctrl+L");
    EXPECT_THROW(cut_selection(editor), Error);
    EXPECT_EQ(editor.clipboard.objects.at(0)["name"], "Cut");
}

} // namespace
} // namespace bramble::editor
