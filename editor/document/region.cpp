#include "editor/document/region.hpp"

#include <algorithm>
#include <tuple>

namespace bramble::editor {
namespace {

bool starts_before(const Run& a, const Run& b) {
    return std::tie(a.y, a.left) < std::tie(b.y, b.left);
}

/// Visits, in order, each run of `runs` with those of `cutters` that overlap it.
template <class Visit>
void for_each_with_overlaps(std::span<const Run> runs, const Region& cutters, Visit visit) {
    const std::vector<Run>& all = cutters.runs();
    auto first = all.begin();
    for (const Run& run : reported("Finding the cells", runs)) {
        first = std::partition_point(first, all.end(), [&](const Run& cutter) {
            return std::tie(cutter.y, cutter.right) <= std::tie(run.y, run.left);
        });
        auto last = first;
        while (last != all.end() && last->y == run.y && last->left < run.right)
            ++last;
        visit(run, std::span(first, last));
    }
}

} // namespace

Region::Region(const IRect& cells) {
    for (int y = cells.y; y < cells.bottom() && cells.width > 0; ++y)
        runs_.push_back({y, cells.x, cells.right()});
}

Region::Region(std::vector<Run> runs) {
    if (!std::ranges::is_sorted(runs, starts_before))
        report_during(runs.size() * sizeof(Run), [&] { std::ranges::sort(runs, starts_before); });
    runs_.reserve(runs.size());
    for (const Run& run : runs) {
        if (run.length() <= 0)
            continue;
        if (!runs_.empty() && runs_.back().y == run.y && runs_.back().right >= run.left)
            runs_.back().right = std::max(runs_.back().right, run.right);
        else
            runs_.push_back(run);
    }
}

Region Region::of_cells(std::span<const IVec2> cells) {
    std::vector<Run> runs;
    runs.reserve(cells.size());
    for (const IVec2 cell : cells)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    return Region(std::move(runs));
}

std::span<const Run> Region::runs_in_rows(int top, int bottom) const {
    const auto first = std::ranges::lower_bound(runs_, top, {}, &Run::y);
    return {first, std::ranges::lower_bound(first, runs_.end(), bottom, {}, &Run::y)};
}

std::size_t Region::count() const {
    std::size_t cells = 0;
    for (const Run& run : runs_)
        cells += run.length();
    return cells;
}

IRect Region::bounds() const {
    IRect all;
    for (const Run& run : runs_)
        all = all.united({run.left, run.y, run.length(), 1});
    return all;
}

bool Region::contains(IVec2 cell) const {
    const auto row = runs_in_rows(cell.y, cell.y + 1);
    const auto found = std::ranges::upper_bound(row, cell.x, {}, &Run::right);
    return found != row.end() && found->left <= cell.x;
}

void Region::for_each(const IRect& within, FunctionRef<void(IVec2)> visit) const {
    for (const Run& run : runs_in_rows(within.y, within.bottom()))
        for (int x = std::max(run.left, within.x); x < std::min(run.right, within.right()); ++x)
            visit({x, run.y});
}

Region Region::within(const IRect& cells) const {
    Region part;
    for (const Run& run : runs_in_rows(cells.y, cells.bottom()))
        if (const Run cut{run.y, std::max(run.left, cells.x), std::min(run.right, cells.right())}; cut.length() > 0)
            part.runs_.push_back(cut);
    return part;
}

Region Region::moved(IVec2 by) const {
    Region region = *this;
    for (Run& run : region.runs_)
        run = {run.y + by.y, run.left + by.x, run.right + by.x};
    return region;
}

Region Region::united(const Region& other) const {
    std::vector<Run> runs(runs_.size() + other.runs_.size());
    std::ranges::merge(runs_, other.runs_, runs.begin(), starts_before);
    return Region(std::move(runs));
}

Region Region::intersection(const Region& other) const {
    Region shared;
    for_each_with_overlaps(runs_, other, [&](const Run& run, std::span<const Run> overlaps) {
        for (const Run& overlap : overlaps)
            shared.runs_.push_back({run.y, std::max(run.left, overlap.left), std::min(run.right, overlap.right)});
    });
    return shared;
}

Region Region::without(const Region& other) const {
    std::vector<Run> rest;
    for_each_with_overlaps(runs_, other, [&](Run run, std::span<const Run> overlaps) {
        for (const Run& overlap : overlaps) {
            rest.push_back({run.y, run.left, overlap.left});
            run.left = overlap.right;
        }
        rest.push_back(run);
    });
    return Region(std::move(rest));
}

Patch Patch::read(const TileGrid& grid, Region region) {
    Patch patch{std::move(region), {}};
    patch.gids.reserve(patch.region.count());
    for (const Run& run : reported("Reading the tiles", patch.region.runs()))
        grid.read_row({run.left, run.y}, patch.grow(run.length()));
    return patch;
}

std::span<Gid> Patch::grow(std::size_t count) {
    gids.resize(gids.size() + count);
    return std::span(gids).last(count);
}

void Patch::write(TileGrid& grid) const {
    std::span<const Gid> rest = gids;
    for (const Run& run : reported("Changing the tiles", region.runs())) {
        grid.write_row({run.left, run.y}, rest.first(run.length()));
        rest = rest.subspan(run.length());
    }
}

void Patch::for_each(const IRect& within, FunctionRef<void(IVec2, Gid)> visit) const {
    const Gid* row = gids.data();
    for (const Run& run : region.runs()) {
        if (run.y >= within.y && run.y < within.bottom())
            for (int x = std::max(run.left, within.x); x < std::min(run.right, within.right()); ++x)
                visit({x, run.y}, row[x - run.left]);
        row += run.length();
    }
}

} // namespace bramble::editor
