#include "engine/game/ui/painter.hpp"

#include "engine/content/library.hpp"
#include "engine/core/text.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bramble {
namespace {

constexpr float units_a_skin_pixel = 2;

float pixels_a_unit(IVec2 size) {
    const Vec2 scale = Vec2(size) / unit_screen.size();
    return std::min(scale.x, scale.y);
}

Vec2 unit_origin(IVec2 size) {
    return glm::floor((Vec2(size) - unit_screen.size() * pixels_a_unit(size)) / 2.0F);
}

} // namespace

Skin Skin::load(Library& library, const Path& game_file) {
    const Theme theme = library.get<Game>(game_file)->theme;
    return {theme, theme.font.empty() ? default_font(library) : library.get<Font>(theme.font),
            theme.skin.empty() ? nullptr : load_image(library, theme.skin)};
}

Vec2 to_units(Vec2 pixel, IVec2 size) {
    return (pixel - unit_origin(size)) / pixels_a_unit(size);
}

Painter::Painter(DrawList& list, const Skin& skin)
    : list_(list), skin_(skin), scale_(pixels_a_unit(list.size())), origin_(unit_origin(list.size())) {}

Painter Painter::moved(Vec2 by) const {
    Painter other = *this;
    other.origin_ += by * scale_;
    return other;
}

Rect Painter::to_screen(const Rect& area) const {
    const Vec2 corner = glm::round(origin_ + area.position() * scale_);
    return Rect::at(corner, glm::round(origin_ + (area.position() + area.size()) * scale_) - corner);
}

void Painter::fill(const Rect& area, Color color) const {
    list_.fill(to_screen(area), color.faded(opacity_));
}

void Painter::cover(Color color) const {
    if (color.faded(opacity_).a > 0)
        list_.fill(Rect::at({}, Vec2(list_.size())), color.faded(opacity_));
}

void Painter::cover(const ImageRef& picture) const {
    const Vec2 ratio = Vec2(list_.size()) / Vec2(picture->size);
    const Vec2 size = Vec2(picture->size) * std::max(ratio.x, ratio.y);
    list_.image(picture, IRect::at({}, picture->size), Rect::at((Vec2(list_.size()) - size) / 2.0F, size),
                Color().faded(opacity_));
}

void Painter::picture(const ImageRef& image, const Rect& area) const {
    const Rect room = to_screen(area);
    const Vec2 ratio = room.size() / Vec2(image->size);
    const float fit = std::min(ratio.x, ratio.y);
    const Vec2 size = Vec2(image->size) * (std::floor(fit) >= fit * 0.7F ? std::floor(fit) : fit);
    list_.image(image, IRect::at({}, image->size), Rect::at(glm::floor(room.centre() - size / 2.0F), size),
                Color().faded(opacity_));
}

void Painter::box(const Rect& area) const {
    const Rect outer = to_screen(area);
    if (!skin_.box) {
        const float line = std::max(1.0F, std::round(scale_));
        list_.fill(outer.grown(-line), theme().box.faded(opacity_));
        list_.outline(outer.grown(-2 * line), line, theme().border.faded(opacity_));
        return;
    }
    const IVec2 part = skin_.box->size / 3;
    const Vec2 rim =
        glm::min(Vec2(part) * std::max(1.0F, std::round(scale_ * units_a_skin_pixel)), glm::floor(outer.size() / 2.0F));
    const std::array<IVec2, 4> cuts{IVec2(0), part, skin_.box->size - part, skin_.box->size};
    const std::array<Vec2, 4> lines{Vec2(0), rim, outer.size() - rim, outer.size()};
    for_each_cell({0, 0, 3, 3}, [&](IVec2 at) {
        list_.image(skin_.box, IRect::from_edges(cuts[at.x].x, cuts[at.y].y, cuts[at.x + 1].x, cuts[at.y + 1].y),
                    Rect::from_edges(lines[at.x].x, lines[at.y].y, lines[at.x + 1].x, lines[at.y + 1].y)
                        .moved(outer.position()),
                    Color().faded(opacity_));
    });
}

void Painter::arrow(Vec2 centre, Facing facing, Color color) const {
    constexpr int rows = 5;
    const float pixel = std::max(1.0F, std::round(scale_));
    const Vec2 forwards(direction_of(facing));
    const Vec2 middle = glm::round(origin_ + centre * scale_);
    for (int row = 0; row < rows; ++row) {
        const Vec2 size =
            (glm::abs(forwards) + (1.0F - glm::abs(forwards)) * static_cast<float>(2 * (rows - row) - 1)) * pixel;
        list_.fill(Rect::at(glm::floor(middle + forwards * (static_cast<float>(row) - 2) * pixel - size / 2.0F), size),
                   color.faded(opacity_));
    }
}

void Painter::text(std::u32string_view line, const Rect& area, const TextStyle& style) const {
    if (line.empty())
        return;
    const float natural = skin_.width_of(line, style.scale);
    const float shrink = natural > area.width + 0.01F ? area.width / natural : 1;
    const float spare = area.width - natural * shrink;
    const Vec2 corner{area.x + spare * static_cast<float>(style.align) / 2,
                      area.centre().y - skin_.line_height(style.scale) * shrink / 2};
    const Vec2 position = glm::round(origin_ + corner * scale_);
    const float em = skin_.em(style.scale) * shrink * scale_;
    if (style.shadow)
        list_.text(skin_.font, em, position + std::max(1.0F, std::round(em / 20)), line, black.faded(0.75F * opacity_));
    list_.text(skin_.font, em, position, line, style.color.faded(opacity_));
}

void Painter::text(std::string_view line, const Rect& area, const TextStyle& style) const {
    text(decode_utf8(line), area, style);
}

void Painter::lines(const TextLines& text_lines, const Rect& area, const TextStyle& style,
                    std::size_t characters) const {
    Rect row{area.x, area.y, area.width, skin_.line_height(style.scale)};
    for (const std::u32string_view line : text_lines) {
        text(line.substr(0, characters), row, style);
        characters -= std::min(characters, line.size());
        row.y += row.height;
    }
}

} // namespace bramble
