#pragma once

#include "editor/panels/shell.hpp"
#include "editor/widgets/controls.hpp"

namespace bramble::editor {

/// A tileset laid out on the screen in this pass.
struct Sheet {
    const Tileset* tileset = nullptr;
    /// Columns and rows.
    IVec2 grid{};
    /// In pixels of the screen.
    Vec2 cell{};
    ui::Surface surface;
    /// The place under the pointer; during a drag, the nearest.
    std::optional<IVec2> pointed;
    /// The places that show.
    IRect seen;

    Rect area_of(const IRect& places) const;
    Rect area_of(IVec2 place) const { return area_of(IRect::at(place, {1, 1})); }
    /// Null where there is none.
    const Tile* tile_at(IVec2 place) const;
    IVec2 place_of(const Tile& tile) const;
    /// Visits the tiles that show.
    void for_each_seen(FunctionRef<void(const Tile&, const Rect& area)> visit) const;
};

/// Shows the tiles in the current region, which should scroll both ways. Ctrl and the wheel change `zoom`; while it is
/// 0 the tiles fit the region's width.
Sheet show_sheet(const Tileset& tileset, float& zoom);

/// The block between two corners, both included.
IRect block_between(IVec2 first, IVec2 second);

/// A line round tiles that shows on any colours.
void paint_frame(const Rect& area, Color color = {});

/// Which of the active map's tilesets the palette shows, by its place; -1 if the map has none.
int shown_tileset(Shell& shell);
void show_tileset(Shell& shell, int tileset);

/// Asks for a name for the block that was last dragged out in the palette. Throws Error if there is none.
void ask_to_make_prop(Shell& shell);

// One file each.
void show_tile_palette(Shell& shell);
void show_terrain_palette(Shell& shell);
void open_autotile_dialog(Shell& shell);

enum class TilesetMode { Tiles, Blocking, Collision, Animation, Terrain };
/// Opens the page that edits the tileset that the palette shows.
void open_tileset_editor(Shell& shell, TilesetMode mode = TilesetMode::Tiles);

} // namespace bramble::editor
