#include "editor/tools/terrain_fill.hpp"

#include "editor/commands/map/cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace bramble::editor {
namespace {

struct RowOrder {
    bool operator()(IVec2 a, IVec2 b) const { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }
};
template <class T>
using ByPlace = std::map<IVec2, T, RowOrder>;
using Places = std::set<IVec2, RowOrder>;
using Group = WangTable::Group;

/// The one, two or four squares that share a spot.
IRect squares_at(IVec2 spot) {
    return box_between(floor_div(spot - 1, {2, 2}), floor_div(spot, {2, 2}));
}

std::size_t place_of(IVec2 spot, IVec2 square) {
    return std::ranges::find(wang_offsets, spot - middle_of(square)) - wang_offsets.begin();
}

/// Whether a tile with the colours `held` may stay where `wanted` are painted. No colours erase only the set's tiles.
bool may_stay(const std::optional<WangId>& held, const WangId& wanted) {
    return held.value_or(WangId{}) == wanted;
}

/// What both ways of painting share: reading the layer by squares, and choosing tiles for it.
class Tiler {
public:
    Tiler(const TerrainCanvas& canvas, int color) : canvas(canvas), table(canvas.table), color(color) {}

    bool in_map(IVec2 square) const { return canvas.limits.contains(canvas.lattice.to_cell(square)); }
    bool editable(IVec2 square) const {
        return in_map(square) &&
               (canvas.selection.empty() || canvas.selection.contains(canvas.lattice.to_cell(square)));
    }
    bool was_marked(IVec2 square) const { return canvas.marked.contains(canvas.lattice.to_cell(square)); }
    Gid gid_at(IVec2 square) const { return canvas.grid.at(canvas.lattice.to_cell(square)); }
    std::optional<WangId> colors_at(IVec2 square) const { return table.colors_of(gid_at(square)); }

    void put(IVec2 square, Gid gid) { gids_[canvas.lattice.to_cell(square)] = gid; }
    void mark(IVec2 square) { marked_.push_back(canvas.lattice.to_cell(square)); }

    /// Keeps the tile that is there if it fits. Says whether any does.
    bool fit(IVec2 square, const WangId& colors) {
        const std::optional<WangId> old = colors_at(square);
        const Group* const group = table.find(colors);
        if (may_stay(old, colors))
            put(square, gid_at(square));
        else if (colors == WangId{})
            put(square, 0);
        else if (const Group* const shown = group ? group : nearest(colors))
            put(square, shown->pick(chance_at(square, canvas.seed)));
        if (group || old == colors || colors == WangId{})
            return true;
        mark(square);
        return false;
    }

    TerrainFill result() const {
        std::vector<IVec2> cells;
        Patch patch;
        for (const auto& [cell, gid] : gids_) {
            cells.push_back(cell);
            patch.gids.push_back(gid);
        }
        patch.region = Region::of_cells(cells);
        return {std::move(patch), Region::of_cells(marked_)};
    }

    const TerrainCanvas& canvas;
    const WangTable& table;
    const int color;

private:
    /// It is wrong at the top or the left if it can be. Spots are read from the cells above and to the left first,
    /// so the true shape can be told from the tiles even once the mark is forgotten.
    const Group* nearest(const WangId& colors) const {
        constexpr std::array<int, 8> weights{4, 4, 12, 12, 12, 12, 5, 4};
        const auto cost = [&](const Group& group) {
            int sum = 0;
            for (std::size_t place = 0; place < colors.size(); ++place)
                if (group.colors[place] != colors[place])
                    sum += weights[place] + (colors[place] == color ? 2 : 0) +
                           (std::ranges::count(colors, group.colors[place]) == 0 ? 100 : 0);
            return sum;
        };
        const auto best = std::ranges::min_element(table.groups(), {}, cost);
        return best == table.groups().end() ? nullptr : &*best;
    }

    ByPlace<Gid> gids_;
    std::vector<IVec2> marked_;
};

/// Paints 47-tile terrains: a cell is in or out, and its tile follows from its neighbours.
class BlobPainter {
public:
    BlobPainter(Tiler& tiler, std::span<const IVec2> spots) : tiler_(tiler) {
        for (const IVec2 spot : spots)
            if (const IVec2 square = floor_div(spot, {2, 2}); tiler.editable(square))
                painted_.insert(square);
    }

