#include "engine/tiled/old_form.hpp"

#include "engine/tiled/codec/scalars.hpp"

#include <map>

namespace bramble {
namespace {

List listed_properties(const Node& values, const Node& types) {
    List properties;
    for (const auto& [name, value] : values.members) {
        const std::string_view stated = types[name].as_string();
        const std::string_view type = stated.empty() ? property_type_for(value) : stated;
        properties.emplace_back(
            Node{{"name", name},
                 {"type", type},
                 {"value", value.is(Value::Kind::String) ? parse_property_value(value.as_string(), type) : value}});
    }
    return properties;
}

List listed_tiles(const Node& tileset) {
    std::map<int, Node> tiles;
    const auto tile_at = [&](std::string_view key) -> Node& {
        const int id = parse_number(key).as_int();
        return tiles.try_emplace(id, Node{{"id", id}}).first->second;
    };
    for (const Value& tile : tileset["tiles"].as_list())
        tiles[tile["id"].as_int()] = tile.as_node();
    for (const auto& [id, tile] : tileset["tiles"].as_node().members)
        for (const auto& [key, value] : tile.as_node().members)
            tile_at(id).set(key, value);

    std::map<std::string_view, const Node*> types;
    for (const auto& [id, of_tile] : tileset["tilepropertytypes"].as_node().members)
        types[id] = &of_tile.as_node();
    const Node untyped;
    for (const auto& [id, values] : tileset["tileproperties"].as_node().members)
        tile_at(id).set("properties", listed_properties(values.as_node(), types.contains(id) ? *types[id] : untyped));

    List listed;
    for (auto& [id, tile] : tiles)
        listed.emplace_back(std::move(tile));
    return listed;
}

bool has_old_properties(const Node& node) {
    return node["properties"].is(Value::Kind::Node);
}

bool has_old_tiles(const Node& node) {
    return (node["tiles"].is(Value::Kind::Node) || node["tileproperties"].is(Value::Kind::Node)) &&
           node.has("tilewidth") && !node.has("layers");
}

} // namespace

bool is_old_form(const Node& node) {
    return has_old_properties(node) || has_old_tiles(node);
}

void upgrade_old_form(Node& node) {
    if (has_old_properties(node)) {
        node.set("properties", listed_properties(node["properties"].as_node(), node["propertytypes"].as_node()));
        node.erase("propertytypes");
    }
    if (has_old_tiles(node)) {
        node.set("tiles", listed_tiles(node));
        node.erase("tileproperties");
        node.erase("tilepropertytypes");
    }
}

} // namespace bramble
