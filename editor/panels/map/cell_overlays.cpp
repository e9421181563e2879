#include "editor/commands/map/layers.hpp"
#include "editor/panels/map/canvas.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/collision/subpixels.hpp"
#include "engine/collision/tile_obstacles.hpp"
#include "engine/story/maps/game_map.hpp"
#include "engine/story/story.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

/// Bounds what one overlay paints in a frame, however much of a huge map is in view.
constexpr std::size_t most_shapes = 30'000;

Vec2 offset_of(const Map& map, NodeId layer) {
    const Layer* const found = find_layer(map, layer);
    return found ? found->offset : Vec2();
}

/// On whole pixels, so that neighbours neither overlap nor leave a gap, and never thinner than one.
Rect on_screen(const MapCanvas& canvas, const Rect& map_pixels) {
    const Vec2 first = glm::round(canvas.camera.to_screen(map_pixels.position()));
    const Vec2 last = glm::round(canvas.camera.to_screen(map_pixels.position() + map_pixels.size()));
    return Rect::at(first, glm::max(last - first, Vec2(1)));
}

void paint_runs(const MapCanvas& canvas, const Region& cells, Vec2 offset, Color inside, Color edge) {
    const IRect seen = canvas.cells_in_view(offset);
    const Vec2 tile(canvas.map->tile_size);
    const auto area_of = [&](const Run& run) {
        const float left = std::max(run.left, seen.x);
        const Vec2 length(std::min(run.right, seen.right()) - left, 1);
        return on_screen(canvas, Rect::at(Vec2(left, run.y) * tile + offset, length * tile));
    };
    std::vector<Run> runs;
    for (const Run& run : cells.runs_in_rows(seen.y, seen.bottom()))
        if (run.right > seen.x && run.left < seen.right() && runs.size() < most_shapes)
            runs.push_back(run);
    const float line = ui::px(1);
    for (const Run& run : runs) {
        const Rect area = area_of(run);
        ui::fill(area, inside);
        ui::fill({area.x, area.y, line, area.height}, edge);
        ui::fill({area.right() - line, area.y, line, area.height}, edge);
    }
    const Region shown(std::move(runs));
    for (const int side : {1, -1}) {
        const Region rim = shown.without(shown.moved({0, side}));
        for (const Run& run : rim.runs()) {
            const Rect area = area_of(run);
            ui::fill({area.x, side > 0 ? area.y : area.bottom() - line, area.width, line}, edge);
        }
    }
}

void paint_lines(const MapCanvas& canvas, const IRect& cells, Vec2 offset, Color color) {
    const Vec2 tile(canvas.map->tile_size);
    const Rect whole = on_screen(canvas, Rect::at(Vec2(cells.position()) * tile + offset, Vec2(cells.size()) * tile));
    const auto corner = [&](int x, int y) { return glm::round(canvas.camera.to_screen(Vec2(x, y) * tile + offset)); };
    for (int x = cells.x; x <= cells.right(); ++x)
        ui::fill({corner(x, 0).x, whole.y, ui::px(1), whole.height}, color);
    for (int y = cells.y; y <= cells.bottom(); ++y)
        ui::fill({whole.x, corner(0, y).y, whole.width, ui::px(1)}, color);
}

struct Obstacles {
    GameMapRef game_map;
    std::vector<EntityState> states;
    /// Those of `map`, which is newer than the game map's while tiles are being painted.
    BoxGrid tiles;
    MapRef map;
};

const Obstacles& obstacles_of(Shell& shell, const MapRef& map) {
    Obstacles& known = shell.state<Obstacles>();
    // A new game map reads every object again, which a stroke on a crowded map should not wait for.
    if (shell.editor.workspace.busy() && !works_on_objects(shell.editor.tool) && known.map &&
        known.map->file == map->file) {
        if (known.map != map)
            known.tiles = tile_obstacles(*map, *known.map, known.tiles, content_of_map(shell).game()->lone);
        known.map = map;
    } else if (const GameMapRef game_map = content_of_map(shell).game_map(map->file);
               game_map != known.game_map || map != known.map) {
        known = {game_map, game_map->states(Story()), game_map->tile_boxes, map};
    }
    return known;
}

