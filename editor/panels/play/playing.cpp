// Starting and stopping play, its commands, and its share of each frame.

#include "editor/panels/play/playing.hpp"

#include "editor/panels/map/canvas.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/panels/play/play_panels.hpp"
#include "editor/panels/speakers.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/paint.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

bool is_recording(const Playing& state) {
    return state.play && state.play->mode() == PlayMode::Recording;
}

/// Runs `then`, unless the author would rather keep what is being recorded.
void leave_play(Shell& shell, const std::function<void(Editor&)>& then) {
    Playing& state = playing(shell);
    if (!is_recording(state))
        return then(shell.editor);
    state.play->set_paused(true);
    shell.editor.requests.emplace_back(
        Question{"Recording",
                 "What has been recorded is not saved yet.",
                 {{"Save...", [&shell](Editor&) { save_recorded(shell); }}, {"Discard", then}, {"Cancel", {}}}});
}

/// Leaves the active map's GameMap in the library, where play finds it. After the first time, only the cells that
/// have been edited are worked out again.
void ready_map(Shell& shell) {
    try {
        content_of_map(shell).game_map(shell.editor.map()->path());
    } catch (const Error&) {
        // Play says what is wrong, if it is asked for.
        return;
    }
}

/// So that the first F5 is as quick as the later ones. A huge map is left until then, as it may never be played.
void ready_map_in_front(Shell& shell) {
    constexpr std::int64_t most_cells = std::int64_t{1} << 21;
    constexpr std::size_t most_objects = 20'000;
    struct Readied {
        DocumentId map = 0;
    };
    const Document* const map = shell.editor.map();
    if (!map || std::exchange(shell.state<Readied>().map, map->id()) == map->id())
        return;
    const MapRef compiled = shell.editor.compiled_map();
    const auto is_crowded = [&](const Layer& layer) { return layer.objects.size() > most_objects; };
    if (std::int64_t{compiled->cells.width} * compiled->cells.height <= most_cells &&
        std::ranges::none_of(compiled->layers, is_crowded))
        ready_map(shell);
}

void play_freely(Shell& shell, Launch launch) {
    if (shell.editor.map() && shell.editor.map()->path() == launch.choice.map)
        ready_map(shell);
    launch.story = playing(shell).starts[launch.choice.game];
    start_play(shell, std::move(launch));
}

bool is_for_editor(const KeyEvent& key) {
    return key.modifiers.control || key.modifiers.alt || (key.symbol >= Key::F1 && key.symbol <= Key::F12);
}

void hand_over_keys(Shell& shell, Playing& state) {
    const bool had = state.has_keyboard;
    state.has_keyboard = state.wants_keyboard && !ui::typing() && !ui::popup_open() && shell.dialogs.empty() &&
                         state.play->mode() != PlayMode::Watching;
    if (had && !state.has_keyboard)
        state.play->let_go();
    for (const Event& event : ui::events()) {
        const auto* const key = std::get_if<KeyEvent>(&event);
        const bool taken =
            key && key->down && state.has_keyboard && !is_for_editor(*key) && ui::take_key(key->symbol, key->modifiers);
        if (taken || (key && !key->down) || std::holds_alternative<FocusEvent>(event))
            state.play->handle(event);
    }
}

void keep_playing(Shell& shell) {
    Playing& state = playing(shell);
    if (!state.play)
        return;
    hand_over_keys(shell, state);
    if (!ui::drawing())
        return;
    Play& play = *state.play;
    play.through_walls = state.through_walls;
    play.advance(ui::seconds());
    if (const SoundCues cues = play.take_sounds(); state.sound)
        speakers_of(shell).play(cues);
    if (!play.paused())
        ui::wake_in(0);
    // The game's own Quit. It stays to be seen at the end of what is watched, and to be saved in a recording.
    if (play.session().wants_to_quit() && play.mode() == PlayMode::Free)
        stop_play(shell);
}

/// Shows on the map where the hero is.
void mark_hero(Shell& shell, const MapCanvas& canvas) {
    const Play* const play = playing(shell).play.get();
    if (!play || play->session().world().game_map().map->file != canvas.map->file || !play->session().is_in_play())
        return;
    const Vec2 feet = canvas.camera.to_screen(to_pixels(play->session().world().hero().position));
    ui::disc(feet, ui::px(6), theme::text);
    ui::disc(feet, ui::px(4), theme::accent);
}

