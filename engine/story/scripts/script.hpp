#pragma once

#include "engine/story/condition.hpp"
#include "engine/story/problem.hpp"
#include "engine/story/scripts/step_kind.hpp"

#include <array>
#include <memory>
#include <optional>

namespace bramble {

class GameContent;
struct Registry;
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

    /// Its value for one of its kind's fields, or the default.
    const Value& operator[](std::string_view key) const;
    const std::string& text(std::string_view key) const { return (*this)[key].as_string(); }
};

/// What sets off an object's script. A map's own runs on `Enter`.
enum class Cause {
    Confirm,
    /// The hero's feet have come into it.
    Enter,
    /// It and the hero have come to touch, whichever moved.
    Touch,
    /// A step has struck it; see `Acting::hit`.
    Hit,
};
inline constexpr std::array causes{Cause::Confirm, Cause::Enter, Cause::Touch, Cause::Hit};

/// An object that no map holds, from which any number of actors can be spawned.
struct Archetype {
    std::string type;
    std::string name;
    /// Its custom properties, by name. Paths start from the game's folder.
    Node properties;
};

/// The object that a script runs for.
struct Subject {
    Path map;
    /// By `Entity::key`. It is empty for a map itself, and for an archetype.
    std::string key;
    /// Whom `say` speaks as.
    std::string speaker;
    Path portrait;
    /// A `move` or `face` step that names no actor means it, and not the hero.
    bool is_actor_of_steps = false;
    /// The same for `animate`.
    bool is_animated = false;
    std::shared_ptr<const Archetype> archetype;
};

/// The cause of the error that `move` or `face` ends in, if the `actor` that it names or else its subject is no NPC.
std::string cannot_walk(std::string_view actor);

/// Steps ready to run: a script file's, or those that stand for what an object does.
struct Script {
    Path file;
    std::vector<Step> steps;
    /// Set in an object's own; a file's script runs for whoever called it.
    std::optional<Subject> subject;
    /// For an object's own.
    Cause cause = Cause::Confirm;
    /// Each faulty step is left out.
    std::vector<Problem> problems;
    /// Keeps each step's `kind` alive.
    std::shared_ptr<const Registry> registry;
};

using ScriptRef = std::shared_ptr<const Script>;

/// Where a script comes from, in words that outlast an edit and a save.
struct ScriptAddress {
    /// A script, or the map of an object's or of a map's own.
    Path file;
    bool is_hook = false;
    Cause cause = Cause::Confirm;
    std::string key;
    std::optional<Archetype> archetype;
};

ScriptAddress address_of(const Script& script);

/// The keys of a script file.
Fields script_fields();

/// Throws Error if the file as a whole is bad. `GameContent::script` keeps the result.
Script load_script(GameContent& content, const Path& path);

/// Visits each step, and then those inside it.
void for_each_step(const std::vector<Step>& steps, const std::function<void(const Step&)>& visit);

} // namespace bramble
