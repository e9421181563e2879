#pragma once

#include "engine/story/maps/game_map.hpp"

// From where confirm reaches an entity. Play and the checker both ask here. Lengths are in subpixels.
namespace bramble {

/// What may lie between the hero and an entity.
struct Partitions {
    std::vector<IRect> walls;
    /// Nothing in one is a wall, and the way across it adds nothing to the distance.
    std::vector<IRect> counters;

    /// Adds what a map with these tiles, whose 0,0 is at `offset`, has in `area`. `is_wall` is asked about each entity
    /// that is there.
    void add(const GameMap& game_map, const Map& tiles, const BoxGrid& tile_boxes, IVec2 offset, const IRect& area,
             FunctionRef<bool(int entity)> is_wall);
};

/// Where confirm looks: from the middle of the feet to a tile in front of them, and at least half a tile wide. With
/// `over_counters`, as far as those can carry it.
IRect reach_of(const IRect& feet, Facing facing, IVec2 tile, bool over_counters = false);

/// Where a partition can make a difference to reaching `box`.
IRect sight_round(const IRect& box, IVec2 feet, IVec2 tile, bool over_counters);

/// The centres of the feet from which confirm, facing that way, reaches `box` along a straight line. A wall is in the
/// way unless the box is set in it. The areas may overlap.
std::vector<IRect> points_reaching(const IRect& box, IVec2 feet, IVec2 tile, Facing facing,
                                   const Partitions& partitions);

} // namespace bramble
