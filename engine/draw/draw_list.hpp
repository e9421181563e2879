#pragma once

#include "engine/content/font.hpp"
#include "engine/content/image.hpp"

#include <string_view>

namespace bramble {

/// One frame's drawing, in order, as data: filling it needs no OpenGL. Positions are screen pixels, y down.
/// Keep one and `reset` it, so that a frame allocates nothing.
class DrawList {
public:
    /// Empties the list for a screen of `size`, which starts as `background`.
    void reset(IVec2 size, Color background);
    IVec2 size() const;

    void fill(const Rect& area, Color color);
    /// A frame just inside `area`.
    void outline(const Rect& area, float thickness, Color color);
    /// The `source` pixels of `picture`, stretched over `area` without smoothing.
    void image(const ImageRef& picture, const IRect& source, const Rect& area, Color tint = {});
    /// One line, from the top-left corner of a line box `em * line_spacing` high, where `em` is in pixels.
    void text(const FontRef& font, float em, Vec2 position, std::u32string_view line, Color color);
};

} // namespace bramble
