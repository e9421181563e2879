#pragma once

#include "engine/core/task.hpp"
#include "engine/host/playthrough.hpp"
#include "engine/platform/window.hpp"

namespace bramble {

struct Loaded {
    std::unique_ptr<Playthrough> playthrough;
    double seconds = 0;
};

/// Throws Error.
Loaded load(const PlayOptions& options);

/// If it takes long, shows in `window` how it goes. Gives false if the player closes that or presses Esc.
bool wait_for_loading(const Task<Loaded>& loading, Window& window);

} // namespace bramble
