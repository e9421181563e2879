#include "engine/collision/floor.hpp"

namespace bramble {
namespace {

/// Cutting block by block keeps one object's edges from slicing a whole large map.
constexpr int tiles_per_block = 8;

void sort_unique(std::vector<int>& list) {
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

/// Sweeps down a block, band by band, and makes a patch longer for as long as the bands repeat it.
class BlockCutter {
public:
    BlockCutter(std::vector<FloorPatch>& patches, Floor::Label label) : patches_(patches), label_(label) {}

    void cut(const IRect& block, const std::vector<FixedBox>& boxes) {
        rows_ = {block.y, block.bottom()};
        edges_.clear();
        for (const FixedBox& box : boxes) {
            const IRect part = box.area.intersection(block);
            if (part.empty())
                continue;
            rows_.insert(rows_.end(), {part.y, part.bottom()});
            edges_.push_back({part.x, part.y, part.bottom(), box.entity, true});
            edges_.push_back({part.right(), part.y, part.bottom(), box.entity, false});
        }
        sort_unique(rows_);
        std::ranges::sort(edges_, {}, &Edge::x);
        above_.clear();
        for (std::size_t i = 1; i < rows_.size(); ++i)
            cut_band(IRect::from_edges(block.x, rows_[i - 1], block.right(), rows_[i]));
    }

private:
    struct Edge {
        int x = 0;
        int top = 0;
        int bottom = 0;
        int mark = FixedBox::no_entity;
        bool opens = false;
    };

    void cut_band(const IRect& band) {
        runs_.clear();
        int left = band.x;
        int walls = 0;
        for (const Edge& edge : edges_) {
            if (edge.top > band.y || edge.bottom <= band.y)
                continue;
            if (edge.x > left && walls == 0)
                add_run({left, band.y, edge.x - left, band.height});
            left = edge.x;
            if (edge.mark == FixedBox::no_entity)
                walls += edge.opens ? 1 : -1;
            else if (edge.opens)
                marks_.push_back(edge.mark);
            else
                marks_.erase(std::ranges::find(marks_, edge.mark));
        }
        if (band.right() > left)
            add_run({left, band.y, band.right() - left, band.height});
        keep_runs();
    }

    void add_run(const IRect& box) {
        distinct_ = marks_;
        sort_unique(distinct_);
        const int label = label_(distinct_);
        if (!runs_.empty() && runs_.back().area == label && runs_.back().box.right() == box.x)
            runs_.back().box.width += box.width;
        else
            runs_.push_back({box, label});
    }

    void keep_runs() {
        kept_.clear();
        auto over = above_.begin();
        for (const FloorPatch& run : runs_) {
            over = std::find_if(over, above_.end(), [&](int patch) { return patches_[patch].box.x >= run.box.x; });
            FloorPatch* const same = over == above_.end() ? nullptr : &patches_[*over];
            if (same && same->box.x == run.box.x && same->box.width == run.box.width && same->area == run.area) {
                same->box.height += run.box.height;
                kept_.push_back(*over);
            } else {
                kept_.push_back(static_cast<int>(patches_.size()));
                patches_.push_back(run);
            }
        }
        std::swap(above_, kept_);
    }

    std::vector<FloorPatch>& patches_;
    Floor::Label label_;
    std::vector<int> rows_;
    std::vector<Edge> edges_;
    std::vector<int> marks_;
    std::vector<int> distinct_;
    std::vector<FloorPatch> runs_;
    /// The patches of the band before, and of this one.
    std::vector<int> above_;
    std::vector<int> kept_;
};

} // namespace

Floor::Floor(const IRect& bounds, IVec2 tile, Gather gather, Label label)
    : bounds_(bounds), block_size_(tile * tiles_per_block) {
    const IVec2 blocks = (bounds.size() + block_size_ - 1) / block_size_;
    columns_ = blocks.x;
    BlockCutter cutter(patches, label);
    std::vector<FixedBox> boxes;
    for_each_cell(IRect::at({}, blocks), [&](IVec2 index) {
        const IRect block = IRect::at(bounds.position() + index * block_size_, block_size_).intersection(bounds);
        starts_.push_back(static_cast<int>(patches.size()));
        boxes.clear();
        gather(block, boxes);
        cutter.cut(block, boxes);
    });
    starts_.push_back(static_cast<int>(patches.size()));
}

int Floor::patch_at(IVec2 point) const {
    int found = FloorPatch::none;
    for_each_in(IRect::at(point, {1, 1}), [&](int patch) { found = patch; });
    return found;
}

int Floor::area_at(IVec2 point) const {
    const int patch = patch_at(point);
    return patch == FloorPatch::none ? FloorPatch::none : patches[patch].area;
}

} // namespace bramble
