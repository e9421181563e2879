#pragma once

#include "engine/check/files/inventory.hpp"

namespace bramble::checker {

/// Warns of routes, spawns, actors and targets that are named where several objects of the map answer to the name.
void check_ambiguity(const Inventory& inventory, const Plot& plot, Findings& findings);

} // namespace bramble::checker
