#include "engine/draw/scene.hpp"

#include "engine/draw/tile_pictures.hpp"

#include <utility>

namespace bramble {
namespace {

/// Corners go through the camera one by one, so that neighbours agree on the edge between them to the last bit.
Quad quad_of(const Picture& picture, const Camera& camera, Color tint) {
    const Vec2 size = picture.source.size();
    const auto corner = [&](Vec2 point) { return camera.to_screen(picture.placement(point)); };
    return {picture.source, corner({0, 0}), corner({size.x, 0}), corner({0, size.y}), tint};
}

/// One layer of one map of a scene, as the camera sees it.
class LayerView {
public:
    LayerView(const Scene& scene, const SceneMap& map, int index, const Camera& camera)
        : placed_(map), map_(*map.map), layer_(map_.layers[index]), index_(index), camera_(camera),
          showing_{scene.milliseconds, scene.mark_gaps},
          tint_(layer_.tint.faded(layer_.opacity * (map.opacities.empty() ? 1 : map.opacities[index]))) {
        camera_.origin -= Vec2(map.position);
        if (scene.parallax)
            camera_.origin -= parallax_shift(map_, layer_, camera_.seen().centre());
    }

    bool shows_anything() const {
        return tint_.a > 0 && (layer_.kind == LayerKind::Tiles || layer_.image || layer_.objects.has_tiles());
    }

    void draw(DrawList& list) const {
        if (blends_cells_one_by_one()) {
            for_each_cell_picture(map_, layer_, camera_.seen(), showing_, [&](IVec2, const Picture& picture) {
                if (picture.image)
                    list.quad(*picture.image, quad_of(picture, camera_, tint_), layer_.blend);
            });
            return;
        }
        if (!draws_objects_directly()) {
            list.layer({placed_.map, camera_, showing_.milliseconds, showing_.mark_gaps, layer_.blend},
                       {index_, tint_});
            return;
        }
        hold_objects(list, false);
        list.add_sorted();
    }

    void hold_by_feet(DrawList& list) const {
        hold_objects(list, true);
        if (layer_.kind != LayerKind::Tiles)
            return;
        for_each_cell_picture(map_, layer_, camera_.seen(), showing_, [&](IVec2 cell, const Picture& picture) {
            const float foot = cell_foot(map_, cell).y + layer_.offset.y + placed_.position.y;
            if (picture.image)
                list.hold(foot, tie(0), *picture.image, quad_of(picture, camera_, tint_), layer_.blend);
        });
    }

private:
    /// A chunk is blended as one, which comes to the same only while no tile reaches over another.
    bool blends_cells_one_by_one() const {
        const Rect own{0, -static_cast<float>(map_.tile_size.y), static_cast<float>(map_.tile_size.x),
                       static_cast<float>(map_.tile_size.y)};
        if (layer_.kind != LayerKind::Tiles || layer_.blend == BlendMode::Normal || camera_.zoom < 1 ||
            map_.reach == own)
            return false;
        bool reaches_over = false;
        for_each_cell_picture(map_, layer_, camera_.seen(), showing_, [&](IVec2 cell, const Picture& picture) {
            const Rect box = own.moved(cell_foot(map_, cell) + layer_.offset).grown(0.5F);
            reaches_over = reaches_over || !box.contains(picture.bounds());
        });
        return reaches_over;
    }

    /// Chunks have the map's own resolution, which would coarsen turned and shrunken objects when zoomed in.
    bool draws_objects_directly() const {
        const bool blends = layer_.blend != BlendMode::Normal;
        return layer_.kind == LayerKind::Objects &&
               (placed_.object_tile || (blends && camera_.zoom >= 1) || (camera_.zoom > 1 && !sees_a_plain_crowd()));
    }

    /// Whether so many objects are in view that chunks are faster, and all lie on whole pixels at their own size.
    bool sees_a_plain_crowd() const {
        constexpr int crowd = 256;
        int count = 0;
        bool plain = true;
        layer_.objects.for_each_tile_in(camera_.seen(), [&](int, const MapObject& object) {
            ++count;
            plain = plain && object.shape.rotation == 0 &&
                    object.bounds == Rect::at(whole_below(object.bounds.position()), picture_size(map_, object.tile));
        });
        return plain && count > crowd;
    }

