#pragma once

// The units that motions and steps measure in.

#include "engine/collision/subpixels.hpp"
#include "engine/core/ticks.hpp"
