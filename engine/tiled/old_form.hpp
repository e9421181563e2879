#pragma once

#include "engine/data/value.hpp"

namespace bramble {

/// Whether the node's own `properties`, or a tileset's `tiles`, are keyed by name as in JSON from before Tiled 1.2.
bool is_old_form(const Node& node);

/// Turns those members into today's lists, and takes in `propertytypes`, `tileproperties` and `tilepropertytypes`.
/// A file keeps the old form until this is called, so call it before editing either. Child nodes are left alone.
void upgrade_old_form(Node& node);

} // namespace bramble
