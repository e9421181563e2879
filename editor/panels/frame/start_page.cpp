#include "editor/panels/frame/frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/lists.hpp"

#include <algorithm>

namespace bramble::editor {

void show_start_page(Shell& shell) {
    const Rect room = ui::room();
    const float width = std::min(ui::px(560), room.width);
    const Rect column{room.centre().x - width / 2, room.y + room.height / 8, width, room.height * 0.8F};
    const ui::Scope page = ui::region_at("Start", column, ui::px(8));
    {
        const ui::Scope large = ui::font(ui::Style::Title);
        ui::label("Bramble");
    }
    ui::paragraph("Start a map, open one from Tiled, or drop a file on this window.", theme::dim);
    ui::gap(ui::px(12));
    if (ui::button("New map", {icon::add, ui::Emphasis::Primary}))
        shell.run("file.new");
    ui::same_line();
    if (ui::button("Open...", {icon::open}))
        shell.run("file.open");

    const std::vector<Path>& recent = shell.editor.recent_files;
    if (recent.empty())
        return;
    ui::gap(ui::px(18));
    ui::heading("Recent");
    ui::rows(static_cast<int>(recent.size()), [&](int index) {
        const Path& path = recent[index];
        if (ui::row(name_of(path), {.icon = icon::map, .detail = folder_of(path)}).clicked)
            shell.later([&shell, path](Editor&) { shell.open_path(path); });
    });
}

} // namespace bramble::editor
