#pragma once

#include "engine/core/files/path.hpp"

#include <vector>

namespace bramble {

/// What a tick asks to be heard.
struct SoundCues {
    /// Each starts once.
    std::vector<Path> effects;
    /// What should be looping now; empty for silence.
    Path music;
    /// From 0 to 1.
    float effects_volume = 1;
    float music_volume = 1;
};

} // namespace bramble
