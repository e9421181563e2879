#include "editor/panels/map/canvas.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <unordered_set>

namespace bramble::editor {
namespace {

// With more in view, the rest become dots, and beyond that are left out.
constexpr std::size_t most_named = 150;
constexpr std::size_t most_outlined = 4000;
constexpr std::size_t most_dots = 40'000;

struct Seen {
    const Layer* layer = nullptr;
    const MapObject* object = nullptr;
    bool selected = false;
};

/// A dark line beneath keeps it visible on any ground.
void paint_line(std::span<const Vec2> points, bool closed, Color color, float thickness) {
    ui::polyline(points, closed, black.faded(0.45F * color.a / 255), thickness + 2);
    ui::polyline(points, closed, color, thickness);
}

void paint_pin(Vec2 at, const TypeMark& mark, float opacity) {
    const float radius = ui::px(10);
    ui::disc(at, radius, mark.color.faded(opacity));
    ui::disc(at, radius - ui::px(1.5F), theme::backdrop.faded(opacity));
    ui::text_in(Rect::at(at, {}).grown(radius), mark.icon, mark.color.faded(opacity), ui::Align::Centre);
}

/// Gives the part of the screen that it covers.
Rect paint_shape(Shell& shell, const MapCanvas& canvas, const Seen& seen) {
    const MapObject& object = *seen.object;
    const ShapeKind kind = object.shape.kind;
    const TypeMark mark = mark_for(object.type, kind);
    const float opacity = object.visible ? 1 : 0.45F;
    const Rect area = canvas.camera.to_screen(object.bounds);
    if (object.visible && find_object_type(object.type))
        if (const Look& look = look_of(shell, object);
            look.sprite && (kind == ShapeKind::Point || kind == ShapeKind::Tile)) {
            const Rect figure = canvas.camera.to_screen(figure_of(look).area);
            if (seen.selected)
                ui::outline(figure, {}, ui::px(2), ui::px(2));
            return figure;
        }
    if (kind == ShapeKind::Point) {
        if (seen.selected)
            ui::disc(area.position(), ui::px(13), {});
        paint_pin(area.position(), mark, opacity);
        return area.grown(ui::px(10));
    }
    if (kind == ShapeKind::Tile && object.visible && !seen.selected)
        return area;

    const std::vector<Vec2> corners = canvas.to_screen(object_outline(*canvas.map, *seen.layer, object));
    if (kind == ShapeKind::Rectangle || kind == ShapeKind::Ellipse || kind == ShapeKind::Capsule)
        ui::fill_polygon(corners, mark.color.faded(0.16F * opacity));
    paint_line(corners, kind != ShapeKind::Polyline, seen.selected ? Color() : mark.color.faded(opacity),
               ui::px(seen.selected ? 2 : 1));
    if (kind == ShapeKind::Text) {
        if (const Node* const node = shell.editor.map()->find(object.node))
            ui::text_in(area.grown(-2), (*node)["text"]["text"].as_string());
    } else if (kind != ShapeKind::Tile && find_object_type(object.type) &&
               std::min(area.width, area.height) >= ui::px(16)) {
        ui::text_in(area, mark.icon, mark.color.faded(opacity), ui::Align::Centre);
    }
    return area;
}

std::vector<Seen> objects_in_view(Editor& editor, const MapCanvas& canvas) {
    const std::vector<NodeId>& chosen = editor.view().objects;
    const std::unordered_set<NodeId> selected(chosen.begin(), chosen.end());
    std::vector<Seen> found;
    const Rect reach = canvas.camera.seen().grown(2.0F * canvas.map->tile_size.y);
    for (const Layer& layer : canvas.map->layers) {
        if (!layer.visible)
            continue;
        layer.objects.for_each_in(reach, [&](int, const MapObject& object) {
            const bool is_selected = selected.contains(object.node);
            // A plain tile object is already in the picture.
            const bool marked = is_selected || !object.tile.tile || !object.visible;
            if (marked && found.size() < most_dots)
                found.push_back({&layer, &object, is_selected});
        });
    }
    std::ranges::sort(found, {},
                      [](const Seen& seen) { return std::tuple(seen.selected, seen.layer, seen.object->node); });
    return found;
}

void paint_ghost(Shell& shell, const MapCanvas& canvas, const Ghost& ghost) {
    const Color pale = Color().faded(0.75F);
    if (const Tile* const tile = ghost.tile.tile) {
        const Vec2 flipped((ghost.tile.flips & flip_horizontal) != 0, (ghost.tile.flips & flip_vertical) != 0);
        const Vec2 step = (1.0F - 2.0F * flipped) * ghost.area.size() / Vec2(tile->source.size());
        return paint_tile(canvas, *tile,
                          {ghost.area.position() + flipped * ghost.area.size(), {step.x, 0}, {0, step.y}}, pale);
    }
    const Look look = look_of(shell, ghost.type, shell.editor.object.properties, ghost.foot);
    if (!look.sprite)
        return paint_pin(canvas.camera.to_screen(ghost.foot), mark_for(ghost.type, ShapeKind::Point), 0.75F);
    const Figure figure = figure_of(look);
    ui::image(*figure.image, figure.source, canvas.camera.to_screen(figure.area), pale);
}

/// Where two would overlap, the later one shows.
void paint_names(std::vector<std::pair<Vec2, const MapObject*>> names) {
    std::ranges::reverse(names);
    std::vector<Rect> taken;
    for (const auto& [place, object] : names) {
        const Vec2 size = ui::text_size(object->name) + Vec2(ui::px(10), 0);
        const Rect area = Rect::at(place - size / 2.0F, size);
        if (std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(area); }))
            continue;
        taken.push_back(area);
        ui::tag(place, object->name);
    }
}

