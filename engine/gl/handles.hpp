#pragma once

#include "engine/core/geometry.hpp"
#include "engine/draw/pixel.hpp"

#include <glad/gl.h>

#include <utility>

namespace bramble::gl {

/// Owns one OpenGL object; 0 is none.
template <void (*Destroy)(GLuint)>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_(name) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0)
            Destroy(name_);
    }

    GLuint get() const { return name_; }

private:
    GLuint name_ = 0;
};

void delete_texture(GLuint name);
void delete_framebuffer(GLuint name);
void delete_buffer(GLuint name);
void delete_vertex_array(GLuint name);
void delete_shader(GLuint name);
void delete_program(GLuint name);

using Texture = Handle<delete_texture>;
using Framebuffer = Handle<delete_framebuffer>;
using Buffer = Handle<delete_buffer>;
using VertexArray = Handle<delete_vertex_array>;
using Shader = Handle<delete_shader>;
using Program = Handle<delete_program>;

/// Calls one of the glGen functions for one name.
GLuint generate(PFNGLGENTEXTURESPROC generator);

int max_texture_side();

/// Unsmoothed, clamped at its edges and with any content. Throws Error if the graphics card has none so large.
Texture make_texture(IVec2 size);
/// `pixels` are the rows of `area`, with nothing between them.
void write_texture(const Texture& texture, const IRect& area, const Pixel* pixels);
/// Sets whether it is smoothed when drawn smaller than it is.
void set_smooth(const Texture& texture, bool smooth);

/// Puts back the framebuffer that was bound when it was made.
class FramebufferScope {
public:
    FramebufferScope() { glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &before_); }
    FramebufferScope(const FramebufferScope&) = delete;
    FramebufferScope& operator=(const FramebufferScope&) = delete;
    ~FramebufferScope() { glBindFramebuffer(GL_FRAMEBUFFER, before_); }

private:
    GLint before_ = 0;
};

} // namespace bramble::gl
