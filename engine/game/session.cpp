#include "engine/game/session.hpp"

#include "engine/game/saves/save_matching.hpp"
#include "engine/game/states/states.hpp"
#include "engine/sim/saving/archive.hpp"
#include "engine/sim/saving/capture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

constexpr int screen_fade_ticks = 12;

/// To a thousandth, which tells any two subpixels apart.
double reported_pixels(int position) {
    return std::round(position * 1000.0 / subpixels) / 1000;
}

float loudness(int volume) {
    // Ears hear ratios, so even steps of the square sound even.
    const float share = static_cast<float>(volume) / Options::loudest;
    return share * share;
}

} // namespace

Session::Session(SessionSetup setup)
    : setup_(std::move(setup)), game_(setup_.rules.content->game()),
      skin_(setup_.rules.content->library().get<Skin>(game_->file)), world_(setup_.rules, setup_.start) {
    for (SaveSlot& slot : setup_.saves)
        slot.foreign = slot.save && is_foreign(*slot.save, setup_.rules);
    const bool has_intro = !game_->intro.text.empty() || !game_->intro.picture.empty();
    if (setup_.opening == Opening::Play)
        push(playing_state());
    else if (setup_.opening == Opening::Intro && has_intro)
        push(intro_state());
    else
        push(title_state(setup_.continue_selected));
}

void Session::step(Buttons held) {
    ++tick_;
    const Input input{held, held.without(std::exchange(held_, held))};
    sounds_.effects.clear();
    world_ran_ = false;
    asked_to_quit_ = asked_to_quit_ || input.pressed[Button::Quit];

    if (next_screen_ && curtain_.cover(static_cast<double>(tick_)) == 1) {
        curtain_ = {.ramp = {tick_, screen_fade_ticks}};
        std::exchange(next_screen_, nullptr)(*this);
    } else if (!next_screen_ && std::exchange(asked_to_quit_, false)) {
        ask_to_quit(*this);
    } else if (!next_screen_) {
        stack_.ring_alarms(*this);
        stack_.top().step(*this, input);
    }
    leaving_.clear();
    notices_.expire(tick_);
    sounds_.music_volume = loudness(options().music_volume);
    sounds_.effects_volume = loudness(options().effects_volume);
}

void Session::draw(DrawList& list, IVec2 size, const View& view) const {
    const auto states = stack_.states();
    std::size_t base = states.size() - 1;
    while (base > 0 && states[base]->is_overlay())
        --base;
    std::size_t first_overlay = states.size() - 1;
    while (first_overlay > base && states[first_overlay]->shows_overlays_beneath())
        --first_overlay;

    const bool shows_map = states[base]->role() == StateRole::Play;
    const std::optional<Color> map_color = shows_map ? world_.game_map().map->background : std::nullopt;
    const Color behind = map_color.value_or(skin_->theme.background);
    list.reset(size, {behind.r, behind.g, behind.b});
    Painter painter(list, *skin_);
    states[base]->draw(*this, painter, view);
    for (const std::unique_ptr<State>& overlay : states.subspan(std::max(first_overlay, base + 1)))
        overlay->draw(*this, painter, view);
    notices_.draw(painter, time(view), shows_map && (stack_.states().size() == base + 1 || world_ran_),
                  areas_of_prompt(stack_.top(), *this, size, view));
    painter.cover(black.faded(curtain_.cover(time(view))));
}

Buttons Session::point(const Pointer& pointer) const {
    return next_screen_ ? Buttons{} : stack_.top().point(*this, pointer);
}

Node Session::report() const {
    const Actor& hero = world_.hero();
    return {{"tick", tick_},
            {"state", state_name()},
            {"map", world_.game_map().name},
            {"hero", Node{{"x", reported_pixels(hero.position.x)},
                          {"y", reported_pixels(hero.position.y)},
                          {"facing", name_of(hero.facing)}}},
            {"flags", counters_to_node(world_.story().flags)},
            {"items", counters_to_node(world_.story().items)},
            {"ended", world_.story().ended},
            {"hash", hash_of(world_)}};
}

void Session::refresh() {
    Session fresh = *this;
    fresh.game_ = setup_.rules.content->game();
    fresh.skin_ = setup_.rules.content->library().get<Skin>(game_->file);
    bramble::refresh(fresh.world_);
    const PromptCue* const prompt = fresh.world_.prompt();
    // The pause menu may lie over it.
    for (const std::unique_ptr<State>& state : fresh.stack_.states())
        if (prompt && is_prompt_state(*state) && (*prompt != *world_.prompt() || fresh.skin_ != skin_))
            reword_prompt(*state, *prompt, fresh);
    if (!prompt && is_prompt_state(fresh.stack_.top()))
        fresh.stack_.pop();
    *this = std::move(fresh);
}

ImageRef Session::picture(const Path& path) const {
    return path.empty() ? nullptr : load_image(setup_.rules.content->library(), path);
}

