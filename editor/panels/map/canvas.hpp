#pragma once

#include "editor/panels/shell.hpp"
#include "engine/draw/camera.hpp"

namespace bramble::editor {

/// The active map as it lies on the screen in this pass.
struct MapCanvas {
    MapRef map;
    /// Its viewport is in the window's pixels, so `to_screen` gives what `ui` paints with.
    Camera camera;

    /// Whether cells are too small to make out what stands on them.
    bool distant() const { return camera.zoom * map->tile_size.x < 4; }
    /// A box of cells that holds all those in view, on a layer with this offset.
    IRect cells_in_view(Vec2 offset = {}) const;
    std::vector<Vec2> to_screen(std::vector<Vec2> map_pixels, Vec2 offset = {}) const;
};

/// Off at first, so that the editor sleeps.
struct TileAnimation {
    bool on = false;
};

/// Where the canvas was in the last pass.
const Camera& last_camera(Shell& shell);

/// The map, with its objects' sprites.
void draw_map(Shell& shell, const MapCanvas& canvas);

// What is painted over that.
void paint_grid(Shell& shell, const MapCanvas& canvas);
void paint_collision(Shell& shell, const MapCanvas& canvas);
void paint_objects(Shell& shell, const MapCanvas& canvas);
void paint_selection(Shell& shell, const MapCanvas& canvas);
void paint_preview(Shell& shell, const MapCanvas& canvas);

/// The tiles that the tool would paint.
void paint_patch(const MapCanvas& canvas, const Preview& preview);
void paint_tile(const MapCanvas& canvas, const Tile& tile, const TilePlacement& placement, Color tint = {});
/// Tints the cells of a layer, and draws a line round them.
void paint_cells(const MapCanvas& canvas, const Region& cells, NodeId layer, Color inside, Color edge);

} // namespace bramble::editor
