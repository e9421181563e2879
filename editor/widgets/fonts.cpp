#include "editor/widgets/fonts.hpp"

#include "editor/widgets/compat.hpp"
#include "engine/content/font.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

namespace bramble {
std::string_view editor_font_bytes(std::string_view name);
} // namespace bramble

namespace bramble::editor::ui {
namespace {

constexpr std::string_view regular_font = "Inter-Regular.otf";
constexpr std::string_view bold_font = "Inter-SemiBold.otf";
constexpr std::string_view icon_font = "forkawesome-webfont.ttf";

/// Where distributions put fonts with the scripts and emoji that Inter lacks, small ones first.
std::vector<Path> fallback_files() {
    return {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
            "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
            "/usr/share/fonts/TTF/DejaVuSans.ttf",
            "/usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf",
            "/usr/share/fonts/truetype/noto/NotoSansSymbols2-Regular.ttf",
            installed_cjk_font()};
}

constexpr std::array<ImWchar, 5> always_present{' ', '~', 0x25a1, 0x25a1, 0};
constexpr char32_t missing_mark = 0x25a1;

std::optional<stbtt_fontinfo> open_font(std::string_view bytes) {
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
    const int offset = bytes.size() > 16 ? stbtt_GetFontOffsetForIndex(data, 0) : -1;
    stbtt_fontinfo font;
    return offset >= 0 && stbtt_InitFont(&font, data, offset) ? std::optional(font) : std::nullopt;
}

bool has_glyph(std::string_view bytes, char32_t character) {
    const auto font = open_font(bytes);
    return font && stbtt_FindGlyphIndex(&*font, static_cast<int>(character)) != 0;
}

/// ImGui sizes a font by its line, which fonts fill very differently. This size gives `bytes` the em that Inter has.
float matching_size(std::string_view bytes, float size) {
    const auto line_in_ems = [](const stbtt_fontinfo& font) {
        return stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
    };
    return size * line_in_ems(*open_font(bytes)) / line_in_ems(*open_font(editor_font_bytes(regular_font)));
}

std::string read_if_possible(const Path& file) {
    try {
        return read_file(file);
    } catch (const Error&) {
        return {};
    }
}

ImFont* add_source(std::string_view bytes, float size, ImFontConfig config, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      size, &config, ranges);
}

} // namespace

std::string Fonts::shown(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) > 0; }))
        return std::string(text);
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters) {
        character = stand_ins.hide(character);
        if (character > '~' && characters_.insert(character).second)
            complete_ = false;
    }
    return encode_utf8(characters);
}

std::string_view Fonts::fallback_for(char32_t character) {
    if (installed_.empty())
        for (Path& file : fallback_files())
            installed_.push_back({std::move(file)});
    for (auto& [file, bytes] : installed_) {
        if (!bytes)
            bytes = read_if_possible(file);
        if (has_glyph(*bytes, character))
            return *bytes;
    }
    return {};
}

ImFont* Fonts::add_font(std::string_view file, float size) {
    const std::string_view own = editor_font_bytes(file);
    ImFont* const font = add_source(own, size, {}, always_present.data());
    for (const auto& [address, source] : ranges_) {
        const bool icons = address == editor_font_bytes(icon_font).data();
        const bool inter = address == editor_font_bytes(regular_font).data();
        ImFontConfig config;
        config.MergeMode = true;
        add_source(inter ? own : source.first, icons ? std::round(size * 0.875F) : matching_size(source.first, size),
                   config, source.second.data());
    }
    for (const char32_t character : characters_)
        if (stand_ins.restore(character) != character)
            add_drawn_glyph(font, size, character);
    font->FallbackChar = missing_mark;
    return font;
}

void Fonts::add_drawn_glyph(ImFont* font, float size, char32_t stand_in) {
    const char32_t character = stand_ins.restore(stand_in);
    const auto source = open_font(fallback_for(character));
    if (!source)
        return;
    const float scale = stbtt_ScaleForPixelHeight(&*source, matching_size(fallback_for(character), size));
    const int code = static_cast<int>(character);
    IVec2 first{};
    IVec2 last{};
    stbtt_GetCodepointBitmapBox(&*source, code, scale, scale, &first.x, &first.y, &last.x, &last.y);
    DrawnGlyph glyph{.size = last - first};
    if (glyph.size.x <= 0 || glyph.size.y <= 0)
        return;
    glyph.coverage.resize(glyph.size.x * glyph.size.y);
    stbtt_MakeCodepointBitmap(&*source, glyph.coverage.data(), glyph.size.x, glyph.size.y, glyph.size.x, scale, scale,
                              code);
    glyph.id =
        ImGui::GetIO().Fonts->AddCustomRectFontGlyph(font, static_cast<ImWchar>(stand_in), glyph.size.x, glyph.size.y,
                                                     last.x + 1, ImVec2(first.x, std::round(size * 0.8F) + first.y));
    if (glyph.id >= 0)
        drawn_.push_back(std::move(glyph));
}

ImageRef Fonts::picture() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* bytes = nullptr;
    Image image;
    atlas.GetTexDataAsRGBA32(&bytes, &image.size.x, &image.size.y);
    const auto* const pixels = reinterpret_cast<const Color*>(bytes);
    image.pixels.assign(pixels, pixels + image.size.x * image.size.y);
    for (const DrawnGlyph& glyph : drawn_) {
        const IVec2 place = compat::custom_glyph_place(atlas, glyph.id);
        for_each_cell(IRect::at({}, glyph.size), [&](IVec2 at) {
            image.pixels[(place.y + at.y) * image.size.x + place.x + at.x] = {
                .a = glyph.coverage[at.y * glyph.size.x + at.x]};
        });
    }
    return std::make_shared<const Image>(std::move(image));
}

ImageRef Fonts::update(float scale) {
    if (complete_ && scale == scale_)
        return nullptr;
    complete_ = true;
    scale_ = scale;
    ImGui::GetIO().Fonts->Clear();
    // Smooth lines are drawn as geometry, so that the atlas may be sampled without smoothing.
    ImGui::GetIO().Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    drawn_.clear();
    ranges_.clear();
    for (const char32_t character : characters_) {
        if (stand_ins.restore(character) != character)
            continue;
        std::string_view source = editor_font_bytes(is_icon(character) ? icon_font : regular_font);
        if (!has_glyph(source, character))
            source = fallback_for(character);
        if (source.empty())
            continue;
        auto& [bytes, pairs] = ranges_[source.data()];
        bytes = source;
        pairs.insert(pairs.end(), 2, static_cast<ImWchar>(character));
    }
    for (auto& [address, source] : ranges_)
        source.second.push_back(0);
    fonts_ = {add_font(regular_font, std::round(16 * scale)), add_font(bold_font, std::round(16 * scale)),
              add_font(bold_font, std::round(28 * scale)), add_font(regular_font, std::round(19 * scale))};
    compat::forget_font_size();
    return picture();
}

} // namespace bramble::editor::ui
