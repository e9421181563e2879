#include "editor/tools/cell_target.hpp"
#include "editor/tools/tools.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

/// With Shift it is square, and with Alt it grows from its middle.
IRect dragged_box(IVec2 from, IVec2 to, Modifiers modifiers) {
    IVec2 reach = to - from;
    if (modifiers.shift) {
        const int side = std::min(std::abs(reach.x), std::abs(reach.y));
        reach = {reach.x < 0 ? -side : side, reach.y < 0 ? -side : side};
    }
    return box_between(modifiers.alt ? from - reach : from, from + reach);
}

/// Fills an area with the stamp, repeated or at random.
class FillTool : public Tool {
public:
    explicit FillTool(ToolKind kind) : kind_(kind) {}

    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        if (button == MouseButton::Right)
            return picker_.press(editor, pointer);
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        if (kind_ == ToolKind::Bucket)
            fill(editor, pointer);
        else
            from_ = target.cell;
    }

    void release(Editor& editor, const Pointer& pointer) override {
        if (picker_.active())
            picker_.release(editor, pointer);
        else if (from_)
            fill(editor, pointer);
        from_.reset();
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        const std::optional<Recipe> before = std::exchange(shown_, std::nullopt);
        if (pointer && picker_.active())
            return picker_.show(editor, *pointer, preview);
        if (pointer) {
            const CellTarget target = CellTarget::to_paint(editor, *pointer);
            shown_ = recipe_for(editor, target, pointer->modifiers);
            // A large fill takes too long to make again each frame.
            if (shown_ != before)
                preview = {.layer = target.layer->node,
                           .patch = patch_for(editor, *shown_),
                           .tiles = editor.stamp.source.level};
        } else {
            preview = {};
        }
        preview.hint = kind_ == ToolKind::Bucket ? "Click to fill. Shift+click fills the selection"
                                                 : "Drag to fill. Shift keeps it square, and Alt draws from the middle";
    }

private:
    /// All that a patch is made from.
    struct Recipe {
        Region cells;
        NodeId layer = 0;
        IVec2 size{};
        std::vector<Gid> gids;
        LevelRef tiles;
        std::optional<std::uint64_t> seed;

        bool operator==(const Recipe&) const = default;
    };

    Region cells_for(Editor& editor, const CellTarget& target, Modifiers modifiers) {
        if (kind_ != ToolKind::Bucket) {
            const IRect box = dragged_box(from_.value_or(target.cell), target.cell, modifiers);
            return kind_ == ToolKind::Ellipse ? ellipse_cells(box) : Region(box);
        }
        const Region& selection = editor.view().cells;
        if (modifiers.shift && !selection.empty())
            return selection;
        spread_.update(editor, target,
                       selection.empty() ? Region(fill_limits(*target.level, *target.layer, target.cell)) : selection,
                       false);
        return spread_.cells();
    }

    Recipe recipe_for(Editor& editor, const CellTarget& target, Modifiers modifiers) {
        const Stamp& stamp = editor.stamp;
        if (stamp.empty())
            throw Error("Choose tiles from a tileset first");
        return {target.editable(editor, cells_for(editor, target, modifiers)),
                target.layer->node,
                stamp.size,
                stamp.gids,
                stamp.source.level,
                editor.random ? std::optional(stroke_seed(editor)) : std::nullopt};
    }

    static Patch patch_for(const Editor& editor, const Recipe& recipe) {
        if (recipe.seed)
            return random_patch(editor.stamp, *recipe.seed, recipe.cells);
        return tiled_patch(editor.stamp, recipe.cells.bounds().position(), recipe.cells);
    }

    void fill(Editor& editor, const Pointer& pointer) {
        const Recipe recipe = recipe_for(editor, CellTarget::to_paint(editor, pointer), pointer.modifiers);
        Transaction transaction(editor.workspace, "Fill");
        paint(editor, transaction, recipe.layer, patch_for(editor, recipe), editor.stamp.source);
        transaction.commit();
    }

    ToolKind kind_;
    StampPicker picker_;
    Spread spread_;
    std::optional<IVec2> from_;
    std::optional<Recipe> shown_;
};

} // namespace

std::unique_ptr<Tool> make_fill_tool(ToolKind kind) {
    return std::make_unique<FillTool>(kind);
}

} // namespace bramble::editor
