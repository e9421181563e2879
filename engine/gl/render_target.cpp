#include "engine/gl/readback.hpp"
#include "engine/gl/renderer.hpp"

#include <algorithm>

namespace bramble {

struct RenderTarget::Parts {
    IVec2 size;
    gl::Texture texture;
    gl::Framebuffer framebuffer;
};

RenderTarget::RenderTarget(IVec2 size) {
    size = {std::max(size.x, 1), std::max(size.y, 1)};
    parts_ =
        std::make_unique<Parts>(Parts{size, gl::make_texture(size), gl::Framebuffer(gl::generate(glGenFramebuffers))});
    const gl::FramebufferScope scope;
    glBindFramebuffer(GL_FRAMEBUFFER, parts_->framebuffer.get());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error("the graphics card has no room to draw off screen");
}

RenderTarget::RenderTarget(RenderTarget&& other) noexcept = default;
RenderTarget& RenderTarget::operator=(RenderTarget&& other) noexcept = default;
RenderTarget::~RenderTarget() = default;

IVec2 RenderTarget::size() const {
    return parts_->size;
}

unsigned RenderTarget::texture() const {
    return parts_->texture.get();
}

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, parts_->framebuffer.get());
    glViewport(0, 0, size().x, size().y);
}

Image RenderTarget::read() const {
    const gl::FramebufferScope scope;
    glBindFramebuffer(GL_FRAMEBUFFER, parts_->framebuffer.get());
    Image image = gl::blank_image(size());
    gl::read_pixels(image, IRect::at({}, size()));
    const auto row = [&](int y) { return image.pixels.begin() + std::ptrdiff_t{y} * size().x; };
    for (int y = 0; y < size().y / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(size().y - 1 - y));
    return image;
}

} // namespace bramble
