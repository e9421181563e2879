#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"
#include "editor/widgets/state.hpp"

#include <algorithm>

namespace bramble::editor::ui {
namespace {

float width_of(const Tab& tab) {
    return std::min(text_size(tab.title).x, px(200)) + px(20) + (tab.icon.empty() ? 0 : px(22)) +
           (tab.closable ? px(20) : 0) + (tab.badge.empty() ? 0 : text_size(tab.badge).x + px(6));
}

/// The first tab to show, so that the current one fits in `width`.
int first_shown(std::span<const Tab> all, int current, float width) {
    int first = std::clamp(current, 0, static_cast<int>(all.size()) - 1);
    width -= width_of(all[first]);
    while (first > 0 && (width -= width_of(all[first - 1])) >= 0)
        --first;
    return first;
}

void show_tab(const Tab& tab, int index, bool current, TabResult& result) {
    const Scope own = id(index);
    const bool clicked = hit_area(tab.title, {width_of(tab), tabs_height()});
    const Rect area = last_area();
    const bool hovered = ImGui::IsItemHovered();
    if (current) {
        fill(area, theme::panel);
        fill({area.x, area.y, area.width, px(2)}, theme::accent);
    }
    const Color color = current || hovered ? theme::text : theme::dim;
    const float lead = tab.icon.empty() ? px(10) : px(32);
    text_in({area.x + px(8), area.y, px(20), area.height}, tab.icon, color.faded(0.7F), Align::Centre);
    text_in({area.x + lead, area.y, std::min(text_size(tab.title).x, px(200)), area.height}, tab.title, color);
    text_in({area.x, area.y, area.width - px(10), area.height}, tab.badge, theme::warning, Align::Right);

    const Rect cross{area.right() - px(25), area.centre().y - px(10), px(20), px(20)};
    const bool on_cross = tab.closable && hovered && cross.contains(pointer());
    if (tab.closable)
        list_widget(tab.title + "/Close", cross);
    if (on_cross)
        fill(cross, theme::hover, px(4));
    if (tab.modified && !on_cross)
        disc(cross.centre(), px(4), theme::bright);
    else if (tab.closable && (current || hovered))
        text_in(cross, icon::close, theme::dim, Align::Centre);
    tip(tab.tip);

    if ((clicked && on_cross) || (tab.closable && hovered && ImGui::IsMouseReleased(2)))
        result.closed = index;
    else if (clicked)
        result.chosen = index;
}

} // namespace

float tabs_height() {
    return px(30);
}

TabResult tabs(std::span<const Tab> all, int current) {
    const Scope own = named("Tabs");
    const Rect strip = Rect::at(room().position(), {room().width, tabs_height()});
    fill(strip, theme::chrome);
    const int count = static_cast<int>(all.size());
    float wanted = 0;
    for (const Tab& tab : all)
        wanted += width_of(tab);
    const bool crowded = wanted > strip.width;
    const float right = strip.right() - (crowded ? strip.height : 0);

    TabResult result;
    const int first = crowded ? first_shown(all, current, right - strip.x) : 0;
    float x = strip.x;
    for (int index = first; index < count && (index == first || x + width_of(all[index]) <= right); ++index) {
        move_to({x, strip.y});
        show_tab(all[index], index, index == current, result);
        x += width_of(all[index]);
    }
    if (crowded) {
        move_to({right, strip.y});
        if (icon_button(icon::unfolded, "All tabs", {.side = strip.height}))
            open_popup("tabs");
        if (const Scope open = popup_under("tabs", last_area())) {
            for (int index = 0; index < count; ++index) {
                const Scope item = id(index);
                if (menu_item(all[index].title, {.icon = all[index].icon, .checked = index == current}))
                    result.chosen = index;
            }
        }
    }
    move_to(strip.position());
    space(strip.size());
    move_to({strip.x, strip.bottom()});
    return result;
}

} // namespace bramble::editor::ui
