#include "editor/panels/map/canvas.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/draw/scene.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

struct Drawn {
    MapRef map;
    std::uint64_t version = 0;
};

} // namespace

void show_minimap(Shell& shell) {
    Drawn& drawn = shell.state<Drawn>();
    // It waits for a drag to end, so that a stroke costs the same on a map of any size.
    if (!drawn.map || (drawn.map != shell.editor.compiled_map() && !shell.editor.workspace.busy()))
        drawn = {shell.editor.compiled_map(), drawn.version + 1};
    const ui::Surface surface = ui::surface("Overview");
    const Rect bounds = to_rect(pixel_bounds(*drawn.map));
    const Rect room = surface.area.grown(-ui::px(6));
    if (bounds.empty() || room.empty())
        return;
    const float zoom = std::min(room.width / bounds.width, room.height / bounds.height);
    Camera camera{bounds.centre() - surface.area.size() / (2 * zoom), zoom, IRect::at({}, IVec2(surface.area.size()))};
    if (DrawList* const list = ui::picture("Minimap", surface.area, theme::panel, drawn.version)) {
        list->fill(camera.to_screen(bounds), drawn.map->background.value_or(theme::field));
        const SceneMap map{drawn.map};
        draw_scene(*list, {.maps = {&map, 1}, .parallax = false}, camera);
    }

    camera.viewport = camera.viewport.moved(IVec2(surface.area.position()));
    MapView& view = shell.editor.view();
    if (surface.held)
        view.centre = camera.to_map(ui::pointer());
    if (view.zoom <= 0)
        return;
    const Vec2 seen = Vec2(last_camera(shell).viewport.size()) / view.zoom;
    const Rect frame = camera.to_screen(Rect::at(view.centre - seen / 2.0F, seen).intersection(bounds));
    ui::outline(frame.grown(ui::px(1)), black.faded(0.6F), ui::px(3), ui::px(2));
    ui::outline(frame, {}, ui::px(1), ui::px(1));
}

} // namespace bramble::editor
