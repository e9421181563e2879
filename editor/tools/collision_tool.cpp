#include "editor/commands/map/layers.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/tools/cell_target.hpp"
#include "editor/tools/tools.hpp"
#include "engine/collision/conventions.hpp"

namespace bramble::editor {
namespace {

/// The map's collision layers, with the active one first if it is one.
std::vector<const Layer*> collision_layers(Editor& editor, const Map& map) {
    std::vector<const Layer*> found;
    for (const Layer& layer : map.layers)
        if (layer.kind == LayerKind::Tiles && is_collision_layer(layer) &&
            says_blocking(layer.properties).value_or(true))
            found.insert(layer.node == editor.view().layer ? found.begin() : found.end(), &layer);
    return found;
}

class CollisionTool : public Tool {
public:
    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        blocks_ = button == MouseButton::Left;
        stroke_.emplace(editor.workspace, blocks_ ? "Paint collision" : "Erase collision");
        gid_ = 0;
        paint_to(editor, pointer, pointer.modifiers.shift);
    }

    void drag(Editor& editor, const Pointer& pointer) override { paint_to(editor, pointer, true); }

    void release(Editor& /*editor*/, const Pointer& /*pointer*/) override {
        stroke_->commit();
        stroke_.reset();
        blocks_ = true;
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {.tint = blocks_ ? Tint::Block : Tint::Erase,
                   .hint = "Drag to block cells, and right-drag to clear them"};
        if (!pointer)
            return;
        const MapRef map = editor.compiled_map();
        const Layer& layer = main_layer(editor, *map);
        preview.layer = layer.node;
        preview.cells = line_to(editor, *map, layer, *pointer, pointer->modifiers.shift);
    }

private:
    const Layer& main_layer(Editor& editor, const Map& map) const {
        const std::vector<const Layer*> layers = collision_layers(editor, map);
        for (const Layer* const layer : layers)
            if (is_locked(*editor.map(), layer->node))
                throw Error("The layer \"" + layer->name + "\" is locked");
        return layers.empty() ? not_made_yet_ : *layers.front();
    }

    Region line_to(Editor& editor, const Map& map, const Layer& layer, const Pointer& pointer, bool from_last) const {
        const IVec2 cell = cell_under(map, layer, pointer);
        // The hero could slip between cells that touch only at their corners, or would seem able to.
        return editable_part(editor, map, layer,
                             Region::of_cells(line_cells(from_last ? last_.value_or(cell) : cell, cell, true)));
    }

    void paint_to(Editor& editor, const Pointer& pointer, bool from_last) {
        const MapRef map = editor.compiled_map();
        const Layer& layer = main_layer(editor, *map);
        Region cells = line_to(editor, *map, layer, pointer, from_last);
        last_ = cell_under(*map, layer, pointer);
        if (!blocks_) {
            for (const Layer* const each : collision_layers(editor, *map))
                paint(editor, *stroke_, each->node, blank_patch(cells));
            return;
        }
        // Other games give meaning to which tile a cell holds, so those that block already are left alone.
        cells = cells_holding(layer.cells, 0, cells);
        if (cells.empty())
            return;
        if (gid_ == 0)
            gid_ = collision_tile(*stroke_, editor.workspace.active, layer.node != 0 ? &layer : nullptr);
        const NodeId node =
            layer.node != 0 ? layer.node
                            : insert_layer(*stroke_, editor.map()->root_ref(), -1, LayerType::Tiles, "collision").node;
        paint(editor, *stroke_, node, Patch::make(std::move(cells), [this](IVec2) { return gid_; }));
    }

    const Layer not_made_yet_;
    std::optional<Transaction> stroke_;
    std::optional<IVec2> last_;
    bool blocks_ = true;
    Gid gid_ = 0;
};

} // namespace

std::unique_ptr<Tool> make_collision_tool() {
    return std::make_unique<CollisionTool>();
}

} // namespace bramble::editor
