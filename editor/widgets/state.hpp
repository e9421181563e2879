#pragma once

#include "editor/widgets/fonts.hpp"
#include "editor/widgets/gui.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/gl/renderer.hpp"

#include <imgui.h>

// What the files of this folder share. Panels do not include it.
namespace bramble::editor::ui {

/// Something that the engine's renderer draws, shown inside the interface.
struct Picture {
    DrawList list;
    std::shared_ptr<RenderTarget> target;
    IRect area;
    std::uint64_t version = 0;
    bool stale = false;
    bool used = false;
};

/// The text field that has the keyboard. Its two texts have the same length: wrapping turns spaces into line ends.
struct Typing {
    ImGuiID id = 0;
    bool multiline = false;
    std::string text;
    std::string wrapped;
};

/// What a Gui keeps beside ImGui's context.
struct State {
    Renderer* renderer = nullptr;
    Clipboard clipboard;
    Fonts fonts;
    ImageRef atlas;
    float scale = 0;
    double seconds = 0;

    // Input, as of this pass.
    std::vector<Event> events;
    std::set<Key> held;
    Modifiers modifiers;
    bool key_taken = false;
    bool popup_was_open = false;
    std::uint64_t gesture = 1;
    Typing typing;
    std::string pasted;

    // What this pass asks of the next ones.
    bool drawing = false;
    int passes_wanted = 0;
    double wake_at = 0;
    Cursor cursor = Cursor::Arrow;

    std::map<std::string, Picture, std::less<>> pictures;
    /// The images drawn in this pass, whose textures last only as long as they do.
    std::vector<ImageRef> images;

    Rect tip_area;
    double tip_since = 0;
    bool modal_shown = false;
    bool modal_was_shown = false;

    bool listing = false;
    std::vector<std::string> regions;
    std::vector<Widget> widgets;
};

inline State& state() {
    return *static_cast<State*>(ImGui::GetIO().UserData);
}

inline ImVec2 im(Vec2 point) {
    return {point.x, point.y};
}

inline Vec2 from_im(ImVec2 point) {
    return {point.x, point.y};
}

inline ImU32 im(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

/// An id for any text. ImGui's own hash gives `###` a meaning.
int id_of(std::string_view name);

/// A button without looks, known to tests as `name`. Gives whether it was clicked.
bool hit_area(std::string_view name, Vec2 size, ImGuiButtonFlags flags = 0);

/// Lists a widget for `Gui::widgets`.
void list_widget(std::string_view name, const Rect& area);

/// `width` if it is positive, or else what is left of the line, less that much.
float width_or_rest(float width);

void apply_theme(float scale);

} // namespace bramble::editor::ui