    void paint() const {
        Places around;
        for (const IVec2 square : reported("Fitting the terrain", painted_))
            for_each_cell(IRect::at(square, {1, 1}).grown(1), [&](IVec2 near) { around.insert(near); });
        for (const IVec2 square : reported("Fitting the terrain", around)) {
            const int blob = tiler_.editable(square) ? blob_at(square) : 0;
            if (blob != 0)
                fit(square, blob);
            else if (painted_.contains(square) && tiler_.color != 0)
                tiler_.fit(square, filled(tiler_.color));
            else if (painted_.contains(square) &&
                     (tiler_.colors_at(square) || tiler_.table.blob_of(tiler_.gid_at(square)) != 0))
                tiler_.put(square, 0);
        }
    }

private:
    static WangId filled(int color) {
        WangId colors;
        colors.fill(color);
        return colors;
    }

    int blob_at(IVec2 square) const {
        if (!painted_.contains(square))
            return tiler_.table.blob_of(tiler_.gid_at(square));
        return tiler_.table.blob_ground(tiler_.color) ? tiler_.color : 0;
    }

    void fit(IVec2 square, int blob) const {
        // Terrain runs on past the map's edge.
        const auto joins = [&](std::size_t place) {
            const IVec2 near = square + wang_offsets[place % 8];
            return !tiler_.in_map(near) || blob_at(near) == blob;
        };
        const WangId ground = filled(*tiler_.table.blob_ground(blob));
        WangId colors = ground;
        for (std::size_t place = 0; place < colors.size(); ++place)
            if (joins(place) && (place % 2 == 0 || (joins(place - 1) && joins(place + 1))))
                colors[place] = blob;
        if (colors != ground) {
            tiler_.fit(square, colors);
        } else if (const Gid lone = tiler_.table.lone_tile(blob); lone != 0) {
            tiler_.put(square, lone);
        } else {
            tiler_.fit(square, filled(blob));
            tiler_.mark(square);
        }
    }

    Tiler& tiler_;
    Places painted_;
};

/// Paints corners and edges. Each spot changes at most once, so the changes that spread from a stroke come to an end.
class SpotPainter {
public:
    explicit SpotPainter(Tiler& tiler)
        : tiler_(tiler), table_(tiler.table),
          empty_is_free_(table_.distance(tiler.color, 0) == WangTable::unconnected) {}

    void paint(std::span<const IVec2> spots) {
        for (const IVec2 spot : reported("Fitting the terrain", spots)) {
            const bool is_middle = spot.x % 2 != 0 && spot.y % 2 != 0;
            if (!is_middle)
                settle(spot, tiler_.color, true);
            for (std::size_t place = 0; is_middle && place < wang_offsets.size(); ++place)
                if (table_.uses(place))
                    settle(spot + wang_offsets[place], tiler_.color, true);
        }
        // A set that cannot close a shape could otherwise push its changes across the whole map.
        std::size_t budget = 64 * queue_.size() + 4096;
        for (; !queue_.empty() && budget > 0; queue_.pop_front(), --budget, report_progress())
            connect(queue_.front());
        for (const IVec2 square : reported("Fitting the terrain", touched_))
            if (tiler_.fit(square, colors_of(square)) && !agrees_with_neighbours(square))
                tiler_.mark(square);
    }

private:
    void settle(IVec2 spot, int color, bool is_painted) {
        settled_[spot] = color;
        for_each_cell(squares_at(spot), [&](IVec2 square) {
            const bool matters = is_painted || !empty_is_free_ || touched_.contains(square) || tiler_.colors_at(square);
            if (matters && tiler_.editable(square)) {
                touched_.insert(square);
                queue_.push_back(square);
            }
        });
    }

