#include "engine/game/view/world_view.hpp"

#include "engine/core/ticks.hpp"
#include "engine/sim/world.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bramble {
namespace {

constexpr IVec2 usual_view_in_tiles{20, 11};
/// No figure reaches further than this many tiles from its feet.
constexpr int farthest_figure_tiles = 16;

std::int64_t milliseconds_since(std::int64_t start, double time) {
    return static_cast<std::int64_t>(std::max(0.0, time - static_cast<double>(start)) * 1000 / ticks_per_second);
}

/// On whole pixels of the screen. The camera and the figures round alike, so the hero never shakes against it.
Vec2 snapped(Vec2 map_pixel, float zoom) {
    return glm::floor(map_pixel * zoom + 0.5F) / zoom;
}

float place_camera(float wanted, float least, float most, int pan, float zoom) {
    if (most <= least)
        return snapped(Vec2((least + most) / 2), zoom).x;
    const float span = most - least;
    const float along = std::fmod(std::clamp(wanted, least, most) - least + static_cast<float>(pan), 2 * span);
    return pan == 0 ? std::clamp(wanted, least, most) : least + (along <= span ? along : 2 * span - along);
}

Vec2 drawn_position(const World& world, const Actor& actor, double time) {
    const double behind = std::clamp(static_cast<double>(world.tick()) - time, 0.0, 1.0);
    return to_pixels(actor.position + IVec2(glm::dvec2(actor.previous - actor.position) * behind));
}

PlacedTile tile_of(const LiveMap& live_map, int index) {
    const Entity& entity = live_map.game_map->entities[index];
    PlacedTile placed = live_map.game_map->object_of(entity).tile;
    if (live_map.states[index].done && placed.tileset && placed.tileset->tile(entity.open_tile))
        placed.tile = placed.tileset->tile(entity.open_tile);
    else if (!live_map.states[index].there ||
             (live_map.states[index].done && entity.type->when_done == WhenDone::Opens))
        return {};
    return live_map.states[index].there ? placed : PlacedTile{};
}

/// What a layer draws for one of its objects.
PlacedTile layer_tile(const LiveMap& live_map, int layer, int object) {
    const int index = live_map.game_map->entity_of_object[layer][object];
    if (index == FixedBox::no_entity)
        return live_map.game_map->map->layers[layer].objects[object].tile;
    const Entity& entity = live_map.game_map->entities[index];
    return entity.type->body == Body::Standing && !entity.look.sprite ? tile_of(live_map, index) : PlacedTile{};
}

/// Collects the figures in view.
class FigureMaker {
public:
    FigureMaker(const World& world, const Camera& camera, double time, std::vector<Figure>& figures)
        : world_(world), camera_(camera), seen_(camera.seen()), time_(time), figures_(figures) {}

    void add_map(const LiveMap& live_map) {
        const Vec2 offset = to_pixels(live_map.offset);
        const IRect near =
            to_subpixels(seen_).moved(-live_map.offset).grown(farthest_figure_tiles * live_map.game_map->tile.x);
        for (const int index : live_map.game_map->figures)
            if (const Entity& entity = live_map.game_map->entities[index];
                live_map.states[index].there && near.contains(entity.look.position))
                add_fixed(live_map, index, offset);
        for (const Actor& actor : std::span(live_map.actors).subspan(LiveMap::hero + 1))
            if (near.contains(actor.position) && actor.there && live_map.entity_of(actor).visible)
                add_npc(live_map, actor, offset);
    }

    void add_hero() {
        const SpriteRef& sprite = world_.maps.hero_sprite();
        add_actor(world_.hero(), {sprite, scale_of(*sprite, world_.game_map().map->tile_size)}, hero_name, {});
    }

private:
    void add(const Figure& figure) {
        if (figure.area.overlaps(seen_))
            figures_.push_back(figure);
    }

    void add_pose(const Sprite& sprite, const Pose& pose, float scale, Vec2 anchor, float foot) {
        add({&sprite.image, pose.source,
             Rect::at(snapped(anchor, camera_.zoom) + pose.area.position() * scale, pose.area.size() * scale), foot,
             pose.mirrored});
    }

    void add_tile(const PlacedTile& placed, const Rect& area, float foot) {
        const Tile* const tile =
            placed.tile ? frame_at(*placed.tileset, *placed.tile, milliseconds_since(0, time_)).tile : nullptr;
        if (tile && tile->image)
            add({&tile->image, tile->source, Rect::at(snapped(area.position(), camera_.zoom), area.size()), foot,
                 (placed.flips & flip_horizontal) != 0});
    }

    Pose resting_pose(const Look& look, std::string_view key, Facing facing, std::int64_t since) const {
        if (const HeldPose* const held = world_.state.pose_of(key))
            return look.sprite->pose(held->state, facing, milliseconds_since(held->since, time_));
        return look.sprite->pose(look.state.empty() ? std::string_view("idle") : look.state, facing,
                                 milliseconds_since(since, time_));
    }

