#include "editor/tools/cell_target.hpp"
#include "editor/tools/tools.hpp"

namespace bramble::editor {
namespace {

/// Shift adds, Ctrl subtracts, and both keep what the two share.
Region combined(const Region& selection, const Region& cells, Modifiers modifiers) {
    if (modifiers.control)
        return modifiers.shift ? selection.intersection(cells) : selection.without(cells);
    return modifiers.shift ? selection.united(cells) : cells;
}

bool replaces(Modifiers modifiers) {
    return !modifiers.shift && !modifiers.control;
}

/// Selects cells by box, by flood or by tile. With any of the three, a drag from inside the selection moves its tiles.
class CellSelectTool : public Tool {
public:
    explicit CellSelectTool(ToolKind kind) : kind_(kind) {}

    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        Region& selection = editor.view().cells;
        if (button == MouseButton::Right) {
            selection = {};
            return;
        }
        from_ = CellTarget::to_read(editor, pointer).cell;
        modifiers_ = pointer.modifiers;
        grips_ = replaces(modifiers_) && selection.contains(*from_);
        pressed_at_ = pointer.position;
        dragged_ = false;
    }

    void drag(Editor& editor, const Pointer& pointer) override {
        dragged_ = dragged_ || is_drag(editor, pressed_at_, pointer.position);
    }

    void release(Editor& editor, const Pointer& pointer) override {
        if (!from_)
            return;
        const CellTarget target = CellTarget::to_read(editor, pointer);
        Region& selection = editor.view().cells;
        if (grips_ && target.cell != *from_)
            move_tiles(editor, pointer);
        else if (kind_ == ToolKind::Select && replaces(modifiers_) && !dragged_ && target.cell == *from_)
            selection = {};
        else if (!grips_ || !dragged_)
            selection = combined(selection, pointed_cells(editor, target, target.limits()), modifiers_);
        from_.reset();
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {.tint = Tint::Select,
                   .hint =
                       "Shift adds and Ctrl subtracts. Drag the selection to move its tiles, or with Alt to copy them"};
        if (!pointer)
            return;
        const CellTarget target = CellTarget::to_read(editor, *pointer);
        const IRect seen = target.in_view(editor);
        preview.layer = target.layer->node;
        if (from_ && grips_) {
            const Region& selection = editor.view().cells;
            preview.tiles = target.map;
            preview_tiles(
                preview, selection.within(seen.moved(*from_ - target.cell)).moved(target.cell - *from_),
                [&](const Region&) { return moved_tiles(editor, CellTarget::to_paint(editor, *pointer), seen); });
            if (preview.cells.empty() && !pointer->modifiers.alt) {
                preview.cells = selection.within(seen).without(preview.patch.region);
                preview.tint = Tint::Erase;
            }
            return;
        }
        preview.cells = pointed_cells(editor, target, seen);
        if (const Modifiers held = from_ ? modifiers_ : pointer->modifiers; held.control && !held.shift)
            preview.tint = Tint::Erase;
    }

private:
    Region pointed_cells(Editor& editor, const CellTarget& target, const IRect& within) {
        if (kind_ == ToolKind::Select)
            return Region(box_between(from_.value_or(target.cell), target.cell).intersection(within));
        spread_.update(editor, target, Region(fill_limits(*target.map, *target.layer, target.cell)),
                       kind_ == ToolKind::SameTile);
        return spread_.cells().within(within);
    }

    /// The selected tiles where they would land, as far as that is `within`. Empty cells are not carried along.
    Patch moved_tiles(Editor& editor, const CellTarget& target, const IRect& within) const {
        const IVec2 by = target.cell - *from_;
        const TileGrid& grid = target.layer->cells;
        const IRect landing = within.moved(-by).intersection(grid.bounds());
        const Region selected = target.editable(editor, editor.view().cells.within(landing));
        Patch patch = Patch::read(grid, selected.without(cells_holding(grid, 0, selected)));
        patch.region = patch.region.moved(by);
        return patch;
    }

    void move_tiles(Editor& editor, const Pointer& pointer) {
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        Region& selection = editor.view().cells;
        Transaction transaction(editor.workspace, pointer.modifiers.alt ? "Copy tiles" : "Move tiles");
        if (!pointer.modifiers.alt)
            paint(editor, transaction, target.layer->node, blank_patch(target.editable(editor, selection)));
        paint(editor, transaction, target.layer->node, moved_tiles(editor, target, target.limits()));
        transaction.commit();
        selection = selection.moved(target.cell - *from_);
        selection = target.editable(editor, selection);
    }

    ToolKind kind_;
    Spread spread_;
    std::optional<IVec2> from_;
    Vec2 pressed_at_{};
    /// As they were at the press.
    Modifiers modifiers_;
    bool grips_ = false;
    bool dragged_ = false;
};

} // namespace

std::unique_ptr<Tool> make_cell_select_tool(ToolKind kind) {
    return std::make_unique<CellSelectTool>(kind);
}

} // namespace bramble::editor
