#include "editor/commands/map/cells.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/terrains.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/core/random.hpp"
#include "tests/commands/workbench.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// The text of each document that differs from its file.
using Unsaved = std::map<Path, std::string>;

/// Uses every tool and every command that edits, at random.
class RandomEdits : public Workbench {
protected:
    template <class Items>
    const auto& one_of(const Items& items) {
        return items[random.below(std::ssize(items))];
    }

    Pointer any_pointer() {
        const IRect area =
            pixel_bounds(*editor.compiled_map()).united({0, 0, 64, 64}).intersection({-200, -200, 500, 500}).grown(8);
        const Modifiers held{random.below(6) == 0, random.below(6) == 0, random.below(9) == 0};
        return {area.position() + IVec2{random.below(area.width), random.below(area.height)}, held};
    }

    void use_tool() {
        if (random.below(2) == 0)
            choose_tool(editor, static_cast<ToolKind>(random.below(static_cast<int>(ToolKind::PlaceObject) + 1)));
        const MouseButton button = random.below(6) == 0 ? MouseButton::Right : MouseButton::Left;
        toolbox.press(any_pointer(), button);
        after_event();
        for (int moves = random.below(3); moves > 0; --moves) {
            toolbox.move(any_pointer());
            toolbox.preview();
            after_event();
        }
        if (random.below(12) == 0)
            toolbox.cancel();
        toolbox.release(any_pointer(), button);
        after_event();
        if (random.below(3) == 0)
            toolbox.finish();
    }

    void use_command() {
        const Command& command = one_of(table);
        if (!command.id.starts_with("file.") && command.id != "edit.undo" && command.id != "edit.redo")
            run_command(editor, command);
    }

    void edit_tileset() {
        const MapRef map = editor.compiled_map();
        if (map->tilesets.empty() || (map->tilesets.size() < 4 && random.below(8) == 0))
            return void(add_tileset(editor, {sheet}));
        const int place = random.below(map->tilesets.size());
        const auto& tiles = map->tilesets[place].tileset;
        if (!tiles || tiles->tiles.empty() || random.below(map->tilesets.size() > 5 ? 3 : 40) == 0)
            return remove_tileset(editor, place);
        const NodeRef node = tileset_node(editor, place);
        const std::vector<int> ids{one_of(tiles->tiles).id, one_of(tiles->tiles).id};
        const int set = random.below(tiles->wang_sets.size() + 1);
        const std::function<void()> edits[] = {
            [&] { choose_tiles(editor, place, {2, 1}, ids); },
            [&] { name_tile(editor, node, ids[0], one_of(words)); },
            [&] { set_tiles_blocking(editor, node, ids, random.below(2) == 0); },
            [&] {
                set_tile_collision(editor, node, ids[0],
                                   std::vector<Shape>(random.below(3), {{}, {1, 2}, {ids[1], 4}}));
            },
            [&] { set_tile_animation(editor, node, ids[0], std::vector<TileFrame>(random.below(3), {ids[1], 90})); },
            [&] { add_wang_set(editor, node, one_of(words), static_cast<WangKind>(random.below(3))); },
            [&] { add_wang_color(editor, node, set, one_of(words)); },
            [&] { set_wang_tile(editor, node, set, ids[0], {1, 1, 0, 1}); },
            [&] { remove_wang_color(editor, node, set, 1); },
            [&] { remove_wang_set(editor, node, set); },
            [&] { make_autotile(editor, place, one_of(autotile_layouts()), {}, "Auto"); },
            [&] { make_prop(editor, place, {0, 0, 1, 2}, "Post"); }};
        one_of(edits)();
    }

