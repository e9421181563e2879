#pragma once

#include "engine/core/path.hpp"

#include <memory>

namespace bramble {

class Library;

/// A TrueType or OpenType font. Its measures are in ems, so that they are the same at every size of window.
class Font {
public:
    /// How far the pen moves past this character.
    float advance(char32_t character) const;
    bool has(char32_t character) const;

    static Font load(Library& library, const Path& path);
};

using FontRef = std::shared_ptr<const Font>;

/// The font of games that name none.
FontRef default_font(Library& library);

} // namespace bramble
