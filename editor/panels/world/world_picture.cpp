#include "editor/panels/world/world_picture.hpp"

#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/draw/scene.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr Color warp_color{120, 200, 255};
constexpr Color script_color{244, 160, 226};
constexpr int bend_points = 16;

void draw_thumbnail(DrawList& list, const WorldPicture& picture, const AtlasMap& map) {
    const Camera camera{picture.camera.origin, picture.camera.zoom, IRect::at({}, picture.camera.viewport.size())};
    const Rect area = camera.to_screen(to_rect(picture.area_of(map))).intersection(to_rect(camera.viewport));
    if (area.empty())
        return;
    list.fill(area, map.map ? map.map->background.value_or(theme::panel) : theme::panel);
    if (!map.map)
        return;
    // Each has a viewport of its own, so that what overhangs a map does not cover the next.
    const IRect pixels = whole_around(area);
    const Camera own{camera.to_map(Vec2(pixels.position())) - Vec2(map.position + picture.shift_of(map)), camera.zoom,
                     pixels};
    const SceneMap scene{map.map};
    draw_scene(list, {.maps = {&scene, 1}, .parallax = false}, own);
}

void draw_thumbnails(const WorldPicture& picture) {
    DrawList* const list = ui::picture("World", to_rect(picture.camera.viewport), theme::backdrop);
    if (!list)
        return;
    for (const AtlasMap& map : picture.atlas.maps)
        if (&map != picture.lit)
            draw_thumbnail(*list, picture, map);
    if (picture.lit)
        draw_thumbnail(*list, picture, *picture.lit);
}

void paint_frame(const WorldPicture& picture, const AtlasMap& map) {
    const Rect area = picture.camera.to_screen(to_rect(picture.area_of(map)));
    if (&map == picture.lit)
        ui::outline(area.grown(ui::px(2)), picture.refused ? theme::error : theme::bright, ui::px(2));
    else
        ui::outline(area, map.map ? theme::border : theme::error);
    if (!map.map)
        ui::text_in(area, icon::warning, theme::error, ui::Align::Centre);
}

void paint_seams(const WorldPicture& picture) {
    const std::vector<AtlasMap>& maps = picture.atlas.maps;
    for (auto one = maps.begin(); one != maps.end(); ++one)
        for (auto other = maps.begin(); other != one; ++other)
            if (const auto seam = seam_between(picture.area_of(*one), picture.area_of(*other)))
                ui::fill(picture.camera.to_screen(to_rect(*seam)).grown(ui::px(1)), theme::success);
}

/// It bends to its right, so that the way back lies beside it.
void paint_arrow(Vec2 start, Vec2 end, Color color) {
    const Vec2 along = end - start;
    const float length = glm::length(along);
    if (length < 1)
        return;
    const Vec2 control = (start + end) / 2.0F + Vec2(-along.y, along.x) * std::min(0.16F, ui::px(48) / length);
    const Vec2 heading = glm::normalize(end - control);
    const float head = std::min(ui::px(12), length);
    const Vec2 neck = end - heading * head;
    std::array<Vec2, bend_points> points{};
    for (int index = 0; index < bend_points; ++index) {
        const float share = static_cast<float>(index) / (bend_points - 1);
        points.at(index) = glm::mix(glm::mix(start, control, share), glm::mix(control, neck, share), share);
    }
    const Vec2 side = Vec2(-heading.y, heading.x) * head * 0.45F;
    const std::array tip{end, neck + side, neck - side};
    const Color shade = black.faded(0.7F * color.a / 255);
    ui::polyline(points, false, shade, ui::px(4));
    ui::polyline(tip, true, shade, ui::px(2));
    ui::disc(start, ui::px(4), shade);
    ui::polyline(points, false, color, ui::px(2));
    ui::fill_polygon(tip, color);
    ui::disc(start, ui::px(3), color);
}

void paint_warp(const WorldPicture& picture, const WarpArrow& arrow) {
    const auto on_screen = [&](const AtlasMap& map, Vec2 pixel) {
        return picture.camera.to_screen(Vec2(map.position + picture.shift_of(map)) + pixel);
    };
    const Vec2 start = on_screen(*arrow.from, arrow.start);
    if (!arrow.to)
        return ui::tag(start, icon::warning, theme::error);
    const bool in_focus = !picture.lit || arrow.from == picture.lit || arrow.to == picture.lit;
    paint_arrow(start, on_screen(*arrow.to, arrow.end),
                (arrow.scripted ? script_color : warp_color).faded(in_focus ? 1 : 0.3F));
}

} // namespace

void paint_world(const WorldPicture& picture) {
    draw_thumbnails(picture);
    for (const AtlasMap& map : picture.atlas.maps)
        paint_frame(picture, map);
    paint_seams(picture);
    for (const WarpArrow& arrow : picture.arrows)
        paint_warp(picture, arrow);
    for (const AtlasMap& map : picture.atlas.maps) {
        const Rect area = picture.camera.to_screen(to_rect(picture.area_of(map)));
        const std::string name = stem_of(map.file);
        if (&map == picture.lit || ui::text_size(name).x < area.width + ui::px(24))
            ui::tag({area.centre().x, area.height > ui::px(120) ? area.y + ui::px(14) : area.bottom() + ui::px(12)},
                    name);
    }
}

} // namespace bramble::editor