    int color_at(IVec2 spot) const {
        if (const auto found = settled_.find(spot); found != settled_.end())
            return found->second;
        int color = 0;
        int best_trust = 0;
        for_each_cell(squares_at(spot), [&](IVec2 square) {
            const std::optional<WangId> colors = tiler_.colors_at(square);
            const int if_empty = tiler_.in_map(square) && !empty_is_free_ ? 2 : 0;
            const int if_tile = tiler_.was_marked(square) ? 1 : 3;
            if (const int trust = colors ? if_tile : if_empty; trust > best_trust) {
                best_trust = trust;
                color = colors ? (*colors)[place_of(spot, square)] : 0;
            }
        });
        return color;
    }

    WangId colors_of(IVec2 square) const {
        WangId colors{};
        for (std::size_t place = 0; place < colors.size(); ++place)
            if (table_.uses(place))
                colors[place] = color_at(middle_of(square) + wang_offsets[place]);
        return colors;
    }

    /// Whether the cell holds just the brush's terrain and one that it has a transition to.
    bool is_plain_border(const WangId& colors) const {
        std::set<int> others;
        for (std::size_t place = 0; place < colors.size(); ++place)
            if (table_.uses(place))
                others.insert(colors[place]);
        return table_.kind() != WangKind::Mixed && others.erase(tiler_.color) == 1 && others.size() == 1 &&
               table_.distance(tiler_.color, *others.begin()) == 1;
    }

    int cost_of_change(int from, int to) const {
        if (from == 0 && empty_is_free_)
            return to == tiler_.color ? 0 : 1;
        // What the brush has painted before gives way last.
        return table_.distance(from, to) * (from == tiler_.color ? 32 : 8);
    }

    /// If no tile fits the square, changes as little as it can of the spots that are not settled yet so that one does.
    void connect(IVec2 square) {
        const WangId colors = colors_of(square);
        if (colors == WangId{} || table_.find(colors) || is_plain_border(colors))
            return;
        std::array<bool, 8> fixed{};
        for (std::size_t place = 0; place < colors.size(); ++place)
            fixed[place] = settled_.contains(middle_of(square) + wang_offsets[place]);
        const auto cost = [&](const Group& group) {
            int sum = 0;
            for (std::size_t place = 0; place < colors.size(); ++place)
                if (group.colors[place] != colors[place])
                    sum += fixed[place] ? WangTable::unconnected : cost_of_change(colors[place], group.colors[place]);
            return std::pair(sum, -group.probability);
        };
        const auto best = std::ranges::min_element(table_.groups(), {}, cost);
        if (best == table_.groups().end() || cost(*best).first >= WangTable::unconnected)
            return;
        for (std::size_t place = 0; place < colors.size(); ++place)
            if (best->colors[place] != colors[place])
                settle(middle_of(square) + wang_offsets[place], best->colors[place], false);
    }

    /// It may not, where tiles that were laid by hand did not agree with each other.
    bool agrees_with_neighbours(IVec2 square) const {
        const WangId colors = colors_of(square);
        bool agrees = true;
        for (std::size_t place = 0; place < colors.size(); ++place) {
            const IVec2 spot = middle_of(square) + wang_offsets[place];
            for_each_cell(squares_at(spot), [&](IVec2 near) {
                const std::optional<WangId> theirs = tiler_.colors_at(near);
                if (theirs && !touched_.contains(near) && !tiler_.was_marked(near) && tiler_.editable(near))
                    agrees = agrees && (*theirs)[place_of(spot, near)] == colors[place];
            });
        }
        return agrees;
    }