    std::int64_t tie(int object) const { return (std::int64_t{index_} << 32) + object; }

    void hold_objects(DrawList& list, bool by_feet) const {
        // A tile in place of an object's own may have another offset.
        const Rect seen = camera_.seen().grown(placed_.object_tile ? map_.reach.width + map_.reach.height : 0);
        layer_.objects.for_each_tile_in(seen, [&](int index, const MapObject& object) {
            const PlacedTile tile = placed_.object_tile ? placed_.object_tile(index_, index) : object.tile;
            if (!object.visible || (placed_.object_tile && !tile.tile))
                return;
            const TilePlacement placement = place_object(map_, layer_, object, tile);
            const Picture picture = picture_of(map_, tile, placement, showing_);
            if (picture.image)
                list.hold(by_feet ? foot_of(tile, placement) : rank_of(layer_, object), tie(index), *picture.image,
                          quad_of(picture, camera_, tint_.faded(object.opacity)), layer_.blend);
        });
    }

    float foot_of(const PlacedTile& tile, TilePlacement placement) const {
        const bool has_shapes = tile.tile && !tile.tile->collision.empty();
        const Rect base = has_shapes ? tile.tile->collision_bounds : Rect::at({}, picture_size(map_, tile));
        placement.origin = placement(base.position());
        return placement.bounds(base.size()).bottom() + placed_.position.y;
    }

    const SceneMap& placed_;
    const Map& map_;
    const Layer& layer_;
    int index_;
    Camera camera_;
    TilePose showing_;
    Color tint_;
};

LayerRole role_of(const SceneMap& map, std::size_t index) {
    const LayerRole role = index < map.roles.size() ? map.roles[index] : LayerRole::Below;
    // A picture has no feet.
    return role == LayerRole::Sorted && map.map->layers[index].kind == LayerKind::Image ? LayerRole::Below : role;
}

void draw_layers(DrawList& list, const Scene& scene, const Camera& camera, LayerRole role) {
    for (const SceneMap& map : scene.maps)
        for (std::size_t index = 0; index < map.map->layers.size(); ++index) {
            if (!map.map->layers[index].visible || role_of(map, index) != role)
                continue;
            const LayerView view(scene, map, static_cast<int>(index), camera);
            if (!view.shows_anything())
                continue;
            if (role == LayerRole::Sorted)
                view.hold_by_feet(list);
            else
                view.draw(list);
        }
}

void hold_figures(DrawList& list, const Scene& scene, const Camera& camera) {
    const Rect seen = camera.seen();
    for (const Figure& figure : scene.figures) {
        if (!figure.image || !*figure.image || !figure.area.overlaps(seen))
            continue;
        Vec2 from = camera.to_screen(figure.area.position());
        Vec2 to = camera.to_screen(figure.area.position() + figure.area.size());
        if (figure.mirrored)
            std::swap(from.x, to.x);
        // One who stands level with a tile's foot is in front of it.
        list.hold(figure.foot, INT64_MAX, *figure.image, Quad::upright(figure.source, from, to, figure.tint),
                  BlendMode::Normal);
    }
}

/// Narrows a list's clip for as long as it lives.
class ClipScope {
public:
    ClipScope(DrawList& list, const IRect& area) : list_(list), before_(list.clip()) {
        list.set_clip(before_.intersection(area));
    }
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;
    ~ClipScope() { list_.set_clip(before_); }

private:
    DrawList& list_;
    IRect before_;
};

} // namespace

void draw_scene(DrawList& list, const Scene& scene, const Camera& camera) {
    const ClipScope clip(list, camera.viewport);
    if (list.clip().empty() || !(camera.zoom > 0))
        return;
    draw_layers(list, scene, camera, LayerRole::Below);
    draw_layers(list, scene, camera, LayerRole::Sorted);
    hold_figures(list, scene, camera);
    list.add_sorted();
    // Even with nobody between them, or else all in view would be baked again whenever the last actor left it.
    list.end_run();
    draw_layers(list, scene, camera, LayerRole::Above);
}

} // namespace bramble
