#pragma once

#include "editor/commands/story/scripts.hpp"
#include "editor/panels/story/speech.hpp"

// The form for a script: its steps as lines, and beside them the fields of the chosen one.
namespace bramble::editor {

/// What the form keeps for one open script.
struct ScriptView {
    DocumentId document = 0;
    std::vector<ScriptLine> lines;
    /// What is wrong with lines, by their indices; under -1, with the file as a whole.
    std::multimap<int, std::string> faults;
    /// Its game, the maps that it may start on, and the object whose script it is.
    Path game;
    std::vector<Path> maps;
    Speaker speaker;
    /// The revisions of the library and of the script when those were found.
    std::optional<std::uint64_t> revision;
    std::optional<std::uint64_t> edits;

    /// Steps and options.
    std::vector<NodeId> selected;
    std::set<NodeId> folded;
    /// The line that the fields are shown for, or -1.
    int current = -1;
    // Asked of the next pass.
    bool reveal = false;
    bool focus_text = false;

    /// Null if there is none.
    const ScriptLine* current_line() const { return current < 0 ? nullptr : &lines[current]; }
    /// Makes it the only selected line, and brings it into sight. -1 selects none.
    void go_to(int line);
    /// The indices of the lines that are not folded away.
    std::vector<int> unfolded_lines() const;
};

/// For the active document, which must be a script. It is up to date with every edit.
ScriptView& script_view(Shell& shell);
/// Selects nodes that have just been made or moved.
void select_nodes(Shell& shell, const std::vector<NodeId>& nodes);

void show_script(Shell& shell);
void show_script_lines(Shell& shell, ScriptView& view);
void show_step_form(Shell& shell, ScriptView& view);

struct StepMark {
    icon::Icon icon;
    Color color;
};

StepMark mark_of(std::string_view word);

/// Asks which kind of step, and adds one.
void ask_to_add_step(Shell& shell, const Slot& slot);
/// Adds the commands for steps, and has the Edit menu's commands work on steps while a script is in front.
void add_script_commands(Shell& shell);

} // namespace bramble::editor
