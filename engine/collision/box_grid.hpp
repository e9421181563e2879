#pragma once

#include "engine/core/geometry.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace bramble {

/// A box that stays where it is, in subpixels.
struct FixedBox {
    static constexpr int no_entity = -1;

    IRect area;
    /// The index of the Entity that it belongs to.
    int entity = no_entity;
};

/// Fixed boxes, found by place. It is made of blocks that copies share, so an edit costs only the blocks it touches.
class BoxGrid {
public:
    BoxGrid() = default;
    /// What lies outside `bounds` is never found.
    BoxGrid(const IRect& bounds, IVec2 cell_size);

    bool empty() const { return filled_ == 0; }

    /// Replaces all that the grid holds.
    void fill(std::span<const FixedBox> boxes);

    /// The blocks that `area` overlaps.
    IRect blocks_under(const IRect& area) const;
    IRect area_of_block(IVec2 block) const;
    /// Replaces what one block holds with those of `boxes` that overlap it.
    void fill_block(IVec2 block, std::span<const FixedBox> boxes);

    /// Visits each box that overlaps `area`; one that spans cells may come more than once.
    template <class Visit>
    void for_each_in(const IRect& area, Visit&& visit) const {
        if (filled_ == 0)
            return;
        const IRect cells = cells_in(area);
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x, end = 0; x < cells.right(); x = end) {
                end = (x | last) < cells.right() ? (x | last) + 1 : cells.right();
                const Block* const block = blocks_[(y >> shift) * size_.x + (x >> shift)].get();
                if (!block || (block->occupied[y & last] >> (x & last)) << (side - (end - x)) == 0)
                    continue;
                const std::uint32_t* const starts = &block->starts[(y & last) * side + (x & last)];
                for (std::uint32_t i = starts[0]; i < starts[end - x]; ++i)
                    if (block->boxes[i].area.overlaps(area))
                        visit(block->boxes[i]);
            }
        }
    }

private:
    static constexpr int shift = 5;
    static constexpr int side = 1 << shift;
    static constexpr int last = side - 1;

    struct Block {
        /// A bit for each cell that has a box. Most have none, and these stay in the cache where `starts` would not.
        std::array<std::uint32_t, side> occupied{};
        /// Where each cell's boxes begin, row by row, and where the last cell's end.
        std::array<std::uint32_t, side * side + 1> starts{};
        std::vector<FixedBox> boxes;
    };

    /// Counted from the corner of `bounds_`.
    IRect cells_in(const IRect& area) const {
        const IRect inside = area.intersection(bounds_);
        if (inside.empty())
            return {};
        const IVec2 corner = inside.position() - bounds_.position();
        const IVec2 first = corner / cell_size_;
        return IRect::at(first, (corner + inside.size() - 1) / cell_size_ - first + 1);
    }

    IRect bounds_;
    IVec2 cell_size_{1, 1};
    /// In blocks.
    IVec2 size_{};
    std::vector<std::shared_ptr<const Block>> blocks_;
    int filled_ = 0;
};

} // namespace bramble
