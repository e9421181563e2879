#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/core/geometry.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace bramble {

/// A tile's number in a map, with its flips in the top four bits. 0 is an empty cell.
using Gid = std::uint32_t;

inline constexpr Gid flip_horizontal = 0x80000000;
inline constexpr Gid flip_vertical = 0x40000000;
inline constexpr Gid flip_diagonal = 0x20000000;
inline constexpr Gid flip_hexagonal = 0x10000000;
inline constexpr Gid all_flips = 0xf0000000;

/// The cells of a tile layer, finite or not: any cell may be read or set, and those never set are empty.
/// Copies share their blocks until one is changed, so a copy is cheap and may go to another thread.
class TileGrid {
public:
    static constexpr int block_side = 32;
    /// Row by row.
    using Block = std::array<Gid, block_side * block_side>;

    /// The cells that the layer has: 0,0 to its size if it is finite, or else all that its chunks cover.
    const IRect& bounds() const { return bounds_; }
    void set_bounds(const IRect& bounds) { bounds_ = bounds; }

    Gid at(IVec2 cell) const;
    /// Grows `bounds` to hold a cell that is not empty.
    void set(IVec2 cell, Gid gid);

    /// The cells from `first` rightwards.
    void read_row(IVec2 first, std::span<Gid> cells) const;
    /// Leaves `bounds` alone.
    void write_row(IVec2 first, std::span<const Gid> cells);

    /// The block whose first cell is `index * block_side`; null if none of its cells was ever set.
    const Block* block(IVec2 index) const;
    /// Visits the blocks that exist, in row order.
    void for_each_block(FunctionRef<void(IVec2 index, const Block&)> visit) const;
    /// Visits each block index at which the two grids may differ. Blocks that they still share cost next to nothing.
    void for_each_changed_block(const TileGrid& other, FunctionRef<void(IVec2 index)> visit) const;

    bool operator==(const TileGrid& other) const;

private:
    /// A run of blocks side by side. Rows are shared too, so that a copy costs by the height and not by the area.
    struct Row {
        int first = 0;
        std::vector<std::shared_ptr<Block>> blocks;
    };

    const Row* row(int index) const;
    Block& own_block(IVec2 index);

    IRect bounds_;
    int first_row_ = 0;
    std::vector<std::shared_ptr<Row>> rows_;
};

} // namespace bramble
