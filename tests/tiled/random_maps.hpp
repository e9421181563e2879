#pragma once

#include "engine/tiled/file.hpp"

namespace bramble::test {

/// A map as Tiled's JSON would have it, with every kind of node, awkward text and numbers, and unknown keys.
File random_map(unsigned seed);

} // namespace bramble::test
