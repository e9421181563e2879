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

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Draws DrawLists with OpenGL 3.3, and keeps textures, glyphs and baked chunks from one frame to the next.
class Renderer {
public:
    /// An OpenGL 3.3 context must be current; `loader` finds its functions. Throws Error.
    explicit Renderer(void (*(*loader)(const char*))());
    ~Renderer();

    /// Draws over the whole of the bound framebuffer, which is the window unless a target was bound; or over the whole
    /// of `target`, after which what was bound before is bound again.
    void draw(const DrawList& list);
    void draw(const DrawList& list, const RenderTarget& target);

    /// Whether the last `draw` ran out of time for baking at a far zoom. Drawing again goes on with it.
    bool unfinished() const;

    /// Draws off screen, at any size and however long it takes, and gives the pixels.
    Image capture(const DrawList& list);
    /// The same for one part of the screen.
    Image capture(const DrawList& list, const IRect& area);

    /// How many texels have been baked so far, and how many chunks are held.
    struct Statistics {
        std::uint64_t baked_texels = 0;
        std::size_t chunks = 0;
    };
    Statistics statistics() const;

    /// OpenGL's name for the texture of `image`, with alpha multiplied in. It lasts as long as the image does.
    unsigned texture(const ImageRef& image);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace bramble
