#include "editor/panels/map/canvas.hpp"

#include "editor/commands/map/cells.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/popups.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

struct CanvasState {
    Camera camera;
    /// The map pixel that a drag holds under the pointer.
    std::optional<Vec2> grip;
    MouseButton tool_button = MouseButton::Left;
    /// A right click that leaves another tool for the selecting one must not open the menu as well.
    bool pressed_while_selecting = false;
    /// What the tool was last told.
    std::optional<Pointer> pointer;
    /// Touchpads turn the wheel by parts of a notch.
    float notches = 0;
};

void fit(MapView& view, const Map& map, const Rect& area) {
    Rect bounds = to_rect(pixel_bounds(map));
    if (bounds.empty())
        bounds = Rect::at({}, Vec2(map.tile_size * 24));
    const Vec2 room = glm::max(area.size() - ui::px(24), Vec2(1));
    const float most = std::min({room.x / bounds.width, room.y / bounds.height, ui::px(16)});
    // Whole steps keep pixel art even, but would leave a small map too small.
    view.zoom = most >= 2 ? std::floor(most) : most >= 1 ? std::floor(most * 4) / 4 : most;
    view.centre = bounds.centre();
}

Camera camera_for(const MapView& view, const Rect& area) {
    const Vec2 corner = glm::round(view.centre * view.zoom - area.size() / 2.0F);
    return {corner / view.zoom, view.zoom, IRect::at(IVec2(area.position()), IVec2(area.size()))};
}

void turn_wheel(CanvasState& state, MapView& view, const ui::Surface& surface) {
    if (!ui::modifiers().control) {
        const Vec2 turned = ui::modifiers().shift ? Vec2(surface.wheel.y, surface.wheel.x) : surface.wheel;
        view.centre -= turned * ui::px(64) / view.zoom;
        return;
    }
    state.notches += surface.wheel.y;
    if (const int steps = static_cast<int>(state.notches); steps != 0) {
        state.notches -= steps;
        const Vec2 from_centre = ui::pointer() - surface.area.centre();
        const Vec2 under_pointer = view.centre + from_centre / view.zoom;
        view.zoom = stepped_zoom(view.zoom, steps);
        view.centre = under_pointer - from_centre / view.zoom;
    }
}

void pan(CanvasState& state, MapView& view, const ui::Surface& surface) {
    const bool space = ui::key_held(Key::Space) && !ui::typing();
    const Vec2 from_centre = (ui::pointer() - surface.area.centre()) / view.zoom;
    if (surface.pressed == MouseButton::Middle || (surface.pressed && space))
        state.grip = view.centre + from_centre;
    if (state.grip)
        view.centre = *state.grip - from_centre;
    if (!surface.held)
        state.grip.reset();
    if (state.grip || (space && surface.hovered))
        ui::set_cursor(Cursor::Hand);
}

/// Some of the map always stays in sight, so that nobody gets lost.
void keep_in_sight(MapView& view, const Map& map, const Rect& area) {
    if (map.infinite)
        return;
    const Rect bounds = to_rect(picture_bounds(map));
    const Vec2 slack = glm::max(area.size() / 2.0F - ui::px(32), Vec2(0)) / view.zoom;
    view.centre = glm::clamp(view.centre, bounds.position() - slack, bounds.position() + bounds.size() + slack);
}

void move_tool(Shell& shell, CanvasState& state, Vec2 position) {
    // The middle of the pixel, so that a pointer on a cell's first pixel is never taken for the cell before.
    const Pointer pointer{state.camera.to_map(position + 0.5F), ui::modifiers()};
    if (!state.pointer || state.pointer->position != pointer.position || state.pointer->modifiers != pointer.modifiers)
        shell.toolbox.move(pointer);
    state.pointer = pointer;
}

void feed_tool(Shell& shell, CanvasState& state, const ui::Surface& surface) {
    Toolbox& toolbox = shell.toolbox;
    if (!toolbox.dragging() && (state.grip || !(surface.hovered || surface.pressed))) {
        if (std::exchange(state.pointer, std::nullopt))
            toolbox.leave();
        return;
    }
    bool let_go = !surface.held;
    for (const Event& event : ui::events()) {
        if (const auto* const move = std::get_if<MouseMoveEvent>(&event); move && toolbox.dragging())
            move_tool(shell, state, move->position);
        if (const auto* const button = std::get_if<MouseButtonEvent>(&event))
            let_go = let_go || (!button->down && button->button == state.tool_button);
    }
    move_tool(shell, state, ui::pointer());
    if (toolbox.dragging() && let_go) {
        toolbox.release(*state.pointer, state.tool_button);
    } else if (surface.pressed && !toolbox.dragging()) {
        state.tool_button = *surface.pressed;
        toolbox.press(*state.pointer, state.tool_button);
        if (surface.double_clicked)
            toolbox.finish();
    }
}

void show_layer_menu(Shell& shell) {
    const ui::Scope menu = ui::menu("Move to layer", !shell.editor.view().objects.empty());
    if (!menu)
        return;
    for (const Layer& layer : shell.editor.compiled_map()->layers) {
        const ui::Scope own = ui::id(layer.node);
        if (layer.kind == LayerKind::Objects && ui::menu_item(layer.name))
            shell.later([node = layer.node](Editor& editor) { move_objects_to_layer(editor, node); });
    }
}

void show_object_menu(Shell& shell) {
    if (shell.editor.tool != ToolKind::SelectObjects)
        return;
    if (const ui::Scope menu = ui::context_menu()) {
        for (const std::string_view command : {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete"})
            command_item(shell, command);
        ui::separator();
        for (const std::string_view command : {"stamp.flip_across", "stamp.rotate", "object.raise", "object.lower"})
            command_item(shell, command);
        show_layer_menu(shell);
        for (const std::string_view command : {"tool.follow_warp", "tool.route"})
            if (shell.can_run(*find_command(shell.commands, command)))
                command_item(shell, command);
    }
}

} // namespace

IRect MapCanvas::cells_in_view(Vec2 offset) const {
    return cells_seen(*map, camera.seen(), offset, map->tile_size);
}

std::vector<Vec2> MapCanvas::to_screen(std::vector<Vec2> map_pixels, Vec2 offset) const {
    for (Vec2& point : map_pixels)
        point = glm::round(camera.to_screen(point + offset));
    return map_pixels;
}

const Camera& last_camera(Shell& shell) {
    return shell.state<CanvasState>().camera;
}

void show_canvas(Shell& shell) {
    Editor& editor = shell.editor;
    CanvasState& state = shell.state<CanvasState>();
    show_gaps(shell);
    const ui::Surface surface = ui::surface("Canvas");
    if (surface.pressed)
        state.pressed_while_selecting = editor.tool == ToolKind::SelectObjects;
    if (state.pressed_while_selecting)
        show_object_menu(shell);

    MapView& view = editor.view();
    if (view.zoom <= 0)
        fit(view, *editor.compiled_map(), surface.area);
    turn_wheel(state, view, surface);
    pan(state, view, surface);
    keep_in_sight(view, *editor.compiled_map(), surface.area);
    state.camera = camera_for(view, surface.area);
    editor.in_view = state.camera.seen();
    feed_tool(shell, state, surface);
    if (!ui::drawing() || !editor.map())
        return;

    const MapCanvas canvas{editor.compiled_map(), state.camera};
    const ui::Scope inside = ui::clipped(surface.area);
    draw_map(shell, canvas);
    for (const auto& overlay : shell.overlays)
        overlay(shell, canvas);
}

} // namespace bramble::editor
