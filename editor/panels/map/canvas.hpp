#pragma once

#include "editor/panels/shell.hpp"
#include "engine/draw/camera.hpp"

namespace bramble {
class DrawList;
} // namespace bramble

namespace bramble::editor {

/// The active map as it lies on the screen in this pass.
struct MapCanvas {
    LevelRef level;
    /// Its viewport is in the window's pixels, so `to_screen` gives what `ui` paints with.
    Camera camera;

    /// The same view for a `ui::picture` of the canvas, whose 0,0 is the canvas's corner.
    Camera picture_camera() const { return {camera.origin, camera.zoom, IRect::at({}, camera.viewport.size())}; }
    /// A box of cells that holds all those in view, on a layer with this offset.
    IRect cells_in_view(Vec2 offset = {}) const;
    std::vector<Vec2> to_screen(std::vector<Vec2> map_pixels, Vec2 offset = {}) const;
};

/// Where the canvas was in the last pass.
const Camera& last_camera(Shell& shell);

/// The map, its objects' sprites and the tiles that the tool would paint.
void draw_map(Shell& shell, const MapCanvas& canvas, const Preview& preview);

// What is painted over that.
void paint_grid(Shell& shell, const MapCanvas& canvas);
void paint_collision(Shell& shell, const MapCanvas& canvas);
void paint_objects(Shell& shell, const MapCanvas& canvas);
void paint_selection(Shell& shell, const MapCanvas& canvas);
void paint_preview(Shell& shell, const MapCanvas& canvas);

/// Tints the cells of a layer, and draws a line round them.
void paint_cells(const MapCanvas& canvas, const Region& cells, NodeId layer, Color inside, Color edge);

} // namespace bramble::editor
