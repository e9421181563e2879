#include "editor/panels/project/project_panels.hpp"
#include "editor/panels/sprite/sprite_panels.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/collision/subpixels.hpp"
#include "engine/story/objects/entity.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// Dark outlines show on it, and light ones too.
constexpr Color game_map_color{74, 82, 98};

float zoom_to_fit(Vec2 size, Vec2 room) {
    const float zoom = std::max(std::min(room.x / size.x, room.y / size.y), 0.01F);
    return zoom >= 1 ? std::floor(zoom) : zoom;
}

void paint_grid_lines(const SheetCanvas& canvas, const SheetGrid& grid, IVec2 sheet) {
    constexpr float finest_cell = 5;
    if (static_cast<float>(std::min(grid.frame.x, grid.frame.y)) * canvas.zoom < finest_cell)
        return;
    const Rect view = ui::view();
    const IVec2 first = grid.cell_at(IVec2((view.position() - canvas.picture.position()) / canvas.zoom));
    const IRect seen = IRect::at(first, IVec2(view.size() / canvas.zoom) / grid.frame + 2);
    for_each_cell(seen.intersection(IRect::at({}, grid.cells(sheet))),
                  [&](IVec2 cell) { ui::outline(canvas.on_screen(grid.area(cell)), {0, 0, 0, 70}); });
}

/// A drag moves the feet's box or, from its corner, resizes it.
bool drag_feet(const ui::Surface& surface, Vec2 pointed, Vec2 size, float zoom, Feet& feet, bool& resizing) {
    if (surface.pressed)
        resizing = glm::all(glm::lessThan(glm::abs(pointed - feet.anchor - size / 2.0F) * zoom, Vec2(ui::px(7))));
    if (!surface.held)
        return false;
    const Feet before = feet;
    if (resizing)
        feet.size = glm::max(glm::round((pointed - feet.anchor) * 2.0F), 1.0F);
    else
        feet.anchor = glm::round(pointed);
    return feet.anchor != before.anchor || feet.size != before.size;
}

} // namespace

IVec2 game_tile_size(Shell& shell) {
    try {
        return shell.editor.workspace.library().get<Map>(model_map(shell))->tile_size;
    } catch (const Error&) {
        return {16, 16};
    }
}

Rect SheetCanvas::on_screen(const IRect& pixels) const {
    return Rect::at(picture.position() + Vec2(pixels.position()) * zoom, Vec2(pixels.size()) * zoom);
}

IVec2 SheetCanvas::pointed() const {
    return glm::floor((ui::pointer() - picture.position()) / zoom);
}

SheetCanvas show_sprite_sheet(const ImageRef& sheet, const std::optional<SheetGrid>& grid) {
    const Vec2 room = ui::room().size() - ui::px(2);
    const Vec2 size(sheet->size);
    const float fit = std::min(room.x / size.x, room.y / size.y);
    const float zoom = std::max(fit < 3 ? fit : std::floor(fit), std::min(1.0F, (room.x - ui::px(16)) / size.x));
    SheetCanvas canvas{ui::surface("Sheet", size * zoom), {}, zoom};
    canvas.picture = canvas.surface.area;
    ui::fill(canvas.picture, game_map_color);
    ui::image(sheet, IRect::at({}, sheet->size), canvas.picture);
    if (grid)
        paint_grid_lines(canvas, *grid, sheet->size);
    return canvas;
}

bool show_grid_fields(SheetGrid& grid) {
    const SheetGrid before = grid;
    ui::field_label("Frame size", "The width and height of one frame, in pixels.");
    ui::pair_field("Frame size", grid.frame, {1, max_image_side});
    ui::field_label("Margin, gap", "Pixels before the first frame, and between frames.");
    IVec2 gaps{grid.margin, grid.spacing};
    ui::pair_field("Margin and gap", gaps, {0, max_image_side});
    grid.margin = gaps.x;
    grid.spacing = gaps.y;
    return grid != before;
}

