// What play costs apart from its window: frames drawn off screen, which any GPU can do without a display, and the
// things that a player waits for. BRAMBLE_BENCH_MAP names a map to use in place of the demo's village.

#include "engine/features/make_rules.hpp"
#include "engine/game/input/replay.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "tests/support/folders.hpp"

#include <benchmark/benchmark.h>
#include <glad/gl.h>

#include <cstdlib>

namespace bramble {
namespace {

struct Playing {
    static Path map() {
        const char* const named = std::getenv("BRAMBLE_BENCH_MAP");
        return named ? absolute_path(named) : test::source_path("assets/demo/maps/village.tmj");
    }

    Library library;
    Rules rules = make_rules(library, choose_game(library, map()).game);
    Session session{replay_setup(rules, {}, map())};
};

void frame_off_screen(benchmark::State& state) {
    constexpr IVec2 size{1920, 1080};
    const OffscreenContext context;
    Renderer renderer(OffscreenContext::gl_loader());
    const RenderTarget target(size);
    Playing playing;
    DrawList list;
    View view{.zoom = static_cast<int>(state.range(0))};
    for ([[maybe_unused]] auto frame : state) {
        playing.session.step({});
        ++view.pan;
        playing.session.draw(list, size, view);
        renderer.draw(list, target);
        glFinish();
    }
    state.SetLabel(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

/// What the tick of a warp does: it sets out a map that has been loaded.
void arrive_on_the_map(benchmark::State& state) {
    const Playing playing;
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(World(playing.rules, Start{.map = Playing::map()}));
}

void save_to_disk(benchmark::State& state) {
    const test::ScratchFolder folder;
    const Playing playing;
    for ([[maybe_unused]] auto round : state)
        write_save(folder.path(), 1, {std::make_shared<const Node>(make_save(playing.session.world(), {}))});
}

void load_from_disk(benchmark::State& state) {
    const test::ScratchFolder folder;
    const Playing playing;
    write_save(folder.path(), 1, {std::make_shared<const Node>(make_save(playing.session.world(), {}))});
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(World(playing.rules, (*read_saves(folder.path())[1].save)["world"].as_node()));
}

BENCHMARK(frame_off_screen)
    ->ArgName("zoom")
    ->Arg(4)
    ->Arg(1)
    ->Iterations(600)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(arrive_on_the_map)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(save_to_disk)->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(load_from_disk)->Iterations(20)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bramble
