#include "engine/game/ui/notices.hpp"

#include "engine/core/text.hpp"
#include "engine/sim/clock.hpp"

#include <algorithm>
#include <array>

namespace bramble {
namespace {

constexpr int shown_ticks = 170;
constexpr int fade_ticks = 14;
constexpr std::size_t most_lines = 4;
constexpr std::size_t most_taken = 3;
constexpr float notice_margin = 10;
constexpr float notice_padding = 12;

float height_of(const Skin& skin) {
    return skin.line_height() + notice_padding;
}

/// The highest free place at that side of the screen, or else at the other; empty if there is none.
Rect room_for(Vec2 size, Align side, std::span<const Rect> taken) {
    for (const bool left : {side == Align::Left, side != Align::Left}) {
        Rect box = Rect::at({left ? notice_margin : unit_screen.width - notice_margin - size.x, notice_margin}, size);
        while (box.bottom() <= unit_screen.height) {
            const auto other = std::ranges::find_if(taken, [&](const Rect& area) { return area.overlaps(box); });
            if (other == taken.end())
                return box;
            box.y = other->bottom() + 2;
        }
    }
    return {};
}

} // namespace

void Notices::add(std::string_view text, ImageRef icon, std::int64_t tick) {
    Notice notice{decode_utf8(text), std::move(icon), tick};
    // Trying a lock again and again is one notice; two coins are two.
    if (!notice.icon && !lines_.empty() && lines_.back().text == notice.text) {
        lines_.back().since = tick - fade_ticks;
        return;
    }
    if (lines_.size() == most_lines)
        lines_.erase(lines_.begin());
    lines_.push_back(std::move(notice));
}

void Notices::announce_place(std::string_view name, std::int64_t tick) {
    place_ = {decode_utf8(name), nullptr, tick};
}

void Notices::expire(std::int64_t tick) {
    std::erase_if(lines_, [tick](const Notice& notice) { return tick > notice.since + shown_ticks; });
    if (tick > place_.since + shown_ticks)
        place_.text.clear();
}

Rect Notices::draw_one(Painter& painter, const Notice& notice, double time, Align side, std::span<const Rect> taken) {
    const float height = height_of(painter.skin());
    const float icon = notice.icon ? height - notice_padding + 4 : 0;
    const float width = std::min(painter.skin().width_of(notice.text) + icon + 2 * notice_padding,
                                 unit_screen.width - 2 * notice_margin);
    const Rect box = room_for({width, height}, side, taken);
    if (box.empty())
        return {};
    painter.set_opacity(Ramp{notice.since, fade_ticks}.at(time) -
                        Ramp{notice.since + shown_ticks - fade_ticks, fade_ticks}.at(time));
    painter.box(box);
    if (notice.icon)
        painter.picture(notice.icon, {box.x + notice_padding - 2, box.y + notice_padding / 2, height - notice_padding,
                                      height - notice_padding});
    painter.text(notice.text, {box.x + notice_padding + icon, box.y, width - icon - 2 * notice_padding, height},
                 {side == Align::Left ? painter.theme().accent : painter.theme().text});
    painter.set_opacity(1);
    return box;
}

void Notices::draw(Painter& painter, double time, bool with_place, std::span<const Rect> taken) const {
    std::array<Rect, most_taken + 1 + most_lines> areas;
    auto* next = std::ranges::copy(taken.first(std::min(taken.size(), most_taken)), areas.data()).out;
    if (with_place && !place_.text.empty())
        *next++ = draw_one(painter, place_, time, Align::Left, areas);
    for (const Notice& notice : lines_)
        *next++ = draw_one(painter, notice, time, Align::Right, areas);
}

} // namespace bramble
