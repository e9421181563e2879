#pragma once

#include "engine/data/field.hpp"

namespace bramble {

/// The kinds of node in Tiled's files.
enum class NodeKind {
    Map,
    TileLayer,
    ObjectLayer,
    ImageLayer,
    Group,
    Chunk,
    Object,
    Text,
    Template,
    /// An entry of `tilesets` that names a file.
    TilesetLink,
    Tileset,
    TileOffset,
    Grid,
    Transformations,
    Tile,
    Frame,
    Terrain,
    WangSet,
    WangColor,
    WangTile,
    EditorSettings,
    ChunkSize,
    Export,
    Property,
};

/// The plain values that a kind of node may hold, in the order Tiled writes them. Lists and nodes are not among them.
Fields fields_of(NodeKind kind);

/// What `node` holds for one of its kind's fields, or else Tiled's default.
const Value& value_of(const Node& node, NodeKind kind, std::string_view key);

/// TileLayer, ObjectLayer, ImageLayer or Group.
NodeKind layer_kind(const Node& layer);

/// The class of an object or tile, which Tiled 1.9 stores as `class` and every other version as `type`.
const std::string& class_of(const Node& node);

} // namespace bramble
