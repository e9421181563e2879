#include "editor/panels/tileset/sheet.hpp"

#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// The pictures of a collection differ in size, so each is fitted into a box of this many pixels at a zoom of 1.
constexpr float collection_cell = 32;

float fitted_zoom(const Tileset& tileset, float width) {
    if (tileset.columns == 0)
        return ui::px(2);
    const float most = width / (static_cast<float>(tileset.columns) * tileset.tile_size.x);
    // Tiles stay large enough to pick, even if the sheet must then scroll sideways.
    const float least = ui::px(16) / tileset.tile_size.x;
    return std::clamp(most >= 2 ? std::floor(most) : most, least, least * 4);
}

void paint_tiles(const Sheet& sheet) {
    ui::fill(sheet.surface.area.intersection(ui::view()), theme::field);
    const bool collection = sheet.tileset->columns == 0;
    sheet.for_each_seen([&](const Tile& tile, const Rect& area) {
        if (!tile.image)
            ui::text_in(area, icon::warning, theme::warning, ui::Align::Centre);
        else if (collection)
            ui::fitted_image(tile.image, tile.source, area.grown(-ui::px(2)));
        else
            ui::image(tile.image, tile.source, area);
    });
    const Rect seen = sheet.area_of(sheet.seen);
    for (int x = sheet.seen.x + 1; x < sheet.seen.right(); ++x)
        ui::fill({sheet.area_of(IVec2(x, 0)).x, seen.y, 1, seen.height}, black.faded(0.25F));
    for (int y = sheet.seen.y + 1; y < sheet.seen.bottom(); ++y)
        ui::fill({seen.x, sheet.area_of(IVec2(0, y)).y, seen.width, 1}, black.faded(0.25F));
}

} // namespace

Rect Sheet::area_of(const IRect& places) const {
    return Rect::at(surface.area.position() + Vec2(places.position()) * cell, Vec2(places.size()) * cell);
}

const Tile* Sheet::tile_at(IVec2 place) const {
    const std::size_t index = static_cast<std::size_t>(place.y) * grid.x + place.x;
    return IRect::at({}, grid).contains(place) && index < tileset->tiles.size() ? &tileset->tiles[index] : nullptr;
}

IVec2 Sheet::place_of(const Tile& tile) const {
    const int index = static_cast<int>(&tile - tileset->tiles.data());
    return {index % grid.x, index / grid.x};
}

void Sheet::for_each_seen(FunctionRef<void(const Tile&, const Rect&)> visit) const {
    if (!ui::drawing())
        return;
    for_each_cell(seen, [&](IVec2 place) {
        if (const Tile* const tile = tile_at(place))
            visit(*tile, area_of(place));
    });
}

Sheet show_sheet(const Tileset& tileset, float& zoom) {
    // Room is left for a scroll bar whether or not there is one, or its coming and going would change the zoom.
    const float width = ui::region_width() - ui::px(12);
    const float shown_zoom = zoom > 0 ? zoom : fitted_zoom(tileset, width);
    Sheet sheet{&tileset};
    const Vec2 size = tileset.columns > 0 ? Vec2(tileset.tile_size) : Vec2(collection_cell);
    sheet.cell = glm::max(glm::floor(size * shown_zoom + 0.01F), Vec2(4));
    const int columns = tileset.columns > 0 ? tileset.columns : std::max(static_cast<int>(width / sheet.cell.x), 1);
    sheet.grid = {columns, (static_cast<int>(tileset.tiles.size()) + columns - 1) / columns};
    sheet.surface = ui::surface("Sheet", glm::max(Vec2(sheet.grid) * sheet.cell, Vec2(1)));
    const ui::Surface& surface = sheet.surface;

    const Rect seen = ui::view().moved(-surface.area.position());
    sheet.seen = cells_under(IRect::at(IVec2(seen.position()), IVec2(seen.size())), IVec2(sheet.cell))
                     .intersection(IRect::at({}, sheet.grid));
    const Vec2 pointer = ui::pointer() - surface.area.position();
    if ((surface.hovered || surface.held || surface.released) && sheet.grid.y > 0)
        sheet.pointed = glm::clamp(IVec2(glm::floor(pointer / sheet.cell)), IVec2(0), sheet.grid - 1);
    if (surface.wheel.y != 0 && ui::modifiers().control) {
        zoom = std::clamp(stepped_zoom(shown_zoom, surface.wheel.y > 0 ? 1 : -1), 0.125F, 16.0F);
        ui::set_scroll(ui::scroll() + pointer * (zoom / shown_zoom - 1));
    }
    paint_tiles(sheet);
    return sheet;
}

IRect block_between(IVec2 first, IVec2 second) {
    return IRect::at(glm::min(first, second), glm::abs(second - first) + 1);
}

void paint_frame(const Rect& area, Color color) {
    ui::outline(area, black.faded(0.7F), ui::px(3));
    ui::outline(area, color, ui::px(2));
}

} // namespace bramble::editor
