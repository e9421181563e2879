#include "editor/widgets/popups.hpp"

#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/state.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>

namespace bramble::editor::ui {
namespace {

std::string popup_id(std::string_view name) {
    return fmt::format("popup {}", id_of(name));
}

/// Call once a popup has begun.
void enter_popup(std::string_view name, float line_gap) {
    if (ImGui::IsWindowAppearing())
        again();
    state().regions.emplace_back(name);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(6), line_gap));
}

void leave_popup() {
    ImGui::PopStyleVar();
    state().regions.pop_back();
}

void end_popup() {
    leave_popup();
    ImGui::EndPopup();
}

Scope begin_popup(std::string_view name, float least_width, float most_height) {
    ImGui::SetNextWindowSizeConstraints({least_width, 0}, {FLT_MAX, std::min(px(480), most_height)});
    if (!ImGui::BeginPopup(popup_id(name).c_str(), ImGuiWindowFlags_NoMove))
        return {false, nullptr};
    enter_popup("Popup", px(1));
    return {true, end_popup};
}

} // namespace

Scope menu_bar() {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(14), px(8)));
    const bool open = ImGui::BeginMenuBar();
    if (!open)
        return {false, [] { ImGui::PopStyleVar(); }};
    const ImRect bar = ImGui::GetCurrentWindow()->MenuBarRect();
    ImGui::GetWindowDrawList()->PushClipRect(bar.Min, bar.Max);
    fill(Rect::at(from_im(bar.Min), from_im(bar.GetSize())), theme::chrome);
    ImGui::GetWindowDrawList()->PopClipRect();
    return {true, [] {
                ImGui::EndMenuBar();
                ImGui::PopStyleVar();
            }};
}

Scope menu(const char* title, bool enabled) {
    const bool in_bar = ImGui::GetCurrentWindow()->DC.MenuBarAppending;
    list_widget(title, Rect::at(room().position(), {text_size(title).x + px(8), ImGui::GetFontSize()}));
    // A submenu's title lines up with the items round it, and has their height.
    const std::string label = in_bar ? title : std::string(px(28) / text_size(" ").x, ' ') + title;
    const float padding = in_bar ? 0 : ImGui::GetStyle().FramePadding.y;
    move_to(room().position() + Vec2(0, padding));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(in_bar ? spacing() : px(6), px(8)));
    ImGuiWindow& parent = *ImGui::GetCurrentWindow();
    const bool open = ImGui::BeginMenu(label.c_str(), enabled);
    ImGui::PopStyleVar();
    parent.DC.CursorPos.y -= padding;
    if (!open)
        return {false, nullptr};
    enter_popup(title, px(1));
    return {true, [] {
                leave_popup();
                ImGui::EndMenu();
            }};
}

bool menu_item(std::string_view text, const MenuLook& look) {
    const Scope off = disabled(!look.enabled);
    const Scope own = id(id_of(text));
    const float lead = px(28);
    const float keys = look.shortcut.empty() ? px(8) : text_size(look.shortcut).x + px(36);
    // The popup is as wide as its widest item asks, and each item then fills it.
    const float wanted = lead + std::min(text_size(text).x, px(460)) + keys;
    const Rect area = Rect::at(room().position(), {std::max(room().width, wanted), row_height()});
    const ImRect box(im(area.position()), {area.right(), area.bottom()});
    const ImGuiID item = ImGui::GetID("item");
    ImGui::ItemSize(ImVec2(wanted, area.height));
    list_widget(text, area);
    if (!ImGui::ItemAdd(box, item))
        return false;
    bool hovered = false;
    bool held = false;
    const bool chosen = ImGui::ButtonBehavior(box, item, &hovered, &held, ImGuiButtonFlags_PressedOnRelease);
    if (hovered)
        fill(area, theme::selection, px(4));
    text_in({area.x, area.y, lead, area.height}, look.checked ? icon::check : look.icon,
            look.checked ? theme::bright : theme::dim, Align::Centre);
    text_in({area.x + lead, area.y, area.width - lead - keys, area.height}, text);
    text_in({area.x, area.y, area.width - px(8), area.height}, look.shortcut, theme::dim, Align::Right);
    if (chosen)
        close_popup();
    return chosen;
}

void open_popup(std::string_view name) {
    ImGui::OpenPopup(popup_id(name).c_str());
}

Scope popup(std::string_view name) {
    return begin_popup(name, 0, screen().height);
}

Scope popup_under(std::string_view name, const Rect& anchor) {
    const bool above = screen().bottom() - anchor.bottom() < px(320) && anchor.y > screen().height / 2;
    const bool leftward = anchor.x > screen().width * 0.7F;
    const float height = above ? anchor.y : screen().bottom() - anchor.bottom();
    if (!ImGui::IsPopupOpen(popup_id(name).c_str()))
        return {false, nullptr};
    ImGui::SetNextWindowPos({leftward ? anchor.right() : anchor.x, above ? anchor.y - px(2) : anchor.bottom() + px(2)},
                            ImGuiCond_Always, {leftward ? 1.0F : 0.0F, above ? 1.0F : 0.0F});
    return begin_popup(name, anchor.width, height - px(8));
}

Scope context_menu() {
    const std::string name = std::to_string(ImGui::GetItemID());
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup) && ImGui::IsMouseReleased(1))
        open_popup(name);
    return popup(name);
}

void close_popup() {
    ImGui::CloseCurrentPopup();
}

Scope modal(int serial, std::string_view title, float width) {
    const std::string name = fmt::format("dialog {}", serial);
    if (!ImGui::IsPopupOpen(name.c_str()))
        ImGui::OpenPopup(name.c_str());
    state().modal_shown = true;
    // A fade would need frames that no event asks for.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    width = std::min(width, screen().width - px(16));
    ImGui::SetNextWindowPos(im(screen().centre()), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen().height - px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(18), px(14)));
    const bool open = ImGui::BeginPopupModal(name.c_str(), nullptr,
                                             ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                                 ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!open)
        return {false, nullptr};
    enter_popup("Dialog", spacing());
    if (!title.empty())
        heading(title);
    return {true, end_popup};
}

} // namespace bramble::editor::ui
