#pragma once

#include "engine/game/ui/painter.hpp"

namespace bramble {

/// The box at the foot of the screen that dialogue shows in. Its pages never depend on the window.
class MessageBox {
public:
    MessageBox() = default;
    /// `portrait` may be null.
    MessageBox(const Skin& skin, std::string_view text, std::string_view speaker, ImageRef portrait);

    /// In units.
    static Rect area(const Skin& skin);
    /// The plate with the speaker's name; empty if there is none.
    Rect name_area(const Skin& skin) const;

    const std::vector<TextLines>& pages() const { return pages_; }
    std::size_t characters_on(std::size_t page) const;

    /// Shows that many characters of a page.
    void draw(const Painter& painter, std::size_t page, std::size_t characters = SIZE_MAX) const;

    /// The bobbing arrow that says a button will bring more.
    static void draw_more_mark(const Painter& painter, std::int64_t tick);

private:
    Rect text_area(const Skin& skin) const;

    std::u32string speaker_;
    ImageRef portrait_;
    std::vector<TextLines> pages_;
};

} // namespace bramble
