#pragma once

#include "engine/core/geometry.hpp"

#include <cstdint>
#include <string_view>
#include <utility>

// Widgets follow one another down the current region. Sizes are in pixels: write `px(8)`, never 8.
// Every name and text may be the user's own: none is read as an ImGui id, as markup or as a format.
namespace bramble::editor::ui {

/// Ends what was begun. `if (const auto scope = ui::menu("File"))` also skips what cannot be seen.
class [[nodiscard]] Scope {
public:
    Scope(bool open, void (*end)()) : open_(open), end_(end) {}
    Scope(Scope&& other) noexcept : open_(other.open_), end_(std::exchange(other.end_, nullptr)) {}
    ~Scope() {
        if (end_)
            end_();
    }

    explicit operator bool() const { return open_; }

private:
    bool open_;
    void (*end_)();
};

/// A length on an ordinary screen, in whole pixels of this one.
float px(float length);
/// The height of a button, a field or a row.
float row_height();
/// The room between widgets.
float spacing();

enum class Scroll { None, Down, Both };

struct RegionLook {
    /// 0 takes what is left, and less than 0 leaves that much over.
    Vec2 size{};
    float padding = 0;
    Scroll scroll = Scroll::Down;
};

/// A part of the screen that clips and scrolls what it holds.
Scope region(std::string_view name, const RegionLook& look = {});
Scope region_at(std::string_view name, const Rect& area, float padding = 0, Scroll scroll = Scroll::Down);

/// Tells apart widgets of the same name, as in a list.
Scope id(std::int64_t number);
/// The same, and tests see `name` as a step of the widgets' paths.
Scope named(std::string_view name);
Scope disabled(bool off = true);
Scope indented(float width);
/// What it holds counts as one widget, for `same_line` and `last_area`.
Scope group();
Scope clipped(const Rect& area);

enum class Style { Regular, Bold, Title, Large };
Scope font(Style style);

/// The next widget goes beside the last. The gap is `spacing()` unless one is given.
void same_line(float gap = -1);
/// The same, or on a new line if `width` more would not fit.
void same_line_if_fits(float width, float gap = -1);
/// Takes back a `same_line`.
void new_line();
/// The next `width` pixels of widgets end at the region's right edge.
void align_right(float width);
/// Takes up room, and gives it for painting in. A width of 0 is the rest of the line.
Rect space(Vec2 size);
void gap(float height);
void separator();

/// From where the next widget goes to the far corner of the region.
Rect room();
void move_to(Vec2 position);
/// The part of the current region that shows.
Rect view();
/// Scroll bar and padding included.
float region_width();
Rect screen();
Rect last_area();

/// Whether the last click was in the current region, so that keys such as Delete are meant for it.
bool region_focused();
Vec2 scroll();
void set_scroll(Vec2 offset);
/// Scrolls just enough to show `area`.
void reveal(const Rect& area);

/// A bar that is dragged. Gives how far the pointer has pulled it from where it stands.
float splitter(std::string_view name, const Rect& bar);

} // namespace bramble::editor::ui
