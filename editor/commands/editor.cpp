#include "editor/commands/editor.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/files/files.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "engine/collision/conventions.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace bramble::editor {
namespace {

bool is_of_type(const Document& map, NodeId layer, LayerType type) {
    return map.find(layer) && type_of_layer(*map.find(layer)) == type;
}

/// The lowest tile layer or the topmost object layer, and if it can be, one that is shown and not locked.
NodeId usual_layer(Editor& editor, LayerKind kind) {
    const MapRef map = editor.compiled_map();
    std::vector<const Layer*> layers;
    for (const Layer& layer : map->layers)
        if (layer.kind == kind)
            layers.insert(kind == LayerKind::Tiles ? layers.end() : layers.begin(), &layer);
    // The fullest object layer is where a map's people are, rather than its chimney smoke or its walls.
    std::ranges::stable_sort(layers, std::greater(), [](const Layer* layer) {
        return is_collision_layer(*layer) ? 0 : layer->objects.size() + (layer->kind == LayerKind::Objects ? 1 : 0);
    });
    const auto open = std::ranges::find_if(
        layers, [&](const Layer* layer) { return layer->visible && !is_locked(*editor.map(), layer->node); });
    if (open != layers.end())
        return (*open)->node;
    return layers.empty() ? 0 : layers.front()->node;
}

void choose_first_tile(Editor& editor) {
    const MapRef map = editor.compiled_map();
    editor.stamp = {};
    for (std::size_t index = 0; index < map->tilesets.size() && editor.stamp.empty(); ++index)
        if (const auto& tileset = map->tilesets[index].tileset; tileset && !tileset->tiles.empty())
            choose_tiles(editor, index, {1, 1}, {&tileset->tiles.front().id, 1});
}

/// A mark stays only for as long as its cell keeps the tile that did not fit.
void take_step_and_marks(Editor& editor, Direction direction) {
    const DocumentId from = editor.workspace.active;
    if (const UndoStep* const next = editor.workspace.history().next(from, direction);
        next && (next->parts.size() > 1 || next->check || !next->moves.empty()))
        catch_up(editor);
    const MapRef before = editor.map() && !editor.view().marked.empty() ? editor.compiled_map() : nullptr;
    const UndoStep* const step = editor.workspace.take_step(direction);
    if (!step)
        return;
    editor.status = (direction == Direction::Undo ? "Undid: " : "Redid: ") + step->label;
    if (const Document* const home = editor.workspace.find(step->home);
        home && !step->involves(from) && can_have_tab(*home))
        activate(editor, home->id());
    if (!before || !editor.workspace.find(from))
        return;
    const MapRef after = editor.workspace.compiled_map(from);
    for (auto& [layer, marked] : editor.views[from].marked) {
        const Layer* const old = find_layer(*before, layer);
        const Layer* const now = find_layer(*after, layer);
        std::vector<IVec2> kept;
        marked.for_each(marked.bounds(), [&](IVec2 cell) {
            if (old && now && old->cells.at(cell) == now->cells.at(cell))
                kept.push_back(cell);
        });
        marked = Region::of_cells(kept);
    }
}

} // namespace

const Document* Editor::map() const {
    const Document* const active = workspace.find(workspace.active);
    return active && active->file().kind == FileKind::Map ? active : nullptr;
}

MapView& Editor::view() {
    assert(map());
    return views[workspace.active];
}

MapRef Editor::compiled_map() {
    return workspace.compiled_map(workspace.active);
}

void show_error(Editor& editor, const Error& error) {
    editor.requests.emplace_back(Question{"That did not work", error.what(), {{"OK"}}});
}

bool attempt(Editor& editor, FunctionRef<void()> action) {
    try {
        action();
        tidy_view(editor);
        return true;
    } catch (const Error& error) {
        show_error(editor, error);
    } catch (const Cancelled&) {
        editor.status = "Cancelled";
    }
    return false;
}

void activate(Editor& editor, DocumentId document) {
    if (std::ranges::count(editor.tabs, document) == 0)
        editor.tabs.push_back(document);
    editor.workspace.active = document;
    if (editor.map() && editor.view().layer == 0) {
        choose_tool(editor, ToolKind::Stamp);
        choose_first_tile(editor);
    } else if (editor.map()) {
        choose_layer(editor, editor.view().layer);
    }
    tidy_view(editor);
}

