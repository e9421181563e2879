#include "engine/story/objects/entity_reader.hpp"

#include "engine/collision/shape_boxes.hpp"
#include "engine/collision/subpixels.hpp"
#include "engine/collision/tile_obstacles.hpp"
#include "engine/content/record.hpp"
#include "engine/core/text.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/objects/hook_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace bramble {
namespace {

constexpr double npc_tiles_a_second = 2.5;
/// How far above the bottom of its picture a sprite's anchor is by default, in its own pixels.
constexpr int anchor_height = 3;

Value as_meant(const Field& field, const Value& value) {
    const bool is_text = value.is(Value::Kind::String);
    const std::string word = lower_case(trimmed(value.as_string()));
    if (field.kind == FieldKind::Bool)
        return value.is_number() || word == "true" || word == "false" || word == "1" || word == "0"
                   ? Value(says_yes(value))
                   : value;
    if (field.kind == FieldKind::Int || field.kind == FieldKind::Float) {
        double number = 0;
        const auto read = std::from_chars(word.data(), word.data() + word.size(), number);
        return is_text && read.ec == std::errc{} && read.ptr == word.data() + word.size() && std::isfinite(number)
                   ? number
                   : value;
    }
    if (!is_text)
        return value.is_number() || value.is(Value::Kind::Bool) ? Value(format_json(value)) : value;
    if (field.kind == FieldKind::Choice && std::ranges::count(field.choices, word) > 0)
        return word;
    return field.kind == FieldKind::Text ? value : Value(trimmed(value.as_string()));
}

/// An item's icon as a sprite that stands still.
Sprite icon_sprite(Library& library, const Path& icon, IVec2 tile_size) {
    const ImageRef image = load_image(library, icon);
    const Vec2 anchor(image->size.x / 2, image->size.y - anchor_height * image->size.y / tile_size.y);
    return {icon, image, {}, {{"idle", {{IRect::at({}, image->size), -anchor}}, {1}}}};
}

} // namespace

std::string place_of(const MapObject& object) {
    const std::string what = object.name.empty() ? object.type : fmt::format("{} \"{}\"", object.type, object.name);
    if (object.id == 0)
        return fmt::format("{} at {},{}", what, object.shape.position.x, object.shape.position.y);
    return fmt::format("{} (object {})", what, object.id);
}

IVec2 foothold_of(const MapObject& object) {
    const IRect box = to_subpixels(object.bounds);
    return {box.centre().x, box.bottom()};
}

EntityReader::EntityReader(GameContent& content, const Map& map, std::vector<Problem>& problems)
    : content_(content), game_(content.game()), map_(map), map_name_(game_->name_for(map.file)), problems_(problems) {}

void EntityReader::note(Problem problem, const MapObject* object) {
    if (object) {
        problem.node = object->node;
        problem.object = object->id;
        if (problem.error.file() == map_.file)
            problem.error = Error(map_.file, place_of(*object), problem.error.cause());
    }
    problems_.push_back(std::move(problem));
}

Node EntityReader::read_properties(const Properties& properties, Fields fields, const MapObject* object) {
    Node read;
    for (const Property& given : properties) {
        const Field* const field = find_field(fields, given.name);
        // An empty speaker is nobody; any other empty property is unset.
        if (!field || (given.value == "" && given.name != "speaker"))
            continue;
        const Value value = as_meant(*field, given.value);
        std::optional<Problem> problem;
        if (const auto fault = fault_in(*field, value);
            fault &&
            !(given.name == "motion" && std::ranges::count(content_.registry()->more_motions, value.as_string()) > 0))
            problem = {ProblemKind::BadValue, Error(map_.file, "", fmt::format("\"{}\" {}", given.name, *fault))};
        else
            problem = content_.vet(*field, value, map_.file, "");
        if (problem)
            note(std::move(*problem), object);
        else
            read.set(given.name, is_file_kind(field->kind) ? resolve_reference(map_.file, value.as_string()) : value);
    }
    return read;
}

bool EntityReader::has_what_it_needs(const ObjectType& type, const Node& properties, const MapObject& object) {
    for (const Field& field : type.fields) {
        // A bad map, key or condition must not turn a warp into one that leads here, or leave a lock open.
        const bool essential = field.required || field.key == "map" || field.key == "key" || field.key == "when";
        if (!essential || properties.has(field.key))
            continue;
        const Value& given = property(object.properties, field.key);
        if (!given.is_null() && given != "")
            return false;
        if (!field.required)
            continue;
        if (!game_->lone)
            note({field.kind == FieldKind::Spawn ? ProblemKind::DeadWarp : ProblemKind::BadValue,
                  Error(map_.file, "", fmt::format("it needs the property \"{}\"", field.key))},
                 &object);
        return false;
    }
    return true;
}

