#pragma once

#include "engine/content/maps/layer_role.hpp"
#include "engine/content/maps/map.hpp"
#include "engine/draw/camera.hpp"
#include "engine/draw/draw_list.hpp"

#include <cstdint>
#include <functional>
#include <span>

namespace bramble {

/// A picture that stands among a map's sorted layers: an actor, or scenery with a sprite.
struct Figure {
    /// Must last until `draw_scene` returns.
    const ImageRef* image = nullptr;
    IRect source;
    /// In the scene's map pixels.
    Rect area;
    /// The y that it sorts by.
    float foot = 0;
    bool mirrored = false;
    Color tint;
};

/// One map of a scene.
struct SceneMap {
    MapRef map;
    /// Where the map's 0,0 lies in the scene: for maps that a world puts side by side.
    IVec2 position{};
    /// One for each layer. With none, every layer is `Below`, which is how Tiled draws.
    std::span<const LayerRole> roles;
    /// One for each layer, or none: multiplies the layer's own opacity, for the editor's highlight.
    std::span<const float> opacities;
    /// If set, gives the tile to draw for an object (by layer and index) in place of its own; an empty one hides it.
    std::function<PlacedTile(int layer, int object)> object_tile;
};

/// Maps and the figures on them. Draws every map's `Below` layers; then figures and `Sorted` layers together, by
/// their feet; then the `Above` layers. A sorted cell's foot is its bottom edge; a tile object's is the bottom of
/// its tile's collision shapes, or else of its picture.
struct Scene {
    std::span<const SceneMap> maps;
    std::span<const Figure> figures;
    /// For animated tiles.
    std::int64_t milliseconds = 0;
    bool parallax = true;
    /// Draw a mark in place of each tile that is missing.
    bool mark_gaps = false;
};

void draw_scene(DrawList& list, const Scene& scene, const Camera& camera);

} // namespace bramble
