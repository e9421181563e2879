#pragma once

#include "engine/game/ui/painter.hpp"

namespace bramble {

/// Lines that show in a corner for a moment and stop nothing: what was picked up, and where the hero has come to.
class Notices {
public:
    void add(std::string_view text, ImageRef icon, std::int64_t tick);
    /// An empty name takes down the last.
    void announce_place(std::string_view name, std::int64_t tick);
    void expire(std::int64_t tick);

    /// They keep clear of up to three areas that are `taken`, in units.
    void draw(Painter& painter, double time, bool with_place, std::span<const Rect> taken) const;

private:
    struct Notice {
        std::u32string text;
        ImageRef icon;
        std::int64_t since = 0;
    };

    /// Gives where it was drawn, which is empty if there is no room.
    static Rect draw_one(Painter& painter, const Notice& notice, double time, Align side, std::span<const Rect> taken);

    std::vector<Notice> lines_;
    Notice place_;
};

} // namespace bramble
