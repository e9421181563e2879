#include "engine/game/ui/menu.hpp"

#include "engine/core/text.hpp"
#include "engine/game/session.hpp"

#include <algorithm>

namespace bramble {
namespace {

constexpr float menu_padding = 11;
constexpr float cursor_room = 18;
constexpr float row_gap = 5;
constexpr float icon_gap = 8;
constexpr float detail_scale = 0.8F;
constexpr float arrow_room = 14;
constexpr int repeat_delay_ticks = 24;
constexpr int repeat_ticks = 6;

float indent_of(const MenuShape& shape) {
    return cursor_room + (shape.icon.x > 0 ? shape.icon.x + icon_gap : 0);
}

} // namespace

Menu::Row Menu::lay_out(const Skin& skin, MenuRow content, float most_height) const {
    Row row{std::move(content)};
    const Rect area{0, 0, box_.width - 2 * menu_padding, 0};
    const float value_width = row.content.adjustable
                                  ? value_area(area).width
                                  : std::min(skin.width_of(decode_utf8(row.content.value)), value_area(area).width);
    const float width = area.width - indent_of(shape_) - value_width - icon_gap;
    // An answer too long for the whole box gets smaller letters.
    for (;; row.scale *= 0.85F) {
        row.lines = skin.wrap(row.content.label, width + 0.01F, row.scale);
        const float label =
            static_cast<float>(std::max<std::size_t>(row.lines.size(), 1)) * skin.line_height(row.scale);
        row.height =
            std::max(label + (row.content.detail.empty() ? 0 : skin.line_height(detail_scale)), shape_.icon.y) +
            row_gap;
        if (row.height <= most_height || row.scale < 0.05F)
            return row;
    }
}

void Menu::set_rows(const Skin& skin, std::vector<MenuRow> rows, const MenuShape& shape) {
    shape_ = shape;
    heading_height_ = shape.heading.empty() ? 0 : skin.line_height() + 2 * row_gap;
    float widest = skin.width_of(decode_utf8(shape.heading)) - cursor_room;
    for (const MenuRow& row : rows)
        widest = std::max(widest, skin.width_of(decode_utf8(row.label)));
    // A heading that is a place's name may be of any length.
    const float for_heading = skin.width_of(decode_utf8(shape.heading)) + 2 * menu_padding + 8;
    box_.width = shape.width > 0 ? std::max(shape.width, std::min(for_heading, unit_screen.width - 20))
                                 : std::clamp(widest + indent_of(shape) + icon_gap + 2 * menu_padding + 6, 110.0F,
                                              shape.most_width);

    const float frame = 2 * menu_padding + heading_height_;
    box_.height = frame;
    rows_.clear();
    float tallest = 0;
    bool full = false;
    for (MenuRow& row : rows) {
        rows_.push_back(lay_out(skin, std::move(row), shape.most_height - frame));
        tallest = std::max(tallest, rows_.back().height);
        full = full || box_.height + rows_.back().height > shape.most_height;
        box_.height += full ? 0 : rows_.back().height;
    }
    box_.height = std::max(box_.height, frame + tallest);
    first_in_view_ = std::min(first_in_view_, std::max(0, static_cast<int>(rows_.size()) - 1));
    select(selected_);
}

void Menu::place(Vec2 position, Vec2 anchor) {
    box_ = Rect::at(position - box_.size() * anchor, box_.size());
}

void Menu::select(int row) {
    selected_ = std::clamp(row, 0, std::max(0, static_cast<int>(rows_.size()) - 1));
    first_in_view_ = std::min(first_in_view_, selected_);
    while (first_in_view_ < selected_ && end_of_view() <= selected_)
        ++first_in_view_;
}

Rect Menu::inside() const {
    return Rect::from_edges(box_.x + menu_padding, box_.y + menu_padding + heading_height_, box_.right() - menu_padding,
                            box_.bottom() - menu_padding);
}

int Menu::end_of_view() const {
    int end = first_in_view_;
    for (float room = inside().height + 0.01F; end < static_cast<int>(rows_.size()) && rows_[end].height <= room; ++end)
        room -= rows_[end].height;
    return end;
}

Rect Menu::area_of(int row) const {
    Rect area = inside();
    for (int above = first_in_view_; above < row; ++above)
        area.y += rows_[above].height;
    area.height = rows_[row].height;
    return area;
}

Rect Menu::value_area(const Rect& row) const {
    const float share = shape_.icon.x > 0 ? 0.25F : 0.55F;
    return Rect::from_edges(row.right() - row.width * share, row.y, row.right() - 6, row.bottom());
}

IVec2 Menu::repeated_direction(const Input& input) {
    if (input.pressed.direction() != IVec2(0)) {
        held_ticks_ = 0;
        return repeating_ = input.pressed.direction();
    }
    if (input.held.direction() != repeating_)
        repeating_ = {};
    ++held_ticks_;
    return held_ticks_ >= repeat_delay_ticks && held_ticks_ % repeat_ticks == 0 ? repeating_ : IVec2(0);
}

MenuAction Menu::step(Session& session, const Input& input) {
    if (input.pressed[Button::Cancel] || input.pressed[Button::Menu])
        return MenuAction::Back;
    const IVec2 direction = repeated_direction(input);
    const auto count = static_cast<int>(rows_.size());
    if (count == 0)
        return input.pressed[Button::Confirm] ? MenuAction::Back : MenuAction::None;
    for (int tried = 1; direction.y != 0 && tried < count; ++tried) {
        const int row = (selected_ + count + tried * direction.y) % count;
        if (rows_[row].content.enabled) {
            select(row);
            session.jingle("cursor");
            break;
        }
    }
    const MenuRow& row = rows_[selected_].content;
    if (input.pressed[Button::Confirm] && row.enabled) {
        session.jingle("confirm");
        return MenuAction::Chosen;
    }
    if (direction.x == 0 || !row.adjustable)
        return MenuAction::None;
    session.jingle("cursor");
    return direction.x < 0 ? MenuAction::Less : MenuAction::More;
}

Buttons Menu::point(const Pointer& pointer) const {
    const Vec2 at = to_units(pointer.position, pointer.screen);
    for (int row = first_in_view_; row < end_of_view(); ++row) {
        if (!area_of(row).contains(at) || !rows_[row].content.enabled)
            continue;
        if (row != selected_)
            return {row < selected_ ? Button::Up : Button::Down};
        if (!pointer.clicked)
            return {};
        const Rect value = value_area(area_of(row));
        if (rows_[row].content.adjustable && at.x >= value.x)
            return {at.x < value.centre().x ? Button::Left : Button::Right};
        return {Button::Confirm};
    }
    return pointer.clicked && !box_.contains(at) ? Buttons{Button::Cancel} : Buttons{};
}

void Menu::draw_row(const Painter& painter, int index) const {
    const Theme& theme = painter.theme();
    const Row& row = rows_[index];
    const Rect area = area_of(index);
    const Color color = !row.content.enabled ? theme.dim : index == selected_ ? theme.accent : theme.text;
    if (index == selected_) {
        painter.fill(area, theme.accent.faded(0.14F));
        painter.arrow({area.x + cursor_room / 2, area.centre().y}, Facing::Right, theme.accent);
    }
    const Rect icon = Rect::at({area.x + cursor_room, area.centre().y - shape_.icon.y / 2}, shape_.icon);
    if (row.content.icon)
        painter.picture(row.content.icon, icon);
    else if (!icon.empty())
        painter.fill(icon, black.faded(0.25F));

    const float label_height = static_cast<float>(row.lines.size()) * painter.skin().line_height(row.scale);
    const float detail_height = row.content.detail.empty() ? 0 : painter.skin().line_height(detail_scale);
    const Rect label = Rect::from_edges(
        area.x + indent_of(shape_), area.centre().y - (label_height + detail_height) / 2, area.right(), area.bottom());
    painter.lines(row.lines, label, {color, row.scale});
    Rect value = value_area(area);
    painter.text(row.content.detail,
                 Rect::from_edges(label.x, label.y + label_height, value.x, label.y + label_height + detail_height),
                 {theme.dim, detail_scale});
    if (row.content.adjustable) {
        painter.arrow({value.x + arrow_room / 2, value.centre().y}, Facing::Left, color);
        painter.arrow({value.right() - arrow_room / 2, value.centre().y}, Facing::Right, color);
        value = {value.x + arrow_room, value.y, value.width - 2 * arrow_room, value.height};
    }
    painter.text(row.content.value, value, {color, 1, row.content.adjustable ? Align::Centre : Align::Right});
}

void Menu::draw(const Painter& painter) const {
    painter.box(box_);
    const Rect rows = inside();
    painter.text(shape_.heading, {rows.x + 4, box_.y + menu_padding, rows.width - 8, heading_height_ - row_gap},
                 {painter.theme().text, 1, Align::Centre});
    if (heading_height_ > 0)
        painter.fill({rows.x + 4, rows.y - row_gap, rows.width - 8, 1}, painter.theme().dim.faded(0.5F));
    for (int row = first_in_view_; row < end_of_view(); ++row)
        draw_row(painter, row);
    if (first_in_view_ > 0)
        painter.arrow({rows.right() - 10, rows.y - 3}, Facing::Up, painter.theme().accent);
    if (end_of_view() < static_cast<int>(rows_.size()))
        painter.arrow({rows.right() - 10, rows.bottom() + 2}, Facing::Down, painter.theme().accent);
}

} // namespace bramble
