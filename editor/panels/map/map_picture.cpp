#include "editor/commands/map/layers.hpp"
#include "editor/panels/map/canvas.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

// With more than these in view they are too small to be told apart, and would only slow the canvas.
constexpr std::size_t most_figures = 4000;

/// Under the map, where its layers are empty.
constexpr Color bare_ground{58, 62, 74};

struct Figures {
    std::vector<Figure> all;
    /// The tile objects, by layer and index, that a sprite stands in for.
    std::set<std::pair<int, int>> replaced;
};

Figures figures_in_view(Shell& shell, const MapCanvas& canvas, std::span<const float> opacities) {
    Figures figures;
    // A sprite rises above the point that its object is.
    const Rect reach = canvas.camera.seen().grown(4.0F * canvas.map->tile_size.y);
    for (int index = 0; index < std::ssize(canvas.map->layers); ++index) {
        const Layer& layer = canvas.map->layers[index];
        if (!layer.visible || canvas.distant())
            continue;
        layer.objects.for_each_in(reach, [&](int place, const MapObject& object) {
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
std::vector<float> layer_opacities(Editor& editor, const Map& map) {
    std::vector<float> opacities(map.layers.size(), 1);
    if (editor.highlight_layer && find_layer(map, editor.view().layer))
        std::ranges::transform(map.layers, opacities.begin(),
                               [&](const Layer& layer) { return layer.node == editor.view().layer ? 1.0F : 0.3F; });
    return opacities;
}

std::int64_t animation_time(Shell& shell) {
    if (!shell.state<TileAnimation>().on)
        return 0;
    ui::wake_in(1.0 / 30);
    return static_cast<std::int64_t>(ui::seconds() * 1000);
}

/// All that the picture depends on. While it stays the same, as under a moving pointer, the picture is only copied.
struct ViewedArea {
    MapRef map;
    std::uint64_t revision = 0;
    Vec2 origin{};
    float zoom = 0;
    std::vector<float> opacities;
    std::int64_t milliseconds = 0;

    bool operator==(const ViewedArea&) const = default;
};

struct LastSight {
    ViewedArea sight;
    std::uint64_t version = 0;
};

} // namespace

void paint_patch(const MapCanvas& canvas, const Preview& preview) {
    const Layer* const layer = find_layer(*canvas.map, preview.layer);
    if (!layer || !preview.tiles || canvas.distant())
        return;
    preview.patch.for_each(canvas.cells_in_view(layer->offset), [&](IVec2 cell, Gid gid) {
        if (const PlacedTile tile = preview.tiles->tile(gid); tile.tile)
            paint_tile(canvas, *tile.tile, place_cell(*canvas.map, *layer, cell, tile));
    });
}

void paint_tile(const MapCanvas& canvas, const Tile& tile, const TilePlacement& placement, Color tint) {
    const auto corner = [&](float x, float y) {
        return canvas.camera.to_screen(placement(Vec2(x, y) * Vec2(tile.source.size())));
    };
    ui::image(tile.image, tile.source, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, tint);
}

void draw_map(Shell& shell, const MapCanvas& canvas) {
    const std::vector<float> opacities = layer_opacities(shell.editor, *canvas.map);
    const ViewedArea sight{canvas.map,
                           shell.editor.workspace.library().revision(),
                           canvas.camera.origin,
                           canvas.camera.zoom,
                           opacities,
                           animation_time(shell)};
    LastSight& last = shell.state<LastSight>();
    if (last.sight != sight)
        last = {sight, last.version + 1};
    DrawList* const list = ui::picture("Canvas", to_rect(canvas.camera.viewport), theme::backdrop, last.version);
    if (!list)
        return;
    const Map& compiled = *canvas.map;
    const Camera camera{sight.origin, sight.zoom, IRect::at({}, canvas.camera.viewport.size())};
    const Rect whole = to_rect(camera.viewport);
    list->fill(compiled.infinite ? whole : camera.to_screen(to_rect(pixel_bounds(compiled))).intersection(whole),
               compiled.background.value_or(bare_ground));

    const Figures figures = figures_in_view(shell, canvas, opacities);
    SceneMap map{.map = canvas.map, .opacities = opacities};
    if (!figures.replaced.empty())
        map.object_tile = [&](int layer, int object) {
            return figures.replaced.contains({layer, object}) ? PlacedTile()
                                                              : compiled.layers[layer].objects[object].tile;
        };
    // Without parallax, what is under the pointer is what a tool works on.
    draw_scene(*list,
               {.maps = {&map, 1},
                .figures = figures.all,
                .milliseconds = sight.milliseconds,
                .parallax = false,
                .mark_gaps = true},
               camera);
}

} // namespace bramble::editor