SpriteRef EntityReader::sprite_of(const ObjectType& type, const Node& properties, const MapObject& object) {
    Library& library = content_.library();
    Path path = properties["sprite"].as_string();
    try {
        if (path.empty() && object.shape.kind == ShapeKind::Tile)
            return nullptr;
        const Item* const item =
            type.when_done == WhenDone::Vanishes ? game_->item(properties["item"].as_string()) : nullptr;
        if (path.empty() && item && !item->icon.empty())
            return std::make_shared<const Sprite>(icon_sprite(library, item->icon, map_.tile_size));
        if (path.empty() && type.body == Body::Actor)
            path = game_->npc_sprite;
        if (path.empty() && type.builtin_sprite.empty())
            return nullptr;
        if (path.empty())
            path = builtin_path(type.builtin_sprite);
        SpriteRef& known = sprites_[path];
        if (!known)
            known = library.get<Sprite>(path);
        return known;
    } catch (const Error& error) {
        note({ProblemKind::BadValue, error}, &object);
        return library.get<Sprite>(builtin_path(type.builtin_sprite.empty() ? "npc.json" : type.builtin_sprite));
    }
}

Look EntityReader::look_of(const ObjectType& type, const Node& properties, const MapObject& object) {
    Look look{.position = foothold_of(object),
              .facing = parse_facing(properties["facing"].as_string()).value_or(Facing::Down),
              .state = properties["state"].as_string()};
    if (type.body == Body::Marker || type.body == Body::Unseen)
        return look;
    look.sprite = sprite_of(type, properties, object);
    if (!look.sprite)
        return look;
    look.scale = scale_of(*look.sprite, map_.tile_size);
    if (type.when_done == WhenDone::Vanishes && !properties.has("sprite") && !is_builtin(look.sprite->file))
        look.scale = static_cast<float>(map_.tile_size.y) / static_cast<float>(look.sprite->image->size.y);
    if (type.body != Body::Actor) {
        const IVec2 cell = map_.tile_size * subpixels;
        if (object.bounds.empty())
            look.position = floor_div(look.position, cell) * cell + IVec2(cell.x / 2, cell.y);
        look.position.y -= to_subpixels(is_builtin(look.sprite->file) ? anchor_height * look.scale : anchor_height);
    }
    return look;
}

Look EntityReader::look_of(const MapObject& object) {
    const ObjectType* const type = content_.object_type(object.type);
    return type ? look_of(*type, read_properties(object.properties, type->fields, &object), object) : Look{};
}

void EntityReader::read_route(const MapObject& object, ActorPlan& plan) {
    if (routes_.empty())
        for (const Layer& layer : map_.layers)
            for (const MapObject& other : layer.objects)
                if (!other.shape.points.empty())
                    for (const std::string& name : {other.name, fmt::format("#{}", other.id)})
                        routes_.try_emplace(name, &layer, &other);

    const Value& route = property(object.properties, "route");
    const std::string name =
        route.is_number() ? fmt::format("#{}", route.as_int()) : std::string(trimmed(route.as_string()));
    const auto found = routes_.find(name);
    if (name.empty() || found == routes_.end()) {
        const std::string cause =
            name.empty() ? "a patrol needs the property \"route\""
                         : fmt::format("its route, {}, is no polyline or polygon of this map", format_json(route));
        note({ProblemKind::BadValue, Error(map_.file, "", cause)}, &object);
        plan.motion = "still";
        return;
    }
    const auto [layer, line] = found->second;
    for (const Vec2 point : object_outline(map_, *layer, *line))
        plan.route.push_back(to_subpixels(point));
    plan.route_loops = line->shape.kind == ShapeKind::Polygon;
}

ActorPlan EntityReader::plan_of(const ObjectType& type, const Node& properties, const Look& look,
                                const MapObject& object) {
    // A type that a program has added need not have an NPC's fields.
    const auto value_of = [&](std::string_view key) -> const Value& {
        const Field* const field = find_field(type.fields, key);
        return field ? field->in(properties) : properties[key];
    };
    ActorPlan plan{feet_size(look.sprite.get(), map_.tile_size), value_of("motion").as_string()};
    const double usual_speed = plan.motion == "follow" ? game_->hero_speed : npc_tiles_a_second;
    plan.speed =
        speed_of(value_of("speed").as_double() > 0 ? value_of("speed").as_double() : usual_speed, map_.tile_size);
    plan.range = to_subpixels(value_of("range").as_double() * map_.tile_size.x);
    if (plan.motion == "patrol")
        read_route(object, plan);
    if (!plan.route.empty())
        plan.ground = ActorPlan::Route;
    else if (!plan.motion.empty() && plan.motion != "still")
        plan.ground = plan.motion == "wander" && plan.range > 0 ? ActorPlan::Near : ActorPlan::Anywhere;
    return plan;
}

