#include "engine/sim/maps/footing.hpp"

#include <algorithm>
#include <deque>

namespace bramble {
namespace {

std::int64_t squared_length(IVec2 offset) {
    return std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y;
}

bool is_ground_layer(const GameMap& game_map, std::size_t layer) {
    return game_map.map->layers[layer].visible && game_map.roles[layer] != LayerRole::Unseen &&
           game_map.roles[layer] != LayerRole::Above;
}

float cover_of(const Layer& layer, const Tile& tile) {
    return layer.opacity * static_cast<float>(tile.average.a) / 255;
}

/// Whether a roof, or a tall tile that stands further down, is drawn over one who is in the cell.
bool hides(const GameMap& game_map, std::size_t index, IVec2 cell) {
    constexpr float thickest_roof = 0.75F;
    constexpr int tallest_in_cells = 4;
    const Layer& layer = game_map.map->layers[index];
    if (!layer.visible || (game_map.roles[index] != LayerRole::Above && game_map.roles[index] != LayerRole::Sorted))
        return false;
    for (int down = 0; down < tallest_in_cells; ++down)
        if (const Tile* const tile = game_map.map->tile(layer.cells.at(cell + IVec2(0, down))).tile;
            tile && tile->source.height > down * game_map.map->tile_size.y && cover_of(layer, *tile) > thickest_roof)
            return true;
    return false;
}

enum class GroundRule { Land, AnyTile, Anywhere };

/// Finds the areas of a map in which one can walk from the middle of each cell to the next.
class OpenGround {
public:
    OpenGround(const Surroundings& around, IVec2 feet, GroundRule footing)
        : around_(around), game_map_(*around.live_maps.front().game_map), cells_(game_map_.map->cells), feet_(feet),
          open_(static_cast<std::size_t>(cells_.width) * cells_.height, footing == GroundRule::Anywhere) {
        if (footing != GroundRule::Anywhere)
            mark_ground();
        if (footing == GroundRule::Land)
            for_each_cell(cells_, [&](IVec2 cell) {
                open_[index(cell)] = open_[index(cell)] && looks_like_land(game_map_, cell);
            });
    }

    struct Middle {
        IVec2 position{};
        std::int64_t cells = 0;
        /// It looks so, and most of its area does.
        bool is_land = false;
    };

    std::optional<Middle> middle_of_largest() {
        Area largest;
        std::vector<bool> unvisited = open_;
        for_each_cell(cells_, [&](IVec2 cell) {
            if (!unvisited[index(cell)] || !around_.is_clear(feet_in(cell)))
                return;
            Area area{cell};
            flood(cell, unvisited, [&](IVec2 inside) {
                ++area.cells;
                area.sum += glm::dvec2(inside);
            });
            if (area.cells > largest.cells)
                largest = area;
        });
        if (largest.cells == 0)
            return std::nullopt;
        const IVec2 centre(largest.sum / static_cast<double>(largest.cells));
        IVec2 best = largest.first;
        constexpr int samples = 500;
        std::int64_t visited = 0;
        int votes_for_land = 0;
        flood(largest.first, open_, [&](IVec2 cell) {
            best = squared_length(cell - centre) < squared_length(best - centre) ? cell : best;
            if (visited++ % (largest.cells / samples + 1) == 0)
                votes_for_land += looks_like_land(game_map_, cell) ? 1 : -1;
        });
        return Middle{feet_in(best).centre(), largest.cells, votes_for_land > 0 && looks_like_land(game_map_, best)};
    }

private:
    struct Area {
        IVec2 first{};
        std::int64_t cells = 0;
        glm::dvec2 sum{};
    };

    std::size_t index(IVec2 cell) const {
        return static_cast<std::size_t>(cell.y - cells_.y) * cells_.width + (cell.x - cells_.x);
    }
    IRect feet_in(IVec2 cell) const { return box_around(cell * game_map_.tile + game_map_.tile / 2, feet_); }

