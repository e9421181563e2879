#pragma once

#include "engine/collision/subpixels.hpp"
#include "engine/core/color.hpp"
#include "engine/data/value.hpp"
#include "engine/sim/clock.hpp"

namespace bramble {

/// What hides the map in a fade or a wipe.
struct Curtain {
    /// How long one takes that no step has timed.
    static constexpr int usual_ticks = 14;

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

    /// In pixels, as `hero` is.
    Vec2 at(double time, Vec2 hero) const {
        const Vec2 end = to ? to_pixels(*to) : hero;
        return end + ((from ? to_pixels(*from) : hero) - end) * (1 - ramp.eased(time));
    }
};

/// What the camera must keep within, in subpixels. It glides when the hero crosses to a map with other neighbours.
struct ViewBounds {
    IRect from;
    IRect to;
    Ramp ramp;

    /// In pixels.
    Rect at(double time) const {
        const Rect start = to_pixels(from);
        const Rect end = to_pixels(to);
        const float left = 1 - ramp.eased(time);
        return Rect::at(end.position() + (start.position() - end.position()) * left,
                        end.size() + (start.size() - end.size()) * left);
    }
};

/// What a step draws over the map for a while, with its kind's `draw`.
struct Show {
    std::string step;
    /// Paths start from the game's folder.
    Node arguments;
    Ramp ramp;
};

/// All that changes how the map is seen, and nothing on it.
struct ScreenEffects {
    Curtain curtain;
    /// A `fade` step closed the curtain, so a warp leaves it closed.
    bool faded_out = false;
    Pan pan;
    ViewBounds view_bounds;
    /// The oldest first.
    std::vector<Show> shows;

    /// Without a point, back to the hero.
    void pan_to(std::optional<IVec2> point, Ramp ramp) { pan = {pan.to, point, ramp}; }

    /// For when the script that has changed the curtain or the camera is over.
    void go_back_to_normal(std::int64_t now) {
        constexpr int pan_back_ticks = 30;
        if (faded_out)
            curtain = {curtain.color, false, false, {now, Curtain::usual_ticks}};
        faded_out = false;
        if (pan.to)
            pan_to(std::nullopt, {now, pan_back_ticks});
    }

    void end_shows(std::int64_t now) {
        std::erase_if(shows, [&](const Show& show) { return now >= show.ramp.start + show.ramp.ticks; });
    }
};

} // namespace bramble
