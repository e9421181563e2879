#pragma once

#include "engine/data/value.hpp"

#include <optional>

namespace bramble {

/// Old XML gives tile objects no size. In JSON, Tiled cannot work it out for a sheet that is embedded in the map, and
/// draws nothing. This is the object layer with those sizes written out; nothing if it needs none.
std::optional<Node> with_tile_sizes(const Node& layer, const Node& map);

} // namespace bramble
