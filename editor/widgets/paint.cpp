#include "editor/widgets/paint.hpp"

#include "editor/widgets/compat.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/painter.hpp"
#include "editor/widgets/state.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace bramble::editor::ui {
namespace {

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

/// Clear, which ImGui skips, in a pass that nobody will see; paler where widgets are disabled.
ImU32 ink(Color color) {
    return state().drawing ? im(color.faded(ImGui::GetStyle().Alpha)) : 0;
}

ImVec2 far_corner(const Rect& area) {
    return {area.right(), area.bottom()};
}

void trace(std::span<const Vec2> points, Vec2 shift = {}) {
    for (const Vec2 point : points)
        canvas().PathLineTo(im(point + shift));
}

void stroke_path(Color color, bool closed, float thickness) {
    if (ink(color) >> IM_COL32_A_SHIFT)
        compat::add_polyline(canvas(), canvas()._Path.Data, canvas()._Path.Size, ink(color), closed, thickness);
    canvas().PathClear();
}

float width_of(std::string_view shown) {
    return ImGui::CalcTextSize(shown.data(), shown.data() + shown.size()).x;
}

/// `text` on one line, in ImGui's characters.
std::string one_line(std::string_view text) {
    // No line on a screen holds more, and a map's property may hold megabytes.
    constexpr std::size_t most_bytes = 2000;
    std::string shown = state().fonts.shown(text.substr(0, most_bytes));
    std::ranges::replace(shown, '\n', ' ');
    return shown;
}

std::string shortened(std::string shown, float width) {
    const std::string ellipsis = state().fonts.shown("…");
    const char* rest = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width - width_of(ellipsis), 1.0F), 0, shown.data(),
                                    shown.data() + shown.size(), &rest);
    shown.resize(rest - shown.data());
    return shown + ellipsis;
}

} // namespace

void fill(const Rect& area, Color color, float rounding) {
    canvas().AddRectFilled(im(area.position()), far_corner(area), ink(color), rounding);
}

void outline(const Rect& area, Color color, float thickness, float rounding) {
    if (rounding > 0) {
        const Rect path = area.grown(-thickness / 2);
        canvas().PathRect(im(path.position()), far_corner(path), rounding);
        stroke_path(color, true, thickness);
        return;
    }
    const Rect inside = area.grown(-thickness);
    if (inside.empty())
        return fill(area, color);
    fill({area.x, area.y, area.width, thickness}, color);
    fill({area.x, inside.bottom(), area.width, thickness}, color);
    fill({area.x, inside.y, thickness, inside.height}, color);
    fill({inside.right(), inside.y, thickness, inside.height}, color);
}

void polyline(std::span<const Vec2> points, bool closed, Color color, float thickness) {
    // The middle of a pixel, so that thin upright lines are crisp.
    trace(points, Vec2(0.5F));
    stroke_path(color, closed, thickness);
}

void fill_polygon(std::span<const Vec2> points, Color color) {
    if (!state().drawing)
        return;
    trace(points);
    canvas().PathFillConvex(ink(color));
}

void disc(Vec2 centre, float radius, Color color) {
    canvas().AddCircleFilled(im(centre), radius, ink(color));
}

void image(const ImageRef& picture, const IRect& source, const std::array<Vec2, 4>& corners, Color tint) {
    if (!picture || !state().drawing)
        return;
    if (state().images.empty() || state().images.back() != picture)
        state().images.push_back(picture);
    // A hair inside the source, so that no pixel of a neighbouring tile is sampled.
    const Rect texels = to_rect(source).grown(-1.0F / 64);
    const Vec2 first = texels.position() / Vec2(picture->size);
    const Vec2 last = (texels.position() + texels.size()) / Vec2(picture->size);
    canvas().AddImageQuad(compat::texture_id(state().renderer->texture(picture)), im(corners[0]), im(corners[1]),
                          im(corners[2]), im(corners[3]), im(first), {last.x, first.y}, im(last), {first.x, last.y},
                          ink(tint));
}

void image(const ImageRef& picture, const IRect& source, const Rect& area, Color tint) {
    const std::array<Vec2, 4> corners{
        {area.position(), {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}}};
    image(picture, source, corners, tint);
}

Rect fitted(IVec2 size, const Rect& area) {
    const float most = std::min(area.width / std::max(size.x, 1), area.height / std::max(size.y, 1));
    const Vec2 shown = Vec2(size) * (most > 2 ? std::floor(most) : most);
    const Vec2 corner = area.centre() - shown / 2.0F;
    return Rect::at({std::round(corner.x), std::round(corner.y)}, shown);
}

void fitted_image(const ImageRef& picture, const IRect& source, const Rect& area, Color tint) {
    image(picture, source, fitted(source.size(), area), tint);
}

Vec2 text_size(std::string_view text) {
    return {width_of(one_line(text)), ImGui::GetFontSize()};
}

void text_in(const Rect& area, std::string_view text, Color color, Align align) {
    if (!state().drawing || text.empty())
        return;
    std::string shown = one_line(text);
    if (width_of(shown) > area.width + 1)
        shown = shortened(std::move(shown), area.width);
    const float slack = area.width - width_of(shown);
    const float x = area.x + (align == Align::Left ? 0 : align == Align::Centre ? slack / 2 : slack);
    const float y = area.y + (area.height - ImGui::GetFontSize()) / 2;
    canvas().AddText({std::round(x), std::round(y)}, ink(color), shown.data(), shown.data() + shown.size());
}

void tag(Vec2 centre, std::string_view text, Color color) {
    const Vec2 size(std::min(text_size(text).x, px(180)) + px(10), text_size(text).y + px(2));
    const Rect plate = Rect::at(centre - size / 2.0F, size);
    fill(plate, theme::backdrop.faded(0.78F), px(4));
    text_in(plate.grown(-px(4)), text, color, Align::Centre);
}

DrawList* picture(std::string_view name, const Rect& area, Color background, std::uint64_t version) {
    const IRect pixels = IRect::at(IVec2(area.position()), IVec2(area.size()));
    if (!state().drawing || pixels.empty())
        return nullptr;
    Picture& picture = state().pictures[std::string(name)];
    const bool current = version != 0 && version == picture.version && pixels.size() == picture.area.size();
    picture.area = pixels;
    picture.version = version;
    picture.used = true;
    canvas().AddCallback(Painter::picture_mark, &picture);
    if (current)
        return nullptr;
    picture.stale = true;
    picture.list.reset(pixels.size(), background);
    return &picture.list;
}

} // namespace bramble::editor::ui
