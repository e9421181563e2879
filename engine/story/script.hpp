#pragma once

#include "engine/story/condition.hpp"
#include "engine/story/problem.hpp"
#include "engine/story/step_kind.hpp"

#include <memory>
#include <optional>

namespace bramble {

class GameContent;
struct Step;

/// A list of steps inside a step: `then`, `else`, or one option of a choice.
struct Branch {
    /// An option's text and condition.
    std::string text;
    Condition when;
    std::vector<Step> steps;
};

struct Step {
    const StepKind* kind = nullptr;
    /// Its keys but for lists of steps. Paths are whole.
    Node arguments;
    Condition when;
    /// In the order of the kind's fields; an absent list is an empty branch.
    std::vector<Branch> branches;
    /// For messages: `step 2, then, step 1`.
    std::string place;
    NodeId node = 0;
};

/// The object that a script runs for.
struct Subject {
    Path map;
    /// By `Thing::key`.
    std::string key;
    /// Whom `say` speaks as.
    std::string speaker;
    Path portrait;
    /// A `move` or `face` step that names no actor means it, and not the hero.
    bool is_actor_of_steps = false;
    /// The same for `animate`.
    bool is_animated = false;
};

/// The cause of the error that `move` or `face` ends in, if the `actor` that it names or else its subject is no NPC.
std::string cannot_walk(std::string_view actor);

/// Steps ready to run: a script file's, or those that stand for what an object does.
struct Script {
    Path file;
    std::vector<Step> steps;
    /// Set in an object's own; a file's script runs for whoever called it.
    std::optional<Subject> subject;
    /// For an object's own: it is the one for being walked into, not for confirm.
    bool on_entering = false;
    /// Each faulty step is left out.
    std::vector<Problem> problems;
    /// Keeps each step's `kind` alive.
    std::shared_ptr<const StepKinds> kinds;
};

using ScriptRef = std::shared_ptr<const Script>;

/// The keys of a script file.
Fields script_fields();

/// Throws Error if the file as a whole is bad. `GameContent::script` keeps the result.
Script load_script(GameContent& content, const Path& path);

/// Visits each step, and then those inside it.
void for_each_step(const std::vector<Step>& steps, const std::function<void(const Step&)>& visit);

} // namespace bramble
