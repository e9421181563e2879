#include "editor/widgets/painter.hpp"

#include "editor/widgets/compat.hpp"
#include "editor/widgets/state.hpp"
#include "editor/widgets/theme.hpp"

#include <glad/gl.h>

#include <cstddef>

namespace bramble::editor::ui {
namespace {

constexpr const char* vertex_shader = R"(#version 330 core
uniform vec2 screen;
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 source;
layout(location = 2) in vec4 color;
out vec2 place;
out vec4 tint;
void main() {
    place = source;
    tint = vec4(color.rgb * color.a, color.a);
    gl_Position = vec4(position / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
})";

// The `min` avoids the same fault of Mesa 22 as the one in engine/gl/shaders.cpp does.
constexpr const char* fragment_shader = R"(#version 330 core
uniform sampler2D image;
in vec2 place;
in vec4 tint;
out vec4 result;
void main() {
    result = min(tint, 1.0) * texture(image, place);
})";

void attach(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

void describe(GLuint index, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, count, type, type == GL_UNSIGNED_BYTE, sizeof(ImDrawVert),
                          reinterpret_cast<const void*>(offset));
}

void copy_to_screen(const RenderTarget& picture, IVec2 corner, int screen_height) {
    const IRect area = IRect::at(corner, picture.size());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture.texture(), 0);
    glBlitFramebuffer(0, 0, area.width, area.height, area.x, screen_height - area.bottom(), area.right(),
                      screen_height - area.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace

Painter::Painter() : program_(glCreateProgram()) {
    attach(program_, GL_VERTEX_SHADER, vertex_shader);
    attach(program_, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program_);
    glGenFramebuffers(1, &picture_source_);
    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &vertex_buffer_);
    glGenBuffers(1, &index_buffer_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_);
    describe(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
    describe(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
    glBindVertexArray(0);
}

Painter::~Painter() {
    glDeleteBuffers(1, &index_buffer_);
    glDeleteBuffers(1, &vertex_buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteFramebuffers(1, &picture_source_);
    glDeleteProgram(program_);
}

void Painter::picture_mark(const ImDrawList*, const ImDrawCmd*) {}

void Painter::keep(const ImDrawData& data, std::vector<ImageRef> images) {
    images_ = std::move(images);
    vertices_.clear();
    indices_.clear();
    calls_.clear();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& edges = command.ClipRect;
            const IRect clip = IRect::from_edges(edges.x, edges.y, edges.z, edges.w);
            if (clip.empty())
                continue;
            if (command.UserCallback == picture_mark) {
                const auto& picture = *static_cast<const Picture*>(command.UserCallbackData);
                calls_.push_back({.clip = clip, .picture = picture.target, .corner = picture.area.position()});
            } else if (!command.UserCallback && command.ElemCount > 0) {
                calls_.push_back({clip, compat::texture_name(command), vertices_.size() + command.VtxOffset,
                                  indices_.size() + command.IdxOffset, command.ElemCount});
            }
        }
        vertices_.insert(vertices_.end(), list.VtxBuffer.begin(), list.VtxBuffer.end());
        indices_.insert(indices_.end(), list.IdxBuffer.begin(), list.IdxBuffer.end());
    }
}

void Painter::begin(const RenderTarget* target) {
    if (target)
        target->bind();
    else
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(theme::panel.r / 255.0F, theme::panel.g / 255.0F, theme::panel.b / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Painter::draw(IVec2 size) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture_source_);
    glViewport(0, 0, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(program_);
    glUniform2f(glGetUniformLocation(program_, "screen"), size.x, size.y);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
    glBufferData(GL_ARRAY_BUFFER, std::span(vertices_).size_bytes(), vertices_.data(), GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(indices_).size_bytes(), indices_.data(), GL_STREAM_DRAW);
    for (const Call& call : calls_) {
        glScissor(call.clip.x, size.y - call.clip.bottom(), call.clip.width, call.clip.height);
        if (call.picture) {
            copy_to_screen(*call.picture, call.corner, size.y);
            continue;
        }
        glBindTexture(GL_TEXTURE_2D, call.texture);
        glDrawElementsBaseVertex(GL_TRIANGLES, call.count, sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                                 reinterpret_cast<const void*>(call.first_index * sizeof(ImDrawIdx)),
                                 call.first_vertex);
    }
    glBindVertexArray(0);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace bramble::editor::ui
