#pragma once

#include "engine/tiled/codec/parts.hpp"

// Where XML differs from JSON, beyond the parts. The reader and the writer both go by this.
namespace bramble {

/// Holds, as JSON, the unknown members that no attribute can: numbers, lists, nodes and odd names. Tiled ignores it.
inline constexpr const char* overflow_attribute = "bramble-json";

/// A member that XML holds as an attribute of <image>.
struct ImageAttribute {
    std::string_view name;
    std::string_view key;
};

inline constexpr ImageAttribute image_attributes[] = {
    {"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}};

/// An object's shapes: those that JSON gives as `true`, and those that it gives as points.
inline constexpr std::string_view plain_shapes[] = {"ellipse", "capsule", "point"};
inline constexpr std::string_view point_shapes[] = {"polygon", "polyline"};

/// What tells one kind of root or layer from another in each syntax.
struct Tagged {
    NodeKind kind;
    std::string_view tag;
    std::string_view type;
};

inline constexpr Tagged tagged_kinds[] = {{NodeKind::Map, "map", "map"},
                                          {NodeKind::Tileset, "tileset", "tileset"},
                                          {NodeKind::Template, "template", "template"},
                                          {NodeKind::TileLayer, "layer", "tilelayer"},
                                          {NodeKind::ObjectLayer, "objectgroup", "objectgroup"},
                                          {NodeKind::ImageLayer, "imagelayer", "imagelayer"},
                                          {NodeKind::Group, "group", "group"}};

/// Null if there is none.
const Tagged* find_tagged(std::string_view tag);
const Tagged* find_tagged(NodeKind kind);

constexpr bool has_image(NodeKind kind) {
    return kind == NodeKind::Tileset || kind == NodeKind::Tile || kind == NodeKind::ImageLayer;
}

/// Whether XML holds this member as something else than an attribute of the node's own element.
bool is_structure(NodeKind kind, std::string_view key);

/// The field that gives an attribute its type; null if it is unknown.
const Field* attribute_field(NodeKind kind, std::string_view name);

/// Whether this member is a list of numbers that XML joins with commas: a tile's terrain, or a Wang id.
bool is_joined_list(NodeKind kind, std::string_view key);

/// Whether an unknown key can be an attribute's name as it is, with no namespace.
bool is_plain_name(std::string_view name);

} // namespace bramble
