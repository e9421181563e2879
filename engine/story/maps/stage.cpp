#include "engine/story/maps/stage.hpp"

#include "engine/collision/conventions.hpp"
#include "engine/collision/shape_boxes.hpp"
#include "engine/collision/subpixels.hpp"
#include "engine/collision/tile_obstacles.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/objects/hook_builder.hpp"
#include "engine/story/objects/thing_reader.hpp"
#include "engine/story/scripts/cue.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// Objects are fewer and larger than tiles, so their grid is coarser.
constexpr int tiles_per_object_cell = 4;

void require_playable(const Level& level) {
    if (level.orientation != Orientation::Orthogonal)
        throw Error(level.file, "orientation",
                    "only orthogonal maps can be played; this one can still be edited, converted and rendered");
    const IRect cells = level.cells;
    const std::int64_t farthest_cell = std::max({-cells.x, -cells.y, cells.right(), cells.bottom(), 128});
    if (farthest_cell * std::max(level.tile_size.x, level.tile_size.y) > farthest_playable_pixel)
        throw Error(level.file, "",
                    fmt::format("the map or its tiles are too large to play: the limit is {} pixels "
                                "from the origin, and a 128th of that for a tile",
                                farthest_playable_pixel));
}

/// The boxes of a map's objects, for the Stage's grids.
struct ObjectBoxes {
    std::vector<FixedBox> all;
    std::vector<FixedBox> counters;
};

/// For an object that is none of Bramble's.
bool is_obstacle(const LevelObject& object, bool in_wall_layer, bool lone) {
    const bool has_shapes = object.tile.tile && !object.tile.tile->collision.empty();
    return says_blocking(object.properties).value_or(in_wall_layer || is_wall_object(object, lone) || has_shapes);
}

bool has_counter_tiles(const Level& level) {
    return std::ranges::any_of(level.tilesets, [](const LevelTileset& entry) {
        return entry.tileset && std::ranges::any_of(entry.tileset->tiles, says_counter, &Tile::properties);
    });
}

void add_thing(Stage& stage, Thing thing, std::vector<FixedBox>& boxes) {
    const auto index = static_cast<int>(stage.things.size());
    for (const IRect& box : thing.boxes)
        if (thing.blocking || thing.has_hooks())
            boxes.push_back({box, index});
    if (!thing.when.terms.empty() || thing.has_hooks())
        stage.changing.push_back(index);
    if (thing.on(Cause::Touch))
        stage.touchable.push_back(index);
    const bool flat_tile = thing.type->body == Body::Flat && stage.object_of(thing).tile.tile;
    if (thing.visible && !thing.is_actor() && (thing.look.sprite || flat_tile))
        stage.figures.push_back(index);
    stage.things.push_back(std::move(thing));
}

/// Gives whether the layer holds any of Bramble's objects.
bool add_objects(Stage& stage, int layer_index, ThingReader& reader, ObjectBoxes& boxes) {
    const Layer& layer = stage.level->layers[layer_index];
    const bool is_wall = is_wall_layer(layer, stage.is_lone);
    const std::size_t things_before = stage.things.size();
    std::vector<int>& things = stage.thing_of_object.emplace_back(layer.objects.size(), FixedBox::no_thing);
    Progress progress("Reading the objects", things.size());
    for (int i = 0; i < static_cast<int>(things.size()); ++i, progress.advance()) {
        const LevelObject& object = layer.objects[i];
        IVec2 position = to_subpixels(object.bounds.centre());
        if (std::optional<Thing> thing = reader.read(layer_index, i)) {
            things[i] = static_cast<int>(stage.things.size());
            position = thing->is_actor() || thing->is_spawn() ? thing->look.position : thing->bounds.centre();
            add_thing(stage, std::move(*thing), boxes.all);
        } else if (is_obstacle(object, is_wall, stage.is_lone)) {
            for (const IRect& box : occupied_boxes(*stage.level, layer, object))
                boxes.all.push_back({box});
        }
        if (says_counter(object.properties))
            for (const IRect& box : occupied_boxes(*stage.level, layer, object))
                boxes.counters.push_back({box});
        if (!object.name.empty())
            stage.landmarks.emplace(object.name, Landmark{position, things[i]});
    }
    return stage.things.size() > things_before;
}