    void edit_node() {
        std::vector<NodeRef> nodes{map().root_ref()};
        for (const NodeId object : editor.view().objects)
            nodes.push_back(editor.in_map(object));
        const std::vector<const Node*> layers = all_layers(map().root());
        if (layers.empty())
            return void(add_layer(editor, LayerType::Tiles));
        const NodeId layer = one_of(layers)->id;
        nodes.push_back(editor.in_map(layer));
        const std::function<void()> edits[] = {
            [&] { choose_layer(editor, layer); },
            [&] { choose_object(editor, one_of(object_palette(editor))); },
            [&] { set_property(editor, nodes, {one_of(words), "float", random.fraction()}, random.below(2)); },
            [&] { set_property(editor, nodes, {one_of(words), "string", one_of(words)}); },
            [&] { rename_property(editor, nodes, one_of(words), one_of(words)); },
            [&] { remove_property(editor, nodes, one_of(words)); },
            [&] { set_type(editor, std::span(nodes).subspan(1, nodes.size() - 2), "chest"); },
            [&] { set_field(editor, editor.in_map(layer), "name", one_of(words)); },
            [&] { set_field(editor, editor.in_map(layer), "locked", {}); },
            [&] { set_field(editor, editor.in_map(layer), "visible", true); },
            [&] { set_field(editor, editor.in_map(layer), "offsetx", random.below(3)); },
            [&] { set_field(editor, map().root_ref(), "tileheight", 8 << random.below(2)); },
            [&] { set_depth(editor, layer, static_cast<Depth>(random.below(4))); },
            [&] { move_layer(editor, layer, one_of(layers)->id, 0); },
            [&] { move_objects_to_layer(editor, layer); },
            [&] { layers.size() > 6 ? remove_layer(editor, layer) : duplicate_layer(editor, layer); },
            [&] {
                resize_map(editor, {random.between(3, 40), random.between(3, 12)}, {random.below(3), 1},
                           random.below(2) == 0);
            }};
        one_of(edits)();
    }

    void act() {
        constexpr void (RandomEdits::* kinds[])() = {&RandomEdits::use_tool, &RandomEdits::use_tool,
                                                     &RandomEdits::use_command, &RandomEdits::edit_tileset,
                                                     &RandomEdits::edit_node};
        const int kind = random.below(std::ssize(kinds));
        attempt(editor, [&] {
            // As in the editor, where the toolbox sees to this for the first two.
            std::optional<Cancellable> cancellable;
            if (kind >= 2)
                cancellable.emplace();
            (this->*kinds[kind])();
        });
        editor.requests.clear();
        if (random.below(10) == 0)
            editor.view().cells = {};
        after_event();
    }

    Unsaved unsaved() const {
        Unsaved texts;
        for (const Document* const document : editor.workspace.documents())
            if (document->modified())
                texts[document->path()] = format_file(document->file());
        return texts;
    }

    /// The map that was kept up to date edit by edit is the one that the saved text would give.
    void expect_map_is_current() {
        const MapRef kept = editor.compiled_map();
        const Map fresh = Map::compile(editor.workspace.library(), parse_file(text(), map().path(), FileKind::Map));
        ASSERT_EQ(kept->layers.size(), fresh.layers.size());
        ASSERT_EQ(kept->tilesets.size(), fresh.tilesets.size());
        ASSERT_EQ(kept->gaps.size(), fresh.gaps.size());
        ASSERT_EQ(kept->properties, fresh.properties);
        ASSERT_EQ(kept->reach, fresh.reach);
        for (std::size_t index = 0; index < fresh.layers.size(); ++index) {
            const Layer& layer = fresh.layers[index];
            TileGrid grid = kept->layers[index].cells;
            if (fresh.infinite)
                grid.set_bounds(layer.cells.bounds());
            ASSERT_TRUE(grid == layer.cells) << layer.name;
            const auto fields = [](const Layer& of) {
                return std::tie(of.name, of.visible, of.offset, of.properties, of.groups);
            };
            ASSERT_TRUE(fields(kept->layers[index]) == fields(layer)) << layer.name;
            ASSERT_TRUE(std::ranges::equal(kept->layers[index].objects, layer.objects,
                                           [](const auto& a, const auto& b) {
                                               return a.id == b.id && a.type == b.type && a.shape == b.shape &&
                                                      a.bounds == b.bounds && a.properties == b.properties;
                                           }))
                << layer.name;
        }
    }

    Random random{11};
    const Path sheet = write_sheet("sheet.png", {192, 80});
    const std::vector<std::string> words{"moss", "名前", "a \"b\" <c> 🌿"};
    std::function<void()> after_event = [] {};
};

class RandomEditsOf : public RandomEdits, public testing::WithParamInterface<const char*> {};

TEST_P(RandomEditsOf, UndoToTheFirstBytesAndRedoToTheLast) {
    open_case(GetParam());
    const std::string original = text();
    for (int action = 0; step_count() < 500; ++action) {
        act();
        if (action % 50 == 0)
            travel(editor, -random.below(8));
        if (action % 10 == 0) {
            ASSERT_NO_FATAL_FAILURE(expect_map_is_current()) << "action " << action;
        }
    }
    const Unsaved last = unsaved();
    const int steps = step_count();

    travel(editor, -steps);
    EXPECT_EQ(text(), original);
    for (const Document* const document : editor.workspace.documents())
        EXPECT_EQ(format_file(document->file()), format_file(load_file(document->path(), document->file().kind)));
    EXPECT_TRUE(unsaved().empty());
    expect_map_is_current();

    travel(editor, steps);
    EXPECT_EQ(unsaved(), last);
    Unsaved recovered;
    for (const LostDocument& lost : test::after_crash(editor.workspace))
        recovered[lost.file.path] = format_file(lost.file);
    EXPECT_EQ(recovered, last);
}

