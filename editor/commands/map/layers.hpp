#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

enum class LayerType { Tiles, Objects, Image, Group };

LayerType type_of_layer(const Node& layer);
/// Groups included, bottom to top; a group comes before what it holds.
std::vector<const Node*> all_layers(const Node& map);
/// Whether it, or a group round it, is locked.
bool is_locked(const Document& map, NodeId layer);

/// Raises the map's "nextlayerid" or "nextobjectid" by `count`, and gives the first of the ids so taken.
int take_layer_ids(Transaction& transaction, DocumentId map, int count);
int take_object_ids(Transaction& transaction, DocumentId map, int count);
/// Call it before removing objects: players' saves know them by their ids, which must never go to others.
void retire_object_ids(Transaction& transaction, DocumentId map);

/// An empty layer with no id yet, whose cells cover `cells`.
Node blank_layer(LayerType type, std::string_view name, const IRect& cells);
/// Adds an empty layer to `parent` (the map or a group) at `index`, or on top if that is negative.
NodeRef insert_layer(Transaction& transaction, NodeRef parent, int index, LayerType type, std::string_view name);

// These work on the active map. Rename, hide, lock and opacity are `set_field`: "name", "visible", "locked", "opacity".

/// Adds it above the active layer, and makes it active.
NodeId add_layer(Editor& editor, LayerType type);
void duplicate_layer(Editor& editor, NodeId layer);
void remove_layer(Editor& editor, NodeId layer);
/// Puts it in `parent` (the map's root or a group) at `index`, counted from the bottom as if it were already out.
void move_layer(Editor& editor, NodeId layer, NodeId parent, int index);
/// One place up (1) or down (-1), into and out of groups as it meets them.
void raise_layer(Editor& editor, NodeId layer, int direction);

/// Whether a layer draws under the actors, over them, or sorted with them. `Automatic` goes by its name and place.
enum class Depth { Automatic, Below, Sorted, Above };

Depth depth_of(const Node& layer);
void set_depth(Editor& editor, NodeId layer, Depth depth);

/// `anchor` is 0, 1 or 2 each way: the side, or the middle, at which what is there stays.
/// The map's worlds follow. Objects move with the tiles; with `remove_outside`, those that end up outside the map go.
void resize_map(Editor& editor, IVec2 size, IVec2 anchor, bool remove_outside);
/// Makes the map finite, and just these cells. It asks first if that changes which maps it meets in a world.
void crop_map(Editor& editor, const IRect& cells);
/// A map that becomes finite is cropped to what its layers cover.
void set_infinite(Editor& editor, bool infinite);
/// Throws Error if a map of this size with so many tile layers could not be opened again.
void check_map_size(IVec2 size, int tile_layers);

} // namespace bramble::editor
