#pragma once

#include "engine/data/value.hpp"

namespace bramble {

class GameWindow;
class Playthrough;

/// Runs that many frames as fast as they go, or just their ticks if `window` is null, and gives what `--bench` prints.
Node run_bench(Playthrough& playthrough, GameWindow* window, int frames, double load_seconds);

} // namespace bramble
