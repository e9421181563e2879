#include "engine/host/playthrough.hpp"

#include "engine/core/files/files.hpp"
#include "engine/core/files/places.hpp"
#include "engine/features/make_rules.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/host/messages.hpp"
#include "engine/host/save_writer.hpp"
#include "engine/sim/maps/travel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace bramble {
namespace {

void load_everything(GameContent& content, const Path& map, bool forgiving) {
    for (const Error& warning : load_for_play(content, map, forgiving))
        tell_user(fmt::format("warning: {}", warning.what()));
}

} // namespace

Playthrough::Playthrough(const PlayOptions& options)
    : options_(options),
      live_(options.replay.empty() && options.bench == 0 && options.screenshot.empty() && !options.headless) {
    const GameChoice choice = choose_game(library_, options.game);
    if (!options.replay.empty())
        replayed_ = load_recording(absolute_path(options.replay));
    // Better to hear now than after an hour of play.
    if (!options.record.empty() && !is_folder(folder_of(absolute_path(options.record))))
        throw Error(options.record, "", "cannot be written: its folder is missing");
    const Rules rules = make_rules(library_, choice.game, options.steps, options.motions, options.object_types);
    const GameRef game = rules.content->game();
    load_everything(*rules.content, choice.map.empty() ? game->start_map : choice.map, options.forgiving);

    SessionSetup setup = live_ ? live_setup(rules, choice.map) : replay_setup(rules, replayed_, choice.map);
    if (options.replay.empty() && (options.bench > 0 || !options.screenshot.empty()))
        setup.opening = Opening::Play;
    setup.screens = options.screens;
    setup.warn = [](const std::string& message) { tell_user("warning: " + message); };
    if (live_ || !options.saves.empty())
        use_save_folder(setup, options.saves.empty() ? default_save_folder(*game) : absolute_path(options.saves));
    if (!options.record.empty())
        recorded_ = start_recording(setup);
    session_.emplace(std::move(setup));
    if (live_ && game->lone && !session_->world().game_map().has_walls())
        session_->notify({"This map has no walls that Bramble knows of"});
}

Playthrough::~Playthrough() = default;

SessionSetup Playthrough::live_setup(const Rules& rules, const Path& map) {
    SessionSetup setup{.rules = rules,
                       .opening = !map.empty()              ? Opening::Play
                                  : options_.record.empty() ? Opening::Intro
                                                            : Opening::Title,
                       .start = {.map = map, .seed = std::random_device()()},
                       .continue_selected = true};
    try {
        stored_options_ = setup.options = load_options(options_path());
    } catch (const Error& error) {
        tell_user(fmt::format("warning: {}; the usual options are used", error.what()));
        // A damaged file may be replaced, but not one that a newer release wrote.
        if (error.place() != "format")
            stored_options_ = setup.options;
    }
    return setup;
}

void Playthrough::use_save_folder(SessionSetup& setup, const Path& folder) {
    const SaveSlots stored = read_saves(folder);
    for (std::size_t slot = 0; slot < stored.size(); ++slot) {
        if (!stored[slot].trouble.empty())
            tell_user(fmt::format("warning: {}", stored[slot].trouble));
        if (setup.saves[slot].empty() || stored[slot].newer)
            setup.saves[slot] = stored[slot];
    }
    saves_ = std::make_unique<SaveWriter>(folder);
    setup.store_save = [this](const Session& session, int slot, SaveSlot& content) {
        content.thumbnail = thumbnail_of(session);
        saves_->write(slot, content);
    };
}

ImageRef Playthrough::thumbnail_of(const Session& session) const {
    if (!renderer_)
        return nullptr;
    constexpr IVec2 sixteen_pixel_size{160, 90};
    DrawList list;
    list.reset(sixteen_pixel_size * std::clamp(session.world().game_map().map->tile_size.x / 16, 1, 4),
               session.skin().theme.background);
    session.draw_world(list, {.zoom = 1});
    return std::make_shared<const Image>(renderer_->capture(list));
}

bool Playthrough::is_over() const {
    return session_->wants_to_quit() || (!live_ && playback_.finished());
}

void Playthrough::tick(Buttons held) {
    if (!playback_.finished())
        held = playback_.next();
    if (recorded_)
        recorded_->add(held);
    session_->step(held);
    if (const std::optional<std::string> failure = saves_ ? saves_->take_failure() : std::nullopt)
        session_->notify({"Not saved: " + *failure});
    if (stored_options_ && *stored_options_ != session_->options())
        store_options();
}

void Playthrough::store_options() {
    stored_options_ = session_->options();
    try {
        save_options(*stored_options_, options_path());
    } catch (const Error& error) {
        tell_user(error.what());
        session_->notify({"Options not saved: " + error.cause()});
    }
}

void Playthrough::reload() {
    const Library before = library_;
    try {
        for (const Path& source : library_.sources())
            library_.forget(source);
        load_everything(*session_->world().rules.content, session_->world().game_map().map->file, options_.forgiving);
        session_->refresh();
        if (session_->world().is_free())
            restart_map(session_->world());
        session_->notify({"Map reloaded"});
    } catch (const Error& error) {
        library_ = before;
        tell_user(error.what());
        session_->notify({fmt::format("Not reloaded: {}: {}", name_of(error.file()), error.cause())});
    }
}

void Playthrough::write_recording(bool failed) {
    if (!recorded_)
        return;
    if (!failed)
        finish_recording(*recorded_, *session_);
    save_recording(*recorded_, options_.record);
}

bool Playthrough::report() const {
    const Node outcome = session_->report();
    fmt::print("{}\n", format_json(outcome));
    const std::vector<std::string> unmet = unmet_expectations(replayed_.expect, outcome);
    for (const std::string& line : unmet)
        tell_user(Error(options_.replay, "expect", line).what());
    return unmet.empty();
}

} // namespace bramble
