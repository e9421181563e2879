#include "engine/story/maps/sight.hpp"

#include "engine/collision/conventions.hpp"
#include "engine/collision/floor.hpp"
#include "engine/collision/subpixels.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bramble {
namespace {

constexpr int most_tiles_of_counter = 3;

/// Turns the map so that the hero faces right, and back again.
class QuarterTurn {
public:
    explicit QuarterTurn(Facing facing) : way_(direction_of(facing)) {}

    IRect to_right(const IRect& box) const { return mirrored(swapped(box)); }
    IRect back(const IRect& box) const { return swapped(mirrored(box)); }

private:
    IRect swapped(const IRect& box) const { return way_.y == 0 ? box : IRect{box.y, box.x, box.height, box.width}; }
    IRect mirrored(const IRect& box) const {
        return way_.x + way_.y > 0 ? box : IRect{-box.right(), box.y, box.width, box.height};
    }

    IVec2 way_;
};

/// A stretch of one row that walls or counters cover without a gap.
struct Stretch {
    int left = 0;
    int right = 0;
    /// One of its boxes overlaps the entity.
    bool touches = false;
};

/// Looks back from an entity at a hero who faces right, a row at a time.
class Sight {
public:
    Sight(const IRect& box, int length, int most_counter, Partitions near)
        : box_(box), core_(box.grown(-std::min({subpixels, box.width / 4, box.height / 4}))), length_(length),
          most_counter_(most_counter), near_(std::move(near)) {}

