#include "editor/commands/map/cells.hpp"

#include "editor/commands/map/layers.hpp"
#include "engine/core/random.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace bramble::editor {
namespace {

/// An edit is held several times over: as a preview, in the layer, in the history and on its way to the journal.
constexpr std::size_t most_cells_in_edit = std::size_t{1} << 26;

int wrapped(int value, int size) {
    return value - floor_div(value, size) * size;
}

} // namespace

const Layer& paintable_layer(Editor& editor, const Map& map) {
    const Layer* const layer = find_layer(map, editor.view().layer);
    if (!layer || layer->kind != LayerKind::Tiles)
        throw Error("Choose a tile layer");
    if (is_locked(*editor.map(), layer->node))
        throw Error(fmt::format("The layer \"{}\" is locked", layer->name));
    if (!layer->visible)
        throw Error(fmt::format("The layer \"{}\" is hidden", layer->name));
    return *layer;
}

IRect cells_seen(const Map& map, const Rect& view, Vec2 offset, Vec2 picture) {
    return cells_around(map, view.moved(-offset).grown(std::max(picture.x, picture.y)));
}

IRect cell_limits(const Map& map, const Layer& layer) {
    // Room is left for the chunk round the last cell.
    constexpr int reach = max_cell_distance - 1024;
    return map.infinite ? IRect{}.grown(reach) : map.cells.united(layer.cells.bounds());
}

Region editable_part(Editor& editor, const Map& map, const Layer& layer, const Region& cells) {
    Region part = cells.within(cell_limits(map, layer));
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
    const auto marked = editor.view().marked.find(layer);
    const bool has_marks = marked != editor.view().marked.end();
    Region left = has_marks ? marked->second.without(patch.region) : Region();
    transaction.set_cells(editor.in_map(layer), std::move(patch));
    if (has_marks)
        marked->second = std::move(left);
}

Patch blank_patch(Region cells) {
    return Patch::make(std::move(cells), [](IVec2) { return 0; });
}

Region stamp_region(const Stamp& stamp, IVec2 corner, const IRect& within) {
    const IRect part = IRect::at({}, stamp.size).intersection(within.moved(-corner));
    std::vector<Run> runs;
    Progress progress("Choosing the tiles", part.height);
    for (int y = part.y; y < part.bottom(); ++y, progress.advance()) {
        const std::span<const Gid> row = stamp.row(y);
        for (int x = part.x; x < part.right(); ++x) {
            const auto end = static_cast<int>(std::find(&row[x], row.data() + part.right(), 0) - row.data());
            if (end > x)
                runs.push_back({corner.y + y, corner.x + x, corner.x + end});
            x = end;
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
    for (const Run& run : reported("Choosing the tiles", cells.runs())) {
        const std::span<const Gid> row = stamp.row(wrapped(run.y - corner.y, stamp.size.y));
        const std::span<Gid> room = patch.grow(run.length());
        std::size_t filled = 0;
        runs.push_back(run);
        for (int x = run.left, from = wrapped(x - corner.x, stamp.size.x); x < run.right; ++x) {
            if (row[from] != 0) {
                room[filled++] = row[from];
            } else if (runs.back().left == x) {
                ++runs.back().left;
            } else {
                runs.back().right = x;
                runs.push_back({run.y, x + 1, run.right});
            }
            from = from + 1 == std::ssize(row) ? 0 : from + 1;
        }
        patch.gids.resize(patch.gids.size() - room.size() + filled);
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
    // A preview needs this in every frame, so each tile is looked up once, however often the stamp holds it.
    std::vector<Gid> gids;
    std::unordered_map<Gid, std::size_t> counts;
    for (const Gid gid : stamp.gids)
        if (gid != 0 && counts[gid]++ == 0)
            gids.push_back(gid);
    std::vector<double> sums;
    for (const Gid gid : gids) {
        const Tile* const tile = stamp.source.map->tile(gid).tile;
        // A trace keeps a stamp whose tiles all have no probability from painting nothing.
        constexpr double trace = 1e-30;
        const double weight = std::max<double>(tile ? tile->probability : 1, trace);
        sums.push_back((sums.empty() ? 0 : sums.back()) + weight * static_cast<double>(counts[gid]));
    }
    if (gids.empty())
        return {};
    return Patch::make(std::move(cells), [&](IVec2 cell) {
        return gids[std::upper_bound(sums.begin(), sums.end() - 1, chance_at(cell, seed) * sums.back()) - sums.begin()];
    });
}

} // namespace bramble::editor
