#include "engine/content/font.hpp"

#include "engine/content/library.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include <algorithm>
#include <cmath>
#include <mutex>

namespace bramble {

/// FreeType rather than stb_truetype, which reads outside a damaged file.
struct Font::Face {
    std::string bytes;
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, &FT_Done_FreeType};
    /// The library owns it.
    FT_Face face = nullptr;
    /// A face holds the glyph that it last drew.
    std::mutex in_use;
};

Font::Font(std::string bytes, const Path& path) : face_(std::make_shared<Face>()) {
    face_->bytes = std::move(bytes);
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        throw std::bad_alloc();
    face_->library.reset(library);
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(face_->bytes.data()),
                           static_cast<FT_Long>(face_->bytes.size()), 0, &face_->face) != 0 ||
        !FT_IS_SCALABLE(face_->face) || face_->face->units_per_EM == 0)
        throw Error(path, "", "this is not a TrueType or OpenType font, or it is damaged");

    FT_Face face = face_->face;
    const auto em = static_cast<float>(face->units_per_EM);
    ascent_ = face->ascender / em;
    descent_ = -face->descender / em;
    constexpr FT_ULong last_character = 0x10ffff;
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph != 0 && code <= last_character;
         code = FT_Get_Next_Char(face, code, &glyph))
        if (FT_Fixed advance = 0; FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &advance) == 0)
            characters_.push_back({static_cast<char32_t>(code), advance / em});
    if (characters_.empty())
        throw Error(path, "", "the font has no Unicode characters, or it is damaged");
}

Font Font::load(Library& library, const Path& path) {
    return {library.bytes(path), path};
}

const Font::Character* Font::find(char32_t character) const {
    const auto found = std::ranges::lower_bound(characters_, character, {}, &Character::code);
    return found != characters_.end() && found->code == character ? &*found : nullptr;
}

float Font::advance(char32_t character) const {
    const Character* const found = find(character);
    return found ? found->advance : 1;
}

bool Font::has(char32_t character) const {
    return find(character) != nullptr;
}

Glyph Font::rasterize(char32_t character, float em, float shift) const {
    const std::scoped_lock lock(face_->in_use);
    FT_Face face = face_->face;
    // FreeType counts in 64ths of a pixel.
    FT_Vector moved{std::lround(shift * 64), 0};
    FT_Set_Transform(face, nullptr, &moved);
    if (FT_Set_Char_Size(face, 0, std::lround(em * 64), 72, 72) != 0 ||
        FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return {};
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    Glyph glyph{{face->glyph->bitmap_left, -face->glyph->bitmap_top}, IVec2(bitmap.width, bitmap.rows), {}};
    for (int y = 0; y < glyph.size.y; ++y) {
        const unsigned char* const row = bitmap.buffer + y * bitmap.pitch;
        glyph.coverage.insert(glyph.coverage.end(), row, row + glyph.size.x);
    }
    return glyph;
}

FontRef default_font(Library& library) {
    return library.get<Font>(builtin_path("Inter-Medium.otf"));
}

Path installed_cjk_font() {
    // Where Debian, Fedora and Arch put the common ones.
    for (const char* name :
         {"opentype/noto/NotoSansCJK-Regular.ttc", "google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
          "google-noto-cjk/NotoSansCJK-Regular.ttc", "noto-cjk/NotoSansCJK-Regular.ttc",
          "truetype/wqy/wqy-microhei.ttc", "truetype/wqy/wqy-zenhei.ttc", "truetype/droid/DroidSansFallbackFull.ttf",
          "opentype/ipafont-gothic/ipag.ttf"})
        if (Path path = join_path("/usr/share/fonts", name); is_file(path))
            return path;
    return {};
}

} // namespace bramble
