#include "editor/panels/frame/frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/content/game.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// Gives whether it was clicked.
bool card(icon::Icon glyph, std::string_view title, std::string_view detail, float width, bool primary = false) {
    const ui::Surface surface = ui::surface(title, {width, ui::px(72)});
    const Rect& area = surface.area;
    ui::fill(area, primary ? theme::selection : theme::popup, ui::px(8));
    if (surface.hovered)
        ui::outline(area, theme::bright, ui::px(1), ui::px(8));
    const float left = area.x + ui::px(64);
    const float right = area.right() - ui::px(8);
    ui::text_in(Rect::from_edges(left, area.centre().y, right, area.bottom() - ui::px(12)), detail,
                primary ? theme::text : theme::dim);
    {
        const ui::Scope bold = ui::font(ui::Style::Bold);
        ui::text_in(Rect::from_edges(left, area.y + ui::px(12), right, area.centre().y), title);
    }
    const ui::Scope large = ui::font(ui::Style::Title);
    ui::text_in({area.x, area.y, ui::px(64), area.height}, glyph, theme::bright, ui::Align::Centre);
    return surface.released && surface.hovered;
}

struct RecentEntry {
    std::string title;
    Path folder;
    bool is_game = false;
    Path file;
};

RecentEntry describe(Library& library, const Path& file) {
    const Path game = game_file_above(library, file);
    if (game.empty())
        return {name_of(file), folder_of(file), false, file};
    try {
        return {library.get<Game>(game)->title, folder_of(game), true, library.exists(file) ? file : game};
    } catch (const Error&) {
        return {name_of(folder_of(game)), folder_of(game), true, game};
    }
}

void show_recent(Shell& shell) {
    const std::vector<Path>& recent = shell.editor.recent_files;
    if (recent.empty())
        return;
    ui::gap(ui::px(14));
    ui::heading("Recent");
    ui::rows(static_cast<int>(recent.size()), [&](int index) {
        const RecentEntry entry = describe(shell.editor.workspace.library(), recent[index]);
        if (ui::row(entry.title, {.icon = entry.is_game ? icon::play : icon::map, .detail = entry.folder}).clicked)
            shell.later([&shell, entry](Editor&) {
                shell.open_path(entry.file);
                if (entry.is_game)
                    shell.show_panel("Project");
            });
    });
}

} // namespace

void show_start_page(Shell& shell) {
    const Rect room = ui::room();
    const float width = std::min(ui::px(640), room.width);
    const Rect column{room.centre().x - width / 2, room.y + room.height / 10, width, room.height * 0.85F};
    const ui::Scope page = ui::region_at("Start", column, ui::px(8));
    {
        const ui::Scope large = ui::font(ui::Style::Title);
        ui::label("Bramble");
    }
    ui::paragraph("Make a game, or drop a game's folder or a Tiled map on this window.", theme::dim);
    ui::gap(ui::px(12));
    const float half = std::floor((ui::room().width - ui::spacing()) / 2);
    if (card(icon::add, "New game", "Small, playable, and with art to use", half, true))
        shell.run("file.new_game");
    ui::same_line();
    if (card(icon::duplicate, "Copy the demo", "A finished game to take apart", half))
        shell.run("file.copy_demo");
    if (card(icon::open, "Open...", "A game, or a map from Tiled", half))
        shell.run("file.open");
    ui::same_line();
    if (card(icon::map, "New map", "Just tiles, for any engine", half))
        shell.later([](Editor& editor) { editor.requests.emplace_back(Dialog::NewMap); });
    show_recent(shell);
}

} // namespace bramble::editor
