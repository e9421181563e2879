#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/lists.hpp"

namespace bramble::editor {
namespace {

struct Revealed {
    int row = -1;
};

} // namespace

void show_history(Shell& shell) {
    const Workspace& workspace = shell.editor.workspace;
    const auto done = workspace.history().steps(workspace.active, Direction::Undo);
    const auto undone = workspace.history().steps(workspace.active, Direction::Redo);
    // Row 0 is the document before any step.
    const int now = static_cast<int>(done.size());
    const auto show = [&](int index) {
        const UndoStep* const step = index == 0 ? nullptr : index <= now ? done[index - 1] : undone[index - now - 1];
        const ui::RowLook look{.selected = index == now, .color = index > now ? theme::faint : theme::text};
        if (ui::row(step ? std::string_view(step->label) : "As opened", look).clicked)
            shell.later([count = index - now](Editor& editor) { travel(editor, count); });
    };
    const bool moved = std::exchange(shell.state<Revealed>().row, now) != now;
    ui::rows(now + static_cast<int>(undone.size()) + 1, show, moved ? now : -1);
}

} // namespace bramble::editor
