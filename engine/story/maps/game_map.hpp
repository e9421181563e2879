#pragma once

#include "engine/collision/box_grid.hpp"
#include "engine/content/maps/layer_role.hpp"
#include "engine/story/objects/entity.hpp"

namespace bramble {

/// A named object, which steps can send an actor or the camera to.
struct Landmark {
    /// In subpixels: a point itself, an actor's or a spawn's feet, or else the centre.
    IVec2 position{};
    int entity = FixedBox::no_entity;
};

/// A map as play uses it: what blocks, what answers, and what draws over actors. It never changes.
struct GameMap {
    MapRef map;
    /// The map's path from the game's folder.
    std::string name;
    /// The place's name as players read it; may be empty.
    std::string title;
    Path music;
    /// Null if nothing runs.
    ScriptRef on_arrival;

    /// In subpixels.
    IRect bounds;
    IVec2 tile{};

    /// In the order of the file.
    std::vector<Entity> entities;
    /// For each layer, for each object: its entity, or `FixedBox::no_entity`.
    std::vector<std::vector<int>> entity_of_object;
    /// The entities whose state the story can change.
    std::vector<int> changing;
    /// Those that answer to a touch.
    std::vector<int> touchable;
    /// The entities but actors that are drawn as figures, and not with their layer.
    std::vector<int> figures;
    std::multimap<std::string, Landmark, std::less<>> landmarks;
    std::vector<LayerRole> roles;

    /// What tile layers block.
    BoxGrid tile_boxes;
    /// What other games' collision objects block, and what each entity but an actor occupies, blocking or not.
    BoxGrid object_boxes;
    /// What the objects that are counters occupy.
    BoxGrid counter_boxes;
    /// Some tile of its tilesets is a counter.
    bool has_counter_tiles = false;
    /// It is played with no game, so it is taken to be another game's, where more names make walls.
    bool is_lone = false;

    std::vector<Problem> problems;
    /// Keeps each entity's `type` alive.
    std::shared_ptr<const Registry> registry;

    /// The title, or else the file's name.
    std::string shown_name() const { return title.empty() ? stem_of(name) : title; }

    bool has_counters() const { return has_counter_tiles || !counter_boxes.empty(); }
    /// Whether any tile or object blocks, NPCs apart.
    bool has_walls() const;

    const MapObject& object_of(const Entity& entity) const { return map->layers[entity.layer].objects[entity.object]; }

    /// The spawn of that name that is there in `story`, or else any of that name. An empty name gives `start`, or
    /// else the first. Null if there is none.
    const Entity* spawn(std::string_view spawn_name, const Story& story) const;
    std::vector<std::string_view> spawn_names() const;

    /// One character is often several objects of one name, of which the story shows one at a time: this is the first
    /// whose entity `is_there`, or else the first. Null if there is none.
    const Landmark* landmark(std::string_view object_name, FunctionRef<bool(int entity)> is_there) const;
    /// The cause of the error that a step with such a name ends in.
    std::string unknown_landmark(std::string_view object_name) const;

    /// The index of the entity with that key.
    std::optional<int> find(std::string_view key) const;

    /// One for each entity.
    std::vector<EntityState> states(const Story& story) const;

    /// Visits the fixed boxes in `area` that block while the entities are in `entity_states`. The map's edge and
    /// actors are not among them. A box may come more than once.
    template <class Visit>
    void for_each_obstacle(const IRect& area, std::span<const EntityState> entity_states, Visit&& visit) const {
        tile_boxes.for_each_in(area, visit);
        for_each_blocking_object(area, entity_states, visit);
    }
    /// The same without those of the tile layers.
    template <class Visit>
    void for_each_blocking_object(const IRect& area, std::span<const EntityState> entity_states, Visit&& visit) const {
        object_boxes.for_each_in(area, [&](const FixedBox& box) {
            if (box.entity == FixedBox::no_entity || entity_states[box.entity].blocks)
                visit(box);
        });
    }
};

using GameMapRef = std::shared_ptr<const GameMap>;

/// `before` is the same map's last game map, or null. Throws Error if the map cannot be played at all: it is not
/// orthogonal, or is too large. `GameContent::game_map` keeps the result.
GameMap make_game_map(GameContent& content, const Path& map, const GameMap* before);

} // namespace bramble