    void add_actor(const Actor& actor, const Look& look, std::string_view key, Vec2 offset) {
        const Vec2 feet = drawn_position(world_, actor, time_) + offset;
        const Pose pose = actor.walking
                              ? look.sprite->pose("walk", actor.facing, milliseconds_since(actor.since, time_))
                              : resting_pose(look, key, actor.facing, actor.since);
        add_pose(*look.sprite, pose, look.scale, feet, feet.y);
    }

    void add_npc(const LiveMap& live_map, const Actor& actor, Vec2 offset) {
        const Entity& entity = live_map.entity_of(actor);
        if (entity.look.sprite) {
            add_actor(actor, entity.look, live_map.key_of(actor.entity), offset);
            return;
        }
        const MapObject& object = live_map.game_map->object_of(entity);
        const Vec2 feet = drawn_position(world_, actor, time_) + offset;
        add_tile(object.tile, object.bounds.moved(feet - to_pixels(entity.look.position)), feet.y);
    }

    void add_fixed(const LiveMap& live_map, int index, Vec2 offset) {
        const Entity& entity = live_map.game_map->entities[index];
        const Look& look = entity.look;
        const bool flat = entity.type->body == Body::Flat;
        const float foot = flat ? std::numeric_limits<float>::lowest() : to_pixels(entity.bounds).bottom() + offset.y;
        if (!look.sprite) {
            add_tile(tile_of(live_map, index), live_map.game_map->object_of(entity).bounds.moved(offset), foot);
            return;
        }
        const bool gone =
            live_map.states[index].done && entity.type->when_done == WhenDone::Opens && !look.sprite->has_state("open");
        if (!gone)
            add_pose(*look.sprite, resting_pose(look, entity.key, look.facing, 0), look.scale,
                     to_pixels(look.position) + offset, foot);
    }

    const World& world_;
    const Camera& camera_;
    Rect seen_;
    double time_;
    std::vector<Figure>& figures_;
};

} // namespace

Vec2 camera_focus(const World& world, double time) {
    return world.state.screen.pan.at(time, drawn_position(world, world.hero(), time));
}

Camera camera_for(const World& world, const Game& game, IVec2 size, const View& view, double time) {
    const IVec2 tile = world.game_map().map->tile_size;
    const IVec2 least_view =
        glm::mix(game.view, usual_view_in_tiles * tile, glm::bvec2(game.view.x == 0, game.view.y == 0));
    const auto zoom = static_cast<float>(
        view.zoom > 0 ? view.zoom : std::max(1, std::min(size.x / least_view.x, size.y / least_view.y)));
    const Vec2 seen = Vec2(size) / zoom;
    // The hero's body, not the feet, belongs in the middle.
    const Vec2 wanted = snapped(camera_focus(world, time), zoom) - glm::floor(seen / 2.0F) - Vec2(0, tile.y / 2);
    const Rect bounds = world.state.screen.view_bounds.at(time);
    const Vec2 least = snapped(bounds.position(), zoom);
    const Vec2 most = snapped(bounds.position() + bounds.size(), zoom) - seen;
    return {{place_camera(wanted.x, least.x, most.x, view.pan, zoom), place_camera(wanted.y, least.y, most.y, 0, zoom)},
            zoom,
            IRect::at({}, size)};
}

void WorldView::draw(DrawList& list, const World& world, const Camera& camera, double time) {
    maps_.clear();
    figures_.clear();
    FigureMaker maker(world, camera, time, figures_);
    for (const LiveMap& live_map : world.live_maps()) {
        maps_.push_back(
            {.map = live_map.map,
             .position = live_map.offset / subpixels,
             .roles = live_map.game_map->roles,
             .object_tile = [&live_map](int layer, int object) { return layer_tile(live_map, layer, object); }});
        maker.add_map(live_map);
    }
    maker.add_hero();
    draw_scene(list, {maps_, figures_, milliseconds_since(0, time)}, camera);
    maps_.clear();
}

void WorldView::draw_collision(DrawList& list, const World& world, const Camera& camera) {
    constexpr Color blocks{255, 70, 70, 200};
    constexpr Color answers{90, 200, 255, 200};
    constexpr Color feet{255, 230, 60, 230};
    for (const LiveMap& live_map : world.live_maps()) {
        const IRect seen = to_subpixels(camera.seen()).moved(-live_map.offset);
        const auto outline = [&](const IRect& box, Color color) {
            list.outline(camera.to_screen(to_pixels(box.moved(live_map.offset))), 1, color);
        };
        live_map.game_map->object_boxes.for_each_in(seen, [&](const FixedBox& box) {
            if (box.entity != FixedBox::no_entity && live_map.states[box.entity].answers())
                outline(box.area, answers);
        });
        live_map.for_each_obstacle(seen, [&](const FixedBox& box) { outline(box.area, blocks); });
        for (const Actor& actor : live_map.actors)
            if (actor.there && actor.box().overlaps(seen))
                outline(actor.box(), feet);
    }
}

} // namespace bramble