std::string EntityReader::key_of(int layer, int index, const MapObject& object) {
    // Old maps have no ids, and maps that were merged by hand may have one twice.
    if (object.id == 0 || !ids_.insert(object.id).second)
        return fmt::format("{}#{}.{}", map_name_, layer, index);
    return fmt::format("{}#{}", map_name_, object.id);
}

std::optional<Entity> EntityReader::read(int layer, int index) {
    const MapObject& object = map_.layers[layer].objects[index];
    const ObjectType* const type = content_.object_type(object.type);
    if (!type)
        return std::nullopt;
    const Node properties = read_properties(object.properties, type->fields, &object);
    if (!has_what_it_needs(*type, properties, object))
        return std::nullopt;
    const IRect map = play_bounds(map_);
    if (!to_subpixels(object.bounds).overlaps(map.grown(1))) {
        const Vec2 size = to_pixels(map.size());
        note({ProblemKind::OutsideMap,
              Error(map_.file, "",
                    fmt::format("it lies outside the map: it is at {},{} and the map is {}x{} pixels",
                                object.shape.position.x, object.shape.position.y, size.x, size.y))},
             &object);
        return std::nullopt;
    }

    Entity entity = make_entity({.type = type, .layer = layer, .object = index, .key = key_of(layer, index, object)},
                                properties, object);
    entity.visible = object.visible && map_.layers[layer].visible;
    if (!entity.is_actor())
        entity.boxes = occupied_boxes(map_, map_.layers[layer], object);
    for (const IRect& box : entity.boxes)
        entity.bounds = entity.bounds.united(box);
    return entity;
}

Entity EntityReader::read(const Archetype& archetype) {
    const ObjectType* const type = content_.object_type(archetype.type);
    if (!type || type->body != Body::Actor)
        throw Error(fmt::format("\"{}\" is no type of actor, so it cannot be spawned", archetype.type));
    MapObject object{.name = archetype.name, .type = archetype.type, .shape = {ShapeKind::Point}};
    for (const auto& [name, value] : archetype.properties.members) {
        const Field* const field = find_field(type->fields, name);
        const bool is_path = field && is_file_kind(field->kind);
        object.properties.push_back({name, "", is_path ? resolve_reference(game_->file, value.as_string()) : value});
    }
    const Node properties = read_properties(object.properties, type->fields, &object);
    const bool is_whole = has_what_it_needs(*type, properties, object);
    Entity entity =
        make_entity({.type = type, .archetype = std::make_shared<const Archetype>(archetype)}, properties, object);
    if (!is_whole || !problems_.empty())
        throw Error(fmt::format("the {} cannot be spawned: {}", archetype.type,
                                problems_.empty() ? "it lacks a property" : problems_.front().error.cause()));
    return entity;
}

/// Fills in what does not depend on a layer.
Entity EntityReader::make_entity(Entity entity, const Node& properties, const MapObject& object) {
    const ObjectType& type = *entity.type;
    const Field* const blocking = find_field(type.fields, "blocking");
    entity.name = object.name;
    entity.look = look_of(type, properties, object);
    entity.blocking = blocking && blocking->in(properties).as_bool();
    entity.when = parse_condition(properties["when"].as_string());
    entity.open_tile = properties["open_tile"].as_int(-1);
    if (entity.is_actor())
        entity.actor = plan_of(type, properties, entity.look, object);

    const std::string& speaker =
        properties.has("speaker") || !entity.is_actor() ? properties["speaker"].as_string() : object.name;
    const bool acts = entity.is_actor() || type.is_actor_of_steps;
    const bool is_animated = acts || (entity.look.sprite && properties.has("sprite"));
    HookBuilder build(
        content_.registry(), properties,
        {map_.file, entity.key, speaker, properties["portrait"].as_string(), acts, is_animated, entity.archetype},
        place_of(object));
    if (type.build_hooks)
        type.build_hooks(build);
    entity.hooks = std::move(build.hooks);
    return entity;
}

} // namespace bramble
