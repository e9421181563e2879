// A script's lines, to select, fold and drag.

#include "editor/panels/frame/frame.hpp"
#include "editor/panels/story/script_view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr const char* dragged_step = "step";
constexpr const char* dragged_option = "option";

bool is_selected(const ScriptView& view, int index) {
    const ScriptLine& line = view.lines[index];
    if (line.kind == LineKind::Branch || line.node == 0)
        return index == view.current;
    return std::ranges::count(view.selected, line.node) > 0;
}

/// Ctrl adds or takes away one line, and Shift selects those from the current one.
void click_line(ScriptView& view, int index) {
    const ScriptLine& line = view.lines[index];
    const bool right_button = std::ranges::any_of(ui::events(), [](const Event& event) {
        const auto* const button = std::get_if<MouseButtonEvent>(&event);
        return button && button->button == MouseButton::Right;
    });
    if (right_button && is_selected(view, index))
        return;
    if (line.kind == LineKind::Branch || view.current < 0 || ui::modifiers() == Modifiers())
        return view.go_to(index);
    if (ui::modifiers().shift) {
        view.selected.clear();
        for (int other = std::min(index, view.current); other <= std::max(index, view.current); ++other)
            if (view.lines[other].kind == line.kind)
                view.selected.push_back(view.lines[other].node);
    } else if (std::erase(view.selected, line.node) == 0) {
        view.selected.push_back(line.node);
        view.current = index;
    }
}

/// Where a step lands, which is where the mark was drawn.
Slot landing_of_step(const ScriptView& view, int index, ui::DropPlace place) {
    const ScriptLine& line = view.lines[index];
    const auto in_list = [&](int head, int at) {
        return Slot{view.lines[head].node, std::string(view.lines[head].list), at};
    };
    if (line.kind == LineKind::Step) {
        const bool is_open = line.end > index + 1 && !view.folded.contains(line.node);
        if (place == ui::DropPlace::After && is_open)
            return in_list(index + 1, 0);
        return {line.slot.parent, line.slot.key, line.slot.index + (place == ui::DropPlace::After ? 1 : 0)};
    }
    if (place == ui::DropPlace::Before)
        for (int above = line.parent + 1; above < index; above = view.lines[above].end)
            if (view.lines[above].end == index)
                return in_list(above, -1);
    return in_list(index, place == ui::DropPlace::Inside ? -1 : 0);
}

/// The selection goes along with one of its own.
void land(Shell& shell, const ScriptView& view, NodeId dragged, const Slot& slot) {
    const Document& script = *shell.editor.workspace.find(view.document);
    const bool with_others = std::ranges::count(outermost_lines(script, view.selected), dragged, &ScriptLine::node) > 0;
    const std::vector<NodeId> nodes = with_others ? view.selected : std::vector{dragged};
    if (lies_inside(script, slot, nodes))
        return;
    shell.later([&shell, nodes, slot, document = view.document](Editor& editor) {
        move_lines(editor, document, nodes, slot);
        select_nodes(shell, nodes);
    });
}

void drag_and_drop(Shell& shell, const ScriptView& view, int index, const std::string& label) {
    const ScriptLine& line = view.lines[index];
    if (line.node == 0)
        return;
    if (line.kind != LineKind::Branch)
        ui::drag_source(line.kind == LineKind::Step ? dragged_step : dragged_option, line.node, label);
    if (const auto drop = ui::drop_target(dragged_step, line.kind != LineKind::Step))
        land(shell, view, drop->value, landing_of_step(view, index, drop->place));
    if (std::optional<Slot> slot = option_slot(&line))
        if (const auto drop = ui::drop_target(dragged_option, line.kind == LineKind::Step)) {
            slot->index -= line.kind == LineKind::Option && drop->place == ui::DropPlace::Before ? 1 : 0;
            land(shell, view, drop->value, *slot);
        }
}

void show_line_menu(Shell& shell) {
    const ui::Scope menu = ui::context_menu();
    if (!menu)
        return;
    command_item(shell, "script.add_step");
    command_item(shell, "script.add_option");
    ui::separator();
    for (const std::string_view command : {"edit.cut", "edit.copy", "edit.paste", "script.duplicate", "edit.delete"})
        command_item(shell, command);
}

