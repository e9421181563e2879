#pragma once

#include "engine/data/field.hpp"
#include "engine/story/scripts/declaration.hpp"

#include <functional>

namespace bramble {

class Acting;
class Showing;
class StepCall;

/// How the editor lists a kind of step.
struct Listing {
    /// Each has its colour.
    enum Group { Other, Talk, Flow, Story, Scene };

    /// A character of the font Fork Awesome.
    std::string_view icon = "\uf192";
    Group group = Other;
    /// Lower ones come first.
    int order = 1000;
};

/// One word that a step's `do` may be. The game, the editor's forms and the checker all read this.
struct StepKind {
    std::string_view name;
    /// One sentence, for menus and tooltips.
    std::string_view help;
    std::vector<Field> fields;
    /// Its rule, which the world and the checker both run; see story/script_run.hpp. Each of the functions may be
    /// empty.
    std::function<void(StepCall&)> run;
    /// What the checker is to believe of it.
    std::function<Declaration(const Step&)> declare;
    /// What only the world does, unless the rule has given a cue; see sim/scripts/acting.hpp.
    std::function<void(Acting&)> act;
    /// Draws over the map for as long as `Acting::show` has asked; see game/view/showing.hpp.
    std::function<void(const Showing&)> draw;
    Listing listing;
    /// It is for the hooks of object types, and no script file may use it.
    bool is_internal = false;
};

using StepKinds = std::vector<StepKind>;

/// Null if script files have no such step.
const StepKind* find_step_kind(const StepKinds& kinds, std::string_view name);

} // namespace bramble
