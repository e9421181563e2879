#include "editor/tools/chosen_terrain.hpp"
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

/// Fills an area with the stamp, repeated or at random, or with terrain.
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
        if (pointer && picker_.active())
            return picker_.show(editor, *pointer, preview);
        preview = {};
        if (pointer) {
            const CellTarget target = CellTarget::to_paint(editor, *pointer);
            const Area area = area_for(editor, target, pointer->modifiers, target.in_view(editor));
            preview = {.layer = target.layer->node, .tiles = editor.stamp.source.map};
            if (editor.fills_with_terrain)
                show_terrain(editor, target, pointer->modifiers, area, preview);
            else
                preview_tiles(preview, area.cells,
                              [&](const Region& cells) { return patch_for(editor, cells, area.bounds.position()); });
        }
        preview.hint = kind_ == ToolKind::Bucket ? "Click to fill. Shift+click fills the selection"
                                                 : "Drag to fill. Shift keeps it square, and Alt draws from the middle";
    }

private:
    struct Area {
        Region cells;
        /// Of the whole. The stamp repeats from their corner.
        IRect bounds;
    };

    /// What would be filled, as far as it lies `within`.
    Area area_for(Editor& editor, const CellTarget& target, Modifiers modifiers, const IRect& within) {
        if (editor.fills_with_terrain)
            terrain_.table(editor, *target.map);
        else
            chosen_stamp(editor);
        const Region& selection = editor.view().cells;
        if (kind_ == ToolKind::Bucket && (!modifiers.shift || selection.empty())) {
            spread_.update(editor, target,
                           selection.empty() ? Region(fill_limits(*target.map, *target.layer, target.cell))
                                             : selection.within(target.limits()),
                           false, editor.fills_with_terrain ? variants(editor, target) : std::span<const Gid>());
            return {target.editable(editor, spread_.cells().within(within)), spread_.bounds()};
        }
        const IRect box = dragged_box(from_.value_or(target.cell), target.cell, modifiers);
        const Region shape = kind_ == ToolKind::Ellipse ? ellipse_cells(box) : Region(box);
        const Region cells = target.editable(editor, kind_ == ToolKind::Bucket ? selection : shape);
        return {cells.within(within), cells.bounds()};
    }

    /// The tiles that show the same terrain as the one under the pointer.
    std::span<const Gid> variants(Editor& editor, const CellTarget& target) {
        const WangTable& table = terrain_.table(editor, *target.map);
        const std::optional<WangId> colors = table.colors_of(target.layer->cells.at(target.cell));
        const WangTable::Group* const group = colors ? table.find(*colors) : nullptr;
        return group ? group->gids : std::span<const Gid>();
    }

    static Patch patch_for(const Editor& editor, Region cells, IVec2 corner) {
        if (editor.random)
            return random_patch(editor.stamp, stroke_seed(editor), std::move(cells));
        return tiled_patch(editor.stamp, corner, cells);
    }

    TerrainFill terrain_for(Editor& editor, const CellTarget& target, const Region& cells, std::uint64_t seed) {
        return fill_terrain(terrain_.canvas(editor, target, editor.view().marked[target.layer->node], seed), cells,
                            editor.terrain.color);
    }

    /// Fitting cannot be done for a part alone, and for a large whole it is too slow to do in each frame.
    void show_terrain(Editor& editor, const CellTarget& target, Modifiers modifiers, const Area& seen,
                      Preview& preview) {
        constexpr std::int64_t most_fitted = 64 * 64;
        if (std::int64_t{seen.bounds.width} * seen.bounds.height > most_fitted) {
            preview.cells = seen.cells;
            return;
        }
        const Area whole = area_for(editor, target, modifiers, target.limits());
        TerrainFill fill = terrain_for(editor, target, whole.cells, stroke_seed(editor));
        preview.patch = std::move(fill.patch);
        preview.tiles = target.map;
        preview.marked = std::move(fill.marked);
    }

    void fill(Editor& editor, const Pointer& pointer) {
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        const NodeId layer = target.layer->node;
        Area area = area_for(editor, target, pointer.modifiers, target.limits());
        Transaction transaction(editor.workspace, "Fill");
        if (!editor.fills_with_terrain) {
            paint(editor, transaction, layer, patch_for(editor, std::move(area.cells), area.bounds.position()),
                  editor.stamp.source);
            return transaction.commit();
        }
        const std::uint64_t seed = stroke_seed(editor);
        terrain_.make_room(editor, transaction);
        TerrainFill fill = terrain_for(editor, CellTarget::to_paint(editor, pointer), area.cells, seed);
        Region marks = editor.view().marked[layer].without(fill.patch.region).united(fill.marked);
        transaction.set_cells(editor.in_map(layer), std::move(fill.patch));
        transaction.commit();
        editor.view().marked[layer] = std::move(marks);
    }

    ToolKind kind_;
    StampPicker picker_;
    Spread spread_;
    ChosenTerrain terrain_;
    std::optional<IVec2> from_;
};

} // namespace

std::unique_ptr<Tool> make_fill_tool(ToolKind kind) {
    return std::make_unique<FillTool>(kind);
}

} // namespace bramble::editor