/// What follows a line's word: its summary, and then what is wrong with it.
void paint_words(const ScriptView& view, int index, Rect rest) {
    const ScriptLine& line = view.lines[index];
    const auto fault = view.faults.lower_bound(index);
    const bool hides_fault = view.folded.contains(line.node) && fault != view.faults.end() && fault->first < line.end;
    if (view.faults.contains(index) || hides_fault) {
        const std::string text = std::string(icon::warning) + "  " + fault->second;
        const float width =
            std::min(ui::text_size(text).x + ui::px(2),
                     std::max(rest.width * 0.6F, rest.width - ui::text_size(line.summary).x - ui::px(12)));
        ui::text_in({rest.right() - width, rest.y, width, rest.height}, text, theme::error);
        rest.width -= width + ui::px(8);
    }
    const bool is_empty = line.kind == LineKind::Branch && line.end == index + 1;
    ui::text_in(rest, is_empty ? "nothing" : line.summary, is_empty ? theme::faint : theme::text);
}

void show_line(Shell& shell, ScriptView& view, int index) {
    const ScriptLine& line = view.lines[index];
    const bool is_branch = line.kind == LineKind::Branch;
    const std::string label = line.word.empty() ? "?" : label_for(line.word);
    const StepMark mark = is_branch ? StepMark{{}, theme::dim} : mark_of(line.word);
    const bool folds = !is_branch && line.end > index + 1;
    const bool under_pointer =
        Rect::at(ui::room().position(), {ui::room().width, ui::row_height()}).contains(ui::pointer());
    const ui::RowButton add{icon::add, line.kind == LineKind::Step ? "Add a step after" : "Add a step inside",
                            under_pointer};
    const bool has_button = under_pointer || line.kind != LineKind::Step;

    const ui::Scope own = ui::named(line.place);
    // A line that folds has its arrow where the others have one more step of indent.
    const ui::RowResult row =
        ui::row(label, {.icon = mark.icon,
                        .selected = is_selected(view, index),
                        .color = mark.color,
                        .depth = line.depth + (folds ? 0 : 1),
                        .unfolded = folds ? std::optional(!view.folded.contains(line.node)) : std::nullopt,
                        .buttons = {&add, has_button ? 1U : 0U}});
    drag_and_drop(shell, view, index, label);
    show_line_menu(shell);
    for (int above = line.parent; above >= 0; above = view.lines[above].parent)
        if (const float x = row.area.x + view.lines[above].depth * ui::px(14) + ui::px(10);
            view.lines[above].kind != LineKind::Branch && x < row.area.centre().x)
            ui::fill({x, row.area.y, ui::px(1), row.area.height}, theme::control);
    paint_words(view, index,
                Rect::from_edges(row.icon_area.right() + ui::text_size(label).x + ui::px(9), row.area.y,
                                 row.area.right() - ui::row_height(), row.area.bottom()));

    if (row.clicked)
        click_line(view, index);
    if (row.double_clicked)
        view.focus_text = true;
    if (row.fold_clicked && view.folded.erase(line.node) == 0) {
        view.folded.insert(line.node);
        view.go_to(view.current > index && view.current < line.end ? index : view.current);
        view.reveal = false;
    }
    if (row.button == 0)
        ask_to_add_step(shell, step_slot(*shell.editor.workspace.find(view.document), &line));
}

void take_arrow_keys(Shell& shell, ScriptView& view, const std::vector<int>& shown) {
    if (ui::typing() || ui::popup_open() || !shell.dialogs.empty() || shown.empty())
        return;
    const int step = ui::take_key(Key::Down) ? 1 : ui::take_key(Key::Up) ? -1 : 0;
    const auto place = view.current < 0 ? -step : std::ranges::lower_bound(shown, view.current) - shown.begin();
    if (step != 0)
        view.go_to(shown[std::clamp<std::ptrdiff_t>(place + step, 0, std::ssize(shown) - 1)]);
}

} // namespace

void show_script_lines(Shell& shell, ScriptView& view) {
    for (auto [fault, end] = view.faults.equal_range(-1); fault != end; ++fault)
        ui::paragraph(fault->second, theme::error);
    const std::vector<int> shown = view.unfolded_lines();
    take_arrow_keys(shell, view, shown);
    const int count = static_cast<int>(shown.size());
    const Slot last = step_slot(*shell.editor.workspace.find(view.document), nullptr);
    const auto show = [&](int row) {
        if (row < count)
            return show_line(shell, view, shown[row]);
        if (ui::row("Add a step at the end", {.icon = icon::add, .color = theme::dim, .depth = 1}).clicked)
            ask_to_add_step(shell, last);
        if (const auto drop = ui::drop_target(dragged_step))
            land(shell, view, drop->value, last);
    };
    const auto current = std::ranges::lower_bound(shown, view.current) - shown.begin();
    // A tab that has just opened does not know yet how far it can scroll.
    const bool reveal = view.reveal;
    view.reveal = reveal && !ui::drawing();
    ui::rows(count + 1, show, reveal ? static_cast<int>(current) : -1);
}

} // namespace bramble::editor
