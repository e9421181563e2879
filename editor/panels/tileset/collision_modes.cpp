#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/panels/tileset/tileset_editor.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/collision/conventions.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr Color blocked{255, 48, 64, 110};

struct BlockingStroke {
    bool blocks = true;
};

/// A drag on the enlarged tile.
struct BoxDrag {
    /// The shape that the form shows.
    std::size_t selected = 0;
    /// In the tile's pixels.
    std::optional<Vec2> start;
    /// Where the selected shape was, if the drag moves it; otherwise it draws a box.
    std::optional<Vec2> moved_from;
};

bool blocks(const Tile& tile) {
    return says_blocking(tile.properties).value_or(false);
}

void paint_shape(const Shape& shape, Vec2 origin, Vec2 scale, Color edge) {
    std::vector<Vec2> corners = outline_of(shape);
    for (Vec2& corner : corners)
        corner = origin + corner * scale;
    if (shape.points.empty())
        ui::fill_polygon(corners, blocked);
    ui::polyline(corners, shape.kind != ShapeKind::Polyline, edge);
}

void paint_shapes(const Sheet& sheet) {
    sheet.for_each_seen([&](const Tile& tile, const Rect& area) {
        if (blocks(tile)) {
            ui::fill(area, blocked);
            return ui::text_in(area, icon::close, {}, ui::Align::Centre);
        }
        const Rect picture = sheet.tileset->columns > 0 ? area : ui::fitted(tile.source.size(), area.grown(-ui::px(2)));
        for (const Shape& shape : tile.collision)
            paint_shape(shape, picture.position(), picture.size() / Vec2(tile.source.size()), theme::error);
    });
}

void set_shapes(const TilesetWork& work, std::vector<Shape> shapes) {
    work.change(
        [tile = work.choices.tile, shapes = std::move(shapes)](Editor& editor, NodeRef tileset, std::uint64_t merge) {
            set_tile_collision(editor, tileset, tile, shapes, merge);
        });
}

void begin_drag(BoxDrag& drag, const std::vector<Shape>& shapes, Vec2 at, Vec2 snapped) {
    drag = {shapes.size(), snapped};
    for (std::size_t index = 0; index < shapes.size() && !ui::modifiers().shift; ++index)
        if (bounds_of(outline_of(shapes[index])).contains(at))
            drag = {index, snapped, shapes[index].position};
}

/// The tile enlarged: a drag on a shape moves it, and any other draws a box.
void show_enlarged(const TilesetWork& work, const Tile& tile, BoxDrag& drag) {
    const ui::Surface surface = ui::surface("Tile", {0, ui::px(240)});
    const Rect picture = ui::fitted(tile.source.size(), surface.area.grown(-ui::px(8)));
    const Vec2 size(tile.source.size());
    const Vec2 scale = picture.size() / size;
    const Vec2 at = (ui::pointer() - picture.position()) / scale;
    const Vec2 snapped = glm::clamp(glm::round(at), Vec2(0), size);
    std::vector<Shape> shapes = tile.collision;
    if (surface.pressed)
        begin_drag(drag, shapes, at, snapped);
    if (drag.start && drag.moved_from && drag.selected < shapes.size())
        shapes[drag.selected].position = *drag.moved_from + snapped - *drag.start;
    else if (drag.start && snapped.x != drag.start->x && snapped.y != drag.start->y)
        shapes.push_back({.position = glm::min(snapped, *drag.start), .size = glm::abs(snapped - *drag.start)});
    if (!surface.held && std::exchange(drag.start, std::nullopt) && shapes != tile.collision)
        set_shapes(work, shapes);

    ui::fill(surface.area, theme::backdrop, ui::px(4));
    ui::fill(picture, theme::popup);
    ui::image(tile.image, tile.source, picture);
    const ui::Scope inside = ui::clipped(surface.area);
    for (std::size_t index = 0; index < shapes.size(); ++index)
        paint_shape(shapes[index], picture.position(), scale, index == drag.selected ? Color() : theme::error);
}

void edit_pair(std::string_view name, Vec2& pair, ui::Range range) {
    IVec2 whole(glm::round(pair));
    ui::field_label(name);
    if (ui::pair_field(name, whole, range))
        pair = whole;
}

} // namespace

void blocking_sheet(const TilesetWork& work, const Sheet& sheet) {
    bool& blocking = work.shell.state<BlockingStroke>().blocks;
    if (const Tile* const first = sheet.surface.pressed && sheet.pointed ? sheet.tile_at(*sheet.pointed) : nullptr)
        blocking = sheet.surface.pressed == MouseButton::Left && !blocks(*first);
    std::vector<int> ids;
    work.trace_on(sheet, [&](Vec2 point) {
        const Tile* const tile = sheet.tile_at(IVec2(glm::floor(point)));
        if (tile && blocks(*tile) != blocking && std::ranges::count(ids, tile->id) == 0)
            ids.push_back(tile->id);
    });
    if (!ids.empty())
        work.change([ids, blocking](Editor& editor, NodeRef tileset, std::uint64_t merge) {
            set_tiles_blocking(editor, tileset, ids, blocking, merge);
        });
    paint_shapes(sheet);
}

void collision_sheet(const TilesetWork& work, const Sheet& sheet) {
    paint_shapes(sheet);
    work.select_on(sheet);
}

void collision_form(const TilesetWork& work) {
    const Tile* const tile = work.tile();
    if (!tile || tile->source.empty())
        return;
    BoxDrag& drag = work.shell.state<BoxDrag>();
    ui::heading(fmt::format("What blocks in tile {}", tile->id));
    show_enlarged(work, *tile, drag);
    ui::paragraph("Drag to draw a box, or drag a box to move it. With Shift, a drag always draws.", theme::dim);

    std::vector<Shape> shapes = tile->collision;
    if (drag.selected < shapes.size()) {
        Shape& shape = shapes[drag.selected];
        edit_pair("Position", shape.position, {});
        if (shape.points.empty())
            edit_pair("Size", shape.size, {1});
        if (ui::button("Remove box", {icon::trash}) || (!ui::typing() && ui::take_key(Key::Delete)))
            shapes.erase(shapes.begin() + static_cast<std::ptrdiff_t>(drag.selected));
        ui::same_line();
    }
    if (ui::button("Whole tile")) {
        shapes = {{.size = Vec2(tile->source.size())}};
        drag.selected = 0;
    }
    if (shapes != tile->collision)
        set_shapes(work, std::move(shapes));
}

} // namespace bramble::editor
