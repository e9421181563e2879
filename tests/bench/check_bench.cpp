// A whole check of a large game, from its files to the verdict, with the real simulation playing the solution.

#include "engine/check/check.hpp"
#include "tests/check/large_game.hpp"

#include <benchmark/benchmark.h>

namespace bramble::test {
namespace {

void check_large_game(benchmark::State& state, Flaw flaw) {
    const SampleGame game;
    write_large_game(game, flaw);
    for ([[maybe_unused]] const auto round : state) {
        Library library;
        const CheckReport report = check_game(library, choose_game(library, game.folder.path()));
        if (report.finishable != (flaw == Flaw::MissingKey ? Finishable::No : Finishable::Yes) ||
            report.soft_lock.has_value() != (flaw == Flaw::EarlyDrop) || !report.notes.empty())
            state.SkipWithError("the verdict is wrong or in doubt");
        state.counters["solution_ticks"] = report.solution ? static_cast<double>(report.solution->ticks()) : 0;
    }
}

BENCHMARK_CAPTURE(check_large_game, sound, Flaw::None)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(check_large_game, soft_lock, Flaw::EarlyDrop)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(check_large_game, unfinishable, Flaw::MissingKey)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bramble::test
