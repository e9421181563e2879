#include "engine/tiled/codec/parts.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

constexpr Part one(std::string_view key, NodeKind kind) {
    return {key, kind, key};
}

constexpr Part many(std::string_view key, NodeKind kind, std::string_view tag, std::string_view wrapper = {}) {
    return {key, kind, tag, true, wrapper};
}

constexpr Part properties = properties_part;
constexpr Part layers = many("layers", NodeKind::Group, "");
constexpr Part settings = one("editorsettings", NodeKind::EditorSettings);

constexpr Part only_properties[] = {properties};
constexpr Part map_parts[] = {settings, properties, many("tilesets", NodeKind::Tileset, "tileset"), layers};
constexpr Part group_parts[] = {properties, layers};
constexpr Part object_layer_parts[] = {properties, many("objects", NodeKind::Object, "object")};
constexpr Part object_parts[] = {properties, one("text", NodeKind::Text)};
constexpr Part template_parts[] = {one("tileset", NodeKind::Tileset), one("object", NodeKind::Object)};
constexpr Part tileset_parts[] = {settings,
                                  one("tileoffset", NodeKind::TileOffset),
                                  one("grid", NodeKind::Grid),
                                  one("transformations", NodeKind::Transformations),
                                  properties,
                                  many("terrains", NodeKind::Terrain, "terrain", "terraintypes"),
                                  many("tiles", NodeKind::Tile, "tile"),
                                  many("wangsets", NodeKind::WangSet, "wangset", "wangsets")};
constexpr Part tile_parts[] = {properties, one("objectgroup", NodeKind::ObjectLayer),
                               many("animation", NodeKind::Frame, "frame", "animation")};
constexpr Part wang_set_parts[] = {many("edgecolors", NodeKind::WangColor, "wangedgecolor"),
                                   many("cornercolors", NodeKind::WangColor, "wangcornercolor"),
                                   many("colors", NodeKind::WangColor, "wangcolor"),
                                   many("wangtiles", NodeKind::WangTile, "wangtile"), properties};
constexpr Part settings_parts[] = {one("chunksize", NodeKind::ChunkSize), one("export", NodeKind::Export)};

} // namespace

std::span<const Part> parts_of(NodeKind kind) {
    switch (kind) {
    case NodeKind::Map:
        return map_parts;
    case NodeKind::Group:
        return group_parts;
    case NodeKind::ObjectLayer:
        return object_layer_parts;
    case NodeKind::Object:
        return object_parts;
    case NodeKind::Template:
        return template_parts;
    case NodeKind::Tileset:
        return tileset_parts;
    case NodeKind::Tile:
        return tile_parts;
    case NodeKind::WangSet:
        return wang_set_parts;
    case NodeKind::EditorSettings:
        return settings_parts;
    case NodeKind::TileLayer:
    case NodeKind::ImageLayer:
    case NodeKind::Terrain:
    case NodeKind::WangColor:
        return only_properties;
    default:
        return {};
    }
}

NodeKind kind_in(const Part& part, const Node& node) {
    if (part.kind == NodeKind::Group)
        return layer_kind(node);
    return part.kind == NodeKind::Tileset && node.has("source") ? NodeKind::TilesetLink : part.kind;
}

NodeKind root_kind(FileKind kind) {
    if (kind == FileKind::Map)
        return NodeKind::Map;
    return kind == FileKind::Tileset ? NodeKind::Tileset : NodeKind::Template;
}

std::string_view noun_for(NodeKind kind) {
    switch (kind) {
    case NodeKind::Map:
        return "map";
    case NodeKind::Template:
        return "template";
    case NodeKind::Object:
        return "object";
    case NodeKind::Tileset:
    case NodeKind::TilesetLink:
        return "tileset";
    case NodeKind::Tile:
        return "tile";
    case NodeKind::Terrain:
        return "terrain";
    case NodeKind::WangSet:
        return "Wang set";
    case NodeKind::WangColor:
        return "Wang colour";
    case NodeKind::Property:
        return "property";
    default:
        return is_layer(kind) ? "layer" : "";
    }
}

const Value* find_named(const List& entries, std::string_view name) {
    const Value* found = nullptr;
    for (const Value& entry : entries)
        if (entry["name"].as_string() == name)
            found = &entry;
    return found;
}

std::string place_of(const Node& node, NodeKind kind) {
    const std::string_view noun = noun_for(kind);
    if (noun.empty() || kind == NodeKind::Map || kind == NodeKind::Template)
        return {};
    const std::string& name = node[kind == NodeKind::TilesetLink ? "source" : "name"].as_string();
    if (node["id"].is_number() && (name.empty() || kind == NodeKind::Object))
        return fmt::format("{} {}", noun, node["id"].as_int64());
    return fmt::format("{} \"{}\"", noun, name);
}

} // namespace bramble