    /// The rows at which the answer of `leftmost` can change, the box's top and bottom among them.
    std::vector<int> rows() const {
        std::vector<int> found{box_.y, box_.bottom()};
        for (const std::vector<IRect>* const boxes : {&near_.walls, &near_.counters})
            for (const IRect& other : *boxes)
                for (const int row : {other.y, other.bottom()})
                    found.push_back(std::clamp(row, box_.y, box_.bottom()));
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    /// From how far left the entity is reached along a row.
    int leftmost(int row) const {
        const std::vector<Stretch> counters = stretches_of(near_.counters, row);
        int left = box_.x - length_ + 1;
        const int limit = left - most_counter_;
        for (const Stretch& counter : counters)
            if (counter.left < box_.x && counter.right > left)
                left = std::max(limit, left - (std::min(counter.right, box_.x) - counter.left));
        for (const Stretch& wall : stretches_of(near_.walls, row))
            if (const int end = end_of_bare(wall, counters); end > wall.left && !holds(wall))
                left = std::max(left, end);
        return left;
    }

    bool is_clear(const IRect& area) const {
        return std::ranges::none_of(near_.walls, [&](const IRect& wall) { return wall.overlaps(area); });
    }

private:
    /// Those that begin before the entity does, from right to left.
    std::vector<Stretch> stretches_of(const std::vector<IRect>& boxes, int row) const {
        std::vector<Stretch> parts;
        for (const IRect& other : boxes)
            if (other.y <= row && row < other.bottom())
                parts.push_back({other.x, other.right(), other.overlaps(core_)});
        std::ranges::sort(parts, std::greater(), &Stretch::right);
        std::vector<Stretch> joined;
        for (const Stretch& part : parts) {
            if (joined.empty() || part.right < joined.back().left)
                joined.push_back(part);
            joined.back().left = std::min(joined.back().left, part.left);
            joined.back().touches = joined.back().touches || part.touches;
        }
        std::erase_if(joined, [&](const Stretch& stretch) { return stretch.left >= core_.x; });
        return joined;
    }

    /// Where the part of a wall that no counter covers ends.
    static int end_of_bare(const Stretch& wall, const std::vector<Stretch>& counters) {
        int end = wall.right;
        for (const Stretch& counter : counters)
            if (counter.left < end && end <= counter.right)
                end = counter.left;
        return end;
    }

    /// A wall that was drawn a little too wide does not hold what stands behind it.
    bool holds(const Stretch& wall) const {
        const int inside = wall.right - box_.x;
        return wall.touches && (4 * inside > box_.width || inside > box_.x - wall.left);
    }

    IRect box_;
    /// Without its rim, which a line drawn along its edge overlaps.
    IRect core_;
    int length_;
    int most_counter_;
    Partitions near_;
};

} // namespace

void Partitions::add(const GameMap& game_map, const Map& tiles, const BoxGrid& tile_boxes, IVec2 offset,
                     const IRect& area, FunctionRef<bool(int)> is_wall) {
    const IRect own = area.moved(-offset);
    const auto add_wall = [&](const FixedBox& box) {
        if (box.entity == FixedBox::no_entity || is_wall(box.entity))
            walls.push_back(box.area.moved(offset));
    };
    tile_boxes.for_each_in(own, add_wall);
    game_map.object_boxes.for_each_in(own, add_wall);
    game_map.counter_boxes.for_each_in(own, [&](const FixedBox& box) { counters.push_back(box.area.moved(offset)); });
    if (!game_map.has_counter_tiles)
        return;
    for (const Layer& layer : tiles.layers) {
        const IVec2 origin = offset + to_subpixels(layer.offset);
        for_each_cell(cells_under(area.moved(-origin), game_map.tile).intersection(layer.cells.bounds()),
                      [&](IVec2 cell) {
                          if (const Tile* const tile = tiles.tile(layer.cells.at(cell)).tile;
                              tile && says_counter(tile->properties))
                              counters.push_back(IRect::at(origin + cell * game_map.tile, game_map.tile));
                      });
    }
}

IRect reach_of(const IRect& feet, Facing facing, IVec2 tile, bool over_counters) {
    const IVec2 way = direction_of(facing);
    const IVec2 length = glm::abs(way) * (feet.size() / 2 + tile * (over_counters ? 1 + most_tiles_of_counter : 1));
    const IVec2 width = (1 - glm::abs(way)) * glm::max(feet.size(), tile / 2);
    return IRect::at(feet.centre() - width / 2 + glm::min(way, 0) * length, length + width);
}

IRect sight_round(const IRect& box, IVec2 feet, IVec2 tile, bool over_counters) {
    const IVec2 room = feet / 2 + tile * (over_counters ? 1 + most_tiles_of_counter : 1);
    return IRect::at(box.position() - room, box.size() + 2 * room);
}

std::vector<IRect> points_reaching(const IRect& box, IVec2 feet, IVec2 tile, Facing facing,
                                   const Partitions& partitions) {
    const QuarterTurn turn(facing);
    const IRect body = turn.to_right(box_around({}, feet));
    const IRect reach = turn.to_right(reach_of(box_around({}, feet), facing, tile));
    const int most_counter = turn.to_right(IRect::at({}, tile * most_tiles_of_counter)).width;
    const IRect entity = turn.to_right(box);
    // The reach may be wider than the feet.
    const int above = body.y - reach.y;
    const int below = reach.bottom() - body.bottom();
    const IRect lanes = IRect::from_edges(entity.x - reach.width - most_counter, entity.y - below, entity.right(),
                                          entity.bottom() + above);
    Partitions near;
    for (const auto boxes : {&Partitions::walls, &Partitions::counters})
        for (const IRect& other : partitions.*boxes)
            if (const IRect turned = turn.to_right(other); turned.overlaps(lanes))
                (near.*boxes).push_back(turned);

    const Sight sight(entity, reach.width, most_counter, std::move(near));
    const std::vector<int> rows = sight.rows();
    std::vector<IRect> points;
    for (std::size_t first = 0, end = 1; end < rows.size(); first = end++) {
        const int left = sight.leftmost(rows[first]);
        while (end + 1 < rows.size() && sight.leftmost(rows[end]) == left)
            ++end;
        IRect lane = IRect::from_edges(left, rows[first], entity.right(), rows[end]);
        if (lane.empty())
            continue;
        // What of the reach lies beside the feet must not poke through a wall that they walk along.
        for (const IRect& side :
             {IRect{left, lane.y - below, lane.width, below}, IRect{left, lane.bottom(), lane.width, above}})
            if (sight.is_clear(side))
                lane = lane.united(side);
        points.push_back(points_touching(turn.back(lane), turn.back({reach.x, body.y, 1, body.height})));
    }
    return points;
}

} // namespace bramble