void choose_tool(Editor& editor, ToolKind tool) {
    editor.tool = tool;
    if (!editor.map() || tool == ToolKind::Collision)
        return;
    if (tool == ToolKind::PlaceObject && editor.object.label.empty())
        editor.object = object_palette(editor).front();
    MapView& view = editor.view();
    const bool objects = works_on_objects(tool);
    if (!objects)
        view.objects.clear();
    if (is_of_type(*editor.map(), view.layer, objects ? LayerType::Objects : LayerType::Tiles))
        return;
    const NodeId before = std::exchange(view.other_layer, view.layer);
    if (is_of_type(*editor.map(), before, objects ? LayerType::Objects : LayerType::Tiles))
        view.layer = before;
    else if (const NodeId usual = usual_layer(editor, objects ? LayerKind::Objects : LayerKind::Tiles); usual != 0)
        view.layer = usual;
}

void choose_layer(Editor& editor, NodeId layer) {
    MapView& view = editor.view();
    const Document& map = *editor.map();
    if (map.find(layer) && !is_of_type(map, view.layer, type_of_layer(*map.find(layer))))
        view.other_layer = view.layer;
    view.layer = layer;
    if (is_of_type(map, layer, LayerType::Tiles) && works_on_objects(editor.tool))
        choose_tool(editor, ToolKind::Stamp);
    else if (is_of_type(map, layer, LayerType::Objects) && !works_on_objects(editor.tool))
        choose_tool(editor, ToolKind::SelectObjects);
}

void choose_tiles(Editor& editor, int tileset, IVec2 size, std::span<const int> ids) {
    assert(static_cast<int>(ids.size()) == size.x * size.y);
    Stamp stamp{size, {}, narrowed(tile_source(editor.workspace, editor.workspace.active), tileset)};
    for (const int id : ids)
        stamp.gids.push_back(id < 0 ? 0 : stamp.source.map->tilesets.front().first_gid + id);
    choose_stamp(editor, std::move(stamp));
}

void choose_stamp(Editor& editor, Stamp stamp) {
    editor.stamp = std::move(stamp);
    refresh(editor.workspace, editor.stamp.source);
    editor.fills_with_terrain = false;
    choose_tool(editor, fills_areas(editor.tool) ? editor.tool : ToolKind::Stamp);
}

void choose_terrain(Editor& editor, TerrainBrush terrain) {
    editor.terrain = terrain;
    choose_tool(editor, paints_terrain(editor) ? editor.tool : ToolKind::Terrain);
}

bool paints_terrain(const Editor& editor) {
    return editor.tool == ToolKind::Terrain || (editor.fills_with_terrain && fills_areas(editor.tool));
}

void fill_with_terrain(Editor& editor, bool on) {
    editor.fills_with_terrain = on;
    if (on && !fills_areas(editor.tool))
        choose_tool(editor, ToolKind::Bucket);
}

void choose_object(Editor& editor, ObjectBrush object) {
    editor.object = std::move(object);
    choose_tool(editor, ToolKind::PlaceObject);
}

void tidy_view(Editor& editor) {
    Workspace& workspace = editor.workspace;
    const auto gone = [&](DocumentId document) {
        return !workspace.find(document) || is_trashed(workspace.find(document)->path());
    };
    std::erase_if(editor.tabs, gone);
    std::erase_if(editor.views, [&](const auto& view) { return gone(view.first); });
    if (gone(workspace.active))
        workspace.active = editor.tabs.empty() ? 0 : editor.tabs.back();
    const Document* const map = editor.map();
    if (!map)
        return;
    refresh(workspace, editor.stamp.source);
    refresh(workspace, editor.object.source);
    MapView& view = editor.view();
    std::erase_if(view.objects, [&](NodeId object) { return !map->find(object); });
    if (map->find(view.layer))
        return;
    view.layer = usual_layer(editor, works_on_objects(editor.tool) ? LayerKind::Objects : LayerKind::Tiles);
    if (const auto layers = all_layers(map->root()); view.layer == 0 && !layers.empty())
        view.layer = layers.front()->id;
}

void travel(Editor& editor, int count) {
    for (int step = 0; step < std::abs(count); ++step)
        take_step_and_marks(editor, count < 0 ? Direction::Undo : Direction::Redo);
    tidy_view(editor);
}

} // namespace bramble::editor
