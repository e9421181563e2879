#include "engine/gl/quad_stream.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace bramble::gl {
namespace {

/// In texels: how far samples keep from the edge of their source, lest rounding take in a neighbouring tile.
constexpr float margin = 1.F / 128;

/// A quad's corners on the screen and in its texture: top left, top right, bottom left, bottom right.
struct Corners {
    std::array<Vec2, 4> screen;
    std::array<Vec2, 4> texels;
    IRect bounds;
};

/// One axis of an upright quad: the pixels it covers, and the texels at their outer edges.
struct Extent {
    int from = 0;
    int to = 0;
    float texel_from = 0;
    float texel_to = 0;
};

/// Whole pixels leave graphics cards nothing to round in their own ways, so all give the same picture, without seams.
Extent snapped(Vec2 screen, Vec2 texels, IVec2 clip) {
    if (screen[1] < screen[0]) {
        std::swap(screen[0], screen[1]);
        std::swap(texels[0], texels[1]);
    }
    const IVec2 pixels = whole_below(screen + 0.5F);
    const int from = std::max(pixels[0], clip[0]);
    const int to = std::min(pixels[1], clip[1]);
    if (from >= to)
        return {};
    const double slope = (double{texels[1]} - texels[0]) / (double{screen[1]} - screen[0]);
    const double least = std::min(texels[0], texels[1]) + margin;
    const double most = std::max(texels[0], texels[1]) - margin;
    // A centre on the very edge between two texels takes the one up or left.
    const double nudge = std::copysign(margin / 2, slope);
    const auto sample = [&](int pixel) {
        return std::clamp(texels[0] + slope * (pixel + 0.5 - screen[0]) - nudge, least, most);
    };
    const double first = sample(from);
    // Mesa's software renderer copies whole rows if its step is one texel, and it rounds that step down.
    const double last = std::clamp(first + (sample(to - 1) - first) * (1 + 4e-6), least, most);
    const double half_step = to - from > 1 ? (last - first) / (to - from - 1) / 2 : 0;
    return {from, to, static_cast<float>(first - half_step), static_cast<float>(last + half_step)};
}

/// Nothing unless the quad's edges run along the screen's.
std::optional<Corners> upright_corners(const Quad& quad, const IRect& clip) {
    const bool straight = quad.top_left.y == quad.top_right.y && quad.top_left.x == quad.bottom_left.x;
    if (!straight && (quad.top_left.x != quad.top_right.x || quad.top_left.y != quad.bottom_left.y))
        return std::nullopt;
    const Rect source = to_rect(quad.source);
    const Vec2 columns{source.x, source.right()};
    const Vec2 rows{source.y, source.bottom()};
    const Extent x = snapped({quad.top_left.x, (straight ? quad.top_right : quad.bottom_left).x},
                             straight ? columns : rows, {clip.x, clip.right()});
    const Extent y = snapped({quad.top_left.y, (straight ? quad.bottom_left : quad.top_right).y},
                             straight ? rows : columns, {clip.y, clip.bottom()});
    Corners corners{{{{x.from, y.from}, {x.to, y.from}, {x.from, y.to}, {x.to, y.to}}},
                    {{{x.texel_from, y.texel_from},
                      {x.texel_to, y.texel_from},
                      {x.texel_from, y.texel_to},
                      {x.texel_to, y.texel_to}}},
                    IRect::from_edges(x.from, y.from, x.to, y.to)};
    if (!straight)
        for (Vec2& texel : corners.texels)
            std::swap(texel.x, texel.y);
    return corners;
}

Corners turned_corners(const Quad& quad, const IRect& clip) {
    const Rect source = to_rect(quad.source).grown(-margin);
    const TilePlacement sides{quad.top_left, quad.top_right - quad.top_left, quad.bottom_left - quad.top_left};
    return {{quad.top_left, quad.top_right, quad.bottom_left, sides({1, 1})},
            {{source.position(),
              {source.right(), source.y},
              {source.x, source.bottom()},
              source.position() + source.size()}},
            whole_around(sides.bounds({1, 1})).intersection(clip)};
}

void set_enabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

} // namespace

