#pragma once

#include "engine/core/buttons.hpp"
#include "engine/core/random.hpp"
#include "engine/sim/pathfinder.hpp"
#include "engine/sim/reach.hpp"
#include "engine/sim/staging.hpp"
#include "engine/sim/surroundings.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/script_run.hpp"

namespace bramble {

/// What every copy of a world shares: the game's files, and the motions that its NPCs may have.
struct Rules {
    std::shared_ptr<GameContent> content;
    std::shared_ptr<const Motions> motions;
};

/// `game_file` is a `game.json` or a lone map. The Library must outlive the rules.
Rules make_rules(Library& library, const Path& game_file, StepKinds more_steps = {}, Motions more_motions = {});

/// Where and how a world begins.
struct Start {
    /// Empty for the game's own start.
    Path map;
    /// The centre of the hero's feet in pixels, in place of a spawn.
    std::optional<Vec2> position;
    Story story;
    std::uint64_t seed = 0;
    /// Empty for the one that a game begins at in that map.
    std::string spawn;
};

/// A game in play: the hero's map and its neighbours, the story, and the script that is running. It is a value that
/// counts in whole numbers and knows no real time, so the same inputs always lead to the same world.
class World {
public:
    /// Throws Error, as do all functions that can come to another file or run a step.
    World(Rules rules, const Start& start);
    /// From a `snapshot`, perhaps of the game before it was edited. The hero is moved if its place is a wall, is cut
    /// off from every spawn, or is gone.
    World(Rules rules, const Node& snapshot);

    /// Runs one tick.
    void step(const Input& input);

    /// What a script is waiting to have shown; null if nothing.
    const PromptCue* prompt() const { return prompt_ ? &*prompt_ : nullptr; }
    /// Lets the script go on, with the index of the option chosen if there were any.
    void answer(int option = 0);

    /// No script is running or waiting to, so the player steers.
    bool is_free() const;
    /// Gives what has been asked for since the last call.
    Signals take_signals();

    const Rules& rules() const { return rules_; }
    const Story& story() const { return story_; }
    std::int64_t tick() const { return clock_.now(); }
    /// The hero's first.
    std::span<const Place> places() const { return places_; }
    const Stage& stage() const { return *places_.front().stage; }
    const Actor& hero() const { return places_.front().actors[Place::hero]; }
    const SpriteRef& hero_sprite() const { return hero_sprite_; }
    Surroundings hero_surroundings() const;
    /// The same without those who will give way to the hero in the next tick.
    Surroundings steering_surroundings() const;
    const ScriptRun& script() const { return script_; }
    const Path& music() const { return music_; }

    // For drawing. `time` is in ticks, and may lie between the last two.
    const Curtain& curtain() const { return curtain_; }
    /// In pixels of the hero's map.
    Vec2 camera_focus(double time) const;
    Rect view_bounds(double time) const;
    Vec2 position_at(const Actor& actor, double time) const;
    /// By a thing's key or `hero_name`; null if its sprite is in its usual state.
    const HeldPose* pose_of(std::string_view key) const;

    /// All that a save needs. It leaves out a running script, so save only while `is_free`.
    Node snapshot() const;
    /// Sixteen hex digits that cover the whole world.
    std::string hash() const;

    // For the editor.
    /// Takes in the files that have changed, with the hero and the story where they were.
    void refresh();
    /// Puts the NPCs back where the map has them, and the hero somewhere safe if a wall has come. Only while `is_free`.
    void restart_map();
    void set_story(Story story);
    void set_walks_through_walls(bool on) { walks_through_walls_ = on; }

private:
    /// An actor in one of the places.
    struct ActorId {
        int place = 0;
        int actor = Place::hero;
    };

    enum Event { WaitIsOver, WarpIsDue };
    static constexpr int script_owner = 0;
    static constexpr int curtain_ticks = 14;

    Actor& hero_actor() { return places_.front().actors[Place::hero]; }

    // world.cpp: a tick.
    void move_actors(Buttons buttons);
    void move_actor(Place& place, const Surroundings& around, MotionCall& call);
    void enter_things(const IRect& swept);
    void confirm();

    // world_places.cpp: which maps are in play, and where the hero is in them.
    Actor make_hero(const Stage& stage);
    void lay_out(const Path& map, bool keep_places);
    void put_hero(IVec2 position);
    int spawn_reach() const;
    IVec2 footing_at(const Thing* spawn) const;
    IVec2 safe_footing(IVec2 wanted) const;
    IVec2 nearest_spawn_footing(IVec2 wanted) const;
    bool is_cut_off_at(IVec2 position) const;
    void begin_at(const Start& start);
    void arrive(bool at_another_map = true);
    void cross_seam();
    void follow_story();

    // world_script.cpp: acting out cues.
    void run_script();
    void finish_script();
    bool is_waiting() const;
    void act(const WarpCue& cue);
    void act(const FadeCue& cue);
    void act(const MoveCue& cue);
    void act(const FaceCue& cue);
    void act(const AnimateCue& cue);
    void act(const CameraCue& cue);
    void act(const ScreenCue& cue);
    void wait(int ticks, Event event = WaitIsOver);
    void finish_warp();
    std::optional<ThingId> find_by_key(std::string_view key) const;
    std::optional<ThingId> find_thing(const std::string& name) const;
    ActorId take_actor(const std::string& name);
    IVec2 find_target(const std::string& name) const;
    const Landmark& find_landmark(const std::string& name) const;

    // world_snapshot.cpp
    void restore(const Node& snapshot);
    void reload_places();
    void reload_script();

    Rules rules_;
    Story story_;
    Random random_;
    Clock clock_;
    std::vector<Place> places_;
    /// What shuts the hero in.
    std::vector<IRect> edges_;
    SpriteRef hero_sprite_;
    /// The things that the hero stands in, which do not fire until entered anew.
    std::vector<int> standing_in_;
    std::map<std::string, HeldPose, std::less<>> poses_;
    Path music_;

    ScriptRun script_;
    /// Things of the hero's map whose `on_enter` is still to run.
    std::vector<int> entered_;
    std::optional<PromptCue> prompt_;
    std::optional<WarpCue> warp_;
    bool timing_ = false;
    /// A `move` step is waiting for this actor.
    std::optional<ActorId> awaited_;
    bool script_is_open_ = false;
    int warps_without_a_turn_ = 0;
    /// Saving waits until no script is running.
    bool wants_autosave_ = false;
    bool wants_save_screen_ = false;

    Curtain curtain_;
    /// A `fade` step closed the curtain, so a warp leaves it closed.
    bool faded_out_ = false;
    Pan pan_;
    ViewBounds view_bounds_;
    Signals signals_;
    bool walks_through_walls_ = false;

    Pathfinder pathfinder_;
    /// Room to work in, kept so that a tick allocates nothing.
    std::vector<int> scratch_;
};

/// As saves and reports hold flags and items.
Node counters_to_node(const Counters& counters);

} // namespace bramble
