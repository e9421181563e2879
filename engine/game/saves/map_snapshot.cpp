#include "engine/game/saves/map_snapshot.hpp"

#include "engine/core/files/files.hpp"
#include "engine/sim/world.hpp"
#include "engine/tiled/schema.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// In the order of `Map::layers`.
void collect_layers(Node& owner, std::vector<Node*>& layers) {
    Value* const list = owner.find("layers");
    if (!list || !list->list())
        return;
    for (Value& layer : *list->list()) {
        if (layer_kind(layer.as_node()) == NodeKind::Group)
            collect_layers(*layer.node(), layers);
        else
            layers.push_back(layer.node());
    }
}

void move_object(const GameMap& game_map, const Entity& entity, IVec2 position, const std::vector<Node*>& layers) {
    Value* const objects =
        static_cast<std::size_t>(entity.layer) < layers.size() ? layers[entity.layer]->find("objects") : nullptr;
    if (!objects || static_cast<std::size_t>(entity.object) >= objects->as_list().size() ||
        objects->as_list()[entity.object]["id"].as_int() != game_map.object_of(entity).id)
        throw Error(game_map.map->file, "", "it has changed since it was loaded; reload it first");
    if (position == entity.look.position)
        return;
    Node& object = *(*objects->list())[entity.object].node();
    const glm::dvec2 moved = glm::dvec2(position - entity.look.position) / static_cast<double>(subpixels);
    object.set("x", object["x"].as_double() + moved.x);
    object.set("y", object["y"].as_double() + moved.y);
}

/// A map too old to count its ids gives none.
void give_id(Node& map, std::string_view counter, Node& node) {
    if (const int id = map[counter].as_int(); id > 0) {
        node.members.insert(node.members.begin(), {"id", id});
        map.set(counter, std::int64_t{id} + 1);
    }
}

/// In a layer of its own on top, where it changes nothing about which layers draw over actors.
void add_spawn(Node& map, IVec2 position) {
    const glm::dvec2 at = glm::dvec2(position) / static_cast<double>(subpixels);
    Node spawn{{"name", "start"}, {"type", "spawn"}, {"x", at.x}, {"y", at.y}, {"point", true}, {"visible", true}};
    give_id(map, "nextobjectid", spawn);
    Node layer{{"name", "Start"}, {"type", "objectgroup"}, {"opacity", 1}, {"visible", true}, {"objects", List{spawn}}};
    give_id(map, "nextlayerid", layer);
    map.find("layers")->list()->emplace_back(std::move(layer));
}

Path unused_name(const Path& map) {
    for (int number = 1;; ++number)
        if (Path path =
                resolve_reference(map, fmt::format("{}-snapshot-{}{}", stem_of(map), number, extension_of(map)));
            !stamp_of(path))
            return path;
}

} // namespace

Path save_map_snapshot(const World& world) {
    const LiveMap& live_map = world.live_maps().front();
    const GameMap& game_map = *live_map.game_map;
    File file = load_file(game_map.map->file, FileKind::Map);
    std::vector<Node*> layers;
    collect_layers(file.root, layers);
    for (const Actor& actor : std::span(live_map.actors).subspan(LiveMap::hero + 1))
        if (!live_map.is_spawned(actor.entity))
            move_object(game_map, live_map.entity_of(actor), actor.position, layers);
    if (const Entity* const spawn = game_map.spawn("", {}))
        move_object(game_map, *spawn, world.hero().position, layers);
    else
        add_spawn(file.root, world.hero().position);
    move_file(file, unused_name(file.path), path_properties(game_map.registry->object_types));
    save_file(file);
    return file.path;
}

} // namespace bramble
