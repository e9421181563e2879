#pragma once

#include "engine/draw/draw_list.hpp"

#include <memory>

namespace bramble {

/// A texture that can be drawn into. Needs the Renderer's context for all its life.
class RenderTarget {
public:
    explicit RenderTarget(IVec2 size);
    RenderTarget(RenderTarget&& other) noexcept;
    RenderTarget& operator=(RenderTarget&& other) noexcept;
    ~RenderTarget();

    IVec2 size() const;
    /// OpenGL's name for it. Its first row is the bottom of the picture, as the screen's is.
    unsigned texture() const;
    /// Makes it where OpenGL draws.
    void bind() const;
    Image read() const;
};

/// Draws DrawLists with OpenGL 3.3, and keeps textures, glyphs and baked chunks from one frame to the next.
class Renderer {
public:
    /// An OpenGL 3.3 context must be current; `loader` finds its functions. Throws Error.
    explicit Renderer(void (*(*loader)(const char*))());
    ~Renderer();

    /// Draws over the whole window, or the whole target.
    void draw(const DrawList& list);
    void draw(const DrawList& list, const RenderTarget& target);

    /// Draws off screen, at any size, and gives the pixels.
    Image capture(const DrawList& list);

    /// OpenGL's name for the texture of `image`, with alpha multiplied in. It lasts as long as the image does.
    unsigned texture(const ImageRef& image);
};

} // namespace bramble
