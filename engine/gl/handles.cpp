#include "engine/gl/handles.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>

namespace bramble::gl {

void delete_texture(GLuint name) {
    glDeleteTextures(1, &name);
}

void delete_framebuffer(GLuint name) {
    glDeleteFramebuffers(1, &name);
}

void delete_buffer(GLuint name) {
    glDeleteBuffers(1, &name);
}

void delete_vertex_array(GLuint name) {
    glDeleteVertexArrays(1, &name);
}

void delete_shader(GLuint name) {
    glDeleteShader(name);
}

void delete_program(GLuint name) {
    glDeleteProgram(name);
}

GLuint generate(PFNGLGENTEXTURESPROC generator) {
    GLuint name = 0;
    generator(1, &name);
    return name;
}

int max_texture_side() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

Texture make_texture(IVec2 size) {
    if (const int most = max_texture_side(); size.x > most || size.y > most)
        throw Error(fmt::format("a picture of {}x{} pixels is too large for this graphics card, which takes {} a side",
                                size.x, size.y, most));
    Texture texture(generate(glGenTextures));
    glBindTexture(GL_TEXTURE_2D, texture.get());
    // Given no size of channel, Mesa stores the texture in the order that its data comes in.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    set_smooth(texture, false);
    return texture;
}

void write_texture(const Texture& texture, const IRect& area, const Pixel* pixels) {
    glBindTexture(GL_TEXTURE_2D, texture.get());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
}

void set_smooth(const Texture& texture, bool smooth) {
    glBindTexture(GL_TEXTURE_2D, texture.get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
}

} // namespace bramble::gl
