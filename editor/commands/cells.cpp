#include "editor/commands/cells.hpp"

#include "editor/commands/layers.hpp"
#include "engine/core/random.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// An edit is held several times over: as a preview, in the layer, in the history and on its way to the journal.
constexpr std::size_t most_cells_in_edit = std::size_t{1} << 26;

int wrapped(int value, int size) {
    return value - floor_div(value, size) * size;
}

} // namespace

const Layer& paintable_layer(Editor& editor, const Level& level) {
    const Layer* const layer = find_layer(level, editor.view().layer);
    if (!layer || layer->kind != LayerKind::Tiles)
        throw Error("Choose a tile layer");
    if (is_locked(*editor.map(), layer->node))
        throw Error(fmt::format("The layer \"{}\" is locked", layer->name));
    if (!layer->visible)
        throw Error(fmt::format("The layer \"{}\" is hidden", layer->name));
    return *layer;
}

IRect cell_limits(const Level& level, const Layer& layer) {
    // Room is left for the chunk round the last cell.
    constexpr int reach = max_cell_distance - 1024;
    return level.infinite ? IRect{}.grown(reach) : level.cells.united(layer.cells.bounds());
}

Region editable_part(Editor& editor, const Level& level, const Layer& layer, const Region& cells) {
    Region part = cells.intersection(Region(cell_limits(level, layer).intersection(cells.bounds())));
    if (const Region& selection = editor.view().cells; !selection.empty())
        part = part.intersection(selection);
    if (part.count() > most_cells_in_edit)
        throw Error(fmt::format("At most {} cells can be changed at once; select a part", most_cells_in_edit));
    return part;
}

void paint(Editor& editor, Transaction& transaction, NodeId layer, Patch patch, const TileSource& source) {
    translate_gids(transaction, editor.workspace.active, source, patch.gids);
    paint(editor, transaction, layer, std::move(patch));
}

void paint(Editor& editor, Transaction& transaction, NodeId layer, Patch patch) {
    if (const auto marked = editor.view().marked.find(layer); marked != editor.view().marked.end())
        marked->second = marked->second.without(patch.region);
    transaction.set_cells(editor.in_map(layer), std::move(patch));
}

Patch blank_patch(Region cells) {
    const std::size_t count = cells.count();
    return {std::move(cells), std::vector<Gid>(count)};
}

Region stamp_region(const Stamp& stamp, IVec2 corner) {
    std::vector<Run> runs;
    for (int y = 0; y < stamp.size.y; ++y) {
        for (int x = 0; x < stamp.size.x; ++x) {
            const int left = x;
            while (x < stamp.size.x && stamp.at({x, y}) != 0)
                ++x;
            if (x > left)
                runs.push_back({corner.y + y, corner.x + left, corner.x + x});
        }
    }
    return Region(std::move(runs));
}

Patch tiled_patch(const Stamp& stamp, IVec2 corner, const Region& cells) {
    Patch patch;
    if (stamp.empty())
        return patch;
    std::vector<Run> runs;
    patch.gids.reserve(cells.count());
    for (const Run& run : cells.runs()) {
        IVec2 from{wrapped(run.left - corner.x, stamp.size.x), wrapped(run.y - corner.y, stamp.size.y)};
        runs.push_back({run.y, run.left, run.right});
        for (int x = run.left; x < run.right; ++x) {
            if (const Gid gid = stamp.at(from); gid != 0) {
                patch.gids.push_back(gid);
            } else {
                runs.back().right = x;
                runs.push_back({run.y, x + 1, run.right});
            }
            from.x = from.x + 1 == stamp.size.x ? 0 : from.x + 1;
        }
    }
    patch.region = Region(std::move(runs));
    return patch;
}

double chance_at(IVec2 cell, std::uint64_t seed) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
    return Random{scramble(seed) ^ place}.fraction();
}

Patch random_patch(const Stamp& stamp, std::uint64_t seed, Region cells) {
    std::vector<Gid> gids;
    std::vector<double> sums;
    for (const Gid gid : stamp.gids) {
        if (gid == 0)
            continue;
        const Tile* const tile = stamp.source.level->tile(gid).tile;
        // A trace keeps a stamp whose tiles all have no probability from painting nothing.
        constexpr double trace = 1e-30;
        gids.push_back(gid);
        sums.push_back((sums.empty() ? 0 : sums.back()) + std::max<double>(tile ? tile->probability : 1, trace));
    }
    if (gids.empty())
        return {};
    return Patch::make(std::move(cells), [&](IVec2 cell) {
        return gids[std::upper_bound(sums.begin(), sums.end() - 1, chance_at(cell, seed) * sums.back()) - sums.begin()];
    });
}

} // namespace bramble::editor