    Tiler& tiler_;
    const WangTable& table_;
    /// The brush's terrain has no way to border on nothing, so an empty cell asks nothing of its neighbours.
    bool empty_is_free_;
    ByPlace<int> settled_;
    Places touched_;
    std::deque<IVec2> queue_;
};

bool can_border_on_nothing(const WangTable& table) {
    return std::ranges::any_of(table.groups(), [&](const Group& group) {
        return std::ranges::count(group.colors, 0) > (table.kind() == WangKind::Mixed ? 0 : 4);
    });
}

void clear_squares(Tiler& tiler, std::span<const IVec2> spots) {
    for (const IVec2 spot : spots)
        for_each_cell(squares_at(spot), [&](IVec2 square) {
            if (tiler.editable(square))
                tiler.fit(square, {});
        });
}

/// Those of `cells` that have only others of them, or nothing, all round. In no orientation is a neighbour further away
/// than two cells.
Region inner_part(const Region& cells, const IRect& limits) {
    const Region outside = Region(cells.bounds().grown(2).intersection(limits)).without(cells);
    std::vector<Run> wider = outside.runs();
    for (Run& run : wider)
        run = {run.y, run.left - 2, run.right + 2};
    const Region beside(std::move(wider));
    Region inner = cells;
    for (int rows = -2; rows <= 2; ++rows)
        inner = inner.without(beside.moved({0, rows}));
    return inner;
}

/// Gives each of `cells` a tile that is all of one terrain, unless it has one.
Patch plain_terrain(const TerrainCanvas& canvas, Region cells, int color) {
    WangId colors{};
    for (std::size_t place = 0; place < colors.size(); ++place)
        colors[place] = canvas.table.uses(place) ? color : 0;
    const Group* const group = canvas.table.find(colors);
    if (!group && color != 0)
        throw Error("No tile is all of this terrain, so it cannot fill an area");
    std::optional<Gid> last;
    bool stays = false;
    return Patch::make(std::move(cells), [&](IVec2 cell) -> Gid {
        const Gid old = canvas.grid.at(cell);
        // The lone tile of a 47-tile terrain may have no colours, but it is erased with the rest.
        if (std::exchange(last, old) != old)
            stays = may_stay(canvas.table.colors_of(old), colors) && (color != 0 || canvas.table.blob_of(old) == 0);
        if (stays || color == 0)
            return stays ? old : 0;
        return group->pick(chance_at(canvas.lattice.to_square(cell), canvas.seed));
    });
}

} // namespace

Lattice::Lattice(const Map& map)
    : staggered_(map.orientation == Orientation::Staggered), axis_(map.layout.stagger_x ? 0 : 1),
      even_(map.layout.stagger_even ? 1 : 0) {}

// Both go through `half`, a cell's place counted in half cells each way.
IVec2 Lattice::to_cell(IVec2 square) const {
    if (!staggered_)
        return square;
    IVec2 half{square.x - square.y + even_, square.x + square.y};
    half[1 - axis_] = floor_div(half[1 - axis_], 2);
    return half;
}

IVec2 Lattice::to_square(IVec2 cell) const {
    if (!staggered_)
        return cell;
    IVec2 half = cell;
    half[1 - axis_] = cell[1 - axis_] * 2 + ((cell[axis_] & 1) ^ even_);
    return {(half.y + half.x - even_) / 2, (half.y - half.x + even_) / 2};
}

TerrainFill fill_terrain(const TerrainCanvas& canvas, std::span<const IVec2> spots, int color) {
    Tiler tiler(canvas, color);
    if (canvas.table.is_blobs())
        BlobPainter(tiler, spots).paint();
    else if (color == 0 && !can_border_on_nothing(canvas.table))
        clear_squares(tiler, spots);
    else
        SpotPainter(tiler).paint(spots);
    return tiler.result();
}

TerrainFill fill_terrain(const TerrainCanvas& canvas, const Region& cells, int color) {
    constexpr std::size_t most_edge_cells = 1'000'000;
    const Region inner = inner_part(cells, canvas.limits);
    const Region edge = cells.without(inner);
    if (edge.count() > most_edge_cells)
        throw Error(
            fmt::format("Terrain fills an area with at most {} cells along its edges; select a part", most_edge_cells));
    Progress progress("Fitting the terrain", 4);
    TileGrid grid = canvas.grid;
    if (!inner.empty())
        plain_terrain(canvas, inner, color).write(grid);
    progress.reach(2);
    std::vector<IVec2> spots;
    edge.for_each(edge.bounds(), [&](IVec2 cell) { spots.push_back(middle_of(canvas.lattice.to_square(cell))); });
    const Region marked = canvas.marked.without(inner);
    TerrainFill fill = fill_terrain(
        {canvas.table, grid, canvas.lattice, canvas.limits, canvas.selection, marked, canvas.seed}, spots, color);
    progress.advance();
    fill.patch.write(grid);
    fill.patch = Patch::read(grid, fill.patch.region.united(inner));
    return fill;
}

} // namespace bramble::editor
