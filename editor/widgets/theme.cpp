#include "editor/widgets/theme.hpp"

#include "editor/widgets/state.hpp"

#include <initializer_list>

namespace bramble::editor::ui {
namespace {

void set_colors(Color color, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses)
        ImGui::GetStyle().Colors[use] = ImGui::ColorConvertU32ToFloat4(im(color));
}

} // namespace

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {8, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 6};
    style.WindowMinSize = {1, 1};
    style.WindowRounding = 8;
    style.PopupRounding = 6;
    style.FrameRounding = 4;
    style.GrabRounding = 4;
    style.ScrollbarSize = 11;
    style.ScrollbarRounding = 6;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    style.DisabledAlpha = 0.4F;
    style.AntiAliasedLinesUseTex = false;

    set_colors(theme::text, {ImGuiCol_Text});
    set_colors(theme::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    // `menu_bar` fills it, so that a Gui without one hides nothing.
    set_colors(theme::chrome.faded(0), {ImGuiCol_MenuBarBg});
    set_colors(theme::popup, {ImGuiCol_PopupBg});
    set_colors(theme::border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    set_colors(theme::field, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set_colors(theme::selection, {ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
    set_colors(theme::accent.faded(0.55F), {ImGuiCol_TextSelectedBg});
    set_colors(theme::control, {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive});
    set_colors(black.faded(0), {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_DragDropTarget});
    set_colors(black.faded(0.45F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace bramble::editor::ui
