#pragma once

#include "engine/content/sound_cues.hpp"
#include "engine/game/input/options.hpp"
#include "engine/game/saves/saves.hpp"
#include "engine/game/state_stack.hpp"
#include "engine/game/ui/notices.hpp"
#include "engine/game/view/world_view.hpp"
#include "engine/sim/world.hpp"

namespace bramble {

/// The state that a session begins in.
enum class Opening { Intro, Title, Play };

/// Makes the states that a ScreenCue can ask for, by name.
using Screens = std::map<std::string, std::function<std::unique_ptr<State>(const Node& arguments)>, std::less<>>;

struct SessionSetup {
    Rules rules;
    Opening opening = Opening::Title;
    /// For the first world, and for each New Game.
    Start start;
    Options options;
    SaveSlots saves;
    /// The first title screen starts on Continue if there is a save.
    bool continue_selected = false;
    Screens screens;
    /// Stores a slot, and may give it a thumbnail; it throws Error if it cannot. Without it, saves last only as long
    /// as the session.
    std::function<void(const Session&, int slot, SaveSlot& content)> store_save;
    /// Hears in full what a notice has had room to say only briefly. It may be empty.
    std::function<void(const std::string&)> warn;
};

/// One game being played, with its menus. Its host calls `step` sixty times a second, and `draw` when it likes.
/// It touches no window, sound or real time, and it is a value: a copy plays on just as the original would.
class Session {
public:
    /// Throws Error, as `step` does when a script or a file is at fault.
    explicit Session(SessionSetup setup);

    // For hosts.

    void step(Buttons held);
    /// Fills `list` anew for a screen of `size` pixels.
    void draw(DrawList& list, IVec2 size, const View& view = {}) const;
    /// What the last tick asked to be heard.
    const SoundCues& sounds() const { return sounds_; }
    /// See `State::point`.
    Buttons point(const Pointer& pointer) const;

    std::int64_t tick() const { return tick_; }
    std::string_view state_name() const { return stack_.top().name(); }
    StateRole state_role() const { return stack_.top().role(); }
    /// Whether a game is under way, whatever menus lie over it.
    bool is_in_play() const { return stack_.states().front()->role() == StateRole::Play; }
    /// A fade between two screens is under way, and buttons do nothing.
    bool is_changing_screen() const { return static_cast<bool>(next_screen_); }
    /// The player has chosen to quit.
    bool wants_to_quit() const { return wants_to_quit_; }
    /// What `--replay` prints.
    Node report() const;

    /// Takes in the files that the Library has forgotten, with the hero and the story where they were. If it throws
    /// Error, the session is as it was.
    void refresh();

    // For states, and for hosts too.

    World& world() { return world_; }
    const World& world() const { return world_; }
    const Game& game() const { return *game_; }
    const Skin& skin() const { return *skin_; }
    /// Null for an empty path. Throws Error.
    ImageRef picture(const Path& path) const;
    Options& options() { return setup_.options; }
    const Options& options() const { return setup_.options; }
    const SaveSlots& saves() const { return setup_.saves; }
    StateStack& stack() { return stack_; }
    const StateStack& stack() const { return stack_; }

    void push(std::unique_ptr<State> state);
    /// The top state leaves. It is freed at the end of the tick, so it may call this itself.
    void pop();
    /// Fades out, calls `change`, and fades in. The call is kept in copies, so it must point into no state.
    void change_screen(std::function<void(Session&)> change);
    /// Every state leaves, and `state` comes.
    void restart_with(std::unique_ptr<State> state);
    void quit() { wants_to_quit_ = true; }

    void new_game();
    void load(int slot);
    /// Gives false, with a notice of why, if it could not be stored.
    bool save(int slot);
    /// Runs the world for a tick, and brings up what its scripts ask for.
    void run_world(const Input& input);
    /// Takes the place of `World::answer`.
    void answer(int option);

    /// One of the game's own sounds, by its occasion.
    void jingle(std::string_view occasion) { play(game_->sound(occasion)); }
    void play(Path sound);
    void set_music(const Path& music) { sounds_.music = music; }
    void notify(const NoticeCue& notice);

    /// The button for which the next key or gamepad button is wanted. The host binds it, and then presses cancel.
    std::optional<Button> rebinding;

    /// In ticks: the world's, and the session's own.
    double world_time(const View& view) const;
    double time(const View& view) const { return static_cast<double>(tick_) - 1 + view.blend; }
    Camera camera(IVec2 size, const View& view) const;
    /// The map and those on it, without curtain or text.
    void draw_world(DrawList& list, const View& view) const;
    const Notices& notices() const { return notices_; }

private:
    void follow_world();
    void start_play(World world, Lineage lineage = {});
    void resume(int slot);

    SessionSetup setup_;
    GameRef game_;
    std::shared_ptr<const Skin> skin_;
    World world_;
    Lineage lineage_;
    StateStack stack_;
    /// Shared only so that the session can be copied; it is empty between ticks.
    std::vector<std::shared_ptr<State>> leaving_;
    std::function<void(Session&)> next_screen_;
    Curtain curtain_;
    Notices notices_;
    SoundCues sounds_;
    Buttons held_;
    std::int64_t tick_ = 0;
    bool world_ran_ = false;
    bool wants_to_quit_ = false;
    bool asked_to_quit_ = false;
    mutable WorldView world_view_;
};

} // namespace bramble
