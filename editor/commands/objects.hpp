#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// What can be placed in the active map: its tiles that have a type, Bramble's object types, then plain shapes.
std::vector<ObjectBrush> object_palette(Editor& editor);

/// An object of a Level, with its layer. Good for as long as that Level.
struct FoundObject {
    const Layer* layer = nullptr;
    const LevelObject* object = nullptr;
};

/// Those of `nodes` that are objects, in the order of the file.
std::vector<FoundObject> find_objects(const Level& level, std::span<const NodeId> nodes);

/// The layer that new objects go to: the active one if it holds objects, or else the topmost such, which is made if
/// there is none.
NodeRef object_layer(Transaction& transaction, DocumentId map, NodeId active_layer);
/// An object of a type, at a stored position, with the keys that Tiled gives one. Set its `gid`, `point` or size.
Node blank_object(std::string_view type, Vec2 position);
/// Adds it on top, with the map's next id.
NodeRef insert_object(Transaction& transaction, NodeRef layer, Node object);
/// Sets a member that counts pixels, as a whole number if it is one.
void put_pixels(Transaction& transaction, NodeRef node, std::string_view key, double pixels);
/// Moves objects by so many stored pixels.
void shift_objects(Transaction& transaction, DocumentId map, std::span<const NodeId> objects, Vec2 by);

// These work on the selected objects of the active map.

void select_objects(Editor& editor, std::vector<NodeId> objects);
void nudge_objects(Editor& editor, Vec2 by);
void duplicate_objects(Editor& editor);
void remove_objects(Editor& editor);
/// Tile objects flip; any object turns by a quarter.
void turn_objects(Editor& editor, Turn turn);
/// To the top (1) or the bottom (-1) of their layers.
void raise_objects(Editor& editor, int direction);
void move_objects_to_layer(Editor& editor, NodeId layer);

} // namespace bramble::editor
