#pragma once

#include "engine/check/files/inventory.hpp"

namespace bramble::checker {

/// Sheets whose pictures have changed width since their tiles were numbered.
void check_tilesets(Library& library, const Inventory& inventory, Findings& findings);

} // namespace bramble::checker
