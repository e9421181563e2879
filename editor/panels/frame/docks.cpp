#include "editor/panels/frame/frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

using Panels = std::vector<const Panel*>;

/// No edge takes more of the window than this, so that the canvas always covers its centre.
constexpr float largest_share = 0.4F;

float bar_width() {
    return ui::px(4);
}

Panels panels_in(Shell& shell, Dock dock) {
    Panels found;
    const Page* const page = page_in_front(shell);
    if (page && page->wide)
        return found;
    for (const Panel& panel : shell.panels)
        if (panel.dock == dock && (!panel.wanted || panel.wanted(shell)))
            found.push_back(&panel);
    return found;
}

void show_dock(Shell& shell, const Panels& panels, const Rect& area) {
    const Dock dock = panels.front()->dock;
    const ui::Scope own = ui::id(static_cast<int>(dock));
    const ui::Scope whole = ui::region_at("Dock", area, 0, ui::Scroll::None);
    std::string& front = shell.layout.front(dock);
    std::vector<ui::Tab> tabs;
    int current = 0;
    for (const Panel* const panel : panels) {
        if (panel->title == front)
            current = static_cast<int>(tabs.size());
        const std::string badge = panel->badge ? panel->badge(shell) : "";
        tabs.push_back({.title = panel->title, .badge = badge});
    }
    const bool folded = dock == Dock::Bottom && !shell.layout.bottom_open;
    if (const int chosen = ui::tabs(tabs, folded ? -1 : current).chosen; chosen >= 0) {
        front = panels[chosen]->title;
        if (dock == Dock::Bottom)
            shell.layout.bottom_open = folded || chosen != current;
    }
    if (folded)
        return;
    const Panel& panel = *panels[current];
    const ui::RegionLook look{.padding = panel.scrolls ? ui::px(8) : 0,
                              .scroll = panel.scrolls ? ui::Scroll::Down : ui::Scroll::None};
    if (const ui::Scope inside = ui::region(panel.title, look))
        show_guarded(shell, panel.show);
}

/// The length in pixels of something that is remembered for an ordinary screen.
float fitted(float length, float least, float whole) {
    return std::floor(std::min(std::max(ui::px(length), ui::px(least)), whole * largest_share));
}

void resize(float& length, float shown, float pulled, float least) {
    if (pulled != 0)
        length = std::max(std::round((shown + pulled) * 100 / ui::px(100)), least);
}

/// Shows one side's two areas, and takes their room from `rest`.
void show_side(Shell& shell, bool left, Rect& rest, float window_width) {
    constexpr float least_width = 200;
    const Panels upper = panels_in(shell, left ? Dock::LeftTop : Dock::RightTop);
    const Panels lower = panels_in(shell, left ? Dock::LeftBottom : Dock::RightBottom);
    if (upper.empty() && lower.empty())
        return;
    const ui::Scope own = ui::named(left ? "Left" : "Right");
    float& length = left ? shell.layout.left_width : shell.layout.right_width;
    const float width = fitted(length, least_width, window_width);
    const Rect side{left ? rest.x : rest.right() - width, rest.y, width, rest.height};
    const Rect bar{left ? side.right() : side.x - bar_width(), rest.y, bar_width(), rest.height};
    rest = Rect::from_edges(left ? bar.right() : rest.x, rest.y, left ? rest.right() : bar.x, rest.bottom());
    resize(length, width, ui::splitter("Width", bar) * (left ? 1.0F : -1.0F), least_width);

    if (upper.empty() || lower.empty())
        return show_dock(shell, upper.empty() ? lower : upper, side);
    float& split = left ? shell.layout.left_split : shell.layout.right_split;
    const Rect between{side.x, side.y + std::round(side.height * split), width, bar_width()};
    show_dock(shell, upper, Rect::from_edges(side.x, side.y, side.right(), between.y));
    show_dock(shell, lower, Rect::from_edges(side.x, between.bottom(), side.right(), side.bottom()));
    split = std::clamp(split + ui::splitter("Split", between) / side.height, 0.1F, 0.9F);
}

void show_bottom(Shell& shell, Rect& rest) {
    constexpr float least_height = 80;
    const Panels panels = panels_in(shell, Dock::Bottom);
    if (panels.empty())
        return;
    const bool open = shell.layout.bottom_open;
    const float height = open ? fitted(shell.layout.bottom_height, least_height, rest.height) : ui::tabs_height();
    rest.height -= height;
    show_dock(shell, panels, {rest.x, rest.bottom(), rest.width, height});
    if (!open)
        return;
    rest.height -= bar_width();
    const float pulled = ui::splitter("Bottom height", {rest.x, rest.bottom(), rest.width, bar_width()});
    resize(shell.layout.bottom_height, height, -pulled, least_height);
}

} // namespace

Rect show_docks(Shell& shell, const Rect& area) {
    Rect rest = area;
    show_side(shell, true, rest, area.width);
    show_side(shell, false, rest, area.width);
    show_bottom(shell, rest);
    return rest;
}

void show_guarded(Shell& shell, const ShowPanel& show) {
    try {
        show(shell);
    } catch (const Error& error) {
        ui::paragraph(error.what(), theme::error);
    }
}

} // namespace bramble::editor
