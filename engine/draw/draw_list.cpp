#include "engine/draw/draw_list.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace bramble {

// Room for a busy frame, so that the list does not grow now and then while the hero walks.
DrawList::DrawList() {
    commands_.reserve(1024);
    quads_.reserve(4096);
    held_.reserve(4096);
    characters_.reserve(1024);
    layers_.reserve(64);
}

template <class T>
T* DrawList::last() {
    return commands_.empty() || commands_.back().clip != clip_ ? nullptr : std::get_if<T>(&commands_.back().what);
}

void DrawList::reset(IVec2 size, Color background) {
    size_ = size;
    background_ = background;
    clip_ = IRect::at({}, size);
    commands_.clear();
    quads_.clear();
    characters_.clear();
    layers_.clear();
    held_.clear();
}

void DrawList::fill(const Rect& area, Color color) {
    image(nullptr, {0, 0, 1, 1}, area, color);
}

void DrawList::outline(const Rect& area, float thickness, Color color) {
    const Rect inner = area.grown(-thickness);
    if (inner.empty()) {
        fill(area, color);
        return;
    }
    const auto bar = [&](Vec2 from, Vec2 to) { quad(nullptr, Quad::upright({0, 0, 1, 1}, from, to, color)); };
    bar(area.position(), {area.right(), inner.y});
    bar({area.x, inner.y}, {inner.x, inner.bottom()});
    bar({inner.right(), inner.y}, {area.right(), inner.bottom()});
    bar({area.x, inner.bottom()}, {area.right(), area.bottom()});
}

void DrawList::image(const ImageRef& picture, const IRect& source, const Rect& area, Color tint) {
    if (!area.empty())
        quad(picture, Quad::upright(source, area.position(), area.position() + area.size(), tint));
}

void DrawList::quad(const ImageRef& picture, const Quad& quad, BlendMode blend) {
    if (quad.tint.a == 0 || quad.source.empty() || clip_.empty())
        return;
    // Each blended quad must see those before it, so it is a batch of its own.
    QuadBatch* const batch = last<QuadBatch>();
    if (batch && batch->image == picture && batch->blend == blend && blend == BlendMode::Normal)
        ++batch->quads.count;
    else
        commands_.push_back({clip_, QuadBatch{picture, blend, {quads_.size(), 1}}});
    quads_.push_back(quad);
}

void DrawList::text(const FontRef& font, float em, Vec2 position, std::u32string_view line, Color color) {
    commands_.push_back({clip_, TextRun{font, em, position, color, {characters_.size(), line.size()}}});
    characters_ += line;
}

void DrawList::layer(const LayerRun& run, RunLayer layer) {
    const auto shared = [](const LayerRun& of) {
        return std::tie(of.map, of.camera.origin, of.camera.zoom, of.camera.viewport, of.milliseconds, of.mark_gaps,
                        of.blend);
    };
    LayerRun* open = last<LayerRun>();
    if (std::exchange(run_ended_, false) || !open || shared(*open) != shared(run) || run.blend != BlendMode::Normal) {
        open = &std::get<LayerRun>(commands_.emplace_back(DrawCommand{clip_, run}).what);
        open->layers = {layers_.size(), 0};
    }
    ++open->layers.count;
    layers_.push_back(layer);
}

void DrawList::hold(float rank, std::int64_t tie, const ImageRef& picture, const Quad& quad, BlendMode blend) {
    held_.push_back({rank, tie, held_.size(), &picture, quad, blend});
}

void DrawList::add_sorted() {
    std::ranges::sort(held_, {}, [](const Held& held) { return std::tie(held.rank, held.tie, held.order); });
    for (const Held& held : held_)
        quad(*held.picture, held.quad, held.blend);
    held_.clear();
}

std::span<const Quad> DrawList::quads(const QuadBatch& batch) const {
    return std::span(quads_).subspan(batch.quads.first, batch.quads.count);
}

std::u32string_view DrawList::characters(const TextRun& run) const {
    return std::u32string_view(characters_).substr(run.characters.first, run.characters.count);
}

std::span<const RunLayer> DrawList::layers(const LayerRun& run) const {
    return std::span(layers_).subspan(run.layers.first, run.layers.count);
}

} // namespace bramble
