#pragma once

#include "engine/content/game.hpp"
#include "engine/core/facing.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/draw/text_layout.hpp"

namespace bramble {

/// Menus and text are laid out on a screen of this many units, whatever the window's size.
inline constexpr Rect unit_screen{0, 0, 640, 360};

/// A game's theme with its font and picture loaded.
struct Skin {
    Theme theme;
    FontRef font;
    /// Null if boxes are plain.
    ImageRef box;

    /// Sizes in units. `scale` is 1 for ordinary text.
    float em(float scale = 1) const { return theme.font_size * scale; }
    float line_height(float scale = 1) const { return em(scale) * line_spacing; }
    float width_of(std::u32string_view line, float scale = 1) const { return text_width(*font, line) * em(scale); }
    TextLines wrap(std::string_view text, float width, float scale = 1) const {
        return wrap_text(*font, text, width / em(scale));
    }

    /// From a `game.json` or a lone map.
    static Skin load(Library& library, const Path& game_file);
};

/// Where a point of a screen of `size` pixels lies in units.
Vec2 to_units(Vec2 pixel, IVec2 size);

enum class Align { Left, Centre, Right };

struct TextStyle {
    Color color;
    float scale = 1;
    Align align = Align::Left;
    /// For text that lies straight on a picture.
    bool shadow = false;
};

/// Draws boxes and text in units, in a game's theme.
class Painter {
public:
    Painter(DrawList& list, const Skin& skin);

    DrawList& list() const { return list_; }
    const Skin& skin() const { return skin_; }
    const Theme& theme() const { return skin_.theme; }

    /// One that draws everything `by` units away.
    Painter moved(Vec2 by) const;

    /// Multiplies the opacity of all that follows.
    void set_opacity(float opacity) { opacity_ = opacity; }

    void fill(const Rect& area, Color color) const;
    /// Over the whole window, which may be wider or taller than the unit screen.
    void cover(Color color) const;
    /// A picture that fills the window, and is cut rather than stretched.
    void cover(const ImageRef& picture) const;
    /// A picture as large as fits in `area`, in whole multiples of its pixels if it can be.
    void picture(const ImageRef& image, const Rect& area) const;
    void box(const Rect& area) const;
    /// A small triangle with its middle at `centre`.
    void arrow(Vec2 centre, Facing facing, Color color) const;

    /// One line in the middle of the height of `area`. It shrinks if it would not fit across.
    void text(std::u32string_view line, const Rect& area, const TextStyle& style) const;
    void text(std::string_view line, const Rect& area, const TextStyle& style) const;
    /// Lines one under another from the top of `area`, stopping after `characters` of them.
    void lines(const TextLines& text_lines, const Rect& area, const TextStyle& style,
               std::size_t characters = SIZE_MAX) const;

private:
    /// On whole pixels.
    Rect to_screen(const Rect& area) const;

    DrawList& list_;
    const Skin& skin_;
    /// Pixels a unit.
    float scale_;
    Vec2 origin_;
    float opacity_ = 1;
};

} // namespace bramble
