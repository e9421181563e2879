#pragma once

#include "editor/document/edit.hpp"
#include "engine/data/field.hpp"
#include "engine/story/condition.hpp"

namespace bramble::editor {

enum class LineKind {
    Step,
    /// Heads one of a step's lists of steps: `then` or `else`.
    Branch,
    /// One option of a choice, which heads its steps.
    Option,
};

/// One line of a script, as its form lists it.
struct ScriptLine {
    LineKind kind = LineKind::Step;
    /// The step or the option; for a branch, its step. 0 for something in a list that is not even a node.
    NodeId node = 0;
    /// Where that node is.
    Slot slot;
    /// The key of the list that the lines under this one come from, if they come from just one.
    std::string_view list;
    /// What the node may hold. Empty for a step of no known kind.
    Fields fields;
    int depth = 0;
    /// The line that this one is under, or -1.
    int parent = -1;
    /// The line after all those that are under this one.
    int end = 0;
    /// "give", "else" or "option".
    std::string word;
    /// "bun  count 3".
    std::string summary;
    /// As the engine's messages name it: "step 2, then, step 1".
    std::string place;
};

std::vector<ScriptLine> script_lines(const Node& script);

/// The innermost line that a message's place lies in, or -1.
int line_at_place(std::span<const ScriptLine> lines, std::string_view place);
/// The line of a step or an option, or -1.
int line_of_node(std::span<const ScriptLine> lines, NodeId node);

/// Whether the field's value is shown as lines under its step, and not in the step's form.
bool holds_lines(const Field& field);

/// In words: "met and has no key".
std::string describe(const Condition& condition);
/// "≥".
std::string_view sign_for(Comparison comparison);

} // namespace bramble::editor