/// Gives false if there are too many to paint.
bool paint_obstacles(const MapCanvas& canvas, const Obstacles& obstacles) {
    const GameMap& game_map = *obstacles.game_map;
    const std::vector<EntityState>& states = obstacles.states;
    const Rect seen = canvas.camera.seen().intersection(to_pixels(game_map.bounds));
    const Vec2 cells = seen.size() / Vec2(canvas.map->tile_size);
    if (cells.x * cells.y > 20 * most_shapes)
        return false;
    std::vector<IRect> boxes;
    const auto add = [&](const FixedBox& box) { boxes.push_back(box.area); };
    obstacles.tiles.for_each_in(to_subpixels(seen), add);
    game_map.for_each_blocking_object(to_subpixels(seen), states, add);
    for (std::size_t index = 0; index < game_map.entities.size(); ++index)
        if (const Entity& entity = game_map.entities[index]; entity.is_actor() && states[index].blocks)
            if (const IRect feet = box_around(entity.look.position, entity.actor.feet); to_pixels(feet).overlaps(seen))
                boxes.push_back(feet);
    std::ranges::sort(boxes, {}, [](const IRect& box) { return std::tuple(box.y, box.x, box.width, box.height); });
    boxes.erase(std::ranges::unique(boxes).begin(), boxes.end());
    if (boxes.size() > 2 * most_shapes)
        return false;
    const bool close = canvas.camera.zoom * canvas.map->tile_size.x >= 12;
    for (const IRect& box : boxes) {
        ui::fill(on_screen(canvas, to_pixels(box)), Color{255, 48, 64, 105});
        if (close)
            ui::outline(on_screen(canvas, to_pixels(box)), Color{255, 96, 104, 170});
    }
    return true;
}

} // namespace

void paint_cells(const MapCanvas& canvas, const Region& cells, NodeId layer, Color inside, Color edge) {
    const Vec2 offset = offset_of(*canvas.map, layer);
    if (canvas.map->orientation == Orientation::Orthogonal)
        return paint_runs(canvas, cells, offset, inside, edge);
    std::size_t painted = 0;
    cells.for_each(canvas.cells_in_view(offset), [&](IVec2 cell) {
        if (painted++ >= most_shapes)
            return;
        const std::vector<Vec2> corners = canvas.to_screen(cell_outline(*canvas.map, cell), offset);
        ui::fill_polygon(corners, inside);
        ui::polyline(corners, true, edge.faded(0.6F));
    });
}

void paint_grid(Shell& shell, const MapCanvas& canvas) {
    const Map& map = *canvas.map;
    const float cell_pixels = canvas.camera.zoom * std::min(map.tile_size.x, map.tile_size.y);
    if (!shell.editor.show_grid || cell_pixels < ui::px(6))
        return;
    const Vec2 offset = offset_of(map, shell.editor.view().layer);
    const IRect seen = canvas.cells_in_view(offset);
    const IRect cells = map.infinite ? seen : seen.intersection(map.cells);
    const Color color = black.faded(std::min(cell_pixels / ui::px(100), 0.22F));
    if (cells.empty())
        return;
    if (map.orientation == Orientation::Orthogonal)
        paint_lines(canvas, cells, offset, color);
    else if (std::cmp_less(std::int64_t{cells.width} * cells.height, most_shapes))
        for_each_cell(
            cells, [&](IVec2 cell) { ui::polyline(canvas.to_screen(cell_outline(map, cell), offset), true, color); });
}

void paint_collision(Shell& shell, const MapCanvas& canvas) {
    if (!shell.editor.show_collision && shell.editor.tool != ToolKind::Collision) {
        shell.state<Obstacles>() = {};
        return;
    }
    const Rect area = to_rect(canvas.camera.viewport);
    const Vec2 note(area.centre().x, area.y + ui::px(18));
    try {
        if (!paint_obstacles(canvas, obstacles_of(shell, canvas.map)))
            ui::tag(note, "Zoom in to see what blocks", theme::warning);
    } catch (const Error&) {
        shell.state<Obstacles>() = {};
        ui::tag(note, "This map cannot be played", theme::warning);
    }
}

void paint_selection(Shell& shell, const MapCanvas& canvas) {
    const MapView& view = shell.editor.view();
    paint_cells(canvas, view.cells, view.layer, theme::accent.faded(0.3F), {});
    if (const auto marked = view.marked.find(view.layer); marked != view.marked.end())
        paint_cells(canvas, marked->second, view.layer, theme::error.faded(0.3F), theme::error);
}

} // namespace bramble::editor
