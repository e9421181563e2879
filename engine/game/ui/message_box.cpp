#include "engine/game/ui/message_box.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace bramble {
namespace {

constexpr int lines_a_page = 3;
constexpr float margin = 40;
constexpr float padding = 14;
constexpr float portrait_side = 64;
/// At the right, for the mark that says there is more.
constexpr float mark_room = 10;

} // namespace

MessageBox::MessageBox(const Skin& skin, std::string_view text, std::string_view speaker, ImageRef portrait)
    : speaker_(decode_utf8(speaker)), portrait_(std::move(portrait)),
      pages_(page_text(*skin.font, text, text_area(skin).width / skin.em(), lines_a_page)) {}

Rect MessageBox::area(const Skin& skin) {
    const float height = std::ceil(std::max(lines_a_page * skin.line_height() + 2 * padding, portrait_side + 20));
    return {margin, unit_screen.height - 10 - height, unit_screen.width - 2 * margin, height};
}

Rect MessageBox::name_area(const Skin& skin) const {
    constexpr float indent = 8;
    if (speaker_.empty())
        return {};
    const Rect box = area(skin);
    const float height = skin.line_height() + 10;
    return {box.x + indent, box.y - height + 4, std::min(skin.width_of(speaker_) + 2 * padding, box.width - 2 * indent),
            height};
}

Rect MessageBox::text_area(const Skin& skin) const {
    const Rect box = area(skin);
    return Rect::from_edges(box.x + padding + (portrait_ ? portrait_side + 10 : 4), box.y + padding,
                            box.right() - padding - mark_room, box.bottom() - padding);
}

std::size_t MessageBox::characters_on(std::size_t page) const {
    std::size_t count = 0;
    for (const std::u32string& line : pages_[page])
        count += line.size();
    return count;
}

void MessageBox::draw(const Painter& painter, std::size_t page, std::size_t characters) const {
    const Skin& skin = painter.skin();
    const Rect box = area(skin);
    painter.box(box);
    if (portrait_)
        painter.picture(portrait_,
                        {box.x + padding - 2, box.centre().y - portrait_side / 2, portrait_side, portrait_side});
    if (!speaker_.empty()) {
        const Rect tag = name_area(skin);
        painter.box(tag);
        painter.text(speaker_, {tag.x + padding, tag.y, tag.width - 2 * padding, tag.height}, {painter.theme().accent});
    }
    painter.lines(pages_[page], text_area(skin), {painter.theme().text}, characters);
}

void MessageBox::draw_more_mark(const Painter& painter, std::int64_t tick) {
    const Rect box = area(painter.skin());
    const float bob = tick / 20 % 2 == 0 ? 0 : 2;
    painter.arrow({box.right() - 18, box.bottom() - 18 + bob}, Facing::Down, painter.theme().accent);
}

} // namespace bramble
