#include "engine/story/maps/game_map.hpp"

#include "engine/collision/conventions.hpp"
#include "engine/collision/shape_boxes.hpp"
#include "engine/collision/subpixels.hpp"
#include "engine/collision/tile_obstacles.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/objects/entity_reader.hpp"
#include "engine/story/objects/hook_builder.hpp"
#include "engine/story/scripts/cue.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// Objects are fewer and larger than tiles, so their grid is coarser.
constexpr int tiles_per_object_cell = 4;

void require_playable(const Map& map) {
    if (map.orientation != Orientation::Orthogonal)
        throw Error(map.file, "orientation",
                    "only orthogonal maps can be played; this one can still be edited, converted and rendered");
    const IRect cells = map.cells;
    const std::int64_t farthest_cell = std::max({-cells.x, -cells.y, cells.right(), cells.bottom(), 128});
    if (farthest_cell * std::max(map.tile_size.x, map.tile_size.y) > farthest_playable_pixel)
        throw Error(map.file, "",
                    fmt::format("the map or its tiles are too large to play: the limit is {} pixels "
                                "from the origin, and a 128th of that for a tile",
                                farthest_playable_pixel));
}

/// The boxes of a map's objects, for the GameMap's grids.
struct ObjectBoxes {
    std::vector<FixedBox> all;
    std::vector<FixedBox> counters;
};

/// For an object that is none of Bramble's.
bool is_obstacle(const MapObject& object, bool in_wall_layer, bool lone) {
    const bool has_shapes = object.tile.tile && !object.tile.tile->collision.empty();
    return says_blocking(object.properties).value_or(in_wall_layer || is_wall_object(object, lone) || has_shapes);
}

bool has_counter_tiles(const Map& map) {
    return std::ranges::any_of(map.tilesets, [](const MapTileset& entry) {
        return entry.tileset && std::ranges::any_of(entry.tileset->tiles, says_counter, &Tile::properties);
    });
}

void add_entity(GameMap& game_map, Entity entity, std::vector<FixedBox>& boxes) {
    const auto index = static_cast<int>(game_map.entities.size());
    for (const IRect& box : entity.boxes)
        if (entity.blocking || entity.has_hooks())
            boxes.push_back({box, index});
    if (!entity.when.terms.empty() || entity.has_hooks())
        game_map.changing.push_back(index);
    if (entity.on(Cause::Touch))
        game_map.touchable.push_back(index);
    const bool flat_tile = entity.type->body == Body::Flat && game_map.object_of(entity).tile.tile;
    if (entity.visible && !entity.is_actor() && (entity.look.sprite || flat_tile))
        game_map.figures.push_back(index);
    game_map.entities.push_back(std::move(entity));
}

/// Gives whether the layer holds any of Bramble's objects.
bool add_objects(GameMap& game_map, int layer_index, EntityReader& reader, ObjectBoxes& boxes) {
    const Layer& layer = game_map.map->layers[layer_index];
    const bool is_wall = is_wall_layer(layer, game_map.is_lone);
    const std::size_t entities_before = game_map.entities.size();
    std::vector<int>& entities = game_map.entity_of_object.emplace_back(layer.objects.size(), FixedBox::no_entity);
    Progress progress("Reading the objects", entities.size());
    for (int i = 0; i < static_cast<int>(entities.size()); ++i, progress.advance()) {
        const MapObject& object = layer.objects[i];
        IVec2 position = to_subpixels(object.bounds.centre());
        if (std::optional<Entity> entity = reader.read(layer_index, i)) {
            entities[i] = static_cast<int>(game_map.entities.size());
            position = entity->is_actor() || entity->is_spawn() ? entity->look.position : entity->bounds.centre();
            add_entity(game_map, std::move(*entity), boxes.all);
        } else if (is_obstacle(object, is_wall, game_map.is_lone)) {
            for (const IRect& box : occupied_boxes(*game_map.map, layer, object))
                boxes.all.push_back({box});
        }
        if (says_counter(object.properties))
            for (const IRect& box : occupied_boxes(*game_map.map, layer, object))
                boxes.counters.push_back({box});
        if (!object.name.empty())
            game_map.landmarks.emplace(object.name, Landmark{position, entities[i]});
    }
    return game_map.entities.size() > entities_before;
}

