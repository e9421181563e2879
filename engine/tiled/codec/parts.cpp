#include "engine/tiled/codec/parts.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

using enum NodeKind;

constexpr Part one(std::string_view key, NodeKind kind) {
    return {key, kind, key};
}

constexpr Part many(std::string_view key, NodeKind kind, std::string_view tag, std::string_view wrapper = {}) {
    return {key, kind, tag, true, wrapper};
}

constexpr Part properties = properties_part;
constexpr Part layers = many("layers", Group, "");
constexpr Part settings = one("editorsettings", EditorSettings);

constexpr Part only_properties[] = {properties};
constexpr Part map_parts[] = {settings, properties, many("tilesets", Tileset, "tileset"), layers};
constexpr Part group_parts[] = {properties, layers};
constexpr Part object_layer_parts[] = {properties, many("objects", Object, "object")};
constexpr Part object_parts[] = {properties, one("text", Text)};
constexpr Part template_parts[] = {one("tileset", Tileset), one("object", Object)};
constexpr Part tileset_parts[] = {settings,
                                  one("tileoffset", TileOffset),
                                  one("grid", Grid),
                                  one("transformations", Transformations),
                                  properties,
                                  many("terrains", Terrain, "terrain", "terraintypes"),
                                  many("tiles", Tile, "tile"),
                                  many("wangsets", WangSet, "wangset", "wangsets")};
constexpr Part tile_parts[] = {properties, one("objectgroup", ObjectLayer),
                               many("animation", Frame, "frame", "animation")};
constexpr Part wang_set_parts[] = {
    many("edgecolors", WangColor, "wangedgecolor"), many("cornercolors", WangColor, "wangcornercolor"),
    many("colors", WangColor, "wangcolor"), many("wangtiles", WangTile, "wangtile"), properties};
constexpr Part settings_parts[] = {one("chunksize", ChunkSize), one("export", Export)};

} // namespace

std::span<const Part> parts_of(NodeKind kind) {
    switch (kind) {
    case Map:
        return map_parts;
    case Group:
        return group_parts;
    case ObjectLayer:
        return object_layer_parts;
    case Object:
        return object_parts;
    case Template:
        return template_parts;
    case Tileset:
        return tileset_parts;
    case Tile:
        return tile_parts;
    case WangSet:
        return wang_set_parts;
    case EditorSettings:
        return settings_parts;
    case TileLayer:
    case ImageLayer:
    case Terrain:
    case WangColor:
        return only_properties;
    default:
        return {};
    }
}

NodeKind kind_in(const Part& part, const Node& node) {
    if (part.kind == Group)
        return layer_kind(node);
    return part.kind == Tileset && node.has("source") ? TilesetLink : part.kind;
}

NodeKind root_kind(FileKind kind) {
    if (kind == FileKind::Map)
        return Map;
    return kind == FileKind::Tileset ? Tileset : Template;
}

std::string_view noun_for(NodeKind kind) {
    switch (kind) {
    case Map:
        return "map";
    case Template:
        return "template";
    case Object:
        return "object";
    case Tileset:
    case TilesetLink:
        return "tileset";
    case Tile:
        return "tile";
    case Terrain:
        return "terrain";
    case WangSet:
        return "Wang set";
    case WangColor:
        return "Wang colour";
    case Property:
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
    if (noun.empty() || kind == Map || kind == Template)
        return {};
    const std::string& name = node[kind == TilesetLink ? "source" : "name"].as_string();
    if (node["id"].is_number() && (name.empty() || kind == Object))
        return fmt::format("{} {}", noun, node["id"].as_int64());
    return fmt::format("{} \"{}\"", noun, name);
}

} // namespace bramble
