#include "engine/host/play.hpp"

#include "engine/core/files/files.hpp"
#include "engine/host/bench.hpp"
#include "engine/host/game_window.hpp"
#include "engine/host/loading.hpp"
#include "engine/host/messages.hpp"
#include "engine/platform/interruption.hpp"
#include "engine/platform/offscreen_context.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

/// Plays to the end in `window`, or without one, and gives whether all went as expected.
bool run(const Loaded& loaded, GameWindow* window, const PlayOptions& options, FunctionRef<Image()> capture) {
    Playthrough& playthrough = *loaded.playthrough;
    try {
        if (options.bench > 0)
            fmt::print("{}\n", format_json(run_bench(playthrough, window, options.bench, loaded.seconds)));
        else if (window)
            while (window->frame()) {
            }
        else
            while (!playthrough.is_over())
                playthrough.tick({});
    } catch (const Error& error) {
        tell_user(error.what());
        playthrough.write_recording(true);
        if (window && playthrough.is_live())
            window->show_failure(error);
        return false;
    }
    playthrough.write_recording(false);
    if (!options.screenshot.empty())
        write_file(options.screenshot, encode_png(capture()));
    const bool reports =
        options.bench == 0 && (!options.replay.empty() || (options.headless && options.screenshot.empty()));
    return !reports || playthrough.report();
}

bool play_headless(const PlayOptions& options) {
    const Loaded loaded = load(options);
    return run(loaded, nullptr, options, [&] {
        DrawList list;
        loaded.playthrough->session().draw(list, options.size.value_or(WindowSettings().size), {.zoom = options.zoom});
        const OffscreenContext context;
        return Renderer(OffscreenContext::gl_loader()).capture(list);
    });
}

bool play_in_window(const PlayOptions& options) {
    // Opening a window is mostly waiting for the display and its driver, so the game loads meanwhile.
    Task<Loaded> loading([&options] { return load(options); });
    std::optional<Window> window;
    try {
        window.emplace(WindowSettings{.title = "Bramble",
                                      .size = options.size.value_or(WindowSettings().size),
                                      .exact_size = options.size.has_value(),
                                      .vsync = options.bench == 0});
    } catch (const Error& error) {
        // A fault in the game is the more useful thing to hear.
        loading.take();
        throw Error(error.cause() + "; --headless needs none, and works with --replay, --screenshot and --bench.");
    }
    if (!wait_for_loading(loading, *window))
        return options.replay.empty() && options.screenshot.empty() && options.bench == 0;
    const Loaded loaded = loading.take();
    std::optional<Interruption> interruption;
    if (options.bench == 0)
        interruption.emplace();
    GameWindow game_window(*window, *loaded.playthrough, options);
    return run(loaded, &game_window, options, [&] { return game_window.capture(); });
}

} // namespace

int play(const PlayOptions& options) {
    try {
        return (options.headless ? play_headless(options) : play_in_window(options)) ? 0 : 1;
    } catch (const std::bad_alloc&) {
        tell_user("there is not enough memory");
    } catch (const std::exception& error) {
        tell_user(error.what());
    }
    return 1;
}

} // namespace bramble
