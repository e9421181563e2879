#pragma once

#include "editor/commands/editor.hpp"
#include "editor/commands/story/script_lines.hpp"
#include "editor/document/transaction.hpp"

namespace bramble {
struct StepKind;
} // namespace bramble

namespace bramble::editor {

/// A step with the keys that its kind needs, still to be filled in.
Node blank_step(const StepKind& kind);
Node blank_option(std::string_view text);

/// Steps, or options, on their way from one place to another.
struct CopiedLines {
    /// Their paths are whole.
    List nodes;
    bool options = false;
};

/// Those of `nodes` that are not inside another of them, in the script's order. If there are steps among them,
/// options are left out.
std::vector<ScriptLine> outermost_lines(const Document& script, std::span<const NodeId> nodes);

bool lies_inside(const Document& script, const Slot& slot, std::span<const NodeId> nodes);

// Each of these is one step of undo. A slot's index counts in the list as it is; a negative one is its end.

/// Gives the nodes that it has made.
std::vector<NodeId> insert_lines(Editor& editor, DocumentId script, Slot slot, List nodes);
/// Throws Error if `slot` lies inside what is moved.
void move_lines(Editor& editor, DocumentId script, std::span<const NodeId> nodes, const Slot& slot);
/// One place up (-1) or down (1) in their list.
void shift_lines(Editor& editor, DocumentId script, std::span<const NodeId> nodes, int direction);
void remove_lines(Editor& editor, DocumentId script, std::span<const ScriptLine> lines);

CopiedLines copy_lines(const Document& script, std::span<const NodeId> nodes);
/// Puts them where new ones would go. Throws Error if they are options and `at` has no place for one.
std::vector<NodeId> paste_lines(Editor& editor, DocumentId script, const ScriptLine* at, CopiedLines copied);

/// Where a new step goes while a line is chosen: after a step, or last under a branch or an option. With no line, last
/// in the script.
Slot step_slot(const Document& script, const ScriptLine* line);
/// The same for a new option: after an option, or last in a choice.
std::optional<Slot> option_slot(const ScriptLine* line);

} // namespace bramble::editor
