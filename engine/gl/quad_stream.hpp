#pragma once

#include "engine/draw/commands.hpp"
#include "engine/gl/shaders.hpp"

#include <array>
#include <vector>

namespace bramble::gl {

/// The bound framebuffer, as a part of the screen that a DrawList describes.
struct Surface {
    IRect area;
    /// Its first row is the top one, unlike a window's.
    bool top_down = false;
};

/// What quads are drawn with.
struct Ink {
    /// 0 for plain colour, which only the normal blend takes.
    GLuint texture = 0;
    IVec2 texture_size{1, 1};
    BlendMode blend = BlendMode::Normal;
    /// The quads hide what is beneath, so nothing need be mixed.
    bool opaque = false;

    bool operator==(const Ink&) const = default;
};

/// Gathers quads and draws them in order, in as few calls as it can.
class QuadStream {
public:
    QuadStream();

    /// Sets all the state that drawing needs.
    void begin(const Surface& surface, Color background);
    /// `clip` lies within the surface. Blended quads that overlap need a `flush` between them.
    void add(const Ink& ink, const Quad& quad, const IRect& clip);
    /// Draws what was added. Call it before changing a texture that those quads use.
    void flush();
    /// Says that what was added hides all of `area`, which may spare the clearing.
    void note_hidden(const IRect& area) { needs_clearing_ = needs_clearing_ && area != surface_.area; }
    void finish();

private:
    struct Vertex {
        Vec2 position;
        Vec2 spot;
        Color color;
    };
    struct Call {
        Ink ink;
        Shading shading;
        /// Upright quads are cut to their clip beforehand, and have the whole surface here.
        IRect scissor;
        /// The pixels that its quads touch.
        IRect bounds;
        GLint first;
        GLsizei count;
    };

    void clear();
    void issue(const Call& call);
    void use(Shading shading);
    void copy_backdrop(const IRect& bounds);
    IRect in_framebuffer(const IRect& area) const;

    Surface surface_;
    bool needs_clearing_ = false;
    std::vector<Vertex> vertices_;
    std::vector<Call> calls_;
    Buffer buffer_;
    VertexArray layout_;
    /// By Shading. Each is compiled when it is first needed.
    std::array<Program, 4> programs_;
    Texture backdrop_;
    IVec2 backdrop_size_{};
};

} // namespace bramble::gl
