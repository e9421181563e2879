#pragma once

#include "engine/content/layer_role.hpp"
#include "engine/content/level.hpp"

namespace bramble {

// The names and properties by which maps, other games' among them, say what blocks and what draws over actors.

/// `collision` or `collisions`, in any case.
bool is_collision_name(std::string_view name);

/// It or a group round it has such a name.
bool is_collision_layer(const Layer& layer);

/// Whether `blocking`, `collides` or `ge_collide` is true; nothing if the properties leave it open.
std::optional<bool> says_blocking(const Properties& properties);

/// `holds_things` has one entry for each layer: whether Bramble's objects are in it.
std::vector<LayerRole> layer_roles(const Level& level, const std::vector<bool>& holds_things);

} // namespace bramble
