#include "engine/core/files/files.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/version.hpp"
#include "engine/host/messages.hpp"
#include "engine/host/play.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include <charconv>

namespace bramble {
namespace {

constexpr int bad_usage = 2;
constexpr int largest_side = 16384;

IVec2 parse_size(const std::string& text) {
    IVec2 size{};
    const char* const end = text.data() + text.size();
    const char* const cross = std::from_chars(text.data(), end, size.x).ptr;
    const bool whole =
        cross != end && (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.y).ptr == end;
    if (!whole || !IRect{1, 1, largest_side, largest_side}.contains(size))
        throw CLI::ValidationError("--size",
                                   fmt::format("\"{}\" is not WIDTHxHEIGHT, each from 1 to {}", text, largest_side));
    return size;
}

/// An exported program has its game beside it.
void choose_own_game(PlayOptions& options) {
    const Path exported = resolve_reference(program_path(), "game");
    options.forgiving = is_file(join_path(exported, game_file_name));
    options.game = options.forgiving ? exported : join_path(assets_folder(), "demo");
}

void declare(CLI::App& app, PlayOptions& options) {
    app.set_version_flag("--version", fmt::format("bramble-player {}", version()));
    app.add_option("GAME|MAP", options.game,
                   "A game's folder or game.json, or a map; by default this program's own game")
        ->type_name("");
    app.add_option_function<std::string>(
           "--size", [&](const std::string& text) { options.size = parse_size(text); }, "The drawing area in pixels")
        ->type_name("WxH");
    app.add_option("--zoom", options.zoom, "Window pixels per map pixel")->check(CLI::Range(1, 64))->option_text("N");
    app.add_option("--saves", options.saves, "Keep saves here")->type_name("FOLDER");
    app.add_option("--record", options.record, "Write what is played as a recording")->type_name("FILE");
    app.add_option("--replay", options.replay, "Play a recording, and print where it ends")->type_name("FILE");
    app.add_option("--speed", options.speed, "Replay in the window this many times faster")
        ->check(CLI::Range(1, 1000))
        ->option_text("N");
    app.add_flag("--headless", options.headless, "Open no window");
    app.add_option("--screenshot", options.screenshot,
                   "Save the last frame of a replay or benchmark, or else the first of play")
        ->type_name("PNG");
    app.add_option("--bench", options.bench, "Time this many frames, unpaced")
        ->check(CLI::Range(1, 10'000'000))
        ->option_text("FRAMES");
}

} // namespace
} // namespace bramble

int main(int count, char** words) {
    using namespace bramble;
    PlayOptions options;
    CLI::App app("Plays a Bramble game, or walks on any Tiled map.", name_of(program_path()));
    declare(app, options);
    try {
        app.parse(count, words);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& fault) {
        tell_user(fmt::format("{}\nRun it with --help to see how it is used.", fault.what()));
        return bad_usage;
    }
    if (options.game.empty())
        choose_own_game(options);
    return play(options);
}
