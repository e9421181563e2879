// The fields of a script's current line.

#include "editor/commands/objects/properties.hpp"
#include "editor/panels/story/script_view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "engine/features/features.hpp"
#include "engine/story/scripts/step_kind.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

void show_title(const ScriptView& view, const ScriptLine& line) {
    const bool is_branch = line.kind == LineKind::Branch;
    const StepMark mark = mark_of(is_branch ? view.lines[line.parent].word : line.word);
    ui::label(mark.icon, mark.color);
    ui::same_line();
    ui::heading(line.word.empty() ? "Not a step" : label_for(line.word));
    std::string_view help;
    if (is_branch)
        help = find_field(view.lines[line.parent].fields, line.list)->help;
    else if (const StepKind* const kind = find_step_kind(standard_steps(), line.word))
        help = kind->help;
    ui::same_line(ui::px(12));
    ui::label(help, theme::dim);
    for (auto [fault, end] = view.faults.equal_range(view.current); fault != end; ++fault)
        ui::paragraph(fault->second, theme::error);
}

/// Mends a step whose `do` is no known word.
void show_kind_field(Shell& shell, NodeRef step) {
    Field field{.key = "do", .kind = FieldKind::Choice, .help = "What kind of step it is.", .required = true};
    for (const StepKind& kind : standard_steps())
        field.choices.push_back(kind.name);
    show_form(shell, step, {&field, 1});
}

void show_stray_keys(Shell& shell, NodeRef ref, const Node& node, Fields fields) {
    for (const Member& member : node.members)
        if (member.key != "do" && member.key != "comment" && !find_field(fields, member.key) &&
            ui::button(fmt::format("Remove the key \"{}\"", member.key), {icon::trash}))
            shell.later([ref, key = member.key](Editor& editor) { set_field(editor, ref, key, {}); });
}

/// An absent speaker is the script's own object, portrait and all.
Speaker speaker_in(const Node& step, const Path& script, const Speaker& owner) {
    const Path portrait = resolve_reference(script, step["portrait"].as_string());
    if (step.has("speaker"))
        return {step["speaker"].as_string(), portrait};
    return {owner.name, step.has("portrait") ? portrait : owner.portrait};
}

void show_fields(Shell& shell, const ScriptView& view, const ScriptLine& line, bool focus) {
    const Document& script = *shell.editor.workspace.find(view.document);
    const Node& node = *script.find(line.node);
    const NodeRef ref = script.ref(line.node);
    for (const Field& field : line.fields) {
        const FieldEdit edit{field, node[field.key], script.path(), node, change_member(std::vector{ref}, field.key)};
        if (field.kind == FieldKind::Text) {
            ui::field_label(widget_name(edit), field.help);
            const bool one_line =
                line.kind == LineKind::Option && edit.stored.as_string().find('\n') == std::string::npos;
            show_spoken_text(shell, edit, one_line ? 1 : 5, std::exchange(focus, false));
        } else if (!holds_lines(field)) {
            show_field(shell, edit);
        }
    }
    static const Field comment{"comment", FieldKind::String, "A note for yourself. The game ignores it."};
    show_form(shell, ref, {&comment, 1});
    show_stray_keys(shell, ref, node, line.fields);
}

} // namespace

void show_step_form(Shell& shell, ScriptView& view) {
    const ScriptLine* const line = view.current_line();
    // The dialog that chose the step takes a pass or two to let go of the keyboard.
    const bool focus = view.focus_text && !ui::typing();
    view.focus_text = focus && !ui::drawing();
    if (!line)
        return ui::paragraph(view.lines.empty()
                                 ? "A script is a list of steps, run from the top. Add its first one."
                                 : "Select a step to change it. Drag steps to move them, into an If or an option too.",
                             theme::dim);
    const ui::Scope own = ui::id(line->node);
    const Document& script = *shell.editor.workspace.find(view.document);
    show_title(view, *line);
    if (line->node == 0)
        return;
    if (line->kind == LineKind::Step && !find_step_kind(standard_steps(), line->word))
        return show_kind_field(shell, script.ref(line->node));
    if (line->kind != LineKind::Branch)
        show_fields(shell, view, *line, focus);

    ui::gap(ui::px(8));
    if (line->kind != LineKind::Step && ui::button("Add a step inside", {icon::add}))
        shell.run("script.add_step");
    if (line->kind == LineKind::Option)
        ui::same_line();
    if (option_slot(line) && ui::button("Add an option", {icon::add}))
        shell.run("script.add_option");
    if (const Node& step = *script.find(line->node); find_field(line->fields, "speaker"))
        show_pages(shell, script.path(), step["text"].as_string(), speaker_in(step, script.path(), view.speaker));
}

} // namespace bramble::editor
