#include "editor/play/play.hpp"

#include "engine/features/make_rules.hpp"
#include "engine/game/input/replay.hpp"

#include <cassert>
#include <utility>

namespace bramble::editor {
namespace {

/// The author's own keys and volumes, which are only read.
Options own_options() {
    try {
        return load_options(options_path());
    } catch (const Error&) {
        // The player warns of that file, and mends it.
        return {};
    }
}

/// Files are loaded as play comes to them, so that it starts at once and a half-made map elsewhere is no hindrance.
Session start_session(Library& library, Launch& launch) {
    Options options = own_options();
    if (launch.mode != PlayMode::Watching)
        launch.recording = {.text_speed = options.text_speed};
    options.text_speed = launch.recording.text_speed;
    SessionSetup setup = replay_setup(make_rules(library, launch.choice.game), launch.recording, launch.choice.map);
    setup.options = std::move(options);
    if (launch.mode == PlayMode::Free) {
        setup.start.position = launch.position;
        setup.start.story = launch.story;
    }
    return Session(std::move(setup));
}

} // namespace

Play::Play(Workspace& workspace, Launch launch)
    : workspace_(workspace), launch_(std::move(launch)), session_(start_session(workspace.library(), launch_)),
      edition_(workspace.library().revision()), timeline_(session_, edition_) {
    for (const Hold& hold : std::exchange(launch_.recording.holds, {}))
        tape_.insert(tape_.end(), hold.ticks, hold.buttons);
    paused_ = has_watched_all();
}

void Play::advance(double seconds) {
    take_edits();
    for (int due = pacer_.ticks_due(seconds) * (fast ? fast_speed : 1); due > 0 && !paused_; --due)
        tick();
}

bramble::View Play::view() const {
    return {.blend = paused_ || fast ? 1 : pacer_.blend()};
}

void Play::draw(DrawList& list) const {
    session_.draw(list, screen, view());
}

SoundCues Play::take_sounds() {
    SoundCues cues = session_.sounds();
    cues.effects = std::exchange(effects_, {});
    if (paused_)
        cues.music_volume = 0;
    return cues;
}

void Play::take_edits() {
    // Every change to the session starts here, and none can stop half way.
    forbid_cancelling();
    const std::uint64_t edition = workspace_.library().revision();
    if (std::exchange(edition_, edition) != edition)
        refresh();
}

void Play::refresh() {
    strayed_ = true;
    try {
        session_.refresh();
        hold_up_.reset();
    } catch (const Error& error) {
        hold_up_ = error;
    }
}

void Play::keep_present() {
    if (std::exchange(strayed_, false))
        timeline_.keep(session_, edition_);
}

void Play::tick() {
    TickInput move{controls_.next_tick(session_, screen, view()), through_walls && mode() == PlayMode::Free};
    const std::int64_t now = session_.tick();
    if (mode() == PlayMode::Watching)
        move.held = tape_[now];
    keep_present();
    try {
        make_move(session_, move);
    } catch (const Error& error) {
        fault_ = {error, session_.world().story()};
        paused_ = true;
        session_ = timeline_.at(now, edition_);
        strayed_ = true;
        return;
    }
    timeline_.add(move, session_);
    if (mode() == PlayMode::Recording) {
        tape_.resize(now);
        tape_.push_back(move.held);
    }
    effects_.insert(effects_.end(), session_.sounds().effects.begin(), session_.sounds().effects.end());
    paused_ = paused_ || session_.wants_to_quit() || has_watched_all() || session_.tick() == Recording::most_ticks;
}

void Play::prepare_to_go_on() {
    take_edits();
    fault_.reset();
    if (has_watched_all())
        launch_.mode = PlayMode::Free;
}

void Play::set_paused(bool paused) {
    if (std::exchange(paused_, paused) == paused || paused)
        return;
    prepare_to_go_on();
    pacer_ = {};
    controls_.drop_presses();
}

void Play::step() {
    paused_ = true;
    prepare_to_go_on();
    tick();
}

void Play::seek(std::int64_t tick) {
    paused_ = true;
    fault_.reset();
    take_edits();
    // So that dragging back to the end finds it, whatever is edited meanwhile.
    if (session_.tick() == timeline_.last())
        timeline_.keep(session_, edition_);
    session_ = timeline_.at(tick, edition_);
    refresh();
}

void Play::set_story(Story story) {
    assert(mode() == PlayMode::Free);
    take_edits();
    fault_.reset();
    World& world = session_.world();
    world.state.story = std::move(story);
    world.maps.follow_story(world.state);
    // A choice that is on the screen may now have other options.
    if (session_.world().prompt())
        refresh();
    timeline_.keep(session_, edition_);
    strayed_ = false;
}

Recording Play::recording() const {
    Recording recording = launch_.recording;
    for (const Buttons held : std::span(tape_).first(session_.tick()))
        recording.add(held);
    finish_recording(recording, session_);
    return recording;
}

bool Play::has_watched_all() const {
    return mode() == PlayMode::Watching && (session_.tick() >= recorded_ticks() || session_.wants_to_quit());
}

std::vector<std::string> Play::unmet() const {
    return unmet_expectations(launch_.recording.expect, session_.report());
}

} // namespace bramble::editor
