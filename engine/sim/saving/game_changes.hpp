#pragma once

#include "engine/content/game.hpp"

#include <functional>

namespace bramble {

/// What the author has done to a game since a save was made, which the save follows as it is loaded.
struct GameChanges {
    /// Oldest first.
    std::vector<Renaming> renamed;
    /// By how many subpixels all that is on a map has shifted, given its present name. It may be empty.
    std::function<IVec2(const std::string& map)> shift_of;
    /// The hero's map has another size and its spawn has moved, but nothing tells how far the rest has.
    bool may_have_shifted = false;

    /// What a name has become. One that was deleted stays, in case the author has put it back; it is empty only once
    /// something else has been renamed to it.
    std::string follow(std::string_view kind, std::string_view name) const {
        std::string now(name);
        bool is_deleted = false;
        for (const Renaming& line : renamed) {
            if (line.kind != kind)
                continue;
            if (line.from == now) {
                is_deleted = line.to.empty();
                now = is_deleted ? now : line.to;
            } else if (line.to == now && is_deleted) {
                return {};
            }
        }
        return now;
    }
};

} // namespace bramble
