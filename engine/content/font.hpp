#pragma once

#include "engine/core/files/path.hpp"
#include "engine/core/geometry.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace bramble {

class Library;

struct Glyph {
    /// Its top-left pixel, from the pen on the baseline.
    IVec2 offset{};
    IVec2 size{};
    /// Row by row; 255 is full ink.
    std::vector<std::uint8_t> coverage;
};

/// A TrueType or OpenType font. Its measures are in ems, so that they are the same at every size of window.
class Font {
public:
    /// How far the pen moves past this character. Those that the font lacks take one em, whatever draws them.
    float advance(char32_t character) const;
    bool has(char32_t character) const;

    /// From the baseline up to the top of a line, and down to its bottom.
    float ascent() const { return ascent_; }
    float descent() const { return descent_; }

    /// The picture of a character where an em is `em` pixels, `shift` of a pixel to the right. One that the font lacks
    /// is its mark for that.
    Glyph rasterize(char32_t character, float em, float shift = 0) const;

    /// Throws an Error that names `path`.
    Font(std::string bytes, const Path& path);
    static Font load(Library& library, const Path& path);

private:
    struct Face;
    struct Character {
        char32_t code = 0;
        float advance = 0;
    };

    const Character* find(char32_t character) const;

    std::shared_ptr<Face> face_;
    /// By rising code.
    std::vector<Character> characters_;
    float ascent_ = 0;
    float descent_ = 0;
};

using FontRef = std::shared_ptr<const Font>;

/// The font of games that name none.
FontRef default_font(Library& library);

/// A font of this machine that has Chinese, Japanese and Korean characters; empty if none is installed.
Path installed_cjk_font();

} // namespace bramble
