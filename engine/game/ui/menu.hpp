#pragma once

#include "engine/game/state.hpp"
#include "engine/game/ui/painter.hpp"

namespace bramble {

struct MenuRow {
    std::string label;
    /// Shown at the right.
    std::string value;
    /// A row that is not is greyed, and passed over.
    bool enabled = true;
    /// Left and right change its value.
    bool adjustable = false;
    ImageRef icon;
    /// A second, smaller line.
    std::string detail;
};

/// How a menu is laid out, in units.
struct MenuShape {
    /// 0 fits the labels, up to `most_width`. Any other grows only to fit the heading.
    float width = 0;
    float most_width = 420;
    /// With more rows than fit, it scrolls.
    float most_height = 320;
    /// Room at the left of each row for its icon.
    Vec2 icon{};
    std::string heading;
};

enum class MenuAction { None, Chosen, Back, Less, More };

/// A box of rows to choose from, by buttons or by mouse.
class Menu {
public:
    /// Keeps the selection where it can.
    void set_rows(const Skin& skin, std::vector<MenuRow> rows, const MenuShape& shape = {});
    /// Puts the point `anchor` of its box, from 0,0 at top left to 1,1, at `position`.
    void place(Vec2 position, Vec2 anchor = {0.5F, 0.5F});
    const Rect& box() const { return box_; }

    int selected() const { return selected_; }
    void select(int row);

    /// Moves the selection, with the game's sounds, and says what else the buttons ask for.
    MenuAction step(Session& session, const Input& input);
    void draw(const Painter& painter) const;
    Buttons point(const Pointer& pointer) const;

private:
    struct Row {
        MenuRow content;
        TextLines lines;
        float scale = 1;
        float height = 0;
    };

    Row lay_out(const Skin& skin, MenuRow content, float most_height) const;
    Rect inside() const;
    /// One past the last row in view.
    int end_of_view() const;
    Rect area_of(int row) const;
    Rect value_area(const Rect& row) const;
    void draw_row(const Painter& painter, int index) const;
    /// A held direction acts again and again, but only one that was pressed while this menu was up.
    IVec2 repeated_direction(const Input& input);

    std::vector<Row> rows_;
    MenuShape shape_;
    Rect box_;
    float heading_height_ = 0;
    int selected_ = 0;
    int first_in_view_ = 0;
    IVec2 repeating_{};
    int held_ticks_ = 0;
};

} // namespace bramble
