#include "editor/commands/objects/objects.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/text_field.hpp"
#include "engine/core/text.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

struct ObjectListState {
    std::string filter;
    /// What `rows` was made from.
    MapRef map;
    std::vector<const MapObject*> rows;
    /// Where a Shift+click's range starts.
    int anchor = 0;
    NodeId revealed = 0;
};

void gather(ObjectListState& state) {
    const std::string wanted = lower_case(state.filter);
    state.rows.clear();
    for (const Layer& layer : state.map->layers)
        for (const MapObject& object : layer.objects)
            if (wanted.empty() || lower_case(title_of(object) + ' ' + object.type).find(wanted) != std::string::npos)
                state.rows.push_back(&object);
}

/// The selection after a click on a row, as Shift and Ctrl have it.
std::vector<NodeId> after_click(ObjectListState& state, std::vector<NodeId> selected, int index) {
    const NodeId clicked = state.rows[index]->node;
    if (ui::modifiers().shift) {
        const int anchor = std::min(state.anchor, static_cast<int>(state.rows.size()) - 1);
        selected.clear();
        for (int each = std::min(anchor, index); each <= std::max(anchor, index); ++each)
            selected.push_back(state.rows[each]->node);
        return selected;
    }
    state.anchor = index;
    if (!ui::modifiers().control)
        return {clicked};
    if (std::erase(selected, clicked) == 0)
        selected.push_back(clicked);
    return selected;
}

/// The row of an object that has just been selected elsewhere, or -1.
int row_to_reveal(ObjectListState& state, const std::vector<NodeId>& selected) {
    if (selected.size() != 1 || std::exchange(state.revealed, selected.front()) == selected.front())
        return -1;
    const auto row = std::ranges::find(state.rows, selected.front(), &MapObject::node);
    return row == state.rows.end() ? -1 : static_cast<int>(row - state.rows.begin());
}

} // namespace

void show_object_list(Shell& shell) {
    ObjectListState& state = shell.state<ObjectListState>();
    MapView& view = shell.editor.view();
    ui::move_to(ui::room().position() + ui::px(6));
    const bool typed = ui::text_field("Filter", state.filter, {.hint = "Filter by name or type", .width = -ui::px(6)});
    // The list waits for a drag to end, so that its length never slows a stroke.
    if (typed || !state.map || (state.map != shell.editor.compiled_map() && !shell.editor.workspace.busy())) {
        state.map = shell.editor.compiled_map();
        gather(state);
    }

    const ui::Scope list = ui::region("List", {.padding = ui::px(4)});
    if (state.rows.empty())
        ui::label(state.filter.empty() ? " No objects yet" : " Nothing matches", theme::faint);
    const auto show = [&](int index) {
        const MapObject& object = *state.rows[index];
        const std::string title = title_of(object);
        const ui::RowResult row =
            ui::row(title, {.icon = mark_for(object.type, object.shape.kind).icon,
                            .detail = title == object.type ? std::string_view() : object.type,
                            .selected = std::ranges::find(view.objects, object.node) != view.objects.end()});
        if (row.clicked)
            shell.later([objects = after_click(state, view.objects, index)](Editor& editor) {
                choose_tool(editor, ToolKind::SelectObjects);
                select_objects(editor, objects);
            });
        if (row.double_clicked)
            view.centre = object.bounds.centre();
    };
    ui::rows(static_cast<int>(state.rows.size()), show, row_to_reveal(state, view.objects));
}

} // namespace bramble::editor