void read_map_properties(Stage& stage, const GameContent& content, ThingReader& reader) {
    const std::size_t problems_before = stage.problems.size();
    const Node properties = reader.read_properties(stage.level->properties, map_property_fields(), nullptr);
    // Other games name their music and scripts here too, in their own ways.
    if (stage.is_lone)
        stage.problems.erase(stage.problems.begin() + static_cast<std::ptrdiff_t>(problems_before),
                             stage.problems.end());
    stage.title = properties["name"].as_string();
    stage.music = properties["music"].as_string();
    HookBuilder build(content.registry(), properties, {stage.level->file}, "the map's script");
    build.on(Cause::Enter, build.call("script"));
    stage.on_arrival = build.hooks[static_cast<std::size_t>(Cause::Enter)];
}

} // namespace

Stage make_stage(GameContent& content, const Path& map, const Stage* before) {
    Stage stage{content.library().get<Level>(map), content.game()->name_for(map)};
    const Level& level = *stage.level;
    require_playable(level);
    stage.registry = content.registry();
    stage.bounds = play_bounds(level);
    stage.tile = level.tile_size * subpixels;
    const bool lone = stage.is_lone = content.game()->lone;
    stage.tile_boxes =
        before ? tile_obstacles(level, *before->level, before->tile_boxes, lone) : tile_obstacles(level, lone);
    stage.has_counter_tiles = has_counter_tiles(level);

    ThingReader reader(content, level, stage.problems);
    ObjectBoxes boxes;
    std::vector<bool> holds_things(level.layers.size());
    for (std::size_t layer = 0; layer < level.layers.size(); ++layer)
        holds_things[layer] = add_objects(stage, static_cast<int>(layer), reader, boxes);
    stage.roles = layer_roles(level, holds_things, lone);
    // A cell of room round the map, for warps that lie against its edge.
    stage.counter_boxes = stage.object_boxes =
        BoxGrid(stage.bounds.grown(stage.tile.x), stage.tile * tiles_per_object_cell);
    stage.object_boxes.fill(boxes.all);
    stage.counter_boxes.fill(boxes.counters);
    read_map_properties(stage, content, reader);
    return stage;
}

bool Stage::has_walls() const {
    bool found = !tile_boxes.empty();
    if (!found)
        object_boxes.for_each_in(bounds, [&](const FixedBox& box) {
            found = found || box.thing == FixedBox::no_thing || things[box.thing].blocking;
        });
    return found;
}

const Thing* Stage::spawn(std::string_view spawn_name, const Story& story) const {
    const Thing* found = nullptr;
    const auto [first, last] = landmarks.equal_range(spawn_name.empty() ? "start" : spawn_name);
    for (auto entry = first; entry != last; ++entry) {
        const Thing* const thing = entry->second.thing == FixedBox::no_thing ? nullptr : &things[entry->second.thing];
        if (thing && thing->is_spawn() && (!found || (!found->when.holds(story) && thing->when.holds(story))))
            found = thing;
    }
    if (found || !spawn_name.empty())
        return found;
    const auto any =
        std::ranges::find_if(things, [&](const Thing& thing) { return thing.is_spawn() && thing.when.holds(story); });
    return any == things.end() ? nullptr : &*any;
}

std::vector<std::string_view> Stage::spawn_names() const {
    std::vector<std::string_view> names;
    for (const Thing& thing : things)
        if (thing.is_spawn() && !thing.name.empty())
            names.emplace_back(thing.name);
    return names;
}

const Landmark* Stage::landmark(std::string_view object_name, FunctionRef<bool(int)> is_there) const {
    const auto [first, last] = landmarks.equal_range(object_name);
    const auto there = std::find_if(first, last, [&](const auto& entry) {
        return entry.second.thing == FixedBox::no_thing || is_there(entry.second.thing);
    });
    return first == last ? nullptr : &(there == last ? first : there)->second;
}

std::string Stage::unknown_landmark(std::string_view object_name) const {
    std::vector<std::string_view> names{hero_name};
    for (const auto& entry : landmarks)
        names.emplace_back(entry.first);
    return fmt::format("{} (in {})", unknown_word("object", object_name, names), name);
}

std::optional<int> Stage::find(std::string_view key) const {
    const auto found = key.starts_with(name) ? std::ranges::find(things, key, &Thing::key) : things.end();
    return found == things.end() ? std::nullopt : std::optional(static_cast<int>(found - things.begin()));
}

std::vector<ThingState> Stage::states(const Story& story) const {
    std::vector<ThingState> all(things.size());
    std::ranges::transform(things, all.begin(), [&](const Thing& thing) { return state_of(thing, story); });
    return all;
}

} // namespace bramble
