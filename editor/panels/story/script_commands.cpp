#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/story/script_view.hpp"
#include "editor/project/role.hpp"
#include "engine/content/record.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/scripts/step_kind.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

using CommandAction = void (*)(Shell&, ScriptView&, const Document&);
using CommandTest = bool (*)(Shell&, const ScriptView&);

/// A script of a newer format is not to be touched.
bool script_in_front(Shell& shell) {
    const Document* const document = shell.editor.workspace.find(shell.editor.workspace.active);
    return document && shell.front_page.empty() && role_of(document->file()) == Role::Script &&
           document->root()["format"] == script_format.number();
}

void add_and_write(Shell& shell, const Slot& slot, Node node) {
    select_nodes(shell, insert_lines(shell.editor, shell.editor.workspace.active, slot, List{std::move(node)}));
    script_view(shell).focus_text = true;
}

bool has_selected(Shell& /*shell*/, const ScriptView& view) {
    return !view.selected.empty();
}

void copy(Shell& shell, ScriptView& view, const Document& script) {
    shell.state<CopiedLines>() = copy_lines(script, view.selected);
}

void remove(Shell& shell, ScriptView& view, const Document& script) {
    const std::vector<ScriptLine> lines =
        view.selected.empty() ? std::vector{*view.current_line()} : outermost_lines(script, view.selected);
    remove_lines(shell.editor, script.id(), lines);
    // What now stands in its place, so that Delete can be pressed again.
    const auto next = std::ranges::find_if(script_view(shell).lines,
                                           [&](const ScriptLine& line) { return line.place == lines.front().place; });
    view.go_to(next == view.lines.end() ? -1 : static_cast<int>(next - view.lines.begin()));
}

void cut(Shell& shell, ScriptView& view, const Document& script) {
    CopiedLines copied = copy_lines(script, view.selected);
    remove(shell, view, script);
    shell.state<CopiedLines>() = std::move(copied);
}

void paste(Shell& shell, ScriptView& view, const Document& script) {
    select_nodes(shell, paste_lines(shell.editor, script.id(), view.current_line(), shell.state<CopiedLines>()));
}

void duplicate(Shell& shell, ScriptView& view, const Document& script) {
    const ScriptLine last = outermost_lines(script, view.selected).back();
    select_nodes(shell, paste_lines(shell.editor, script.id(), &last, copy_lines(script, view.selected)));
}

void select_all(Shell& shell, ScriptView& /*view*/, const Document& script) {
    std::vector<NodeId> steps;
    for (const Value& step : script.root()["steps"].as_list())
        steps.push_back(step.as_node().id);
    select_nodes(shell, steps);
}

template <int Direction>
void shift(Shell& shell, ScriptView& view, const Document& script) {
    shift_lines(shell.editor, script.id(), view.selected, Direction);
    script_view(shell).reveal = true;
}

Command script_command(Shell& shell, CommandAction action, CommandTest test) {
    return {.menu = "Edit/Steps",
            .run =
                [&shell, action](Editor& editor) {
                    action(shell, script_view(shell), *editor.workspace.find(editor.workspace.active));
                },
            .enabled = [&shell,
                        test](Editor&) { return script_in_front(shell) && (!test || test(shell, script_view(shell))); },
            .owns_keys = [&shell](Editor&) { return script_in_front(shell); }};
}

/// Has a command of the Edit menu do something else while a script is in front.
void share(Shell& shell, std::string_view id, CommandAction action, CommandTest test) {
    Command& command = *std::ranges::find(shell.commands, id, &Command::id);
    const Command own = script_command(shell, action, test);
    command.run = [own, usual = command.run](Editor& editor) { (own.owns_keys(editor) ? own.run : usual)(editor); };
    command.enabled = [own, usual = command.enabled](Editor& editor) { return own.enabled(editor) || usual(editor); };
}

} // namespace

void ask_to_add_step(Shell& shell, const Slot& slot) {
    ask_to_pick(shell, "Which kind of step?", [&shell, slot](const std::string& query) {
        const std::string wanted = lower_case(trimmed(query));
        std::vector<Match> matches;
        for (const StepKind& kind : standard_steps())
            if (kind.name.starts_with(wanted) || lower_case(kind.help).find(wanted) != std::string::npos)
                matches.push_back({label_for(kind.name), std::string(kind.help), mark_of(kind.name).icon,
                                   [&shell, slot, &kind](Editor&) {
                                       if (script_in_front(shell))
                                           add_and_write(shell, slot, blank_step(kind));
                                   }});
        std::ranges::stable_partition(matches,
                                      [&](const Match& match) { return lower_case(match.label).starts_with(wanted); });
        return matches;
    });
}

void add_script_commands(Shell& shell) {
    const auto add = [&](std::string id, std::string label, std::vector<std::string> keys, CommandAction action,
                         CommandTest test) {
        Command& command = shell.commands.emplace_back(script_command(shell, action, test));
        command.id = std::move(id);
        command.label = std::move(label);
        command.shortcuts = std::move(keys);
    };
    add(
        "script.add_step", "Add a step...", {"Enter", "Insert"},
        [](Shell& in, ScriptView& view, const Document& script) {
            ask_to_add_step(in, step_slot(script, view.current_line()));
        },
        nullptr);
    add(
        "script.add_option", "Add an option", {},
        [](Shell& in, ScriptView& view, const Document&) {
            add_and_write(in, *option_slot(view.current_line()), blank_option(""));
        },
        [](Shell&, const ScriptView& view) { return option_slot(view.current_line()).has_value(); });
    add("script.duplicate", "Duplicate", {"Ctrl+D"}, duplicate, has_selected);
    add("script.raise", "Move up", {"Alt+Up"}, shift<-1>, has_selected);
    add("script.lower", "Move down", {"Alt+Down"}, shift<1>, has_selected);

    share(shell, "edit.cut", cut, has_selected);
    share(shell, "edit.copy", copy, has_selected);
    share(shell, "edit.paste", paste,
          [](Shell& in, const ScriptView&) { return !in.state<CopiedLines>().nodes.empty(); });
    share(shell, "edit.delete", remove, [](Shell&, const ScriptView& view) {
        return !view.selected.empty() || (view.current_line() && view.current_line()->node == 0);
    });
    share(shell, "edit.select_all", select_all, nullptr);
}

} // namespace bramble::editor
