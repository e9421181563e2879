#include "editor/widgets/compat.hpp"

#include "editor/widgets/text_field.hpp"

#include <array>
#include <cstdint>
#include <utility>

namespace bramble::editor::ui::compat {
namespace {

/// The keys that ImGui's own widgets heed. Shortcuts are read from the engine's events.
constexpr std::array<std::pair<Key, ImGuiKey>, 16> keys{{
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key{'A'}, ImGuiKey_A},
    {Key{'C'}, ImGuiKey_C},
    {Key{'V'}, ImGuiKey_V},
    {Key{'X'}, ImGuiKey_X},
}};

void connect_clipboard() {
    const auto get = [](auto*) { return text_to_paste(); };
    const auto set = [](auto*, const char* text) { copy_from_field(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

} // namespace

#if IMGUI_VERSION_NUM >= 18700

void connect() {
    connect_clipboard();
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

void set_key(Key key, bool down) {
    for (const auto& [ours, theirs] : keys)
        if (ours == key)
            ImGui::GetIO().AddKeyEvent(theirs, down);
}

void set_modifiers(Modifiers modifiers) {
#if IMGUI_VERSION_NUM >= 18900
    const std::array<ImGuiKey, 3> names{ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt};
#else
    const std::array<ImGuiKey, 3> names{ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt};
#endif
    ImGui::GetIO().AddKeyEvent(names[0], modifiers.control);
    ImGui::GetIO().AddKeyEvent(names[1], modifiers.shift);
    ImGui::GetIO().AddKeyEvent(names[2], modifiers.alt);
}

void set_pointer(Vec2 position) {
    ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}

void set_button(MouseButton button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), down);
}

void add_wheel(Vec2 amount) {
    ImGui::GetIO().AddMouseWheelEvent(amount.x, amount.y);
}

#else

void connect() {
    connect_clipboard();
    for (const auto& [ours, theirs] : keys)
        ImGui::GetIO().KeyMap[theirs] = static_cast<int>(ours);
}

void set_key(Key key, bool down) {
    for (const auto& [ours, theirs] : keys)
        if (ours == key)
            ImGui::GetIO().KeysDown[static_cast<int>(ours)] = down;
}

void set_modifiers(Modifiers modifiers) {
    ImGui::GetIO().KeyCtrl = modifiers.control;
    ImGui::GetIO().KeyShift = modifiers.shift;
    ImGui::GetIO().KeyAlt = modifiers.alt;
}

void set_pointer(Vec2 position) {
    ImGui::GetIO().MousePos = {position.x, position.y};
}

void set_button(MouseButton button, bool down) {
    ImGui::GetIO().MouseDown[static_cast<int>(button)] = down;
}

void add_wheel(Vec2 amount) {
    ImGui::GetIO().MouseWheelH += amount.x;
    ImGui::GetIO().MouseWheel += amount.y;
}

#endif

bool begin_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, font->LegacySize);
#else
    ImGui::PushFont(font);
#endif
}

void forget_font_size() {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = 0;
#endif
}

void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 color, bool closed, float thickness) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points, count, color, thickness, flags);
#else
    list.AddPolyline(points, count, color, flags, thickness);
#endif
}

// An ImTextureID is a pointer before 1.91.4 and an integer since. Only this kind of cast takes both.
ImTextureID texture_id(unsigned name) {
    return (ImTextureID) static_cast<std::uintptr_t>(name);
}

unsigned texture_name(const ImDrawCmd& command) {
    return static_cast<unsigned>((std::uintptr_t)command.GetTexID());
}

IVec2 custom_glyph_place(ImFontAtlas& atlas, int id) {
    const auto* const place = atlas.GetCustomRectByIndex(id);
#if IMGUI_VERSION_NUM >= 19200
    return {place->x, place->y};
#else
    return {place->X, place->Y};
#endif
}

} // namespace bramble::editor::ui::compat