TEST_P(RandomEditsOf, CancelledAtAnyReportLeaveNoTrace) {
    open_case(GetParam());
    int reports_left = 0;
    const ProgressListener listener(
        [&](const ProgressReport& report) { return !report.can_cancel || --reports_left != 0; });
    std::pair<Unsaved, int> settled;
    int cancels = 0;
    after_event = [&] {
        const bool cancelled = std::exchange(editor.status, {}) == "Cancelled";
        if (editor.workspace.busy() && !cancelled)
            return;
        const std::pair now(unsaved(), step_count());
        EXPECT_TRUE(!cancelled || (now == settled && !editor.workspace.busy())) << "cancel " << cancels;
        cancels += cancelled ? 1 : 0;
        settled = now;
    };
    for (int action = 0; cancels < 80 && !HasFailure(); ++action) {
        reports_left = 1 + random.below(1 << random.below(7));
        act();
        if (action % 5 == 0)
            expect_map_is_current();
    }
    Unsaved recovered;
    for (const LostDocument& lost : test::after_crash(editor.workspace))
        recovered[lost.file.path] = format_file(lost.file);
    EXPECT_EQ(recovered, settled.first);
}

INSTANTIATE_TEST_SUITE_P(Cases, RandomEditsOf,
                         testing::Values("good/external-tilesets-from-tmx", "good/infinite-negative-chunks",
                                         "good/base64-zstd", "good/json-before-1-2", "good/template-overrides",
                                         "good/isometric", "good/hexagonal", "broken/missing-tileset"),
                         [](const auto& row) { return std::to_string(row.index); });

TEST_F(RandomEdits, LeaveAJournalThatRecoversToAWholeEditWhereverItIsCut) {
    open_case("good/external-tilesets-from-tmj");
    Journal& journal = editor.workspace.journal();
    std::set<Unsaved> whole{{}};
    after_event = [&] { whole.insert(unsaved()); };
    while (step_count() < 40) {
        toolbox.press(any_pointer(), MouseButton::Left);
        after_event();
        toolbox.move({at(1, 1)});
        after_event();
        toolbox.release({at(1, 1)}, MouseButton::Left);
        after_event();
        attempt(editor, [&] { random.below(2) == 0 ? edit_tileset() : edit_node(); });
        after_event();
    }
    journal.wait();
    const std::string bytes = read_file(journal.path());
    std::set<Unsaved> reached;
    Unsaved texts;
    std::vector<LostDocument> before;
    for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
        std::vector<LostDocument> lost = replay_journal(std::string_view(bytes).substr(0, cut), journal.path());
        if (!std::ranges::equal(lost, before,
                                [](const auto& a, const auto& b) { return a.file.root == b.file.root; })) {
            texts.clear();
            for (const LostDocument& document : lost)
                texts[document.file.path] = format_file(document.file);
            before = std::move(lost);
        }
        if (reached.insert(texts).second) {
            ASSERT_TRUE(whole.contains(texts)) << "cut at " << cut;
        }
    }
    EXPECT_EQ(texts, unsaved());
    EXPECT_EQ(reached.size(), whole.size());
}

TEST_F(RandomEdits, PaintExactlyTheirPreviews) {
    make_autotile(editor, add_tileset(editor, {sheet}), autotile_layouts()[3], {}, "Auto");
    using enum ToolKind;
    constexpr ToolKind tools[] = {Stamp, Bucket, Rectangle, Ellipse, Terrain, Eraser};
    int changed = 0;
    for (int round = 0; round < 600; ++round) {
        pick({random.below(10), random.between(1, 9), random.below(10), random.below(10)}, random.between(1, 2));
        editor.random = random.below(3) == 0;
        editor.fills_with_terrain = random.below(3) == 0;
        editor.view().cells = random.below(4) == 0 ? Region(IRect{1, 1, 3, 2}) : Region();
        const IRect seen = random.below(2) == 0 ? IRect{0, 0, 6, 4} : IRect{random.below(6), random.below(4), 1, 1};
        editor.in_view = Rect::at(seen.position() * 16, seen.size() * 16);
        choose_tool(editor, one_of(tools));
        const bool drags = editor.tool == Rectangle || editor.tool == Ellipse;
        for (int clicks = 0; clicks < 2; ++clicks) {
            if (drags)
                toolbox.press(any_pointer(), MouseButton::Left);
            const Pointer pointer = any_pointer();
            toolbox.move(pointer);
            const Preview& preview = toolbox.preview();
            TileGrid expected = cells();
            preview.patch.write(expected);
            preview.cells.for_each(expected.bounds(), [&](IVec2 cell) { expected.set(cell, 0); });
            changed += expected == cells() ? 0 : 1;
            if (!drags)
                toolbox.press(pointer, MouseButton::Left);
            toolbox.release(pointer, MouseButton::Left);
            ASSERT_EQ(Patch::read(cells(), Region(seen)).gids, Patch::read(expected, Region(seen)).gids)
                << "round " << round;
        }
    }
    EXPECT_GT(changed, 400);
}

