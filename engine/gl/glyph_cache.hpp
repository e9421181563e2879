#pragma once

#include "engine/gl/quad_stream.hpp"

#include <map>
#include <optional>
#include <tuple>

namespace bramble::gl {

/// Draws text from one texture of glyphs, rasterised at the size asked for. When that is full it starts afresh.
class GlyphCache {
public:
    void draw(QuadStream& stream, const TextRun& run, std::u32string_view characters, const IRect& clip);

private:
    /// Font, character, em in 64ths of a pixel, and shift in quarters of one.
    using Key = std::tuple<const Font*, char32_t, int, int>;
    struct Placed {
        /// Held so that no other font takes the key's address.
        FontRef font;
        IRect source;
        IVec2 offset{};
    };

    const Placed& glyph(QuadStream& stream, const FontRef& font, const Key& key);
    Glyph rasterize(const Font& font, char32_t character, float em, float shift);
    /// Null if no font at hand has the character.
    const Font* stand_in_for(char32_t character);
    IRect make_room(QuadStream& stream, IVec2 size);

    Texture texture_;
    std::map<Key, Placed> glyphs_;
    /// The row of glyphs that is being filled: where the next goes, and the tallest so far.
    IVec2 pen_{};
    int row_height_ = 0;
    /// The default font, and an installed CJK one or null. Each is loaded when a character first needs it.
    FontRef default_font_;
    std::optional<FontRef> cjk_font_;
};

} // namespace bramble::gl
