#include "engine/sim/maps/cut_off.hpp"

#include "engine/collision/floor.hpp"

#include <algorithm>
#include <queue>
#include <set>

namespace bramble {
namespace {

constexpr int tiles_per_block = 8;

/// Walks a map's floor from one point towards the entries, and cuts only the blocks of it that it comes to.
class WaySearch {
public:
    WaySearch(std::span<const LiveMap> live_maps, std::span<const IVec2> entries, Walls walls)
        : live_maps_(live_maps), entries_(entries), walls_(walls), game_map_(*live_maps.front().game_map),
          block_(game_map_.tile * tiles_per_block),
          feet_(box_around({}, live_maps.front().actors[LiveMap::hero].feet)) {
        std::vector<IRect> areas;
        for (const LiveMap& live_map : live_maps)
            areas.push_back(live_map.game_map->bounds.moved(live_map.offset));
        edges_ = edges_around(areas);
    }

    bool finds_a_way(IVec2 start) {
        for_each_floor(IRect::at(start, {1, 1}), [&](const Floor& floor) {
            floor.for_each_in(IRect::at(start, {1, 1}), [&](int patch) { add(floor.patches[patch]); });
        });
        while (!frontier_.empty()) {
            const auto [distance, order, patch] = frontier_.top();
            frontier_.pop();
            // Only a neighbouring map lets the feet over the edge.
            if (distance == 0 || !game_map_.bounds.contains(covered_from(patch->box, feet_)))
                return true;
            for_each_floor(patch->box.grown(1), [&, box = patch->box](const Floor& floor) {
                floor.for_each_beside(box, [&](int next) { add(floor.patches[next]); });
            });
        }
        return false;
    }

private:
    void add(const FloorPatch& patch) {
        if (!seen_.insert(&patch).second)
            return;
        int nearest = INT32_MAX;
        for (const IVec2 entry : entries_)
            nearest = std::min(nearest, distance_between(nearest_point_in(patch.box, entry), entry));
        frontier_.emplace(nearest, seen_.size(), &patch);
    }

    void for_each_floor(const IRect& points, FunctionRef<void(const Floor&)> visit) {
        for_each_cell(cells_under(points.intersection(game_map_.bounds), block_), [&](IVec2 block) {
            const auto [entry, is_new] = floors_.try_emplace({block.x, block.y});
            if (is_new)
                entry->second = Floor(
                    IRect::at(block * block_, block_).intersection(game_map_.bounds), game_map_.tile,
                    [&](const IRect& area, std::vector<FixedBox>& boxes) { gather(area, boxes); },
                    [](const std::vector<int>&) { return 0; });
            visit(entry->second);
        });
    }

    void gather(const IRect& area, std::vector<FixedBox>& boxes) const {
        const IRect felt = covered_from(area, feet_);
        const auto add_wall = [&](const FixedBox& box) {
            if (box.entity == FixedBox::no_entity || game_map_.entities[box.entity].always_blocks() ||
                (walls_ == Walls::AsTheyAreNow && live_maps_.front().states[box.entity].blocks))
                boxes.push_back({points_touching(box.area, feet_)});
        };
        live_maps_.front().tile_boxes->for_each_in(felt, add_wall);
        game_map_.object_boxes.for_each_in(felt, add_wall);
        for (const LiveMap& other : live_maps_.subspan(1))
            other.tile_boxes->for_each_in(felt.moved(-other.offset),
                                          [&](const FixedBox& box) { add_wall({box.area.moved(other.offset)}); });
        for (const IRect& edge : edges_)
            add_wall({edge});
    }

    using Lead = std::tuple<int, std::size_t, const FloorPatch*>;

    std::span<const LiveMap> live_maps_;
    std::span<const IVec2> entries_;
    Walls walls_;
    const GameMap& game_map_;
    IVec2 block_;
    IRect feet_;
    std::vector<IRect> edges_;
    std::map<std::pair<int, int>, Floor> floors_;
    std::set<const FloorPatch*> seen_;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> frontier_;
};

} // namespace

bool is_cut_off(std::span<const LiveMap> live_maps, IVec2 position, std::span<const IVec2> entries, Walls walls) {
    // A hero who has just crossed a seam may still be beyond it.
    return live_maps.front().game_map->bounds.contains(position) &&
           !WaySearch(live_maps, entries, walls).finds_a_way(position);
}

} // namespace bramble
