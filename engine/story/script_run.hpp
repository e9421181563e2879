#pragma once

#include "engine/content/game.hpp"
#include "engine/story/scripts/cue.hpp"
#include "engine/story/scripts/script.hpp"
#include "engine/story/story.hpp"

namespace bramble {

/// One level of a script that is under way, as a save holds it.
struct SavedFrame {
    /// For the top of a script: where that comes from, and `ScriptRun::call`'s `self`.
    ScriptAddress script;
    std::string self;
    /// Or which branch of the last step of the frame before it is.
    int branch = -1;
    /// How many of its steps have begun, and how many there are.
    int begun = 0;
    int steps = 0;
    /// To find the last of those again after an edit: its kind, a digest of its arguments, and the steps just like it.
    std::string last;
    std::string digest;
    int twins_before = 0;
    int twins = 0;
};

/// A script part of the way through. It is a value, so play can be copied or rewound at any step. It changes the
/// story itself, and hands all else to its host as cues: the world acts them out, the solver skips most.
class ScriptRun {
public:
    static constexpr int deepest_call = 256;
    static constexpr int most_steps_without_a_choice = 100'000;

    bool running() const { return !frames_.empty(); }
    /// Whether it is running, and there is a step that ran last.
    bool has_begun() const { return running() && frames_.back().next > 0; }

    /// Runs `script` next, and then carries on with whatever was running. `self` is the key of the object that it runs
    /// for, if it is an object's own. Throws Error if calls nest without end.
    void call(ScriptRef script, const Story& story, std::string self = {});

    /// A run with nothing left to do, in which scripts that are called run for this one's object.
    ScriptRun for_same_object() const;

    /// Runs steps up to one that has a cue; nothing once all are done or the game has ended. After a prompt with
    /// options, call `choose` first. Throws Error.
    std::optional<Cue> advance(Story& story, GameContent& content);

    /// Answers the last prompt with one of its options, counted from 0.
    void choose(int option, const Story& story);
    /// Forgets the scripts that have nothing left to do but return, so that one that calls itself last takes no more
    /// room.
    void drop_finished_callers();
    /// The player has had a turn, so what has run so far is no part of an endless loop.
    void note_turn();

    // About the step that ran last. They need `running()`.
    const Step& step() const;
    const Script& script() const { return *frames_.back().script; }
    /// Null if the script runs for no object.
    const Subject* subject() const;
    /// That object's key; empty if there is none.
    std::string_view self() const;
    Error error(std::string cause) const;

    /// Swaps each script for its edited self, keeping the place in it, and goes back to before the last step if
    /// `again`. `newer` gives the script to use in place of one. Gives false, and changes nothing, if that place is
    /// gone.
    bool reload(const std::function<ScriptRef(const ScriptRef&)>& newer, bool again);

    /// The next step of each list that has one left. Runs that agree in this go on alike.
    std::vector<const Step*> steps_ahead() const;

    /// Tells apart runs that stand at different steps.
    std::string position() const;

    std::vector<SavedFrame> save() const;
    /// Nothing if an edit has taken its place away.
    static std::optional<ScriptRun> load(const std::vector<SavedFrame>& saved, GameContent& content);

private:
    friend class StepCall;

    struct Frame {
        ScriptRef script;
        /// Which branch of the frame before's last step this is; -1 at the top of a script.
        int branch = -1;
        const std::vector<Step>* steps = nullptr;
        std::size_t next = 0;
        /// The story as it was on a repeated call of the same script. Met again, it proves a loop.
        std::shared_ptr<const Story> story_at_call;
        std::string self;
    };

    const Frame* owner() const;
    void enter(int branch);

    std::vector<Frame> frames_;
    /// A player who keeps choosing to go round again is no endless loop, so limits count from the last choice.
    std::size_t depth_at_choice_ = 0;
    int steps_since_choice_ = 0;
};

/// What a running step sees and may do.
class StepCall {
public:
    StepCall(ScriptRun& run, Story& story, GameContent& content)
        : run_(run), step_(run.step()), story_(story), content_(content) {}

    /// The step's value for one of its kind's fields, or the default. Paths are whole.
    const Value& operator[](std::string_view key) const { return step_[key]; }
    const std::string& text(std::string_view key) const { return step_.text(key); }
    const Step& step() const { return step_; }
    /// Null if the script runs for no object.
    const Subject* subject() const { return run_.subject(); }
    std::string_view self() const { return run_.self(); }

    Story& story() const { return story_; }
    GameRef game() const;

    /// Goes on with one of the step's branches.
    void enter(int branch) const { run_.enter(branch); }
    /// Goes on with a script file.
    void call(const Path& script) const;
    /// Asks the host for one thing.
    void cue(Cue cue) { cue_ = std::move(cue); }

private:
    friend class ScriptRun;

    ScriptRun& run_;
    const Step& step_;
    Story& story_;
    GameContent& content_;
    std::optional<Cue> cue_;
};

} // namespace bramble
