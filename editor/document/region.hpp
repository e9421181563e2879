#pragma once

#include "engine/core/progress.hpp"
#include "engine/data/tile_grid.hpp"

#include <span>
#include <vector>

namespace bramble::editor {

/// Cells side by side in one row. `right` lies outside it.
struct Run {
    int y = 0;
    int left = 0;
    int right = 0;

    int length() const { return right - left; }
    bool operator==(const Run&) const = default;
};

/// Any set of cells. It costs by its outline and not by its area.
class Region {
public:
    Region() = default;
    explicit Region(const IRect& cells);
    /// The runs may overlap and come in any order.
    explicit Region(std::vector<Run> runs);
    static Region of_cells(std::span<const IVec2> cells);

    /// Row by row, left to right. None is empty, and no two touch.
    const std::vector<Run>& runs() const { return runs_; }
    /// Those in the rows from `top` up to `bottom`.
    std::span<const Run> runs_in_rows(int top, int bottom) const;

    bool empty() const { return runs_.empty(); }
    std::size_t count() const;
    IRect bounds() const;
    bool contains(IVec2 cell) const;
    /// Visits those of its cells that lie in `within`, row by row.
    void for_each(const IRect& within, FunctionRef<void(IVec2)> visit) const;

    /// Costs by the rows of `cells`, however large the region is.
    Region within(const IRect& cells) const;
    Region moved(IVec2 by) const;
    Region united(const Region& other) const;
    Region intersection(const Region& other) const;
    Region without(const Region& other) const;

    bool operator==(const Region&) const = default;

private:
    std::vector<Run> runs_;
};

/// A gid, which may be 0, for each cell of a region: what a tool previews, paints or replaces.
struct Patch {
    Region region;
    /// In the order of the region's cells.
    std::vector<Gid> gids;

    static Patch read(const TileGrid& grid, Region region);
    /// Leaves the grid's bounds alone.
    void write(TileGrid& grid) const;

    /// Adds empty gids, and gives them. Growing run by run lets a large patch report while its memory is first touched.
    std::span<Gid> grow(std::size_t count);

    template <class GidAt>
    static Patch make(Region region, GidAt&& gid_at) {
        Patch patch{std::move(region), {}};
        patch.gids.reserve(patch.region.count());
        for (const Run& run : reported("Choosing the tiles", patch.region.runs())) {
            Gid* next = patch.grow(run.length()).data();
            for (int x = run.left; x < run.right; ++x)
                *next++ = gid_at(IVec2{x, run.y});
        }
        return patch;
    }

    /// Visits those of its cells that lie in `within`, row by row.
    void for_each(const IRect& within, FunctionRef<void(IVec2, Gid)> visit) const;
};

} // namespace bramble::editor
