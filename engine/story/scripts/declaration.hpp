#pragma once

#include "engine/story/condition.hpp"
#include "engine/story/scripts/cue.hpp"

#include <optional>

namespace bramble {

struct Step;

/// A number that the story keeps.
struct Counter {
    /// `Done` is 1 once the object whose script this is has been taken or opened. It has no name.
    enum Kind { Flag, Item, Done };

    Kind kind = Flag;
    std::string name;
};

struct CounterWrite {
    /// `Computed` is any result that depends on nothing but the step's `reads`. An item's count stops at 0.
    enum How { Set, Add, Computed };

    Counter counter;
    How how = Set;
    int amount = 0;
    /// The one branch of the step that it comes with, if it does not always.
    std::optional<int> branch;
};

/// What picks one of a step's branches.
enum class Chooser {
    Nothing,
    /// The first if the declared `condition` holds, and else the second.
    Condition,
    /// An answer to a prompt, among the branches whose `when` holds. With none, the step is passed over.
    Player,
    Chance,
};

/// What a step does to the actor that its field `actor` names.
struct ActorUse {
    /// Only an NPC or the hero can walk or turn; anything with a sprite can pose.
    enum Kind { Walk, Turn, Pose };

    Kind kind = Walk;
    /// As in a cue.
    std::string actor;
    /// The object that it walks to, or the state of its sprite.
    std::string to;
};

/// All that one step can do to the story, or to where anyone can go. The checker knows nothing else about a step, and
/// tests/features holds each declaration against what running the step does. What is only seen or heard needs none.
struct Declaration {
    struct Warp {
        /// Empty for the hero's own.
        Path map;
        std::string spawn;
    };

    std::vector<Counter> reads;
    std::vector<CounterWrite> writes;
    Chooser chooser = Chooser::Nothing;
    Condition condition;
    std::optional<Warp> warp;
    std::optional<ActorUse> actor;
    /// The script that it runs.
    Path calls;
    bool ends = false;
    /// It puts up a screen that changes nothing, and that is left as its StateRole says.
    bool shows_screen = false;
    /// It does something that none of these can say, so the checker gives no verdict on a game that can run it.
    bool opaque = false;
};

/// Opaque if the step's kind declares nothing.
Declaration declaration_of(const Step& step);

/// Whether a step that declares this may give that cue.
bool is_declared(const Cue& cue, const Declaration& declared);

/// The `declare` of a step that is only seen or heard.
inline Declaration changes_nothing(const Step& /*step*/) {
    return {};
}

} // namespace bramble
