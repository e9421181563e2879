#pragma once

#include "engine/check/finding.hpp"
#include "engine/content/game.hpp"
#include "engine/game/input/recording.hpp"
#include "engine/sim/rules.hpp"

#include <map>
#include <optional>
#include <vector>

namespace bramble {

enum class Finishable { Unknown, Yes, No };

/// `unknown`, `yes` or `no`.
std::string_view name_of(Finishable finishable);

struct CheckOptions {
    /// How many moves the search for an ending may weigh; the other searches get shares of as many again. It is no
    /// time, so that every machine gives the same verdict.
    std::uint64_t budget = 100'000'000;
    /// Whether to fill `CheckReport::unreached_ground`.
    bool wants_ground = false;
    /// Passes over the files in the game's folder that play never comes to.
    bool only_played = false;
    /// What a program adds to the engine, as in PlayOptions.
    StepKinds steps;
    Motions motions;
    ObjectTypes object_types;
};

struct CheckReport {
    /// Errors first.
    std::vector<Finding> findings;
    Finishable finishable = Finishable::Unknown;
    /// What the check had to leave open and why, a sentence each. They are not faults.
    std::vector<std::string> notes;
    /// From the title to the ending; set when `finishable` is Yes.
    std::optional<Recording> solution;
    /// From the title to where the game can no longer be finished; set with a soft-lock finding.
    std::optional<Recording> soft_lock;
    /// By map, in its pixels: free ground that the hero never gets to. The rectangles do not overlap.
    std::map<Path, std::vector<Rect>> unreached_ground;
    /// If so, the rest is empty.
    bool cancelled = false;

    bool has_errors() const;
};

/// Checks a whole game or, if `choice` names a map, that map alone. Whatever is wrong with the files is a finding,
/// never an exception. It uses nothing but `library`, so it may run on any thread with a copy of that, as long as the
/// copy's open files may be asked for from there. The thread's ProgressListener hears its phase and its count of story
/// states, and may cancel it.
CheckReport check_game(Library& library, const GameChoice& choice, const CheckOptions& options = {});

} // namespace bramble
