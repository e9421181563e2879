#include "editor/commands/map/layers.hpp"
#include "editor/commands/map/world_places.hpp"
#include "editor/commands/objects/objects.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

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
    const MapRef map = editor.compiled_map();
    const Rect inside = to_rect(pixel_bounds(*map));
    std::vector<NodeId> outside;
    for (const Layer& layer : map->layers)
        for (const MapObject& object : layer.objects)
            if (!inside.overlaps(object.bounds) && !inside.contains(object.bounds))
                outside.push_back(object.node);
    erase_objects(transaction, editor.workspace.active, outside);
}

/// Moves a corner back to an even line: an odd shift would swap those that are staggered for the others.
IVec2 even_corner(const Map& map, IVec2 corner) {
    if (map.orientation == Orientation::Staggered || map.orientation == Orientation::Hexagonal)
        corner[map.layout.stagger_x ? 0 : 1] &= ~1;
    return corner;
}

IRect resized_area(const Map& map, IVec2 size, IVec2 anchor) {
    if (map.infinite)
        throw Error("An infinite map has no size to change");
    return IRect::at(even_corner(map, (map.cells.size() - size) * anchor / 2), size);
}

Reframing reframing_to(const Map& map, const IRect& area) {
    Map grid{.orientation = map.orientation,
             .tile_size = map.tile_size,
             .layout = map.layout,
             .cells = IRect::at({}, area.size())};
    grid.layout.rows = area.height;
    const Vec2 shift = cell_outline(grid, {0, 0}).front() - cell_outline(map, area.position()).front();
    return {IVec2(glm::round(shift)), pixel_bounds(grid)};
}

/// Makes `area`, in today's cells, the whole of a finite map.
void reframe(Editor& editor, std::string label, const IRect& area, bool remove_outside) {
    const Document& map = *editor.map();
    const MapRef before = editor.compiled_map();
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

    const MapRef after = editor.compiled_map();
    const Vec2 old_corner = cell_outline(*before, area.position()).front();
    const Vec2 new_corner = cell_outline(*after, {0, 0}).front();
    const Vec2 shift = new_corner - old_corner;
    for (const Layer& layer : before->layers) {
        std::vector<NodeId> objects;
        for (const MapObject& object : layer.objects)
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
    const Reframing reframing = reframing_to(*before, area);
    follow_in_worlds(transaction, reframing);
    record_shift(transaction, reframing.shift);
    transaction.commit();

    MapView& view = editor.view();
    view.cells = {};
    view.marked.clear();
    view.centre += shift;
}

/// There is no dialog to warn in, so it asks first if a world would change for the worse.
void crop(Editor& editor, const std::string& label, const IRect& cells) {
    const MapRef compiled = editor.compiled_map();
    const IVec2 corner = even_corner(*compiled, cells.position());
    const IRect area = IRect::from_edges(corner.x, corner.y, cells.right(), cells.bottom());
    std::string warnings;
    for (const std::string& warning : world_outlook(editor, reframing_to(*compiled, area)).warnings)
        warnings += (warnings.empty() ? "" : "\n") + warning;
    if (warnings.empty())
        return reframe(editor, label, area, false);
    const auto go_on = [label, area, map = editor.workspace.active](Editor& asked) {
        if (asked.workspace.active == map)
            reframe(asked, label, area, false);
    };
    editor.requests.emplace_back(Question{"Change the map's edges?", warnings, {{label, go_on}, {"Cancel"}}});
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

Reframing plan_resize(const Map& map, IVec2 size, IVec2 anchor) {
    return reframing_to(map, resized_area(map, size, anchor));
}

void resize_map(Editor& editor, IVec2 size, IVec2 anchor, bool remove_outside) {
    reframe(editor, "Resize map", resized_area(*editor.compiled_map(), size, anchor), remove_outside);
}

void crop_map(Editor& editor, const IRect& cells) {
    crop(editor, "Crop map", cells);
}

void set_infinite(Editor& editor, bool infinite) {
    const MapRef map = editor.compiled_map();
    const Node& root = editor.map()->root();
    if (infinite) {
        Transaction transaction(editor.workspace, "Make infinite");
        transaction.set(editor.map()->root_ref(), "infinite", true);
        transaction.commit();
    } else if (map->infinite) {
        crop(editor, "Make finite", map->cells.united({0, 0, root["width"].as_int(), root["height"].as_int()}));
    }
}

} // namespace bramble::editor
