#include "engine/gl/chunk.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::gl {
namespace {

/// Spreads the first `count` pixels out in place, from the end so that none is overwritten before it is read.
void repeat_each(std::span<Pixel> room, std::size_t count, int repeats) {
    if (repeats > 1)
        while (count-- > 0)
            std::fill_n(&room[count * repeats], repeats, Pixel{room[count]});
}

} // namespace

float ChunkKey::scale() const {
    return std::ldexp(1.F, -coarseness);
}

Rect ChunkKey::area() const {
    const float pixels = side() / scale();
    return {x * pixels, y * pixels, pixels, pixels};
}

IRect ChunkKey::chunks_under(const Rect& map_area) const {
    const float pixels = side() / scale();
    return whole_around(Rect::at(map_area.position() / pixels, map_area.size() / pixels));
}

void Chunk::reuse_for(const ChunkKey& key) {
    Chunk fresh(key);
    if (key.repeats == key_.repeats) {
        fresh.texture_ = std::move(texture_);
        fresh.smooth_ = smooth_;
    }
    *this = std::move(fresh);
}

void Chunk::spoil(const Rect& map_area) {
    // Far chunks sample up to a texel away.
    const Rect own = key_.area();
    const Rect reached = map_area.grown(key_.coarseness > 0 ? 1 / key_.scale() : 0);
    if (!own.overlaps(reached))
        return;
    const float per_pixel = key_.scale() / patch_side;
    const Rect touched = Rect::at((reached.position() - own.position()) * per_pixel, reached.size() * per_pixel);
    spoilt_ = spoilt_.united(whole_around(touched).intersection(whole()));
}

void Chunk::move_to(std::int64_t milliseconds) {
    if (!animation_.holds_at(milliseconds))
        spoil(std::exchange(animation_, {}).area);
}

bool Chunk::is_opaque() const {
    const int patches = whole().width;
    return std::ranges::count(opaque_, (1 << patches) - 1) == patches;
}

std::size_t Chunk::bake(Baker& baker, Room& room, const Map& map, std::span<const RunLayer> layers, TilePose showing) {
    // Smoothing reads past the patches that are drawn.
    if (!written_)
        spoil_all();
    if (spoilt_ == whole())
        animation_ = {};
    const IRect texels = IRect::at(spoilt_.position() * patch_side, spoilt_.size() * patch_side);
    const Canvas canvas{std::span(room).first(static_cast<std::size_t>(texels.width) * texels.height), texels.size(),
                        key_.area().position() + Vec2(texels.position()) / key_.scale(), key_.scale()};
    animation_.include(baker.bake(canvas, map, layers, showing));
    survey(canvas);
    spoilt_ = {};
    written_ = written_ || filled_ != Mask{};
    if (written_) {
        if (texture_.get() == 0)
            texture_ = make_texture(key_.texture_size());
        repeat_each(room, canvas.pixels.size(), key_.repeats);
        write_texture(texture_, in_texture(texels), room.data());
    }
    return canvas.pixels.size();
}

IRect Chunk::in_texture(const IRect& texels) const {
    return {texels.x * key_.repeats, texels.y, texels.width * key_.repeats, texels.height};
}

void Chunk::survey(const Canvas& canvas) {
    for (int row = 0; row < spoilt_.height; ++row) {
        std::array<Pixel, chunk_side> any{};
        std::array<Pixel, chunk_side> all{};
        all.fill(~Pixel{0});
        for (int y = 0; y < patch_side; ++y) {
            const Pixel* const pixels = canvas.row(row * patch_side + y);
            for (int x = 0; x < canvas.size.x; ++x) {
                any[x] |= pixels[x];
                all[x] &= pixels[x];
            }
        }
        for (int column = 0; column < spoilt_.width; ++column) {
            const auto set = [&](Mask& mask, bool on) {
                const unsigned bit = 1U << (spoilt_.x + column);
                mask[spoilt_.y + row] = (mask[spoilt_.y + row] & ~bit) | (on ? bit : 0);
            };
            const auto part = [&](const auto& of) { return std::span(of).subspan(column * patch_side, patch_side); };
            set(filled_, std::ranges::any_of(part(any), [](Pixel pixel) { return pixel != 0; }));
            set(opaque_, std::ranges::all_of(part(all), [](Pixel pixel) { return pixel >= 0xff000000; }));
        }
    }
}

void Chunk::draw(QuadStream& stream, const LayerRun& run, const IRect& clip) {
    if (!written_)
        return;
    if (const bool smooth = run.camera.zoom < key_.scale() && key_.coarseness < least_unsmoothed; smooth != smooth_)
        set_smooth(texture_, smooth_ = smooth);
    // Smoothing would let the clear patches into their opaque neighbours.
    const Ink ink{texture_.get(), key_.texture_size(), run.blend, smooth_ ? is_opaque() : filled_ == opaque_};
    const int patches = whole().height;
    const Vec2 corner = key_.area().position();
    const float texel = 1 / key_.scale();
    const auto on_screen = [&](IVec2 at) { return run.camera.to_screen(corner + Vec2(at) * texel); };
    // Each stretch of patches in a row goes down as far as the rows below have all of it.
    Mask left = filled_;
    for (int top = 0; top < patches; ++top)
        while (left[top] != 0) {
            const int first = std::countr_zero(left[top]);
            const int count = std::countr_one(static_cast<unsigned>(left[top] >> first));
            const unsigned stretch = ((1U << count) - 1) << first;
            int bottom = top;
            for (; bottom < patches && (left[bottom] & stretch) == stretch; ++bottom)
                left[bottom] &= ~stretch;
            const IRect part = IRect::at(IVec2(first, top) * patch_side, IVec2(count, bottom - top) * patch_side);
            stream.add(
                ink,
                Quad::upright(in_texture(part), on_screen(part.position()), on_screen(part.position() + part.size())),
                clip);
        }
}

} // namespace bramble::gl
