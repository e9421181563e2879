#include "editor/widgets/controls.hpp"

#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/state.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor::ui {
namespace {

constexpr double tip_delay = 0.45;

void wrapped_text(std::string_view text, Color color, float right_edge) {
    const std::string shown = state().fonts.shown(text);
    ImGui::PushStyleColor(ImGuiCol_Text, im(color));
    ImGui::PushTextWrapPos(right_edge);
    ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    list_widget(text, last_area());
}

void paint_button(const Rect& area, Color color) {
    fill(area, color, px(4));
    if (ImGui::IsItemHovered())
        fill(area, ImGui::IsItemActive() ? black.faded(0.2F) : theme::hover, px(4));
}

std::string with_icon(icon::Icon icon, std::string_view text) {
    return icon.empty() ? std::string(text) : std::string(icon) + "  " + std::string(text);
}

/// Whether the pointer has rested on the last widget for long enough.
bool rested_on_last() {
    State& gui = state();
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        if (gui.tip_area == last_area())
            gui.tip_area = {};
        return false;
    }
    if (std::exchange(gui.tip_area, last_area()) != last_area() || ImGui::IsAnyMouseDown() || key_press())
        gui.tip_since = seconds();
    const double wait = gui.tip_since + tip_delay - seconds();
    if (wait > 0)
        wake_in(wait);
    return wait <= 0 && !ImGui::IsItemActive();
}

} // namespace

void label(std::string_view text, Color color) {
    const Rect area = space({std::max(std::min(text_size(text).x, room().width), 1.0F), row_height()});
    text_in(area, text, color);
    list_widget(text, area);
}

void paragraph(std::string_view text, Color color) {
    wrapped_text(text, color, 0);
}

void heading(std::string_view text) {
    const Scope bold = font(Style::Bold);
    label(text);
}

bool section(std::string_view text, bool open_at_first) {
    const ImGuiID key = ImGui::GetID(reinterpret_cast<const void*>(static_cast<std::intptr_t>(id_of(text))));
    bool open = ImGui::GetStateStorage()->GetBool(key, open_at_first);
    if (hit_area(text, {room().width, row_height()})) {
        open = !open;
        ImGui::GetStateStorage()->SetBool(key, open);
    }
    const Rect area = last_area();
    paint_button(area, theme::popup);
    text_in({area.x, area.y, px(20), area.height}, open ? icon::unfolded : icon::folded, theme::dim, Align::Centre);
    const Scope bold = font(Style::Bold);
    text_in(Rect::from_edges(area.x + px(20), area.y, area.right(), area.bottom()), text);
    return open;
}

float button_width(std::string_view text, const ButtonLook& look) {
    if (look.width != 0)
        return look.width > 0 ? look.width : room().width;
    return text_size(with_icon(look.icon, text)).x + px(20);
}

void progress_bar(std::optional<float> share) {
    const Rect bar = space({0, px(8)});
    const float width = std::max(bar.height, bar.width * share.value_or(0.25F));
    const float start = share ? 0 : (bar.width - width) * (1 - static_cast<float>(std::cos(state().seconds * 3))) / 2;
    fill(bar, theme::field, px(4));
    fill({bar.x + start, bar.y, width, bar.height}, theme::accent, px(4));
}

bool button(std::string_view text, const ButtonLook& look) {
    const bool clicked = hit_area(text, {button_width(text, look), row_height()});
    const bool flat = look.emphasis == Emphasis::Flat;
    paint_button(last_area(), look.emphasis == Emphasis::Primary ? theme::accent : theme::control.faded(flat ? 0 : 1));
    text_in(last_area().grown(-px(4)), with_icon(look.icon, text), flat ? theme::bright : theme::text, Align::Centre);
    return clicked;
}

bool icon_button(icon::Icon icon, std::string_view name, const IconLook& look) {
    bool clicked = false;
    {
        const Scope off = disabled(!look.enabled);
        clicked = hit_area(name, Vec2(look.side > 0 ? look.side : row_height()));
        paint_button(last_area(), theme::accent.faded(look.on ? 1 : 0));
        const Scope sized = font(look.side >= px(28) ? Style::Large : Style::Regular);
        text_in(last_area(), icon, look.on ? Color{} : theme::text.faded(0.85F), Align::Centre);
    }
    tip(name, look.shortcut, look.help);
    return clicked;
}

void tip(std::string_view text, std::string_view shortcut, std::string_view help) {
    if (text.empty() || !rested_on_last())
        return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    if (ImGui::IsWindowAppearing())
        again();
    wrapped_text(text, theme::text, px(320));
    if (!shortcut.empty()) {
        same_line(px(12));
        wrapped_text(shortcut, theme::bright, -1);
    }
    if (!help.empty())
        wrapped_text(help, theme::dim, px(320));
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

Surface surface(std::string_view name, Vec2 size) {
    hit_area(name, {width_or_rest(size.x), size.y > 0 ? size.y : room().height + size.y},
             ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    Surface surface{.area = last_area(),
                    .hovered = ImGui::IsItemHovered(),
                    .held = ImGui::IsItemActive(),
                    .released = ImGui::IsItemDeactivated()};
    for (const Event& event : events()) {
        if (const auto* const press = std::get_if<MouseButtonEvent>(&event); press && press->down && surface.held) {
            surface.pressed = press->button;
            surface.double_clicked = ImGui::IsMouseDoubleClicked(static_cast<int>(press->button));
        }
        if (const auto* const wheel = std::get_if<WheelEvent>(&event); wheel && surface.hovered)
            surface.wheel = wheel->amount;
    }
    return surface;
}

} // namespace bramble::editor::ui
