#include "engine/collision/tile_obstacles.hpp"

#include "engine/collision/conventions.hpp"
#include "engine/collision/shape_boxes.hpp"
#include "engine/collision/subpixels.hpp"
#include "engine/core/progress.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <set>
#include <unordered_map>

namespace bramble {
namespace {

/// Collision shapes that reach further than this many cells from their tile's own are cut short.
constexpr int farthest_overhang = 64;

/// How far from its cell a tile of the map can block, in cells; nothing if no tile blocks by itself.
std::optional<int> overhang_of(const Map& map) {
    std::optional<float> reach;
    for (const MapTileset& entry : map.tilesets) {
        if (!entry.tileset)
            continue;
        const Vec2 offset(entry.tileset->offset);
        for (const Tile& tile : entry.tileset->tiles) {
            if (!reach && says_blocking(tile.properties).value_or(false))
                reach = 0;
            for (const Shape& shape : tile.collision)
                for (const Vec2 corner : outline_of(shape))
                    reach = std::max(reach.value_or(0),
                                     std::max(std::abs(corner.x), std::abs(corner.y)) +
                                         static_cast<float>(std::max(tile.source.width, tile.source.height)) +
                                         std::max(std::abs(offset.x), std::abs(offset.y)));
        }
    }
    if (!reach)
        return std::nullopt;
    const auto cell = static_cast<float>(std::min(map.tile_size.x, map.tile_size.y));
    return static_cast<int>(std::min<float>(std::ceil(*reach / cell), farthest_overhang));
}

/// One layer's share of the obstacles.
class LayerObstacles {
public:
    LayerObstacles(const Map& map, const Layer& layer, bool solid, int overhang)
        : map_(map), layer_(layer), solid_(solid), overhang_(overhang), cell_(map.tile_size * subpixels),
          offset_(to_subpixels(layer.offset)), whole_cell_{IRect::at(offset_, cell_)} {}

    const Layer& layer() const { return layer_; }

    /// The area that a change to these cells can affect.
    IRect area_near(const IRect& cells) const {
        const IRect near = cells.grown(overhang_).intersection(map_.cells.grown(farthest_overhang));
        return IRect::at(near.position() * cell_ + offset_, near.size() * cell_);
    }

    void add_boxes_in(const IRect& area, std::vector<FixedBox>& boxes) {
        const IRect cells =
            cells_under(area.moved(-offset_), cell_).grown(overhang_).intersection(layer_.cells.bounds());
        row_.resize(cells.width);
        for (int y = cells.y; y < cells.bottom(); ++y) {
            layer_.cells.read_row({cells.x, y}, row_);
            for (int x = 0; x < cells.width; ++x)
                if (row_[x] != 0)
                    for (const IRect& box : boxes_of(row_[x]))
                        boxes.push_back({box.moved(IVec2(cells.x + x, y) * cell_)});
        }
    }

private:
    /// As they lie for cell 0,0.
    const std::vector<IRect>& boxes_of(Gid gid) {
        auto& [recent_gid, recent_boxes] = recent_[gid % recent_.size()];
        if (recent_gid != gid) {
            const auto [entry, is_new] = by_gid_.try_emplace(gid);
            if (is_new)
                entry->second = work_out(map_.tile(gid));
            recent_gid = gid;
            recent_boxes = &entry->second;
        }
        return *recent_boxes;
    }

    std::vector<IRect> work_out(const PlacedTile& placed) const {
        const std::optional<bool> blocking = placed.tile ? says_blocking(placed.tile->properties) : std::nullopt;
        if (solid_ || blocking.value_or(false))
            return whole_cell_;
        std::vector<IRect> boxes;
        if (placed.tile && !blocking)
            add_tile_shape_boxes(*placed.tile, place_cell(map_, layer_, {0, 0}, placed), boxes);
        return boxes;
    }