void paint_pose(const Sprite& sprite, const Pose& pose, Vec2 feet, float zoom) {
    const Rect area = Rect::at(glm::round(feet + pose.area.position() * zoom), pose.area.size() * zoom);
    const float left = pose.mirrored ? area.right() : area.x;
    const float right = pose.mirrored ? area.x : area.right();
    ui::image(sprite.image, pose.source,
              {{{left, area.y}, {right, area.y}, {right, area.bottom()}, {left, area.bottom()}}});
}

std::pair<float, Vec2> fit_sprite(const Sprite& sprite, const Rect& area) {
    Rect reach;
    for (const Animation& animation : sprite.animations)
        for (const SpriteFrame& frame : animation.frames)
            reach = reach.united(Rect::at(frame.offset, Vec2(frame.source.size())));
    const float zoom = zoom_to_fit(reach.size(), area.size());
    return {zoom, area.centre() - reach.centre() * zoom};
}

void show_walk(const Sprite& sprite, float height) {
    const Rect area = ui::surface("Walk", {0, height}).area;
    const ui::Scope clip = ui::clipped(area);
    ui::fill(area, game_map_color, ui::px(4));
    const auto milliseconds = static_cast<std::int64_t>(ui::seconds() * 1000);
    for (int way = 0; way < 4; ++way) {
        const Rect place{area.x + area.width / 4 * static_cast<float>(way), area.y, area.width / 4,
                         height - ui::px(20)};
        const auto [zoom, feet] = fit_sprite(sprite, place);
        paint_pose(sprite, sprite.pose("walk", static_cast<Facing>(way), milliseconds), feet, zoom);
        ui::text_in({place.x, place.bottom(), place.width, ui::px(18)}, facing_names.at(way), theme::text,
                    ui::Align::Centre);
    }
    ui::wake_in(1.0 / 30);
}

bool show_feet(Shell& shell, const Sprite& sprite, Feet& feet, IVec2 tile_size, float height) {
    struct FeetDrag {
        bool resizing = false;
    };
    const ui::Surface surface = ui::surface("Feet", {0, height});
    ui::tip("Drag the box to the character's feet, and its corner to resize it.");
    const Pose pose = sprite.pose("idle", Facing::Down, 0);
    // The picture stays still while its anchor moves.
    const float zoom = zoom_to_fit(pose.area.size() + 4.0F, surface.area.size());
    const Vec2 anchor = glm::round(surface.area.centre() - pose.area.centre() * zoom);
    const Vec2 corner = anchor - feet.anchor * zoom;
    const Vec2 size = Vec2(feet_size(&sprite, tile_size)) / static_cast<float>(subpixels);
    {
        const ui::Scope clip = ui::clipped(surface.area);
        ui::fill(surface.area, game_map_color, ui::px(4));
        paint_pose(sprite, pose, anchor, zoom);
        const Rect box = Rect::at(anchor - size * zoom / 2.0F, size * zoom);
        ui::fill(box, theme::warning.faded(0.3F));
        ui::outline(box, theme::warning, ui::px(1));
        ui::disc(anchor, ui::px(2), theme::warning);
        ui::fill(Rect::at(box.position() + box.size(), {}).grown(ui::px(4)), {});
    }
    const Vec2 pointed =
        (glm::clamp(ui::pointer(), surface.area.position(), surface.area.position() + surface.area.size()) - corner) /
        zoom;
    bool changed = drag_feet(surface, pointed, size, zoom, feet, shell.state<FeetDrag>().resizing);

    ui::field_label("Feet at", "Their centre, from a frame's top-left corner.");
    if (IVec2 at(feet.anchor); ui::pair_field("Feet at", at, {-max_image_side, max_image_side})) {
        feet.anchor = at;
        changed = true;
    }
    ui::field_label("Feet size", "The box that it collides by, in pixels.");
    if (IVec2 box(size); ui::pair_field("Feet size", box, {1, max_image_side})) {
        feet.size = box;
        changed = true;
    }
    return changed;
}

} // namespace bramble::editor