Color color_of(Tint tint) {
    return tint == Tint::Erase || tint == Tint::Block ? theme::error : tint == Tint::Select ? theme::bright : Color();
}

} // namespace

void paint_objects(Shell& shell, const MapCanvas& canvas) {
    // From afar marks would hide the map from someone who is painting it.
    if (canvas.distant() && !works_on_objects(shell.editor.tool))
        return;
    const std::vector<Seen> objects = objects_in_view(shell.editor, canvas);
    const bool close = canvas.camera.zoom * canvas.map->tile_size.x >= ui::px(14) && objects.size() <= most_named;
    const bool naming = close && works_on_objects(shell.editor.tool);
    std::vector<std::pair<Vec2, const MapObject*>> names;
    for (const Seen& seen : objects) {
        const MapObject& object = *seen.object;
        const Vec2 size = object.bounds.size() * canvas.camera.zoom;
        if (objects.size() > most_outlined || (canvas.distant() && size.x + size.y < ui::px(6))) {
            const Color color = seen.selected ? Color() : mark_for(object.type, object.shape.kind).color;
            ui::fill(Rect::at(glm::round(canvas.camera.to_screen(object.bounds.centre())), Vec2(ui::px(2))), color);
            continue;
        }
        const Rect area = paint_shape(shell, canvas, seen);
        if (!object.name.empty() && (naming || (seen.selected && names.size() < most_named)))
            names.emplace_back(Vec2(area.centre().x, area.y - ui::px(11)), &object);
    }
    paint_names(std::move(names));
}

void paint_preview(Shell& shell, const MapCanvas& canvas) {
    const Preview& preview = shell.toolbox.preview();
    const Color color = color_of(preview.tint);
    const bool painting = preview.tint == Tint::Paint;
    paint_patch(canvas, preview);
    paint_cells(canvas, preview.cells.empty() ? preview.patch.region : preview.cells, preview.layer,
                color.faded(painting ? 0.08F : 0.3F), color.faded(0.85F));
    paint_cells(canvas, preview.marked, preview.layer, theme::error.faded(0.45F), theme::error);
    if (preview.ghost)
        paint_ghost(shell, canvas, *preview.ghost);
    for (const Outline& outline : preview.outlines)
        paint_line(canvas.to_screen(outline.points), outline.closed, theme::bright, ui::px(1));
    for (const Vec2 handle : canvas.to_screen(preview.handles)) {
        const Rect square = Rect::at(handle, {}).grown(ui::px(4));
        ui::fill(square, {});
        ui::outline(square, theme::accent, ui::px(1));
    }
}

} // namespace bramble::editor