    void mark_ground() {
        constexpr int side = TileGrid::block_side;
        for (std::size_t i = 0; i < game_map_.roles.size(); ++i) {
            if (!is_ground_layer(game_map_, i))
                continue;
            game_map_.map->layers[i].cells.for_each_block([&](IVec2 block, const TileGrid::Block& gids) {
                for_each_cell(IRect::at(block * side, {side, side}).intersection(cells_), [&](IVec2 cell) {
                    if (gids[(cell.y & (side - 1)) * side + (cell.x & (side - 1))] != 0)
                        open_[index(cell)] = true;
                });
            });
        }
    }

    void flood(IVec2 first, std::vector<bool>& unvisited, FunctionRef<void(IVec2)> visit) const {
        unvisited[index(first)] = false;
        for (std::deque<IVec2> queue{first}; !queue.empty(); queue.pop_front()) {
            const IVec2 cell = queue.front();
            visit(cell);
            for (int way = 0; way < 4; ++way) {
                const IVec2 next = cell + direction_of(static_cast<Facing>(way));
                if (cells_.contains(next) && unvisited[index(next)] &&
                    around_.is_clear(feet_in(cell).united(feet_in(next)))) {
                    unvisited[index(next)] = false;
                    queue.push_back(next);
                }
            }
        }
    }

    const Surroundings& around_;
    const GameMap& game_map_;
    IRect cells_;
    IVec2 feet_;
    std::vector<bool> open_;
};

} // namespace

bool looks_like_land(const GameMap& game_map, IVec2 cell) {
    constexpr float darkest = 20;
    constexpr float bluest = 50;
    float red = 0;
    float green = 0;
    float blue = 0;
    for (std::size_t i = 0; i < game_map.roles.size(); ++i) {
        const Layer& layer = game_map.map->layers[i];
        if (hides(game_map, i, cell))
            return false;
        const Tile* const tile = is_ground_layer(game_map, i) ? game_map.map->tile(layer.cells.at(cell)).tile : nullptr;
        if (!tile)
            continue;
        const float cover = cover_of(layer, *tile);
        red = std::lerp(red, static_cast<float>(tile->average.r), cover);
        green = std::lerp(green, static_cast<float>(tile->average.g), cover);
        blue = std::lerp(blue, static_cast<float>(tile->average.b), cover);
    }
    return std::max({red, green, blue}) >= darkest && (blue < red + bluest || blue < green);
}

std::optional<IVec2> free_point_near(const Surroundings& around, IVec2 feet, IVec2 wanted, int reach) {
    if (around.is_clear(box_around(wanted, feet)))
        return wanted;
    // The nearest free point has the feet against a box on each axis, or else in line with `wanted`.
    std::vector<int> columns{wanted.x};
    std::vector<int> rows{wanted.y};
    around.for_each_in(box_around(wanted, feet).grown(reach), [&](const IRect& box, Obstacle) {
        columns.insert(columns.end(), {box.x - feet.x + feet.x / 2, box.right() + feet.x / 2});
        rows.insert(rows.end(), {box.y - feet.y + feet.y / 2, box.bottom() + feet.y / 2});
    });
    for (std::vector<int>* const lines : {&columns, &rows}) {
        std::ranges::sort(*lines);
        lines->erase(std::unique(lines->begin(), lines->end()), lines->end());
    }
    std::optional<IVec2> best;
    for (const int y : rows)
        for (const int x : columns)
            if (const IVec2 point{x, y}; distance_between(point, wanted) <= reach &&
                                         (!best || squared_length(point - wanted) < squared_length(*best - wanted)) &&
                                         around.is_clear(box_around(point, feet)))
                best = point;
    return best;
}

std::optional<IVec2> middle_of_open_ground(const Surroundings& around, IVec2 feet) {
    constexpr int least_cells_of_land = 9;
    auto middle = OpenGround(around, feet, GroundRule::AnyTile).middle_of_largest();
    if (!middle) {
        // A map that is all one picture has no tiles to stand on.
        middle = OpenGround(around, feet, GroundRule::Anywhere).middle_of_largest();
    } else if (!middle->is_land) {
        const auto land = OpenGround(around, feet, GroundRule::Land).middle_of_largest();
        if (land && land->cells >= least_cells_of_land)
            middle = land;
    }
    return middle ? std::optional(middle->position) : std::nullopt;
}

} // namespace bramble