void read_map_properties(GameMap& game_map, const GameContent& content, EntityReader& reader) {
    const std::size_t problems_before = game_map.problems.size();
    const Node properties = reader.read_properties(game_map.map->properties, map_property_fields(), nullptr);
    // Other games name their music and scripts here too, in their own ways.
    if (game_map.is_lone)
        game_map.problems.erase(game_map.problems.begin() + static_cast<std::ptrdiff_t>(problems_before),
                                game_map.problems.end());
    game_map.title = properties["name"].as_string();
    game_map.music = properties["music"].as_string();
    HookBuilder build(content.registry(), properties, {game_map.map->file}, "the map's script");
    build.on(Cause::Enter, build.call("script"));
    game_map.on_arrival = build.hooks[static_cast<std::size_t>(Cause::Enter)];
}

} // namespace

GameMap make_game_map(GameContent& content, const Path& map, const GameMap* before) {
    GameMap game_map{content.library().get<Map>(map), content.game()->name_for(map)};
    const Map& compiled = *game_map.map;
    require_playable(compiled);
    game_map.registry = content.registry();
    game_map.bounds = play_bounds(compiled);
    game_map.tile = compiled.tile_size * subpixels;
    const bool lone = game_map.is_lone = content.game()->lone;
    game_map.tile_boxes =
        before ? tile_obstacles(compiled, *before->map, before->tile_boxes, lone) : tile_obstacles(compiled, lone);
    game_map.has_counter_tiles = has_counter_tiles(compiled);

    EntityReader reader(content, compiled, game_map.problems);
    ObjectBoxes boxes;
    std::vector<bool> holds_entities(compiled.layers.size());
    for (std::size_t layer = 0; layer < compiled.layers.size(); ++layer)
        holds_entities[layer] = add_objects(game_map, static_cast<int>(layer), reader, boxes);
    game_map.roles = layer_roles(compiled, holds_entities, lone);
    // A cell of room round the map, for warps that lie against its edge.
    game_map.counter_boxes = game_map.object_boxes =
        BoxGrid(game_map.bounds.grown(game_map.tile.x), game_map.tile * tiles_per_object_cell);
    game_map.object_boxes.fill(boxes.all);
    game_map.counter_boxes.fill(boxes.counters);
    read_map_properties(game_map, content, reader);
    return game_map;
}

bool GameMap::has_walls() const {
    bool found = !tile_boxes.empty();
    if (!found)
        object_boxes.for_each_in(bounds, [&](const FixedBox& box) {
            found = found || box.entity == FixedBox::no_entity || entities[box.entity].blocking;
        });
    return found;
}

const Entity* GameMap::spawn(std::string_view spawn_name, const Story& story) const {
    const Entity* found = nullptr;
    const auto [first, last] = landmarks.equal_range(spawn_name.empty() ? "start" : spawn_name);
    for (auto entry = first; entry != last; ++entry) {
        const Entity* const entity =
            entry->second.entity == FixedBox::no_entity ? nullptr : &entities[entry->second.entity];
        if (entity && entity->is_spawn() && (!found || (!found->when.holds(story) && entity->when.holds(story))))
            found = entity;
    }
    if (found || !spawn_name.empty())
        return found;
    const auto any = std::ranges::find_if(
        entities, [&](const Entity& entity) { return entity.is_spawn() && entity.when.holds(story); });
    return any == entities.end() ? nullptr : &*any;
}

std::vector<std::string_view> GameMap::spawn_names() const {
    std::vector<std::string_view> names;
    for (const Entity& entity : entities)
        if (entity.is_spawn() && !entity.name.empty())
            names.emplace_back(entity.name);
    return names;
}

const Landmark* GameMap::landmark(std::string_view object_name, FunctionRef<bool(int)> is_there) const {
    const auto [first, last] = landmarks.equal_range(object_name);
    const auto there = std::find_if(first, last, [&](const auto& entry) {
        return entry.second.entity == FixedBox::no_entity || is_there(entry.second.entity);
    });
    return first == last ? nullptr : &(there == last ? first : there)->second;
}

std::string GameMap::unknown_landmark(std::string_view object_name) const {
    std::vector<std::string_view> names{hero_name};
    for (const auto& entry : landmarks)
        names.emplace_back(entry.first);
    return fmt::format("{} (in {})", unknown_word("object", object_name, names), name);
}

std::optional<int> GameMap::find(std::string_view key) const {
    const auto found = key.starts_with(name) ? std::ranges::find(entities, key, &Entity::key) : entities.end();
    return found == entities.end() ? std::nullopt : std::optional(static_cast<int>(found - entities.begin()));
}

std::vector<EntityState> GameMap::states(const Story& story) const {
    std::vector<EntityState> all(entities.size());
    std::ranges::transform(entities, all.begin(), [&](const Entity& entity) { return state_of(entity, story); });
    return all;
}

} // namespace bramble
