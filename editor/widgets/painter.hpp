#pragma once

#include "engine/gl/renderer.hpp"

struct ImDrawCmd;
struct ImDrawData;
struct ImDrawList;

namespace bramble::editor::ui {

/// Draws ImGui's triangles. It stands in for ImGui's own back end because the renderer's textures have their alpha
/// multiplied in, and because a map is copied to the screen, which without a GPU is far quicker than blending it.
class Painter {
public:
    Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    ~Painter();

    void draw(const ImDrawData& data, const RenderTarget* target) const;

    /// The callback that marks a command whose data is a Picture.
    static void picture_mark(const ImDrawList* list, const ImDrawCmd* command);

private:
    void draw(const ImDrawList& list, int height) const;

    unsigned program_ = 0;
    unsigned vertex_array_ = 0;
    unsigned vertices_ = 0;
    unsigned indices_ = 0;
    unsigned picture_source_ = 0;
};

} // namespace bramble::editor::ui
