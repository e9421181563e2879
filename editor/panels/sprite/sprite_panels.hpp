#pragma once

#include "editor/panels/shell.hpp"
#include "editor/project/art/sprite_import.hpp"
#include "editor/widgets/controls.hpp"

namespace bramble::editor {

/// Asks for a picture or Aseprite's JSON, and then opens the importer.
void ask_for_sheet(Shell& shell);
/// Throws Error.
void open_sprite_import(Shell& shell, const Path& source);

/// The view of a sprite's document.
void show_sprite_editor(Shell& shell);

// What the two share.

/// The size of the tiles that the current game's characters walk on.
IVec2 game_tile_size(Shell& shell);

/// A sheet as it lies on the screen in this pass.
struct SheetCanvas {
    ui::Surface surface;
    Rect picture;
    float zoom = 1;

    Rect on_screen(const IRect& pixels) const;
    /// The pixel under the pointer, which may lie outside the sheet.
    IVec2 pointed() const;
};

/// Fills the rest of the current region with the sheet and its grid. A sheet too large to make out scrolls.
SheetCanvas show_sprite_sheet(const ImageRef& sheet, const std::optional<SheetGrid>& grid);

/// Gives whether the grid was changed.
bool show_grid_fields(SheetGrid& grid);

/// Draws a pose with its feet at `feet`.
void paint_pose(const Sprite& sprite, const Pose& pose, Vec2 feet, float zoom);
/// The largest zoom at which all of the sprite's frames fit in `area`, and where the feet then go.
std::pair<float, Vec2> fit_sprite(const Sprite& sprite, const Rect& area);

/// The sprite walking in all four directions, side by side.
void show_walk(const Sprite& sprite, float height);

/// The sprite standing, with its feet to drag and to type. Gives whether `feet` were changed.
bool show_feet(Shell& shell, const Sprite& sprite, Feet& feet, IVec2 tile_size, float height);

} // namespace bramble::editor
