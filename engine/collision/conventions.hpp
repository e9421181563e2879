#pragma once

#include "engine/content/maps/layer_role.hpp"
#include "engine/content/maps/map.hpp"

namespace bramble {

// The names and properties by which maps, other games' among them, say what blocks and what draws over actors.

/// It or a group round it is called `collision` or `collisions`, in any case, or on a `lone` map has such a word in its
/// name. It blocks, and is not drawn.
bool is_collision_layer(const Layer& layer, bool lone = false);

/// Whether its name makes all that is on it block. A lone map is taken to be another game's, where more names do.
bool is_wall_layer(const Layer& layer, bool lone);
/// The same for an object's type or, on a lone map, its name.
bool is_wall_object(const MapObject& object, bool lone);

/// Whether confirm reaches across a tile or an object that has these.
bool says_counter(const Properties& properties);

/// Whether `blocking`, `collides` or `ge_collide` is true; nothing if the properties leave it open.
std::optional<bool> says_blocking(const Properties& properties);

/// `holds_entities` has one entry for each layer: whether Bramble's objects are in it.
std::vector<LayerRole> layer_roles(const Map& map, const std::vector<bool>& holds_entities, bool lone = false);

} // namespace bramble
