#include "editor/tools/cell_target.hpp"
#include "editor/tools/tools.hpp"

namespace bramble::editor {
namespace {

/// The stamp put down with its middle on each of `cells` in turn, as far as it falls `within`.
Patch stamped(Editor& editor, const CellTarget& target, std::span<const IVec2> cells, std::uint64_t seed,
              const IRect& within) {
    const Stamp& stamp = chosen_stamp(editor);
    if (editor.random)
        return random_patch(stamp, seed, target.editable(editor, Region::of_cells(cells).within(within)));
    const auto put_at = [&](IVec2 cell) {
        const IVec2 corner = cell - stamp.size / 2;
        return tiled_patch(stamp, corner, target.editable(editor, stamp_region(stamp, corner, within)));
    };
    if (cells.size() == 1)
        return put_at(cells.front());
    TileGrid painted;
    std::vector<Run> runs;
    for (const IVec2 cell : reported("Painting", cells)) {
        const Patch one = put_at(cell);
        one.write(painted);
        runs.insert(runs.end(), one.region.runs().begin(), one.region.runs().end());
    }
    return Patch::read(painted, Region(std::move(runs)));
}

/// The boxes that the stamp covers at each of `cells`, as far as they lie `within`.
Region covered(const Editor& editor, std::span<const IVec2> cells, const IRect& within) {
    const IVec2 size = editor.random ? IVec2{1, 1} : chosen_stamp(editor).size;
    std::vector<Run> runs;
    for (const IVec2 cell : cells) {
        const Region box(IRect::at(cell - size / 2, size).intersection(within));
        runs.insert(runs.end(), box.runs().begin(), box.runs().end());
    }
    return Region(std::move(runs));
}

/// The cells of a line at which stamps of `size` do not cover each other.
std::vector<IVec2> spaced_line(IVec2 from, IVec2 to, IVec2 size) {
    std::vector<IVec2> spaced;
    for (const IVec2 cell : line_cells(from, to))
        if (spaced.empty() || !IRect::at(spaced.back(), size).overlaps(IRect::at(cell, size)))
            spaced.push_back(cell);
    return spaced;
}

class StampTool : public Tool {
public:
    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        if (button == MouseButton::Right)
            return picker_.press(editor, pointer);
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        seed_ = stroke_seed(editor);
        stroke_.emplace(editor.workspace, "Paint");
        put(editor, target, clicked_cells(editor, target, pointer));
    }

    void drag(Editor& editor, const Pointer& pointer) override {
        if (!stroke_)
            return;
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        const std::vector<IVec2> line = line_cells(*last_, target.cell);
        put(editor, target, std::span(line).subspan(1));
    }

    void release(Editor& editor, const Pointer& pointer) override {
        if (picker_.active())
            return picker_.release(editor, pointer);
        stroke_->commit();
        stroke_.reset();
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {.hint = "Drag to paint. Shift+click draws a line. Right-click picks, and right-drag captures"};
        if (pointer && picker_.active())
            return picker_.show(editor, *pointer, preview);
        if (!pointer || stroke_)
            return;
        const CellTarget target = CellTarget::to_paint(editor, *pointer);
        preview.layer = target.layer->node;
        const std::vector<IVec2> cells = clicked_cells(editor, target, *pointer);
        const IRect seen = target.in_view(editor);
        preview_tiles(preview, covered(editor, cells, seen),
                      [&](const Region&) { return stamped(editor, target, cells, stroke_seed(editor), seen); });
        preview.tiles = editor.stamp.source.map;
    }

private:
    std::vector<IVec2> clicked_cells(const Editor& editor, const CellTarget& target, const Pointer& pointer) const {
        if (!pointer.modifiers.shift || !last_)
            return {target.cell};
        return spaced_line(*last_, target.cell, editor.random ? IVec2{1, 1} : editor.stamp.size);
    }

    void put(Editor& editor, const CellTarget& target, std::span<const IVec2> cells) {
        if (!cells.empty())
            paint(editor, *stroke_, target.layer->node, stamped(editor, target, cells, seed_, target.limits()),
                  editor.stamp.source);
        last_ = target.cell;
    }

    StampPicker picker_;
    std::optional<Transaction> stroke_;
    /// Where the stamp last came down, which is where a line starts.
    std::optional<IVec2> last_;
    std::uint64_t seed_ = 0;
};

} // namespace

std::unique_ptr<Tool> make_stamp_tool() {
    return std::make_unique<StampTool>();
}

} // namespace bramble::editor
