#include "editor/commands/map/layers.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// What has just happened, which the status bar shows for a while.
struct Notice {
    std::string text;
    double until = 0;
};

std::string place_of_pointer(Editor& editor) {
    if (!editor.pointer)
        return {};
    const MapRef map = editor.compiled_map();
    const Layer* const layer = find_layer(*map, editor.view().layer);
    const IVec2 cell = cell_at(*map, *editor.pointer - (layer ? layer->offset : Vec2()));
    return fmt::format("{}, {}", cell.x, cell.y);
}

void show_map_status(Shell& shell) {
    Editor& editor = shell.editor;
    const IVec2 size = editor.compiled_map()->cells.size();
    ui::align_right(ui::px(330));
    ui::text_in(ui::space({ui::px(110), ui::row_height()}), place_of_pointer(editor), theme::text, ui::Align::Right);
    ui::same_line(0);
    ui::text_in(ui::space({ui::px(100), ui::row_height()}),
                editor.compiled_map()->infinite ? "Infinite" : fmt::format("{} × {}", size.x, size.y), theme::dim,
                ui::Align::Right);
    ui::same_line(ui::px(16));
    command_button(shell, {"view.zoom_out", icon::zoom_out});
    ui::same_line(0);
    const float percent = editor.view().zoom * 100;
    ui::text_in(ui::space({ui::px(52), ui::row_height()}), fmt::format("{:.{}f}%", percent, percent < 10 ? 1 : 0),
                theme::dim, ui::Align::Centre);
    ui::same_line(0);
    command_button(shell, {"view.zoom_in", icon::zoom_in});
}

} // namespace

void show_toolbar(Shell& shell, const Rect& area) {
    const ui::Scope bar = ui::region_at("Toolbar", area, 0, ui::Scroll::None);
    ui::fill(area, theme::chrome);
    ui::fill({area.x, area.bottom() - ui::px(1), area.width, ui::px(1)}, theme::popup);
    const auto buttons = std::ranges::count_if(shell.toolbar, [](const auto& each) { return !each.command.empty(); });
    const float divider = ui::px(13);
    const float spare = area.width - ui::px(12) - divider * (std::ssize(shell.toolbar) - buttons);
    const float step = std::min(ui::px(32), std::floor(spare / buttons));
    const float side = step - ui::px(2);
    Vec2 at(area.x + ui::px(6), area.centre().y - side / 2);
    for (const ToolButton& button : shell.toolbar) {
        if (button.command.empty()) {
            ui::fill({at.x + ui::px(5), at.y + ui::px(5), ui::px(1), side - ui::px(10)}, theme::control);
            at.x += divider;
            continue;
        }
        ui::move_to(at);
        command_button(shell, button, side);
        at.x += step;
    }
}

void show_status_bar(Shell& shell, const Rect& area) {
    const ui::Scope bar = ui::region_at("Status", area, 0, ui::Scroll::None);
    ui::fill(area, theme::chrome);
    Notice& notice = shell.state<Notice>();
    if (!shell.editor.status.empty())
        notice = {std::exchange(shell.editor.status, {}), ui::seconds() + 5};
    const bool fresh = notice.until > ui::seconds();
    if (fresh)
        ui::wake_in(notice.until - ui::seconds());

    show_guarded(shell, [&](Shell&) {
        const bool map = shell.map_in_front();
        {
            const ui::Scope left =
                ui::region_at("Hint", {area.x + ui::px(10), area.y, area.width - ui::px(map ? 340 : 20), area.height},
                              0, ui::Scroll::None);
            if (fresh) {
                ui::label(notice.text, theme::bright);
                ui::same_line(ui::px(24));
            }
            ui::label(map ? shell.toolbox.hint() : "", theme::dim);
        }
        ui::move_to(area.position());
        if (map)
            show_map_status(shell);
    });
}

} // namespace bramble::editor