QuadStream::QuadStream() : buffer_(generate(glGenBuffers)), layout_(generate(glGenVertexArrays)) {
    vertices_.reserve(1 << 15);
    calls_.reserve(1024);
    glBindVertexArray(layout_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    const auto attribute = [](GLuint index, GLint count, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(index);
        glVertexAttribPointer(index, count, type, type != GL_FLOAT, sizeof(Vertex), reinterpret_cast<void*>(offset));
    };
    attribute(0, 2, GL_FLOAT, offsetof(Vertex, position));
    attribute(1, 2, GL_FLOAT, offsetof(Vertex, spot));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
}

void QuadStream::begin(const Surface& surface, Color background) {
    surface_ = surface;
    vertices_.clear();
    calls_.clear();
    glViewport(0, 0, surface.area.width, surface.area.height);
    for (const GLenum capability : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_DITHER})
        glDisable(capability);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(layout_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    const auto start = std::bit_cast<Color>(swap_red_and_blue(to_pixel(background)));
    glClearColor(start.r / 255.F, start.g / 255.F, start.b / 255.F, start.a / 255.F);
    needs_clearing_ = true;
}

void QuadStream::clear() {
    if (std::exchange(needs_clearing_, false))
        glClear(GL_COLOR_BUFFER_BIT);
}

void QuadStream::finish() {
    flush();
    clear();
}

void QuadStream::add(const Ink& ink, const Quad& quad, const IRect& clip) {
    const std::optional<Corners> upright = upright_corners(quad, clip);
    const Corners corners = upright ? *upright : turned_corners(quad, clip);
    if (corners.bounds.empty())
        return;
    Shading shading = quad.tint == Color{} ? Shading::Copy : Shading::Tint;
    if (ink.texture == 0)
        shading = Shading::Fill;
    else if (ink.blend != BlendMode::Normal)
        shading = Shading::Blend;
    const IRect scissor = upright ? surface_.area : clip;
    if (calls_.empty() || calls_.back().ink != ink || calls_.back().shading != shading ||
        calls_.back().scissor != scissor)
        calls_.push_back({ink, shading, scissor, {}, static_cast<GLint>(vertices_.size()), 0});
    calls_.back().bounds = calls_.back().bounds.united(corners.bounds);
    calls_.back().count += 6;

    const auto color = std::bit_cast<Color>(swap_red_and_blue(to_pixel(quad.tint)));
    const Vec2 half = Vec2(surface_.area.size()) / 2.F;
    const Vec2 flip{1, surface_.top_down ? 1 : -1};
    std::array<Vertex, 4> made{};
    for (std::size_t index = 0; index < made.size(); ++index)
        made[index] = {(corners.screen[index] - Vec2(surface_.area.position()) - half) / half * flip,
                       corners.texels[index] / Vec2(ink.texture_size), color};
    vertices_.insert(vertices_.end(), {made[0], made[1], made[2], made[2], made[1], made[3]});
}

void QuadStream::flush() {
    if (calls_.empty())
        return;
    clear();
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(Vertex)), vertices_.data(),
                 GL_STREAM_DRAW);
    for (std::size_t index = 0; index < calls_.size(); ++index) {
        const Call& call = calls_[index];
        if (index == 0 || call.shading != calls_[index - 1].shading)
            use(call.shading);
        issue(call);
    }
    glDisable(GL_SCISSOR_TEST);
    vertices_.clear();
    calls_.clear();
}

void QuadStream::use(Shading shading) {
    Program& program = programs_[static_cast<int>(shading)];
    if (program.get() == 0)
        program = make_program(shading);
    glUseProgram(program.get());
}

void QuadStream::issue(const Call& call) {
    if (call.shading == Shading::Blend) {
        copy_backdrop(call.bounds);
        const GLuint program = programs_[static_cast<int>(Shading::Blend)].get();
        glUniform1i(glGetUniformLocation(program, "backdrop"), 1);
        glUniform1i(glGetUniformLocation(program, "mode"), static_cast<GLint>(call.ink.blend));
    }
    set_enabled(GL_BLEND, !call.ink.opaque && call.shading != Shading::Blend);
    set_enabled(GL_SCISSOR_TEST, call.scissor != surface_.area);
    const IRect scissor = in_framebuffer(call.scissor);
    glScissor(scissor.x, scissor.y, scissor.width, scissor.height);
    glBindTexture(GL_TEXTURE_2D, call.ink.texture);
    glDrawArrays(GL_TRIANGLES, call.first, call.count);
}

/// OpenGL 3.3 cannot read the pixel that it draws over, so blend modes read a copy.
void QuadStream::copy_backdrop(const IRect& bounds) {
    glActiveTexture(GL_TEXTURE1);
    const IVec2 size = surface_.area.size();
    if (backdrop_size_.x < size.x || backdrop_size_.y < size.y) {
        backdrop_size_ = {std::max(backdrop_size_.x, size.x), std::max(backdrop_size_.y, size.y)};
        backdrop_ = make_texture(backdrop_size_);
    }
    glBindTexture(GL_TEXTURE_2D, backdrop_.get());
    const IRect area = in_framebuffer(bounds);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.x, area.y, area.width, area.height);
    glActiveTexture(GL_TEXTURE0);
}

IRect QuadStream::in_framebuffer(const IRect& area) const {
    IRect moved = area.moved(-surface_.area.position());
    if (!surface_.top_down)
        moved.y = surface_.area.height - moved.bottom();
    return moved;
}

} // namespace bramble::gl
