#include "editor/panels/tileset/tileset_editor.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// The tile that stands for a terrain: the one that it names, or else the one that has most of it.
const Tile* sample_of(const Tileset& tileset, const WangSet& set, int color) {
    if (const Tile* const named = tileset.tile(set.colors[color - 1].tile))
        return named;
    const auto share = [&](const WangTile& tile) { return std::ranges::count(tile.colors, color); };
    const auto most = std::ranges::max_element(set.tiles, {}, share);
    return most == set.tiles.end() || share(*most) == 0 ? nullptr : tileset.tile(most->tile);
}

void show_set(Shell& shell, const Tileset& tileset, TerrainBrush brush) {
    const WangSet& set = tileset.wang_sets[brush.set];
    const ui::Scope own = ui::id(brush.tileset * 1000 + brush.set);
    ui::heading(set.name.empty() ? tileset.name : set.name + " (" + tileset.name + ")");
    const int colors = static_cast<int>(set.colors.size());
    ui::rows(colors + 1, [&](int index) {
        brush.color = index < colors ? index + 1 : 0;
        const bool chosen = paints_terrain(shell.editor) && shell.editor.terrain == brush;
        const bool clicked =
            brush.color == 0
                ? ui::row("Erase terrain", {.icon = icon::eraser, .selected = chosen, .color = theme::dim}).clicked
                : terrain_row(tileset, set, brush.color, chosen);
        if (clicked)
            shell.later([brush](Editor& editor) { choose_terrain(editor, brush); });
    });
}

} // namespace

bool terrain_row(const Tileset& tileset, const WangSet& set, int color, bool selected) {
    const WangColor& terrain = set.colors[color - 1];
    const ui::RowResult row =
        ui::row(terrain.name.empty() ? "Unnamed" : terrain.name, {.icon = " ", .selected = selected});
    const Rect swatch = Rect::at(row.icon_area.centre() - Vec2(ui::px(2), 0), {}).grown(ui::px(9));
    if (const Tile* const tile = ui::drawing() ? sample_of(tileset, set, color) : nullptr)
        ui::image(tile->image, tile->source, swatch);
    ui::disc({row.area.right() - ui::px(12), row.area.centre().y}, ui::px(4), terrain.color);
    return row.clicked;
}

void show_terrain_palette(Shell& shell) {
    const MapRef map = shell.editor.compiled_map();
    bool any = false;
    for (int index = 0; index < std::ssize(map->tilesets); ++index) {
        const Tileset* const tileset = map->tilesets[index].tileset.get();
        for (int set = 0; tileset && set < std::ssize(tileset->wang_sets); ++set) {
            show_set(shell, *tileset, {index, set});
            any = true;
        }
    }
    if (!any)
        ui::paragraph("A terrain picks its own edge and corner tiles as you paint. This map's tilesets have none yet.",
                      theme::dim);
    const ui::Scope off = ui::disabled(map->tilesets.empty());
    if (ui::button("From an autotile...", {icon::add}))
        shell.run("tileset.autotile");
    ui::same_line_if_fits(ui::button_width("Edit", {icon::rename}));
    if (ui::button("Edit", {icon::rename}))
        shell.later([&shell](Editor&) { open_tileset_editor(shell, TilesetMode::Terrain); });
}

} // namespace bramble::editor