void Session::push(std::unique_ptr<State> state) {
    stack_.push(std::move(state)).enter(*this);
}

void Session::pop() {
    leaving_.push_back(stack_.pop());
}

void Session::change_screen(std::function<void(Session&)> change) {
    next_screen_ = std::move(change);
    curtain_ = {.closed = true, .ramp = {tick_, screen_fade_ticks}};
}

void Session::restart_with(std::unique_ptr<State> state) {
    while (!stack_.empty())
        pop();
    notices_ = {};
    push(std::move(state));
}

void Session::start_play(World world, Lineage lineage) {
    world_ = std::move(world);
    lineage_ = std::move(lineage);
    restart_with(playing_state());
}

void Session::new_game() {
    change_screen([](Session& session) { session.start_play(World(session.setup_.rules, session.setup_.start)); });
}

void Session::load(int slot) {
    change_screen([slot](Session& session) { session.resume(slot); });
}

void Session::resume(int slot) {
    const std::shared_ptr<const Node> save = saves()[slot].save;
    MatchedSave matched = match_save(*save, setup_.rules);
    Lineage lineage = lineage_of(*save);
    std::string lacking;
    for (const std::string& stray : matched.strays)
        if (std::ranges::find(lineage.strays, Value(stray)) == lineage.strays.end())
            lacking += (lacking.empty() ? "; the game lacks " : ", ") + stray;
    if (lacking.empty() && !matched.is_displaced)
        return start_play(std::move(matched.world), std::move(lineage));

    // As a playthrough of its own it gets another autosave, so the old one is there for a mended game to load.
    start_play(std::move(matched.world), {.strays = {matched.strays.begin(), matched.strays.end()}});
    notify({"The game has changed since this save, which is kept"});
    if (matched.is_displaced)
        notify({"You go on from another place"});
    if (!lacking.empty())
        notify({"Some of your progress could not be carried over"});
    if (setup_.warn)
        setup_.warn(fmt::format("the save {}.json does not match the game, and is kept as it is{}{}", slot_name(slot),
                                lacking, matched.is_displaced ? "; the hero goes on from another place" : ""));
}

bool Session::save(int slot) {
    try {
        if (saves()[slot].newer)
            throw Error("that slot holds a save from a newer release");
        if (saves()[slot].foreign)
            throw Error("that slot holds a save from another game or version");
        SaveSlot content{std::make_shared<const Node>(make_save(world_, saves(), lineage_))};
        if (setup_.store_save)
            setup_.store_save(*this, slot, content);
        lineage_ = lineage_of(*content.save);
        setup_.saves[slot] = std::move(content);
        return true;
    } catch (const Error& error) {
        notify({"Not saved: " + error.cause()});
        return false;
    }
}

void Session::run_world(const Input& input) {
    world_ran_ = true;
    world_.step(input);
    follow_world();
}

void Session::answer(int option) {
    world_.answer(option);
    follow_world();
}

void Session::follow_world() {
    Signals signals = std::exchange(world_.signals, {});
    for (Path& sound : signals.sounds)
        play(std::move(sound));
    for (const NoticeCue& notice : signals.notices)
        notify(notice);
    if (signals.arrival)
        notices_.announce_place(*signals.arrival, tick_);
    set_music(world_.state.music);
    if (signals.autosave)
        save(autosave_slot_for(saves(), lineage_).value_or(autosave_slot));

    if (world_.story().ended) {
        change_screen([](Session& session) { session.restart_with(ending_state()); });
    } else if (signals.screen) {
        const auto screen = setup_.screens.find(signals.screen->name);
        if (screen == setup_.screens.end())
            throw world_.scripts.with_hero()->run.error(
                fmt::format("this program has no screen called \"{}\"", signals.screen->name));
        push(screen->second(signals.screen->arguments));
    } else if (signals.ask_to_save) {
        push(save_state());
    } else if (world_.prompt() && !is_prompt_state(stack_.top())) {
        push(prompt_state(*world_.prompt()));
    }
}

void Session::play(Path sound) {
    if (!sound.empty())
        sounds_.effects.push_back(std::move(sound));
}

void Session::notify(const NoticeCue& notice) {
    play(notice.sound);
    notices_.add(notice.text, picture(notice.icon), tick_);
}

double Session::world_time(const View& view) const {
    return static_cast<double>(world_.tick()) - (world_ran_ ? 1 - view.blend : 0);
}

Camera Session::camera(IVec2 size, const View& view) const {
    return camera_for(world_, *game_, size, view, world_time(view));
}

void Session::draw_world(DrawList& list, const View& view) const {
    const Camera eye = camera(list.size(), view);
    world_view_.draw(list, world_, eye, world_time(view));
    if (view.shows_collision)
        WorldView::draw_collision(list, world_, eye);
}

} // namespace bramble
