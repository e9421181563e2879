#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/panels/tileset/sheet.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

struct TilePaletteState {
    std::map<DocumentId, int> shown;
    /// By tileset.
    std::map<std::string, float> zooms;
    /// Where the drag that is under way began.
    std::optional<IVec2> anchor;
    /// The block that was last dragged out, in the tileset that shows.
    IRect block;
    /// The stamp's first tile, when the palette last looked.
    Gid followed = 0;
};

/// Each edit compiles an embedded tileset anew, so it is not known by its address.
bool same_tileset(const Tileset& one, const Tileset& other) {
    return one.name == other.name && one.file == other.file && one.tiles.size() == other.tiles.size();
}

std::string title_of(const MapTileset& entry) {
    return !entry.tileset ? "Missing tileset" : entry.tileset->name.empty() ? "Unnamed" : entry.tileset->name;
}

/// The ids of this tileset's tiles that are in the stamp.
std::set<int> stamp_tiles(const Stamp& stamp, const Tileset& tileset) {
    constexpr std::size_t most_looked_at = 4096;
    std::set<int> ids;
    for (const Gid gid : std::span(stamp.gids).first(std::min(stamp.gids.size(), most_looked_at)))
        if (const PlacedTile tile = stamp.source.map->tile(gid); tile.tile && same_tileset(*tile.tileset, tileset))
            ids.insert(tile.tile->id);
    return ids;
}

/// Turns to the tile that was picked off the map, and gives its id; or else -1.
int follow_stamp(Shell& shell, const Map& map) {
    const Stamp& stamp = shell.editor.stamp;
    const Gid first = stamp.empty() ? 0 : stamp.gids.front() & ~all_flips;
    if (std::exchange(shell.state<TilePaletteState>().followed, first) == first || first == 0)
        return -1;
    const PlacedTile picked = stamp.source.map->tile(first);
    for (int index = 0; index < std::ssize(map.tilesets) && picked.tile; ++index) {
        if (const auto& tileset = map.tilesets[index].tileset; tileset && same_tileset(*tileset, *picked.tileset)) {
            show_tileset(shell, index);
            return picked.tile->id;
        }
    }
    return -1;
}

void show_header(Shell& shell, const Map& map, int shown) {
    ui::move_to(ui::room().position() + ui::px(6));
    const float buttons = 3 * (ui::row_height() + ui::px(2)) + ui::px(6);
    if (const ui::Scope open = ui::drop_down("Tileset", title_of(map.tilesets[shown]), -buttons)) {
        for (int index = 0; index < std::ssize(map.tilesets); ++index) {
            const ui::Scope own = ui::id(index);
            if (ui::menu_item(title_of(map.tilesets[index]), {.checked = index == shown}))
                show_tileset(shell, index);
        }
    }
    ui::same_line(ui::px(2));
    command_button(shell, {"map.new_tileset", icon::add});
    ui::same_line(ui::px(2));
    command_button(shell, {"tileset.edit", icon::rename});
    ui::same_line(ui::px(2));
    if (ui::icon_button(icon::more, "More"))
        ui::open_popup("more");
    if (const ui::Scope open = ui::popup_under("more", ui::last_area()))
        for (const std::string_view command :
             {"tool.place_scenery", "tileset.prop", "tileset.autotile", "tileset.remove"})
            command_item(shell, command);
}

void pick_block(Shell& shell, const Sheet& sheet, int tileset) {
    TilePaletteState& state = shell.state<TilePaletteState>();
    if (sheet.surface.pressed == MouseButton::Left)
        state.anchor = sheet.pointed;
    if (!state.anchor || !sheet.pointed)
        return;
    state.block = block_between(*state.anchor, *sheet.pointed);
    paint_frame(sheet.area_of(state.block));
    if (sheet.surface.held)
        return;
    state.anchor.reset();
    std::vector<int> ids;
    for_each_cell(state.block,
                  [&](IVec2 place) { ids.push_back(sheet.tile_at(place) ? sheet.tile_at(place)->id : -1); });
    shell.later([=, size = state.block.size()](Editor& editor) { choose_tiles(editor, tileset, size, ids); });
}

void paint_chosen(const Sheet& sheet, const std::set<int>& ids) {
    IRect block;
    for (const int id : ids)
        if (const Tile* const tile = sheet.tileset->tile(id))
            block = block.united(IRect::at(sheet.place_of(*tile), {1, 1}));
    if (std::cmp_equal(block.width * block.height, ids.size())) {
        if (!block.empty())
            paint_frame(sheet.area_of(block));
        return;
    }
    sheet.for_each_seen([&](const Tile& tile, const Rect& area) {
        if (ids.contains(tile.id))
            paint_frame(area);
    });
}

void show_invitation(Shell& shell) {
    const ui::Scope inside = ui::region("Empty", {.padding = ui::px(14)});
    ui::paragraph("This map has no tiles to paint with yet. Add a picture of tiles, or drop one on the window.",
                  theme::dim);
    if (ui::button("Add a tileset...", {icon::add, ui::Emphasis::Primary}))
        shell.run("map.new_tileset");
}

} // namespace

int shown_tileset(Shell& shell) {
    const int count = static_cast<int>(shell.editor.compiled_map()->tilesets.size());
    return std::min(shell.state<TilePaletteState>().shown[shell.editor.workspace.active], count - 1);
}

void show_tileset(Shell& shell, int tileset) {
    TilePaletteState& state = shell.state<TilePaletteState>();
    if (std::exchange(state.shown[shell.editor.workspace.active], tileset) != tileset)
        state.block = {};
}

void ask_to_make_prop(Shell& shell) {
    const IRect block = shell.state<TilePaletteState>().block;
    if (block.empty())
        throw Error("First drag over the prop's tiles in the Tiles panel");
    ask_for_text(shell, "Name the prop", "Make prop", "Tree",
                 [&shell, block, tileset = shown_tileset(shell)](Editor& editor, const std::string& name) {
                     make_prop(editor, tileset, block, name);
                     shell.show_panel("Place");
                 });
}

void show_tile_palette(Shell& shell) {
    const MapRef map = shell.editor.compiled_map();
    if (map->tilesets.empty())
        return show_invitation(shell);
    const int picked = follow_stamp(shell, *map);
    const int shown = shown_tileset(shell);
    show_header(shell, *map, shown);
    const Tileset* const tileset = map->tilesets[shown].tileset.get();
    if (!tileset)
        return;

    TilePaletteState& state = shell.state<TilePaletteState>();
    const ui::Scope own = ui::id(shown);
    const ui::Scope inside = ui::region("Palette", {.scroll = ui::Scroll::Both});
    const Sheet sheet = show_sheet(*tileset, state.zooms[tileset->name]);
    if (const Tile* const tile = sheet.pointed ? sheet.tile_at(*sheet.pointed) : nullptr; tile && !state.anchor) {
        ui::fill(sheet.area_of(*sheet.pointed), Color().faded(0.2F));
        ui::tip(property(tile->properties, "name").as_string());
    }
    if (const Tile* const tile = tileset->tile(picked))
        ui::reveal(sheet.area_of(sheet.place_of(*tile)));
    if (!state.anchor)
        paint_chosen(sheet, stamp_tiles(shell.editor.stamp, *tileset));
    pick_block(shell, sheet, shown);
}

} // namespace bramble::editor
