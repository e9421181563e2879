#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

enum class LayerType { Tiles, Objects, Image, Group };

LayerType type_of_layer(const Node& layer);
/// Groups included, bottom to top; a group comes before what it holds.
std::vector<const Node*> all_layers(const Node& map);
/// The compiled layer; null for a group.
const Layer* find_layer(const Level& level, NodeId layer);
/// Whether it, or a group round it, is locked.
bool is_locked(const Document& map, NodeId layer);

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
void set_layer_image(Editor& editor, NodeId layer, const Path& image);

/// Whether a layer draws under the actors, over them, or sorted with them. `Automatic` goes by its name and place.
enum class Depth { Automatic, Below, Sorted, Above };

Depth depth_of(const Node& layer);
void set_depth(Editor& editor, NodeId layer, Depth depth);

/// `anchor` is 0, 1 or 2 each way: the side, or the middle, at which what is there stays.
/// Objects move with the tiles; with `remove_outside`, those that end up outside the map go.
void resize_map(Editor& editor, IVec2 size, IVec2 anchor, bool remove_outside);

} // namespace bramble::editor
