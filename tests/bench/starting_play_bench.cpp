// From F5 to the first frame of play, drawn and read back, in the whole editor at 1280x720. Each round has an editor
// of its own that has only just opened the map, so nothing that play needs is loaded yet.

#include "editor/commands/files.hpp"
#include "editor/commands/objects.hpp"
#include "engine/core/random.hpp"
#include "tests/app/driver.hpp"

#include <benchmark/benchmark.h>

#include <cstdlib>

namespace bramble::editor {
namespace {

/// The starter tiles at random in both tile layers, so that much of it blocks, with wandering NPCs.
Path write_large_map(const test::ScratchFolder& folder, int side, int npcs) {
    Editor editor;
    Node root = blank_map(editor.workspace, join_path(untitled_folder(), "map.tmj"), {{side, side}});
    Random random;
    for (Value& layer : *root.find("layers")->list()) {
        if (Value* const data = layer.node()->find("data"))
            Patch::make(Region(IRect{0, 0, side, side}), [&](IVec2) {
                return random.between(2, 200);
            }).write(*data->grid());
        for (int id = 1; id <= npcs && layer.as_node().has("objects"); ++id) {
            Node npc =
                shaped_object("npc", {ShapeKind::Point, Vec2(random.below(side), random.below(side)) * 16.0F + 8.0F});
            npc.set("id", id);
            npc.set("properties", List{Node{{"name", "motion"}, {"type", "string"}, {"value", "wander"}}});
            layer.node()->find("objects")->list()->emplace_back(std::move(npc));
        }
    }
    write_document(editor, editor.workspace.open_untitled(std::move(root)).id(), folder / "large.tmj");
    return folder / "large.tmj";
}

void keep_to(const test::ScratchFolder& folder) {
    for (const char* const variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        setenv(variable, (folder / variable).c_str(), 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
}

void time_f5(benchmark::State& state, const Path& map) {
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        std::optional<test::Driver> user(std::in_place, map);
        user->editor().view().zoom = 2;
        user->move(user->area_of("Canvas").centre());
        user->screenshot();
        state.ResumeTiming();
        user->press(Key::F5);
        benchmark::DoNotOptimize(user->screenshot());
        state.PauseTiming();
        if (!user->has("Game > Picture"))
            state.SkipWithError("play did not start");
        user.reset();
        state.ResumeTiming();
    }
}

void f5_on_the_demo(benchmark::State& state) {
    const test::ScratchFolder folder;
    keep_to(folder);
    time_f5(state, join_path(folder.copy(test::source_path("assets/demo"), "demo"), "maps/village.tmj"));
}

void f5_on_a_large_map(benchmark::State& state) {
    const test::ScratchFolder folder;
    keep_to(folder);
    time_f5(state, write_large_map(folder, 1024, state.range()));
}

// The time is the clock's. CPU is that of all threads, the software renderer's included.
BENCHMARK(f5_on_the_demo)->Iterations(10)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(f5_on_a_large_map)
    ->ArgName("npcs")
    ->Arg(0)
    ->Arg(10000)
    ->Iterations(5)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bramble::editor
