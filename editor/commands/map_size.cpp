#include "editor/commands/layers.hpp"
#include "editor/commands/objects.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// The `area` of `grid`, moved to 0,0.
TileGrid cropped(const TileGrid& grid, const IRect& area) {
    TileGrid result;
    result.set_bounds(IRect::at({}, area.size()));
    const IRect kept = grid.bounds().intersection(area);
    std::vector<Gid> row(kept.width);
    Progress progress({}, kept.height);
    for (int y = kept.y; y < kept.bottom(); ++y, progress.advance()) {
        grid.read_row({kept.x, y}, row);
        result.write_row(IVec2(kept.x, y) - area.position(), row);
    }
    return result;
}

void remove_objects_outside(Editor& editor, Transaction& transaction) {
    const LevelRef level = editor.level();
    const Rect inside = to_rect(pixel_bounds(*level));
    std::vector<NodeId> outside;
    for (const Layer& layer : level->layers)
        for (const LevelObject& object : layer.objects)
            if (!inside.overlaps(object.bounds) && !inside.contains(object.bounds))
                outside.push_back(object.node);
    erase_objects(transaction, editor.workspace.active, outside);
}

/// Makes `area`, in today's cells, the whole of a finite map.
void reframe(Editor& editor, std::string label, const IRect& area, bool remove_outside) {
    const Document& map = *editor.map();
    const LevelRef before = editor.level();
    check_map_size(area.size(), std::ranges::count(before->layers, LayerKind::Tiles, &Layer::kind));
    if (!before->infinite && area == before->cells && !remove_outside)
        return;

    Transaction transaction(editor.workspace, std::move(label));
    if (before->infinite)
        transaction.set(map.root_ref(), "infinite", false);
    transaction.set(map.root_ref(), "width", area.width);
    transaction.set(map.root_ref(), "height", area.height);
    for (const Layer& layer : reported("Resizing the layers", before->layers)) {
        if (layer.kind != LayerKind::Tiles)
            continue;
        transaction.set(map.ref(layer.node), "data", cropped(layer.cells, area));
        transaction.set(map.ref(layer.node), "width", area.width);
        transaction.set(map.ref(layer.node), "height", area.height);
    }

    const LevelRef after = editor.level();
    const Vec2 old_corner = cell_outline(*before, area.position()).front();
    const Vec2 new_corner = cell_outline(*after, {0, 0}).front();
    const Vec2 shift = new_corner - old_corner;
    for (const Layer& layer : before->layers) {
        std::vector<NodeId> objects;
        for (const LevelObject& object : layer.objects)
            objects.push_back(object.node);
        shift_objects(transaction, map.id(), objects,
                      map_to_stored(*after, new_corner) - map_to_stored(*before, old_corner));
        if (layer.kind == LayerKind::Image && shift != Vec2{}) {
            const Node& node = *map.find(layer.node);
            put_pixels(transaction, map.ref(layer.node), "offsetx", node["offsetx"].as_double() + shift.x);
            put_pixels(transaction, map.ref(layer.node), "offsety", node["offsety"].as_double() + shift.y);
        }
    }
    if (remove_outside)
        remove_objects_outside(editor, transaction);
    transaction.commit();

    MapView& view = editor.view();
    view.cells = {};
    view.marked.clear();
    view.centre += shift;
}

} // namespace

void check_map_size(IVec2 size, int tile_layers) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_map_side)
        throw Error(fmt::format("A map has from 1 to {} cells a side", max_map_side));
    constexpr IVec2 block{TileGrid::block_side};
    const IVec2 held = cells_under(IRect::at({}, size), block).size() * block;
    if (std::int64_t{held.x} * held.y * tile_layers > max_map_cells)
        throw Error(fmt::format("A map's tile layers hold at most {} cells in all", max_map_cells));
}

void resize_map(Editor& editor, IVec2 size, IVec2 anchor, bool remove_outside) {
    const LevelRef level = editor.level();
    if (level->infinite)
        throw Error("An infinite map has no size to change");
    IVec2 corner = (level->cells.size() - size) * anchor / 2;
    // An odd shift would swap the lines that are staggered for those that are not.
    if (level->orientation == Orientation::Staggered || level->orientation == Orientation::Hexagonal)
        corner[level->layout.stagger_x ? 0 : 1] &= ~1;
    reframe(editor, "Resize map", IRect::at(corner, size), remove_outside);
}

void crop_map(Editor& editor, const IRect& cells) {
    reframe(editor, "Crop map", cells, false);
}

void set_infinite(Editor& editor, bool infinite) {
    const LevelRef level = editor.level();
    const Document& map = *editor.map();
    Transaction transaction(editor.workspace, infinite ? "Make infinite" : "Make finite");
    if (infinite)
        transaction.set(map.root_ref(), "infinite", true);
    else if (level->infinite)
        crop_map(editor, level->cells.united({0, 0, map.root()["width"].as_int(), map.root()["height"].as_int()}));
    transaction.commit();
}

} // namespace bramble::editor
