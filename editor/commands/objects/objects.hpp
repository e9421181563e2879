#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// What can be placed in the active map: its tiles that have a type, Bramble's object types, then plain shapes.
std::vector<ObjectBrush> object_palette(Editor& editor);
/// For a shape of no type. Not for text or a tile.
ObjectBrush shape_brush(ShapeKind shape);
/// Makes the stamp's first tile the object to place: so any tile of any tileset can be a rock.
void choose_tile_object(Editor& editor, std::string_view type);

/// An object of a Map, with its layer. Good for as long as that Map.
struct FoundObject {
    const Layer* layer = nullptr;
    const MapObject* object = nullptr;
};

/// Those of `nodes` that are objects, in the order of the file.
std::vector<FoundObject> find_objects(const Map& map, std::span<const NodeId> nodes);

/// The layer that new objects go to: the active one if it holds objects, or else the topmost such, which is made if
/// there is none.
NodeRef object_layer(Transaction& transaction, DocumentId map, NodeId active_layer);
/// An object of a type, at a stored position, with the keys that Tiled gives one. Set its `gid`, `point` or size.
Node blank_object(std::string_view type, Vec2 position);
/// Adds it on top, with the map's next id.
NodeRef insert_object(Transaction& transaction, NodeRef layer, Node object);
/// Adds copies, with new ids. Properties that point at one of the originals point at its copy; with `foreign`, those
/// that point at any other object are cleared.
std::vector<NodeId> insert_copies(Transaction& transaction, NodeRef layer, List objects, bool foreign);
/// The same renumbering, for objects that go into the map some other way.
void renumber_objects(Transaction& transaction, DocumentId map, std::span<Node* const> objects, bool foreign);
/// Takes objects out of their layers.
void erase_objects(Transaction& transaction, DocumentId map, std::span<const NodeId> objects);
/// A count of pixels for a file: whole if it is, and without a float's noise if not.
Value pixel_value(double pixels);
/// A `polygon` or a `polyline`.
List point_list(std::span<const Vec2> points);
/// A new object of any shape but a tile's.
Node shaped_object(std::string_view type, const Shape& shape);
/// Sets a member that counts pixels, as a whole number if it is one.
void put_pixels(Transaction& transaction, NodeRef node, std::string_view key, double pixels);
/// Moves objects by so many stored pixels.
void shift_objects(Transaction& transaction, DocumentId map, std::span<const NodeId> objects, Vec2 by);

/// The size of a cell in stored pixels.
Vec2 stored_cell_size(const Map& map);
/// The nearest stored position on the grid: a cell's middle for a point, and a corner for any other shape.
Vec2 snapped(const Map& map, ShapeKind shape, Vec2 stored);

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
