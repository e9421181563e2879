// What an edit costs, from the pointer's events to a Map that is ready to draw, with the journal on.

#include "editor/commands/files/files.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/tools/toolbox.hpp"
#include "engine/core/random.hpp"
#include "tests/document/sample_documents.hpp"

#include <benchmark/benchmark.h>

namespace bramble::editor {
namespace {

constexpr int tile_side = 16;

/// An untitled map, with the starter tiles at random in both of its tile layers if `is_full`.
struct Desk {
    explicit Desk(int side, bool is_full = true, int objects = 0) {
        Node root = blank_map(editor.workspace, join_path(untitled_folder(), "map.tmj"), {{side, side}});
        Random random;
        for (Value& layer : *root.find("layers")->list()) {
            if (Value* const data = layer.node()->find("data"); data && is_full)
                Patch::make(Region(IRect{0, 0, side, side}), [&](IVec2) {
                    return random.between(2, 200);
                }).write(*data->grid());
            for (int id = 1; id <= objects && layer.as_node().has("objects"); ++id) {
                Node npc = shaped_object("npc", {ShapeKind::Point, middle({id % side, id / side})});
                npc.set("id", id);
                layer.node()->find("objects")->list()->emplace_back(std::move(npc));
            }
        }
        activate(editor, editor.workspace.open_untitled(std::move(root)).id());
    }

    static Vec2 middle(IVec2 cell) { return cell * tile_side + tile_side / 2; }

    /// Across 32 cells, with an event and a frame's reading of the map at each.
    void stroke() {
        toolbox.press({middle({8, 8})}, MouseButton::Left);
        for (int step = 1; step < 32; ++step) {
            toolbox.move({middle({8 + step, 8 + step / 2})});
            benchmark::DoNotOptimize(editor.compiled_map());
            benchmark::DoNotOptimize(&toolbox.preview());
        }
        toolbox.release({middle({39, 23})}, MouseButton::Left);
    }

    void undo(benchmark::State& state) {
        if (!editor.map()->modified())
            state.SkipWithError("nothing was changed");
        travel(editor, -1);
        benchmark::DoNotOptimize(editor.compiled_map());
    }

    test::EditorFolder folder;
    Editor editor;
    Toolbox toolbox{editor};
};

void time_strokes(benchmark::State& state, Desk& desk) {
    // The first edit of a map starts its journal, which has a benchmark of its own.
    desk.stroke();
    desk.undo(state);
    desk.editor.workspace.journal().wait();
    for ([[maybe_unused]] auto round : state) {
        desk.stroke();
        desk.undo(state);
    }
}

void stroke_and_undo(benchmark::State& state) {
    Desk desk(state.range());
    time_strokes(state, desk);
}

void terrain_stroke_and_undo(benchmark::State& state) {
    Desk desk(state.range(), false);
    choose_terrain(desk.editor, {0, 0, 3});
    time_strokes(state, desk);
}

void object_drag_and_undo(benchmark::State& state) {
    Desk desk(64 + state.range() / 400, false, state.range());
    choose_tool(desk.editor, ToolKind::SelectObjects);
    time_strokes(state, desk);
}

void fill_a_million_cells(benchmark::State& state) {
    Desk desk(1024, false);
    desk.editor.stamp.gids = {1, 2};
    desk.editor.stamp.size = {2, 1};
    desk.editor.random = state.range() != 0;
    choose_tool(desk.editor, ToolKind::Bucket);
    for ([[maybe_unused]] auto round : state) {
        desk.toolbox.press({}, MouseButton::Left);
        desk.toolbox.release({}, MouseButton::Left);
        benchmark::DoNotOptimize(desk.editor.compiled_map());
        state.PauseTiming();
        desk.undo(state);
        state.ResumeTiming();
    }
}

void first_edit_to_disk(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        std::optional<Desk> desk(std::in_place, state.range());
        state.ResumeTiming();
        desk->stroke();
        desk->editor.workspace.journal().wait();
        state.PauseTiming();
        state.counters["journal_MB"] =
            static_cast<double>(stamp_of(desk->editor.workspace.journal().path())->size) / 1e6;
        desk.reset();
        state.ResumeTiming();
    }
}

BENCHMARK(stroke_and_undo)->ArgName("side")->Arg(64)->Arg(4096)->Iterations(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(terrain_stroke_and_undo)->ArgName("side")->Arg(64)->Arg(4096)->Iterations(200)->Unit(benchmark::kMicrosecond);
BENCHMARK(object_drag_and_undo)
    ->ArgName("objects")
    ->Arg(1000)
    ->Arg(100000)
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(fill_a_million_cells)->ArgName("random")->Arg(0)->Arg(1)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(first_edit_to_disk)
    ->ArgName("side")
    ->Arg(4096)
    ->Iterations(2)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bramble::editor
