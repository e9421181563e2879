#pragma once

#include "engine/check/files/inventory.hpp"

namespace bramble::checker {

/// Steps that tell scenery to walk or turn, and states that a sprite lacks.
void check_acting(GameContent& content, const Inventory& inventory, const Plot& plot, Findings& findings);

} // namespace bramble::checker
