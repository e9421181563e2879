#include "editor/widgets/layout.hpp"

#include "editor/widgets/compat.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/state.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace bramble::editor::ui {
namespace {

Rect between(ImVec2 first, ImVec2 last) {
    return Rect::from_edges(first.x, first.y, last.x, last.y);
}

ImGuiWindowFlags flags_for(Scroll scroll) {
    if (scroll == Scroll::None)
        return ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    return scroll == Scroll::Both ? ImGuiWindowFlags_HorizontalScrollbar : ImGuiWindowFlags_None;
}

void end_named() {
    state().regions.pop_back();
    ImGui::PopID();
}

/// How far to scroll for `first` to `last` to lie between `low` and `high`.
float shortfall(float first, float last, float low, float high) {
    return first < low ? first - low : std::clamp(last - high, 0.0F, first - low);
}

} // namespace

int id_of(std::string_view name) {
    return static_cast<int>(std::hash<std::string_view>{}(name));
}

void list_widget(std::string_view name, const Rect& area) {
    if (!state().listing || !state().drawing)
        return;
    std::string path;
    for (const std::string& region : state().regions)
        path += '/' + region;
    state().widgets.push_back({path + '/' + std::string(name), area, view()});
}

bool hit_area(std::string_view name, Vec2 size, ImGuiButtonFlags flags) {
    ImGui::PushID(id_of(name));
    const bool clicked = ImGui::InvisibleButton("", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, flags);
    ImGui::PopID();
    list_widget(name, last_area());
    return clicked;
}

float width_or_rest(float width) {
    return width > 0 ? width : std::max(room().width + width, 1.0F);
}

float px(float length) {
    return std::round(length * state().scale);
}

float row_height() {
    return ImGui::GetFrameHeight();
}

float spacing() {
    return ImGui::GetStyle().ItemSpacing.x;
}

Scope region(std::string_view name, const RegionLook& look) {
    ImGui::PushID(id_of(name));
    state().regions.emplace_back(name);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(Vec2(look.padding)));
    const bool open = compat::begin_child("region", im(look.size), flags_for(look.scroll));
    ImGui::PopStyleVar();
    return {open, [] {
                // Lets `move_to` be the last thing in a region, which newer versions of ImGui refuse.
                ImGuiWindow& window = *ImGui::GetCurrentWindow();
                window.DC.CursorPos = window.DC.CursorStartPos;
                ImGui::EndChild();
                end_named();
            }};
}

Scope region_at(std::string_view name, const Rect& area, float padding, Scroll scroll) {
    move_to(area.position());
    return region(name, {{std::max(area.width, 1.0F), std::max(area.height, 1.0F)}, padding, scroll});
}

Scope id(std::int64_t number) {
    ImGui::PushID(static_cast<int>(number ^ (number >> 32)));
    return {true, ImGui::PopID};
}

Scope named(std::string_view name) {
    ImGui::PushID(id_of(name));
    state().regions.emplace_back(name);
    return {true, end_named};
}

Scope disabled(bool off) {
    ImGui::BeginDisabled(off);
    return {true, ImGui::EndDisabled};
}

Scope indented(float width) {
    move_to(room().position() + Vec2(width, 0));
    return group();
}

Scope group() {
    ImGui::BeginGroup();
    return {true, ImGui::EndGroup};
}

Scope clipped(const Rect& area) {
    ImGui::PushClipRect(im(area.position()), {area.right(), area.bottom()}, true);
    return {true, ImGui::PopClipRect};
}

Scope font(Style style) {
    compat::push_font(state().fonts.font(static_cast<int>(style)));
    return {true, ImGui::PopFont};
}

void same_line(float gap) {
    ImGui::SameLine(0, gap);
}

void same_line_if_fits(float width, float gap) {
    if (last_area().right() + (gap < 0 ? spacing() : gap) + width <= room().right())
        same_line(gap);
}

void new_line() {
    ImGui::NewLine();
    move_to(room().position() - Vec2(0, spacing()));
}

void align_right(float width) {
    const Rect rest = room();
    move_to({std::max(rest.x, rest.right() - width), rest.y});
}

Rect space(Vec2 size) {
    ImGui::Dummy({width_or_rest(size.x), size.y});
    return last_area();
}

void gap(float height) {
    space({1, std::max(height - spacing(), 0.0F)});
}

void separator() {
    // Takes no width of its own, so that a menu is as wide as its items.
    const Rect rest = room();
    fill({rest.x, space({1, px(1)}).y, rest.width, px(1)}, theme::border);
}

Rect room() {
    return Rect::at(from_im(ImGui::GetCursorScreenPos()), from_im(ImGui::GetContentRegionAvail()));
}

void move_to(Vec2 position) {
    // SetCursorScreenPos would also grow the region, or not, depending on the version.
    ImGui::GetCurrentWindow()->DC.CursorPos = {std::floor(position.x), std::floor(position.y)};
}

Rect view() {
    const ImRect& clip = ImGui::GetCurrentWindow()->ClipRect;
    return between(clip.Min, clip.Max);
}

float region_width() {
    return ImGui::GetWindowWidth();
}

Rect screen() {
    return between({0, 0}, ImGui::GetIO().DisplaySize);
}

Rect last_area() {
    return between(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

bool region_focused() {
    return ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && !typing() && !popup_open();
}

Vec2 scroll() {
    return {ImGui::GetScrollX(), ImGui::GetScrollY()};
}

void set_scroll(Vec2 offset) {
    ImGui::SetScrollX(std::max(offset.x, 0.0F));
    ImGui::SetScrollY(std::max(offset.y, 0.0F));
    again();
}

void reveal(const Rect& area) {
    const Rect seen = view();
    const Vec2 by(area.width > seen.width ? 0 : shortfall(area.x, area.right(), seen.x, seen.right()),
                  shortfall(area.y, area.bottom(), seen.y, seen.bottom()));
    if (by != Vec2())
        set_scroll(scroll() + by);
}

float splitter(std::string_view name, const Rect& bar) {
    const bool upright = bar.height > bar.width;
    move_to(bar.position());
    hit_area(name, bar.size());
    const bool held = ImGui::IsItemActive();
    const bool lit = held || ImGui::IsItemHovered();
    if (lit)
        set_cursor(upright ? Cursor::ResizeAcross : Cursor::ResizeUpDown);
    fill(bar, lit ? theme::accent : theme::chrome);
    if (!held || events().empty())
        return 0;
    const Vec2 pulled = pointer() - from_im(ImGui::GetCurrentContext()->ActiveIdClickOffset) - bar.position();
    return upright ? pulled.x : pulled.y;
}

} // namespace bramble::editor::ui
