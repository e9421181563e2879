#include "editor/tools/cell_target.hpp"

#include "editor/commands/map/layers.hpp"

#include <algorithm>

namespace bramble::editor {

IVec2 cell_under(const Map& map, const Layer& layer, const Pointer& pointer) {
    constexpr int margin = 1024;
    const IRect near = cell_limits(map, layer).grown(margin);
    const IVec2 cell = cell_at(map, pointer.position - layer.offset);
    return {std::clamp(cell.x, near.x, near.right()), std::clamp(cell.y, near.y, near.bottom())};
}

CellTarget CellTarget::to_paint(Editor& editor, const Pointer& pointer) {
    paintable_layer(editor, *editor.compiled_map());
    return to_read(editor, pointer);
}

CellTarget CellTarget::to_read(Editor& editor, const Pointer& pointer) {
    const MapRef map = editor.compiled_map();
    const Layer* const layer = find_layer(*map, editor.view().layer);
    if (!layer || layer->kind != LayerKind::Tiles)
        throw Error("Choose a tile layer");
    return {map, layer, cell_under(*map, *layer, pointer)};
}

IRect CellTarget::in_view(const Editor& editor) const {
    if (!editor.in_view)
        return limits();
    return cells_seen(*map, *editor.in_view, layer->offset, map->reach.size()).grown(1).intersection(limits());
}

void preview_tiles(Preview& preview, Region cells, FunctionRef<Patch(const Region&)> make) {
    if (cells.count() > most_previewed_tiles)
        preview.cells = std::move(cells);
    else
        preview.patch = make(cells);
}

const Stamp& chosen_stamp(const Editor& editor) {
    if (editor.stamp.empty())
        throw Error("Choose tiles from a tileset first");
    return editor.stamp;
}

std::uint64_t stroke_seed(const Editor& editor) {
    return editor.map()->revision();
}

void StampPicker::press(Editor& editor, const Pointer& pointer) {
    from_ = CellTarget::to_read(editor, pointer).cell;
}

Region StampPicker::picked(const CellTarget& target) const {
    const IRect held = target.map->cells.united(target.layer->cells.bounds());
    return Region(box_between(*from_, target.cell).intersection(held));
}

void StampPicker::release(Editor& editor, const Pointer& pointer) {
    const CellTarget target = CellTarget::to_read(editor, pointer);
    const Region cells = picked(target);
    from_.reset();
    if (!cells.empty())
        check_map_size(cells.bounds().size(), 1);
    Stamp stamp = capture(target.layer->cells, cells, tile_source(editor.workspace, editor.workspace.active));
    if (std::ranges::any_of(stamp.gids, [](Gid gid) { return gid != 0; }))
        choose_stamp(editor, std::move(stamp));
    else
        editor.status = "There is no tile there in the layer \"" + target.layer->name + "\"";
}

void StampPicker::show(Editor& editor, const Pointer& pointer, Preview& preview) const {
    const CellTarget target = CellTarget::to_read(editor, pointer);
    preview = {.layer = target.layer->node,
               .cells = picked(target),
               .tint = Tint::Select,
               .hint = "Let go to paint with these"};
}

void Spread::update(Editor& editor, const CellTarget& target, const Region& within, bool anywhere,
                    std::span<const Gid> alike) {
    const bool same_map = revision_ == editor.map()->revision() && layer_ == target.layer->node && within_ == within;
    if (same_map && std::ranges::equal(alike, alike_) && cells_.contains(target.cell))
        return;
    const TileGrid& grid = target.layer->cells;
    if (!within.contains(target.cell))
        cells_ = {};
    else if (anywhere)
        cells_ = cells_holding(grid, grid.at(target.cell), within);
    else
        cells_ = flood_cells(*target.map, grid, target.cell, within, alike);
    bounds_ = cells_.bounds();
    revision_ = editor.map()->revision();
    layer_ = target.layer->node;
    within_ = within;
    alike_.assign(alike.begin(), alike.end());
}

} // namespace bramble::editor
