#include "engine/collision/box_grid.hpp"

#include <numeric>

namespace bramble {

BoxGrid::BoxGrid(const IRect& bounds, IVec2 cell_size) : bounds_(bounds), cell_size_(cell_size) {
    size_ = blocks_under(bounds).size();
    blocks_.resize(static_cast<std::size_t>(size_.x) * size_.y);
}

IRect BoxGrid::blocks_under(const IRect& area) const {
    const IRect cells = cells_in(area);
    return cells.empty() ? IRect{} : cells_under(cells, {side, side});
}

IRect BoxGrid::area_of_block(IVec2 block) const {
    const IVec2 size = cell_size_ * side;
    return IRect::at(bounds_.position() + block * size, size).intersection(bounds_);
}

void BoxGrid::fill(std::span<const FixedBox> boxes) {
    std::vector<std::vector<FixedBox>> by_block(blocks_.size());
    for (const FixedBox& box : boxes)
        for_each_cell(blocks_under(box.area),
                      [&](IVec2 block) { by_block[block.y * size_.x + block.x].push_back(box); });
    for_each_cell(IRect::at({}, size_), [&](IVec2 block) { fill_block(block, by_block[block.y * size_.x + block.x]); });
}

void BoxGrid::fill_block(IVec2 block, std::span<const FixedBox> boxes) {
    std::shared_ptr<const Block>& slot = blocks_[block.y * size_.x + block.x];
    filled_ -= slot ? 1 : 0;
    slot = nullptr;
    if (boxes.empty())
        return;

    const IRect area = area_of_block(block);
    const auto for_each_entry = [&](const auto& visit) {
        for (const FixedBox& box : boxes)
            for_each_cell(cells_in(box.area.intersection(area)),
                          [&](IVec2 cell) { visit((cell.y & last) * side + (cell.x & last), box); });
    };
    auto made = std::make_shared<Block>();
    for_each_entry([&](int cell, const FixedBox&) {
        ++made->starts[cell];
        made->occupied[cell >> shift] |= 1U << (cell & last);
    });
    std::partial_sum(made->starts.begin(), made->starts.end(), made->starts.begin());
    made->boxes.resize(made->starts.back());
    for_each_entry([&](int cell, const FixedBox& box) { made->boxes[--made->starts[cell]] = box; });
    slot = std::move(made);
    ++filled_;
}

} // namespace bramble
