#include "engine/gl/shaders.hpp"

#include "engine/core/error.hpp"

#include <array>

namespace bramble::gl {
namespace {

// Only this line differs for GLSL ES 3.00.
constexpr const char* version = "#version 330 core\n";

constexpr const char* vertex_source = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec4 color;
out vec2 spot;
out vec4 tint;
void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    spot = corner;
    tint = color;
})";

constexpr const char* fragment_start = R"(
precision highp float;
uniform sampler2D picture;
in vec2 spot;
in vec4 tint;
out vec4 result;
)";

// The `min` changes nothing, but keeps these off the fast path of Mesa 22's software renderer, which garbles `tint`.
constexpr const char* fill_source = "void main() { result = min(tint, 1.0); }";
constexpr const char* tint_source = "void main() { result = texture(picture, spot) * min(tint, 1.0); }";

// The formulas are those of the W3C's Compositing and Blending, and the cases count as BlendMode does.
constexpr const char* blend_source = R"(
uniform sampler2D backdrop;
uniform int mode;
float hard_light(float b, float s) {
    return s <= 0.5 ? 2.0 * b * s : 1.0 - 2.0 * (1.0 - b) * (1.0 - s);
}
float soft_light(float b, float s) {
    float lifted = b <= 0.25 ? ((16.0 * b - 12.0) * b + 4.0) * b : sqrt(b);
    return b + (2.0 * s - 1.0) * (s <= 0.5 ? b * (1.0 - b) : lifted - b);
}
float mixed(float b, float s) {
    switch (mode) {
    case 2: return b * s;
    case 3: return b + s - b * s;
    case 4: return hard_light(s, b);
    case 5: return min(b, s);
    case 6: return max(b, s);
    case 7: return min(1.0, b / max(1.0 - s, 1e-6));
    case 8: return 1.0 - min(1.0, (1.0 - b) / max(s, 1e-6));
    case 9: return hard_light(b, s);
    case 10: return soft_light(b, s);
    case 11: return abs(b - s);
    default: return b + s - 2.0 * b * s;
    }
}
void main() {
    vec4 top = texture(picture, spot) * tint;
    vec4 under = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    vec3 s = min(top.rgb / max(top.a, 1e-6), 1.0);
    vec3 b = min(under.rgb / max(under.a, 1e-6), 1.0);
    vec4 both = vec4(mixed(b.r, s.r), mixed(b.g, s.g), mixed(b.b, s.b), 1.0);
    result = mode == 1 ? top + under : top * (1.0 - under.a) + under * (1.0 - top.a) + both * top.a * under.a;
})";

constexpr std::array<const char*, 4> fragment_sources{fill_source, "void main() { result = texture(picture, spot); }",
                                                      tint_source, blend_source};

Shader compile(GLenum kind, const char* start, const char* rest) {
    Shader shader(glCreateShader(kind));
    const std::array<const char*, 3> parts{version, start, rest};
    glShaderSource(shader.get(), parts.size(), parts.data(), nullptr);
    glCompileShader(shader.get());
    return shader;
}

} // namespace

Program make_program(Shading shading) {
    const Shader vertex = compile(GL_VERTEX_SHADER, "", vertex_source);
    const Shader fragment = compile(GL_FRAGMENT_SHADER, fragment_start, fragment_sources[static_cast<int>(shading)]);
    Program program(glCreateProgram());
    glAttachShader(program.get(), vertex.get());
    glAttachShader(program.get(), fragment.get());
    glLinkProgram(program.get());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.get(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program.get(), log.size(), nullptr, log.data());
        throw Error(std::string("the graphics driver refused a shader: ") + log.data());
    }
    return program;
}

} // namespace bramble::gl