TEST_F(RandomEdits, PreviewNoMoreThanIsNearTheView) {
    start_map("wide.tmj", {{600, 600}});
    editor.stamp = {{600, 600}, std::vector<Gid>(600 * 600, 1), editor.stamp.source};
    for (const ToolKind tool : {ToolKind::Stamp, ToolKind::Bucket}) {
        choose_tool(editor, tool);
        toolbox.move({at(300, 300)});
        editor.in_view = Rect::at(at(295, 295), {160, 160});
        EXPECT_TRUE(toolbox.preview().patch.region.contains({295, 305}));
        EXPECT_LT(toolbox.preview().patch.gids.size(), 400);
        editor.in_view = to_rect(pixel_bounds(*editor.compiled_map()));
        EXPECT_TRUE(toolbox.preview().patch.gids.empty());
        EXPECT_EQ(toolbox.preview().cells.count(), 600 * 600);
    }
}

TEST_F(RandomEdits, ScatterEveryTileOfALargeStampWhateverItsPattern) {
    const auto scattered = [&] {
        const Patch patch = random_patch(editor.stamp, 1, Region(IRect{0, 0, 20, 20}));
        return std::set(patch.gids.begin(), patch.gids.end());
    };
    editor.stamp = {{600, 600}, std::vector<Gid>(std::size_t{600} * 600), editor.stamp.source};
    std::ranges::copy(std::array{1, 2, 3}, editor.stamp.gids.begin());
    EXPECT_EQ(scattered(), (std::set<Gid>{1, 2, 3})) << "nearly empty";
    for (Gid cell = 0; Gid & gid : editor.stamp.gids)
        gid = cell++ % 3 + 1;
    EXPECT_EQ(scattered(), (std::set<Gid>{1, 2, 3})) << "striped";
}

TEST_F(RandomEdits, OfManyObjectsAtOnceKeepTheOrderOfEachGroup) {
    const NodeId first = all_layers(map().root()).back()->id;
    const NodeId second = add_layer(editor, LayerType::Objects);
    Transaction filling(editor.workspace, "Fill");
    for (int made = 0; made < 60; ++made)
        insert_object(filling, editor.in_map(first), blank_object("", {}));
    filling.commit();
    const auto order_of = [&](NodeId layer) {
        std::vector<NodeId> nodes;
        for (const MapRef compiled = editor.compiled_map();
             const MapObject& object : find_layer(*compiled, layer)->objects)
            nodes.push_back(object.node);
        return nodes;
    };
    const auto joined = [](std::vector<NodeId> front, const std::vector<NodeId>& back) {
        front.insert(front.end(), back.begin(), back.end());
        return front;
    };
    const std::vector<NodeId> all = order_of(first);
    for (int round = 0; round < 40; ++round) {
        std::vector<NodeId> picked;
        std::vector<NodeId> rest;
        for (const NodeId object : all)
            (random.below(3) == 0 ? picked : rest).push_back(object);
        select_objects(editor, {picked.rbegin(), picked.rend()});
        const std::pair<std::function<void()>, std::vector<NodeId>> ways[] = {
            {[&] { raise_objects(editor, 1); }, joined(rest, picked)},
            {[&] { raise_objects(editor, -1); }, joined(picked, rest)},
            {[&] { remove_objects(editor); }, rest},
            {[&] { move_objects_to_layer(editor, second); }, rest}};
        ways[round % 4].first();
        ASSERT_EQ(order_of(first), ways[round % 4].second);
        ASSERT_EQ(order_of(second), round % 4 == 3 ? picked : std::vector<NodeId>());
        ASSERT_EQ(format_file(test::after_crash(editor.workspace).at(0).file), text());
        travel(editor, -1);
        ASSERT_EQ(order_of(first), all);
    }
}

} // namespace
} // namespace bramble::editor
