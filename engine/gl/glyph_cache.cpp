#include "engine/gl/glyph_cache.hpp"

#include "engine/content/library.hpp"
#include "engine/draw/text_layout.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::gl {
namespace {

constexpr int atlas_side = 2048;
constexpr std::size_t most_glyphs = 16384;
constexpr float largest_em = 1024;
/// Above this size nobody sees letters moved by part of a pixel.
constexpr float largest_shifted_em = 48;

FontRef load_cjk_font() {
    const Path path = installed_cjk_font();
    try {
        return path.empty() ? nullptr : Library().get<Font>(path);
    } catch (const Error&) {
        // It is the machine's and not the game's, so a damaged one is as good as none.
        return nullptr;
    }
}

} // namespace

void GlyphCache::draw(QuadStream& stream, const TextRun& run, std::u32string_view characters, const IRect& clip) {
    if (!(run.em > 0) || run.color.a == 0)
        return;
    if (texture_.get() == 0)
        texture_ = make_texture({atlas_side, atlas_side});
    const Font& font = *run.font;
    const int size = static_cast<int>(std::lround(std::min(run.em, largest_em) * 64));
    const float baseline = std::round(run.position.y + (line_spacing + font.ascent() - font.descent()) / 2 * run.em);
    const float steps = run.em > largest_shifted_em ? 1 : 4;
    float pen = run.position.x;
    for (const char32_t character : characters) {
        const float x = std::round(pen * steps) / steps;
        pen += font.advance(character) * run.em;
        if (!(pen + run.em > clip.x && x - run.em < clip.right()))
            continue;
        const auto shift = static_cast<int>((x - std::floor(x)) * 4);
        const Placed& placed = glyph(stream, run.font, {&font, character, size, shift});
        const Vec2 corner = Vec2(std::floor(x), baseline) + Vec2(placed.offset);
        if (!placed.source.empty())
            stream.add({texture_.get(), {atlas_side, atlas_side}},
                       Quad::upright(placed.source, corner, corner + Vec2(placed.source.size()), run.color), clip);
    }
}

const GlyphCache::Placed& GlyphCache::glyph(QuadStream& stream, const FontRef& font, const Key& key) {
    if (const auto found = glyphs_.find(key); found != glyphs_.end())
        return found->second;
    const auto& [address, character, size, shift] = key;
    const Glyph made = rasterize(*font, character, size / 64.F, shift / 4.F);
    const bool fits = made.size.x <= atlas_side && made.size.y <= atlas_side;
    const IRect source = make_room(stream, fits ? made.size : IVec2{});
    if (!source.empty()) {
        std::vector<Pixel> pixels(made.coverage.size());
        std::ranges::transform(made.coverage, pixels.begin(), [](Pixel ink) { return ink * 0x01010101; });
        write_texture(texture_, source, pixels.data());
    }
    return glyphs_[key] = {font, source, made.offset};
}

Glyph GlyphCache::rasterize(const Font& font, char32_t character, float em, float shift) {
    const Font* const found = font.has(character) ? &font : stand_in_for(character);
    const Font& drawn = found ? *found : font;
    // A stand-in is centred in the room that the layout left for it.
    return drawn.rasterize(character, em, shift + (font.advance(character) - drawn.advance(character)) / 2 * em);
}

const Font* GlyphCache::stand_in_for(char32_t character) {
    if (!default_font_) {
        Library library;
        default_font_ = default_font(library);
    }
    if (default_font_->has(character))
        return default_font_.get();
    if (!cjk_font_)
        cjk_font_ = load_cjk_font();
    return *cjk_font_ && (*cjk_font_)->has(character) ? cjk_font_->get() : nullptr;
}

IRect GlyphCache::make_room(QuadStream& stream, IVec2 size) {
    if (pen_.x + size.x > atlas_side)
        pen_ = {0, pen_.y + std::exchange(row_height_, 0)};
    if (pen_.y + size.y > atlas_side || glyphs_.size() >= most_glyphs) {
        stream.flush();
        glyphs_.clear();
        pen_ = {};
        row_height_ = 0;
    }
    const IRect room = IRect::at(pen_, size);
    pen_.x += size.x;
    row_height_ = std::max(row_height_, size.y);
    return room;
}

} // namespace bramble::gl
