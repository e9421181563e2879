#include "editor/tools/cell_target.hpp"
#include "editor/tools/tools.hpp"

#include <utility>

namespace bramble::editor {
namespace {

class EraserTool : public Tool {
public:
    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        stroke_.emplace(editor.workspace, "Erase");
        by_box_ = button == MouseButton::Right;
        if (!by_box_)
            erase(editor, target, line_to(target, pointer.modifiers.shift));
        last_ = target.cell;
    }

    void drag(Editor& editor, const Pointer& pointer) override {
        if (by_box_)
            return;
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        erase(editor, target, line_to(target, true));
        last_ = target.cell;
    }

    void release(Editor& editor, const Pointer& pointer) override {
        if (const CellTarget target = CellTarget::to_paint(editor, pointer); std::exchange(by_box_, false))
            erase(editor, target, Region(box_between(*last_, target.cell)));
        stroke_->commit();
        stroke_.reset();
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {.tint = Tint::Erase, .hint = "Drag to erase. Right-drag erases a box"};
        if (!pointer)
            return;
        const CellTarget target = CellTarget::to_paint(editor, *pointer);
        preview.layer = target.layer->node;
        preview.cells = target.editable(editor, by_box_ ? Region(box_between(*last_, target.cell))
                                                        : line_to(target, pointer->modifiers.shift));
    }

private:
    Region line_to(const CellTarget& target, bool from_last) const {
        return Region::of_cells(line_cells(from_last ? last_.value_or(target.cell) : target.cell, target.cell));
    }

    void erase(Editor& editor, const CellTarget& target, const Region& cells) {
        paint(editor, *stroke_, target.layer->node, blank_patch(target.editable(editor, cells)));
    }

    std::optional<Transaction> stroke_;
    std::optional<IVec2> last_;
    bool by_box_ = false;
};

} // namespace

std::unique_ptr<Tool> make_eraser_tool() {
    return std::make_unique<EraserTool>();
}

} // namespace bramble::editor
