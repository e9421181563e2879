#pragma once

#include "engine/core/color.hpp"
#include "engine/sim/clock.hpp"
#include "engine/story/cue.hpp"

namespace bramble {

/// What hides the map in a fade or a wipe.
struct Curtain {
    Color color = black;
    bool wipe = false;
    /// Whether it is closing or closed, rather than opening or open.
    bool closed = false;
    Ramp ramp;

    /// From 0, open, to 1.
    float cover(double time) const { return closed ? ramp.at(time) : 1 - ramp.at(time); }
};

/// Where the camera looks, in subpixels. An end that is not set is the hero.
struct Pan {
    std::optional<IVec2> from;
    std::optional<IVec2> to;
    Ramp ramp;
};

/// What the camera must keep within, in subpixels. It glides when the hero crosses to a map with other neighbours.
struct ViewBounds {
    IRect from;
    IRect to;
    Ramp ramp;
};

/// A state that a script, or being opened, has put a sprite in.
struct HeldPose {
    std::string state;
    std::int64_t since = 0;
};

/// What the world's last tick asks of its host.
struct Signals {
    std::vector<Path> sounds;
    std::vector<NoticeCue> notices;
    /// The hero has come to another map; this is its title, which may be empty.
    std::optional<std::string> arrival;
    std::optional<ScreenCue> screen;
    bool autosave = false;
    bool ask_to_save = false;
};

} // namespace bramble