void add_starting_commands(Shell& shell) {
    const auto add = [&](std::string id, std::string label, std::vector<std::string> keys, void (*run)(Shell&),
                         bool needs_whole_game) -> Command& {
        const auto enabled = [&shell, needs_whole_game](Editor&) {
            return needs_whole_game ? !current_game(shell).empty() : game_to_play(shell).has_value();
        };
        return shell.commands.emplace_back(Command{std::move(id), std::move(label), "Play", std::move(keys),
                                                   [&shell, run](Editor&) { run(shell); }, enabled});
    };
    add(
        "play.here", "Play from the cursor", {"F5"},
        [](Shell& in) { play_freely(in, launch_here(in.editor, *game_to_play(in))); }, false);
    add(
        "play.title", "Play from the title", {"Shift+F5"}, [](Shell& in) { play_freely(in, {*game_to_play(in)}); },
        false);
    const auto record = [](Shell& in) {
        if (is_recording(playing(in)))
            return save_recorded(in);
        start_play(in, {.choice = *game_to_play(in), .mode = PlayMode::Recording});
    };
    add("play.record", "Record a test", {"Ctrl+F5"}, record, true).checked = [&shell](Editor&) {
        return is_recording(playing(shell));
    };
    add("play.start_with", "Start with flags and items...", {}, open_start_dialog, false);
}

void add_running_commands(Shell& shell) {
    Playing& state = playing(shell);
    const auto add = [&](std::string id, std::string label, std::vector<std::string> keys,
                         std::function<void(Editor&)> run, std::function<bool(Editor&)> checked = {}) -> Command& {
        return shell.commands.emplace_back(Command{std::move(id), std::move(label), "Play", std::move(keys),
                                                   std::move(run), [&state](Editor&) { return state.play != nullptr; },
                                                   std::move(checked)});
    };
    const auto add_switch = [&](std::string id, std::string label, std::vector<std::string> keys,
                                bool& on) -> Command& {
        return add(
            std::move(id), std::move(label), std::move(keys), [&on](Editor&) { on = !on; },
            [&on](Editor&) { return on; });
    };
    add(
        "play.pause", "Pause", {"F6"}, [&state](Editor&) { state.play->set_paused(!state.play->paused()); },
        [&state](Editor&) { return state.play && state.play->paused(); })
        .starts_group = true;
    add("play.step", "Step one tick", {"F7"}, [&state](Editor&) { state.play->step(); });
    add(
        "play.fast", "Fast-forward", {"F8"}, [&state](Editor&) { state.play->fast = !state.play->fast; },
        [&state](Editor&) { return state.play && state.play->fast; });
    add_switch("play.walls", "Walk through walls", {"F9"}, state.through_walls).enabled = [&state](Editor&) {
        return state.play && state.play->mode() == PlayMode::Free;
    };
    add("play.stop", "Stop playing", {"Shift+F6"},
        [&shell](Editor&) { leave_play(shell, [&shell](Editor&) { stop_play(shell); }); });

    add_switch("play.keyboard", "Give the game the keyboard", {"F4"}, state.wants_keyboard).starts_group = true;
    add_switch("play.story", "Watch flags and items", {}, state.shows_story);
    add_switch("play.large", "Large game view", {"Shift+F4"}, state.large);
    const auto switch_sound = [&shell, &state](Editor&) {
        state.sound = !state.sound;
        hush(shell);
    };
    add("play.sound", "Game sound", {}, switch_sound, [&state](Editor&) { return state.sound; }).enabled = nullptr;
}

} // namespace

std::optional<GameChoice> game_to_play(Shell& shell) {
    if (const Path& game = current_game(shell); !game.empty())
        return GameChoice{game};
    const Document* const map = shell.editor.map();
    return map ? std::optional(GameChoice{map->path(), map->path()}) : std::nullopt;
}

void start_play(Shell& shell, Launch launch, std::string watched) {
    leave_play(shell, [&shell, launch = std::move(launch), watched = std::move(watched)](Editor& editor) {
        Playing& state = playing(shell);
        state.play = std::make_unique<Play>(editor.workspace, launch);
        state.watched = watched;
        state.wants_keyboard = true;
    });
}

void stop_play(Shell& shell) {
    playing(shell).play.reset();
    hush(shell);
}

void furnish_play(Shell& shell) {
    add_starting_commands(shell);
    add_running_commands(shell);
    auto& quit = std::ranges::find(shell.commands, "file.quit", &Command::id)->run;
    quit = [&shell, ask_and_quit = quit](Editor&) { leave_play(shell, ask_and_quit); };
    shell.toolbar.insert(
        shell.toolbar.end(),
        {{},
         {"play.here", icon::play, "Point at the map and press the key to start there. You can edit while it runs."},
         {"play.title", icon::play_title},
         {"play.record", icon::record,
          "Plays from the title, and keeps what you press as a test. Click again to save it."}});
    shell.chores.insert(shell.chores.end(), {ready_map_in_front, keep_playing});
    shell.overlays.emplace_back(mark_hero);
    furnish_problems(shell);
    furnish_recordings(shell);
}

} // namespace bramble::editor
