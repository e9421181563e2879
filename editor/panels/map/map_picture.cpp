#include "editor/commands/layers.hpp"
#include "editor/panels/map/canvas.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/story/object_type.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

// With more than these in view they are too small to be told apart, and would only slow the canvas.
constexpr std::size_t most_figures = 4000;
constexpr int most_previewed_tiles = 40'000;

/// Under the map, where its layers are empty.
constexpr Color bare_ground{46, 49, 59};

struct Figures {
    std::vector<Figure> all;
    /// The tile objects, by layer and index, that a sprite stands in for.
    std::set<std::pair<int, int>> replaced;
};

Figures figures_in_view(Shell& shell, const MapCanvas& canvas, std::span<const float> opacities) {
    Figures figures;
    // A sprite rises above the point that its object is.
    const Rect reach = canvas.camera.seen().grown(4.0F * canvas.level->tile_size.y);
    for (int index = 0; index < std::ssize(canvas.level->layers); ++index) {
        const Layer& layer = canvas.level->layers[index];
        if (!layer.visible)
            continue;
        layer.objects.for_each_in(reach, [&](int place, const LevelObject& object) {
            if (figures.all.size() >= most_figures || !object.visible || !find_object_type(object.type))
                return;
            if (const Look& look = look_of(shell, object); look.sprite) {
                figures.all.emplace_back(figure_of(look)).tint = Color().faded(layer.opacity * opacities[index]);
                if (object.tile.tile)
                    figures.replaced.emplace(index, place);
            }
        });
    }
    return figures;
}

/// With the highlight on, all but the active layer fade.
std::vector<float> layer_opacities(Editor& editor, const Level& level) {
    std::vector<float> opacities(level.layers.size(), 1);
    if (editor.highlight_layer && find_layer(level, editor.view().layer))
        std::ranges::transform(level.layers, opacities.begin(),
                               [&](const Layer& layer) { return layer.node == editor.view().layer ? 1.0F : 0.3F; });
    return opacities;
}

void draw_patch(DrawList& list, const MapCanvas& canvas, const Preview& preview) {
    const Layer* const layer = find_layer(*canvas.level, preview.layer);
    if (!layer || !preview.tiles || canvas.camera.zoom * canvas.level->tile_size.x < 3)
        return;
    int drawn = 0;
    preview.patch.for_each(canvas.cells_in_view(layer->offset), [&](IVec2 cell, Gid gid) {
        if (drawn++ >= most_previewed_tiles)
            return;
        if (const PlacedTile tile = preview.tiles->tile(gid); tile.tile)
            draw_tile(list, *canvas.level, tile, place_cell(*canvas.level, *layer, cell, tile), canvas.picture_camera(),
                      {});
    });
}

} // namespace

void draw_map(Shell& shell, const MapCanvas& canvas, const Preview& preview) {
    DrawList* const list = ui::picture("Canvas", to_rect(canvas.camera.viewport), theme::backdrop);
    if (!list)
        return;
    const Level& level = *canvas.level;
    const Camera camera = canvas.picture_camera();
    const Rect whole = to_rect(camera.viewport);
    list->fill(level.infinite ? whole : camera.to_screen(to_rect(pixel_bounds(level))).intersection(whole),
               level.background.value_or(bare_ground));

    const std::vector<float> opacities = layer_opacities(shell.editor, level);
    const Figures figures = figures_in_view(shell, canvas, opacities);
    SceneMap map{.level = canvas.level, .opacities = opacities};
    if (!figures.replaced.empty())
        map.object_tile = [&](int layer, int object) {
            return figures.replaced.contains({layer, object}) ? PlacedTile() : level.layers[layer].objects[object].tile;
        };
    // Without parallax, what is under the pointer is what a tool works on.
    draw_scene(*list, {.maps = {&map, 1}, .figures = figures.all, .parallax = false, .mark_gaps = true}, camera);
    draw_patch(*list, canvas, preview);
}

} // namespace bramble::editor
