#pragma once

#include "editor/widgets/stand_ins.hpp"
#include "engine/content/images/image.hpp"

#include <imgui.h>

#include <array>
#include <map>
#include <set>

namespace bramble::editor::ui {

/// ImGui's font atlas, which holds just the characters that have been asked for.
class Fonts {
public:
    StandIns stand_ins;

    /// `text` as ImGui must be given it. Its characters are in the atlas from the next `update` on.
    std::string shown(std::string_view text);

    bool complete() const { return complete_; }
    /// Builds the atlas again if it lacks characters or has another scale, and gives its picture; else null.
    /// Call it between passes.
    ImageRef update(float scale);

    /// By the numbers of `Style`.
    ImFont* font(int style) const { return fonts_.at(style); }

private:
    /// A glyph that ImGui cannot take from a font itself, because it goes by a stand-in.
    struct DrawnGlyph {
        int id = 0;
        IVec2 size{};
        std::vector<unsigned char> coverage;
    };

    struct InstalledFont {
        Path file;
        /// Read when first needed; empty if the file is not there.
        std::optional<std::string> bytes;
    };

    ImFont* add_font(std::string_view file, float size);
    void add_drawn_glyph(ImFont* font, float size, char32_t stand_in);
    /// The installed font that has a character which ours lack; empty if there is none.
    std::string_view fallback_for(char32_t character);
    ImageRef picture();

    bool complete_ = false;
    float scale_ = 0;
    std::set<char32_t> characters_;
    std::array<ImFont*, 4> fonts_{};
    std::vector<DrawnGlyph> drawn_;
    /// The characters to take from each font, by the font's bytes, as pairs that end with a zero.
    std::map<const char*, std::pair<std::string_view, std::vector<ImWchar>>> ranges_;
    std::vector<InstalledFont> installed_;
};

} // namespace bramble::editor::ui
