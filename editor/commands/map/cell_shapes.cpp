#include "editor/commands/map/cells.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

void add_runs_holding(const TileGrid& grid, Gid gid, std::span<const Gid> alike, std::span<const Run> within,
                      std::vector<Run>& found) {
    std::vector<Gid> row;
    for (const Run& run : reported("Finding the cells", within)) {
        row.resize(run.length());
        grid.read_row({run.left, run.y}, row);
        for (const Gid other : alike)
            std::ranges::replace(row, other, gid);
        for (auto first = std::ranges::find(row, gid); first != row.end(); first = std::find(first, row.end(), gid)) {
            const auto left = static_cast<int>(first - row.begin());
            first = std::find_if(first, row.end(), [gid](Gid held) { return held != gid; });
            found.push_back({run.y, run.left + left, run.left + static_cast<int>(first - row.begin())});
        }
    }
}

/// The cells that share a side with `run` in the row above (-1) or below (1).
Run touched_by(const Map& map, const Run& run, int direction) {
    Run next{run.y + direction, run.left, run.right};
    if (map.orientation != Orientation::Staggered && map.orientation != Orientation::Hexagonal)
        return next;
    const auto shifted = [&](int line) { return ((line & 1) != 0) != map.layout.stagger_even; };
    const bool columns = map.layout.stagger_x;
    next.left -= (columns ? shifted(run.left) == (direction > 0) : !shifted(run.y)) ? 1 : 0;
    next.right += (columns ? shifted(run.right - 1) == (direction > 0) : shifted(run.y)) ? 1 : 0;
    return next;
}

} // namespace

std::vector<IVec2> line_cells(IVec2 from, IVec2 to, bool square_steps) {
    const IVec2 span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<IVec2> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
        const IVec2 next = from + IVec2(along(span.x), along(span.y));
        if (square_steps && next.x != cells.back().x && next.y != cells.back().y)
            cells.emplace_back(next.x, cells.back().y);
        cells.push_back(next);
    }
    return cells;
}

IRect box_between(IVec2 corner, IVec2 opposite) {
    return IRect::at(corner, {1, 1}).united(IRect::at(opposite, {1, 1}));
}

Region ellipse_cells(const IRect& box) {
    std::vector<Run> runs;
    for (int y = 0; y < box.height; ++y) {
        const double height = (2.0 * y + 1) / box.height - 1;
        // The extra makes a 3x3 circle a plus and not a square.
        const double gap = box.width / 2.0 * (1 - std::sqrt(1 - height * height)) + 0.15;
        const int inset = std::min(static_cast<int>(std::lround(gap)), (box.width - 1) / 2);
        runs.push_back({box.y + y, box.x + inset, box.right() - inset});
    }
    return Region(std::move(runs));
}

Region flood_cells(const Map& map, const TileGrid& grid, IVec2 start, const Region& within,
                   std::span<const Gid> alike) {
    struct Row {
        std::vector<Run> runs;
        std::vector<bool> taken;
    };
    const IRect bounds = within.bounds();
    std::vector<std::optional<Row>> rows(bounds.height);
    std::vector<Run> waiting;
    const auto reach = [&](const Run& touched) {
        if (touched.y < bounds.y || touched.y >= bounds.bottom())
            return;
        std::optional<Row>& row = rows[touched.y - bounds.y];
        const bool is_new = !row;
        auto& [runs, taken] = is_new ? row.emplace() : *row;
        if (is_new) {
            add_runs_holding(grid, grid.at(start), alike, within.runs_in_rows(touched.y, touched.y + 1), runs);
            taken.resize(runs.size());
        }
        std::size_t index = std::ranges::upper_bound(runs, touched.left, {}, &Run::right) - runs.begin();
        for (; index < runs.size() && runs[index].left < touched.right; ++index) {
            if (!taken[index])
                waiting.push_back(runs[index]);
            taken[index] = true;
        }
    };
    Progress progress("Finding the cells", within.count());
    reach({start.y, start.x, start.x + 1});
    while (!waiting.empty()) {
        const Run run = waiting.back();
        waiting.pop_back();
        for (const int direction : {-1, 1})
            reach(touched_by(map, run, direction));
        progress.advance(run.length());
    }
    std::vector<Run> reached;
    for (const std::optional<Row>& row : rows)
        for (std::size_t index = 0; row && index < row->runs.size(); ++index)
            if (row->taken[index])
                reached.push_back(row->runs[index]);
    return Region(std::move(reached));
}

Region cells_holding(const TileGrid& grid, Gid gid, const Region& within) {
    std::vector<Run> runs;
    add_runs_holding(grid, gid, {}, within.runs(), runs);
    return Region(std::move(runs));
}

IRect fill_limits(const Map& map, const Layer& layer, IVec2 start) {
    if (!map.infinite)
        return cell_limits(map, layer);
    constexpr IVec2 chunk{16, 16};
    constexpr int farthest = 4096;
    const IRect around = IRect::at(floor_div(start, chunk) * chunk, chunk);
    const IRect painted = map.cells.contains(start) ? map.cells : around;
    return painted.intersection(IRect::at(start, {}).grown(farthest)).intersection(cell_limits(map, layer));
}

} // namespace bramble::editor
