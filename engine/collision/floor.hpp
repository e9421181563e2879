#pragma once

#include "engine/collision/box_grid.hpp"
#include "engine/core/function_ref.hpp"

#include <algorithm>

namespace bramble {

// Here the hero is the one point in the centre of the feet, and each obstacle is grown by the feet to match.
// That is exact: a gap just as wide as the feet is a passage one subpixel wide.

/// The points from which `probe`, moved there, overlaps `box`.
inline IRect points_touching(const IRect& box, const IRect& probe) {
    return IRect::from_edges(box.x - probe.right() + 1, box.y - probe.bottom() + 1, box.right() - probe.x,
                             box.bottom() - probe.y);
}

/// What `probe` covers from any of `points`.
inline IRect covered_from(const IRect& points, const IRect& probe) {
    return IRect::at(points.position() + probe.position(), points.size() + probe.size() - 1);
}

inline IVec2 nearest_point_in(const IRect& box, IVec2 point) {
    return {std::clamp(point.x, box.x, box.right() - 1), std::clamp(point.y, box.y, box.bottom() - 1)};
}

/// Points where the hero may stand, and at all of which the feet touch the same entities.
struct FloorPatch {
    static constexpr int none = -1;

    IRect box;
    int area = none;
};

/// The ground of one map, cut into patches.
class Floor {
public:
    /// Adds the boxes of points that overlap a block: walls as `FixedBox::no_entity`, and others with a mark.
    using Gather = FunctionRef<void(const IRect& block, std::vector<FixedBox>& boxes)>;
    /// Gives the first `FloorPatch::area` of a patch that is under these marks, which are sorted.
    using Label = FunctionRef<int(const std::vector<int>& marks)>;

    Floor() = default;
    Floor(const IRect& bounds, IVec2 tile, Gather gather, Label label);

    /// Calls `visit` with the index of each patch that overlaps `points`.
    template <class Visit>
    void for_each_in(const IRect& points, const Visit& visit) const {
        const IRect inside = points.intersection(bounds_);
        if (inside.empty())
            return;
        const IRect blocks = cells_under(inside.moved(-bounds_.position()), block_size_);
        for (int y = blocks.y; y < blocks.bottom(); ++y)
            for (int i = starts_[y * columns_ + blocks.x]; i < starts_[y * columns_ + blocks.right()]; ++i)
                if (patches[i].box.overlaps(inside))
                    visit(i);
    }

    /// The same for those that share a stretch of edge with `box`.
    template <class Visit>
    void for_each_beside(const IRect& box, const Visit& visit) const {
        for_each_in(box.grown(1), [&](int i) {
            const IRect& other = patches[i].box;
            if ((other.x < box.right() && box.x < other.right()) != (other.y < box.bottom() && box.y < other.bottom()))
                visit(i);
        });
    }

    /// These give `FloorPatch::none` in a wall.
    int patch_at(IVec2 point) const;
    int area_at(IVec2 point) const;

    std::vector<FloorPatch> patches;

private:
    IRect bounds_;
    IVec2 block_size_{1, 1};
    int columns_ = 0;
    /// Where each block's patches begin, row by row, and where the last block's end.
    std::vector<int> starts_;
};

} // namespace bramble
