#pragma once

#include "editor/play/launch.hpp"
#include "editor/play/timeline.hpp"
#include "engine/game/input/controls.hpp"
#include "engine/platform/pacer.hpp"

namespace bramble::editor {

/// Why play has stopped.
struct PlayFault {
    Error error;
    /// As it stood at the step that failed.
    Story story;
};

/// A game that runs on the open documents, and follows their edits. It only reads them, and its saves are kept in
/// memory. Nothing that goes wrong in the game ends it.
class Play {
public:
    static constexpr int fast_speed = 4;

    /// The workspace must outlive it. Throws Error if the game cannot start.
    Play(Workspace& workspace, Launch launch);

    const Session& session() const { return session_; }
    const Timeline& timeline() const { return timeline_; }
    const GameChoice& choice() const { return launch_.choice; }
    PlayMode mode() const { return launch_.mode; }

    /// The size of the picture, in whose pixels mouse events are.
    IVec2 screen{1, 1};
    bool fast = false;
    /// Heeded only in free play, as a recording could not hold it.
    bool through_walls = false;

    void handle(const Event& event) { controls_.handle(event, session_); }
    void let_go() { controls_.release_all(); }

    /// Call it for each frame: takes in what has been edited, and runs the ticks that are due at `seconds`.
    void advance(double seconds);
    void draw(DrawList& list) const;
    /// What the ticks since the last call asked to be heard. A pause is silent.
    SoundCues take_sounds();

    bool paused() const { return paused_; }
    /// Going on after a fault tries again from the tick before it.
    void set_paused(bool paused);
    /// Pauses, and runs one tick.
    void step();
    /// Pauses at another tick of the timeline. What came after stays until play goes on from there.
    void seek(std::int64_t tick);

    const Story& story() const { return fault_ ? fault_->story : session_.world().story(); }
    /// Only in free play.
    void set_story(Story story);

    const std::optional<PlayFault>& fault() const { return fault_; }
    /// Why the game still shows the files as they were before the last edits.
    const std::optional<Error>& hold_up() const { return hold_up_; }

    /// All that has been recorded up to this tick, expected to end as the game stands now.
    Recording recording() const;
    /// How long the recording is that is being made or watched.
    std::int64_t recorded_ticks() const { return std::ssize(tape_); }
    /// Whether what is watched has run out. Going on hands the hero to the author.
    bool has_watched_all() const;
    /// How the end of what was watched differs from what it expects, a line each.
    std::vector<std::string> unmet() const;

private:
    bramble::View view() const;
    void take_edits();
    void refresh();
    void prepare_to_go_on();
    void tick();
    void keep_present();

    Workspace& workspace_;
    Launch launch_;
    Session session_;
    /// The Library's revision when the session last looked.
    std::uint64_t edition_;
    Timeline timeline_;
    /// The timeline's moves do not lead to the session as it is.
    bool strayed_ = false;
    /// The buttons of each tick, unless play is free.
    std::vector<Buttons> tape_;
    Controls controls_;
    TickPacer pacer_;
    std::vector<Path> effects_;
    bool paused_ = false;
    std::optional<PlayFault> fault_;
    std::optional<Error> hold_up_;
};

} // namespace bramble::editor
