#include "engine/data/tile_grid.hpp"

#include <algorithm>

namespace bramble {
namespace {

constexpr int side = TileGrid::block_side;

IVec2 block_of(IVec2 cell) {
    return floor_div(cell, {side, side});
}

int place_in_block(IVec2 cell) {
    return (cell.y & (side - 1)) * side + (cell.x & (side - 1));
}

template <class T>
const T* slot_at(const std::vector<std::shared_ptr<T>>& slots, int first, int index) {
    const auto offset = static_cast<std::size_t>(index - first);
    return offset < slots.size() ? slots[offset].get() : nullptr;
}

/// The slot's own copy of its content, made if need be; `slots` grows either way to hold it.
template <class T>
T& own_slot(std::vector<std::shared_ptr<T>>& slots, int& first, int index) {
    if (slots.empty())
        first = index;
    if (index < first) {
        slots.insert(slots.begin(), first - index, nullptr);
        first = index;
    }
    slots.resize(std::max<std::size_t>(slots.size(), index - first + 1));
    std::shared_ptr<T>& slot = slots[index - first];
    if (slot.use_count() != 1)
        slot = slot ? std::make_shared<T>(*slot) : std::make_shared<T>();
    return *slot;
}

/// Cuts a row of cells at the edges of blocks, and visits each piece with its first cell.
template <class Cell, class Visit>
void for_each_piece(IVec2 first, std::span<Cell> cells, Visit visit) {
    while (!cells.empty()) {
        const std::size_t count = std::min<std::size_t>(cells.size(), side - (first.x & (side - 1)));
        visit(first, cells.first(count));
        first.x += static_cast<int>(count);
        cells = cells.subspan(count);
    }
}

} // namespace

const TileGrid::Row* TileGrid::row(int index) const {
    return slot_at(rows_, first_row_, index);
}

const TileGrid::Block* TileGrid::block(IVec2 index) const {
    const Row* const found = row(index.y);
    return found ? slot_at(found->blocks, found->first, index.x) : nullptr;
}

TileGrid::Block& TileGrid::own_block(IVec2 index) {
    Row& own = own_slot(rows_, first_row_, index.y);
    return own_slot(own.blocks, own.first, index.x);
}

Gid TileGrid::at(IVec2 cell) const {
    const Block* const found = block(block_of(cell));
    return found ? (*found)[place_in_block(cell)] : 0;
}

void TileGrid::set(IVec2 cell, Gid gid) {
    if (at(cell) == gid)
        return;
    own_block(block_of(cell))[place_in_block(cell)] = gid;
    if (gid != 0 && !bounds_.contains(cell))
        bounds_ = bounds_.united({cell.x, cell.y, 1, 1});
}

void TileGrid::read_row(IVec2 first, std::span<Gid> cells) const {
    for_each_piece(first, cells, [this](IVec2 cell, std::span<Gid> piece) {
        if (const Block* const found = block(block_of(cell)))
            std::copy_n(found->begin() + place_in_block(cell), piece.size(), piece.begin());
        else
            std::ranges::fill(piece, 0);
    });
}

void TileGrid::write_row(IVec2 first, std::span<const Gid> cells) {
    for_each_piece(first, cells, [this](IVec2 cell, std::span<const Gid> piece) {
        if (block(block_of(cell)) || std::ranges::any_of(piece, [](Gid gid) { return gid != 0; }))
            std::ranges::copy(piece, own_block(block_of(cell)).begin() + place_in_block(cell));
    });
}

void TileGrid::for_each_block(FunctionRef<void(IVec2, const Block&)> visit) const {
    for_each_changed_block({}, [&](IVec2 index) { visit(index, *block(index)); });
}

void TileGrid::for_each_changed_block(const TileGrid& other, FunctionRef<void(IVec2)> visit) const {
    const auto span_of = [](int first, std::size_t count) { return IRect{first, 0, static_cast<int>(count), 1}; };
    const auto columns_of = [&](const Row* of) { return of ? span_of(of->first, of->blocks.size()) : IRect{}; };
    const IRect rows = span_of(first_row_, rows_.size()).united(span_of(other.first_row_, other.rows_.size()));
    for (int y = rows.x; y < rows.right(); ++y) {
        if (row(y) == other.row(y))
            continue;
        const IRect columns = columns_of(row(y)).united(columns_of(other.row(y)));
        for (int x = columns.x; x < columns.right(); ++x)
            if (block({x, y}) != other.block({x, y}))
                visit({x, y});
    }
}

bool TileGrid::operator==(const TileGrid& other) const {
    static constexpr Block blank{};
    const auto cells = [](const Block* found) -> const Block& { return found ? *found : blank; };
    bool same = bounds_ == other.bounds_;
    for_each_changed_block(other,
                           [&](IVec2 index) { same = same && cells(block(index)) == cells(other.block(index)); });
    return same;
}

} // namespace bramble
