#pragma once

#include "engine/core/geometry.hpp"

#include <cstdint>
#include <vector>

namespace bramble {

struct Surroundings;

/// Finds ways round obstacles, over a lattice of half tiles. It holds only room to work in, which a copy leaves behind.
class Pathfinder {
public:
    Pathfinder() = default;
    Pathfinder(const Pathfinder&) {}
    Pathfinder(Pathfinder&&) noexcept = default;
    Pathfinder& operator=(const Pathfinder& other) { return *this = Pathfinder(other); }
    Pathfinder& operator=(Pathfinder&&) noexcept = default;
    ~Pathfinder() = default;

    /// Fills `corners`, last first, with a way for `feet` to come within `slack` of `goal`. Gives false, and a way to
    /// the nearest point that it found, if there is none or the search would take too long for one tick.
    bool find(const Surroundings& around, const IRect& feet, IVec2 goal, int slack, std::vector<IVec2>& corners);

private:
    class Search;

    struct Visit {
        /// The search that wrote this; any other's counts as unvisited.
        std::uint32_t search = 0;
        int cost = 0;
        /// The direction in which it was reached, or -1 from the start.
        std::int16_t way = -1;
        bool settled = false;
    };

    std::uint32_t searches_ = 0;
    std::vector<Visit> visits_;
    /// A heap of estimated cost and node.
    std::vector<std::pair<int, int>> frontier_;
};

} // namespace bramble
