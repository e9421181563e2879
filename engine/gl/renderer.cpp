#include "engine/gl/renderer.hpp"

#include "engine/core/progress.hpp"
#include "engine/gl/chunk_cache.hpp"
#include "engine/gl/glyph_cache.hpp"
#include "engine/gl/readback.hpp"
#include "engine/gl/texture_cache.hpp"

#include <algorithm>

namespace bramble {
namespace {

/// OpenGL 3.3 promises textures of 1024 pixels a side.
constexpr int capture_side = 1024;

} // namespace

struct Renderer::Parts {
    gl::QuadStream stream;
    gl::TextureCache textures;
    gl::GlyphCache glyphs;
    gl::ChunkCache chunks;
    std::optional<RenderTarget> capture_target;

    void draw(const DrawList& list, const gl::Surface& surface, bool patient);
    void draw_quads(const DrawList& list, const QuadBatch& batch, const IRect& clip);
};

void Renderer::Parts::draw(const DrawList& list, const gl::Surface& surface, bool patient) {
    if (surface.area.empty())
        return;
    // Whoever listens would draw, in the middle of this picture.
    const ProgressListener deaf([](const ProgressReport&) { return true; });
    textures.sweep();
    chunks.begin(patient);
    stream.begin(surface, list.background());
    for (const DrawCommand& command : list.commands()) {
        const IRect clip = command.clip.intersection(surface.area);
        if (!clip.empty())
            std::visit(Overloaded{[&](const QuadBatch& batch) { draw_quads(list, batch, clip); },
                                  [&](const TextRun& run) { glyphs.draw(stream, run, list.characters(run), clip); },
                                  [&](const LayerRun& run) { chunks.draw(stream, run, list.layers(run), clip); }},
                       command.what);
    }
    stream.finish();
    chunks.finish();
}

void Renderer::Parts::draw_quads(const DrawList& list, const QuadBatch& batch, const IRect& clip) {
    const gl::Ink ink =
        batch.image ? gl::Ink{textures.texture(batch.image), batch.image->size, batch.blend} : gl::Ink{};
    for (const Quad& quad : list.quads(batch))
        stream.add(ink, quad, clip);
    if (batch.blend != BlendMode::Normal)
        stream.flush();
}

Renderer::Renderer(void (*(*loader)(const char*))()) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3))
        throw Error("the graphics driver does not have OpenGL 3.3");
    parts_ = std::make_unique<Parts>();
}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list) {
    parts_->draw(list, {IRect::at({}, list.size())}, false);
}

void Renderer::draw(const DrawList& list, const RenderTarget& target) {
    const gl::FramebufferScope scope;
    target.bind();
    parts_->draw(list, {IRect::at({}, target.size())}, false);
}

bool Renderer::unfinished() const {
    return parts_->chunks.unfinished();
}

Image Renderer::capture(const DrawList& list) {
    return capture(list, IRect::at({}, list.size()));
}

Image Renderer::capture(const DrawList& list, const IRect& area) {
    const gl::FramebufferScope scope;
    if (!parts_->capture_target)
        parts_->capture_target.emplace(IVec2(capture_side));
    parts_->capture_target->bind();
    Image image = gl::blank_image(area.size());
    const IRect whole = IRect::at({}, area.size());
    for_each_cell(cells_under(whole, IVec2(capture_side)), [&](IVec2 index) {
        const IRect piece = IRect::at(index * capture_side, IVec2(capture_side)).intersection(whole);
        parts_->draw(list, {piece.moved(area.position()), true}, true);
        gl::read_pixels(image, piece);
    });
    return image;
}

Renderer::Statistics Renderer::statistics() const {
    return {parts_->chunks.baked_texels(), parts_->chunks.size()};
}

unsigned Renderer::texture(const ImageRef& image) {
    return parts_->textures.texture(image);
}

} // namespace bramble
