#pragma once

#include "engine/check/lists.hpp"

#include <string>

namespace bramble::checker {

class Model;

/// What kept a search from seeing everything.
struct Cutoff {
    enum Kind {
        Budget,
        /// `variable` went further than it is followed.
        Counter,
        /// The scripts of `move` can go in too many ways, or round too often.
        Loop,
        /// `move` puts the hero down on an NPC.
        Landing,
        /// A step of `move` gave a cue that it had not declared.
        Undeclared,
        /// `move` has failed in real play.
        Unplayable,
        /// `variable` is the post of an NPC who may have stopped in the way.
        Npc,
    };

    Kind kind = Budget;
    int variable = none;
    int move = none;
};

/// A clause that names the objects, counters or NPCs behind it, and their maps.
std::string describe(const Model& model, const Cutoff& cutoff);

} // namespace bramble::checker
