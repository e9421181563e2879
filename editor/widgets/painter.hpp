#pragma once

#include "engine/gl/renderer.hpp"

#include <imgui.h>

namespace bramble::editor::ui {

/// Draws ImGui's triangles. It stands in for ImGui's own back end because the renderer's textures have their alpha
/// multiplied in, and because a map is copied to the screen, which without a GPU is far quicker than blending it.
class Painter {
public:
    Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter();

    /// Copies a frame, so that it can still be drawn while ImGui is in the middle of the next. `images` are those whose
    /// textures it uses.
    void keep(const ImDrawData& data, std::vector<ImageRef> images);
    /// Binds `target`, or with null the window, and fills it with the panels' colour.
    static void begin(const RenderTarget* target);
    /// Draws the kept frame in the top left of what is bound, which is of `size`.
    void draw(IVec2 size) const;

    /// The callback that marks a command whose data is a Picture.
    static void picture_mark(const ImDrawList* list, const ImDrawCmd* command);

private:
    /// Triangles or, if it has one, a picture to copy.
    struct Call {
        IRect clip;
        unsigned texture = 0;
        std::size_t first_vertex = 0;
        std::size_t first_index = 0;
        unsigned count = 0;
        std::shared_ptr<const RenderTarget> picture;
        IVec2 corner{};
    };

    std::vector<ImDrawVert> vertices_;
    std::vector<ImDrawIdx> indices_;
    std::vector<Call> calls_;
    std::vector<ImageRef> images_;

    unsigned program_ = 0;
    unsigned vertex_array_ = 0;
    unsigned vertex_buffer_ = 0;
    unsigned index_buffer_ = 0;
    unsigned picture_source_ = 0;
};

} // namespace bramble::editor::ui
