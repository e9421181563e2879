#pragma once

#include "engine/core/input/events.hpp"

#include <imgui.h>

/// All that differs between Dear ImGui 1.86 and 1.92.
namespace bramble::editor::ui::compat {

/// Call once on a new context.
void connect();

// Each takes effect on the very next pass, whole.
void set_key(Key key, bool down);
void set_modifiers(Modifiers modifiers);
void set_pointer(Vec2 position);
void set_button(MouseButton button, bool down);
void add_wheel(Vec2 amount);

bool begin_child(const char* id, ImVec2 size, ImGuiWindowFlags flags);
void push_font(ImFont* font);
/// Call after the atlas has been built again at another size.
void forget_font_size();
void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 color, bool closed, float thickness);

ImTextureID texture_id(unsigned name);
unsigned texture_name(const ImDrawCmd& command);

/// Where in the built atlas the glyph lies for which `AddCustomRectFontGlyph` gave `id`.
IVec2 custom_glyph_place(ImFontAtlas& atlas, int id);

} // namespace bramble::editor::ui::compat