    const Map& map_;
    const Layer& layer_;
    bool solid_;
    int overhang_;
    IVec2 cell_;
    IVec2 offset_;
    std::vector<IRect> whole_cell_;
    std::vector<Gid> row_;
    std::unordered_map<Gid, std::vector<IRect>> by_gid_;
    /// In front of `by_gid_`, whose look-ups would be most of the time on a large map.
    std::vector<std::pair<Gid, const std::vector<IRect>*>> recent_{1024};
};

std::vector<LayerObstacles> blocking_layers(const Map& map, bool lone) {
    const std::optional<int> overhang = overhang_of(map);
    std::vector<LayerObstacles> layers;
    layers.reserve(map.layers.size());
    for (const Layer& layer : map.layers) {
        if (layer.kind != LayerKind::Tiles)
            continue;
        const std::optional<bool> blocking = says_blocking(layer.properties);
        if (blocking.value_or(is_wall_layer(layer, lone)))
            layers.emplace_back(map, layer, true, 0);
        else if (!blocking && overhang)
            layers.emplace_back(map, layer, false, *overhang);
    }
    return layers;
}

/// Works out `blocks` anew, on several threads if they are many.
void fill_blocks(BoxGrid& grid, const Map& map, bool lone, const std::vector<IVec2>& blocks) {
    constexpr std::size_t blocks_worth_a_thread = 64;
    std::atomic<std::size_t> next = 0;
    std::mutex grid_mutex;
    const auto work = [&] {
        std::vector<LayerObstacles> layers = blocking_layers(map, lone);
        std::vector<FixedBox> boxes;
        Progress progress("Working out what blocks", blocks.size());
        for (std::size_t i = next++; i < blocks.size() && !layers.empty(); i = next++) {
            progress.reach(i);
            boxes.clear();
            for (LayerObstacles& layer : layers)
                layer.add_boxes_in(grid.area_of_block(blocks[i]), boxes);
            const std::scoped_lock lock(grid_mutex);
            grid.fill_block(blocks[i], boxes);
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 <
           std::min<std::size_t>(std::thread::hardware_concurrency(), blocks.size() / blocks_worth_a_thread))
        others.push_back(std::async(std::launch::async, work));
    try {
        work();
    } catch (const Cancelled&) {
        next = blocks.size();
        throw;
    }
    for (std::future<void>& other : others)
        other.get();
}

bool differs_only_in_cells(const Map& a, const Map& b) {
    const auto same_tileset = [](const MapTileset& x, const MapTileset& y) {
        return x.first_gid == y.first_gid && x.tileset == y.tileset;
    };
    const auto same_layer = [](const Layer& x, const Layer& y) {
        return x.kind == y.kind && x.name == y.name && x.groups == y.groups && x.offset == y.offset &&
               x.properties == y.properties;
    };
    return a.cells == b.cells && a.tile_size == b.tile_size &&
           std::ranges::equal(a.tilesets, b.tilesets, same_tileset) &&
           std::ranges::equal(a.layers, b.layers, same_layer);
}

} // namespace

IRect play_bounds(const Map& map) {
    const IVec2 cell = map.tile_size * subpixels;
    return IRect::at(map.cells.position() * cell, map.cells.size() * cell);
}

BoxGrid tile_obstacles(const Map& map, bool lone) {
    BoxGrid grid(play_bounds(map), map.tile_size * subpixels);
    std::vector<IVec2> blocks;
    for_each_cell(grid.blocks_under(play_bounds(map)), [&](IVec2 block) { blocks.push_back(block); });
    fill_blocks(grid, map, lone, blocks);
    return grid;
}

BoxGrid tile_obstacles(const Map& map, const Map& before, const BoxGrid& obstacles_before, bool lone) {
    if (!differs_only_in_cells(map, before))
        return tile_obstacles(map, lone);
    BoxGrid grid = obstacles_before;
    std::set<std::pair<int, int>> stale;
    for (const LayerObstacles& layer : blocking_layers(map, lone)) {
        const TileGrid& old_cells = before.layers[&layer.layer() - map.layers.data()].cells;
        layer.layer().cells.for_each_changed_block(old_cells, [&](IVec2 index) {
            const IRect cells = IRect::at(index * TileGrid::block_side, IVec2(TileGrid::block_side));
            for_each_cell(grid.blocks_under(layer.area_near(cells)),
                          [&](IVec2 block) { stale.emplace(block.x, block.y); });
        });
    }
    std::vector<IVec2> blocks;
    blocks.reserve(stale.size());
    for (const auto& [x, y] : stale)
        blocks.emplace_back(x, y);
    fill_blocks(grid, map, lone, blocks);
    return grid;
}

} // namespace bramble
