#include "editor/commands/map/clipboard.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/map/cells.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/story/copies.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

constexpr std::string_view cut_label = "Cut";

void copy_objects(Editor& editor, const Map& map, Clipboard& copied) {
    std::vector<Vec2> corners;
    const std::vector<FoundObject> found = find_objects(map, editor.view().objects);
    for (const auto& [layer, object] : reported("Copying the objects", found)) {
        copied.objects.emplace_back(*editor.map()->find(object->node));
        corners.push_back(object->bounds.position());
        corners.push_back(object->bounds.position() + object->bounds.size());
    }
    copied.centre = map_to_stored(map, bounds_of(corners).centre());
}

Clipboard copy_of_selection(Editor& editor) {
    const MapRef map = editor.compiled_map();
    const MapView& view = editor.view();
    Clipboard copied{.source = tile_source(editor.workspace, editor.workspace.active)};
    if (!view.objects.empty()) {
        copy_objects(editor, *map, copied);
        // All of it, for `names_shared`.
        copied.source.map = map;
    } else if (const Layer* const layer = find_layer(*map, view.layer); layer && layer->kind == LayerKind::Tiles) {
        const Region cells = editable_part(editor, *map, *layer, Region(view.cells.bounds()));
        // A stamp holds every cell of its bounds, however few are selected.
        check_map_size(view.cells.bounds().size(), 1);
        copied.tiles = capture(layer->cells, cells, copied.source);
        copied.corner = cells.bounds().position();
    } else {
        throw Error("Choose a tile layer");
    }
    return copied;
}

/// Whether a cut took `object` out of `map`, and has not been undone.
bool was_cut(const Workspace& workspace, DocumentId map, NodeId object) {
    const auto puts_it_back = [&](const Edit& edit) {
        const auto* const insert = std::get_if<InsertItem>(&edit);
        return insert && insert->value.as_node().id == object;
    };
    return std::ranges::any_of(workspace.history().steps(map, Direction::Undo), [&](const UndoStep* step) {
        return step->label == cut_label && std::ranges::any_of(step->parts, [&](const StepPart& part) {
                   return part.document == map && std::ranges::any_of(part.edits, puts_it_back);
               });
    });
}

/// Pasting what was cut from the same map moves it. It keeps its ids, so that an opened chest stays so in saves.
bool is_move(Editor& editor) {
    const Clipboard& clipboard = editor.clipboard;
    const DocumentId map = editor.workspace.active;
    if (clipboard.source.document != map || !was_cut(editor.workspace, map, clipboard.objects.front().as_node().id))
        return false;
    std::unordered_set<int> ids;
    for (const Value& object : clipboard.objects)
        ids.insert(object["id"].as_int());
    const MapRef compiled = editor.compiled_map();
    return std::ranges::none_of(compiled->layers, [&](const Layer& layer) {
        return std::ranges::any_of(layer.objects, [&](const MapObject& there) { return ids.contains(there.id); });
    });
}

/// The names of the objects that stayed behind. Those that were cut and had one too, as one character's several
/// objects do, may have it again.
std::unordered_set<std::string_view> names_shared(const Clipboard& clipboard) {
    std::unordered_set<NodeId> cut;
    for (const Value& object : clipboard.objects)
        cut.insert(object.as_node().id);
    std::unordered_set<std::string_view> names;
    for (const Layer& layer : clipboard.source.map->layers)
        for (const MapObject& object : layer.objects)
            if (!cut.contains(object.node))
                names.insert(object.name);
    return names;
}

void paste_objects(Editor& editor, std::optional<Vec2> map_pixel) {
    const Clipboard& clipboard = editor.clipboard;
    const Document& map = *editor.map();
    const MapRef compiled = editor.compiled_map();
    const bool foreign = clipboard.source.document != map.id();
    const bool moves = is_move(editor);
    Transaction transaction(editor.workspace, "Paste");
    List objects = rebased_objects(clipboard.objects, clipboard.source.map->file, map.path());
    std::vector<Gid> gids;
    for (const Value& object : objects)
        gids.push_back(object["gid"].as_int64());
    translate_gids(transaction, map.id(), clipboard.source, gids);
    for (std::size_t index = 0; index < objects.size(); ++index)
        if (Value* const gid = objects[index].node()->find("gid"))
            *gid = gids[index];
    const NodeRef layer = object_layer(transaction, map.id(), editor.view().layer);
    std::vector<NodeId> made;
    if (moves)
        for (Value& object : reported("Adding the objects", objects))
            made.push_back(transaction.insert(layer, "objects", -1, std::move(object)).node);
    else
        made = insert_copies(transaction, layer, std::move(objects), foreign);
    if (map_pixel) {
        const Vec2 by = map_to_stored(*compiled, *map_pixel) - clipboard.centre;
        shift_objects(transaction, map.id(), made,
                      editor.snap ? snapped(*compiled, ShapeKind::Rectangle, by)
                                  : Vec2(std::round(by.x), std::round(by.y)));
    }
    // The map may have been saved under another name since.
    const Path& origin = foreign ? clipboard.source.map->file : map.path();
    std::string report = settle_copies(transaction, made, origin,
                                       moves ? names_shared(clipboard) : std::unordered_set<std::string_view>());
    transaction.commit();
    editor.status = std::move(report);
    select_objects(editor, std::move(made));
    choose_tool(editor, ToolKind::SelectObjects);
}

} // namespace

bool has_selection(Editor& editor) {
    return editor.map() &&
           (!editor.view().objects.empty() || (!works_on_objects(editor.tool) && !editor.view().cells.empty()));
}

void copy_selection(Editor& editor) {
    if (has_selection(editor))
        editor.clipboard = copy_of_selection(editor);
}

void cut_selection(Editor& editor) {
    if (!has_selection(editor))
        return;
    Clipboard copied = copy_of_selection(editor);
    Transaction transaction(editor.workspace, std::string(cut_label));
    delete_selection(editor);
    transaction.commit();
    // Only now, as a cut that is refused or cancelled must leave it alone.
    editor.clipboard = std::move(copied);
}

void delete_selection(Editor& editor) {
    if (!has_selection(editor))
        return;
    if (!editor.view().objects.empty())
        return remove_objects(editor);
    const MapRef map = editor.compiled_map();
    const Layer& layer = paintable_layer(editor, *map);
    Transaction transaction(editor.workspace, "Delete tiles");
    paint(editor, transaction, layer.node, blank_patch(editable_part(editor, *map, layer, editor.view().cells)));
    transaction.commit();
    editor.view().cells = {};
}

void paste(Editor& editor) {
    if (!editor.clipboard.objects.empty())
        return paste_objects(editor, editor.pointer.value_or(editor.view().centre));
    if (editor.clipboard.tiles.empty())
        return;
    editor.stamp = editor.clipboard.tiles;
    editor.random = editor.fills_with_terrain = false;
    editor.view().cells = {};
    choose_tool(editor, ToolKind::Stamp);
    editor.status = "Click to put the tiles down";
}

void paste_in_place(Editor& editor) {
    const Clipboard& clipboard = editor.clipboard;
    if (!clipboard.objects.empty())
        return paste_objects(editor, std::nullopt);
    if (clipboard.tiles.empty())
        return;
    editor.view().cells = {};
    choose_tool(editor, ToolKind::Select);
    const MapRef map = editor.compiled_map();
    const Layer& layer = paintable_layer(editor, *map);
    Region cells =
        editable_part(editor, *map, layer, stamp_region(clipboard.tiles, clipboard.corner, cell_limits(*map, layer)));
    Transaction transaction(editor.workspace, "Paste");
    paint(editor, transaction, layer.node, tiled_patch(clipboard.tiles, clipboard.corner, cells), clipboard.source);
    transaction.commit();
    editor.view().cells = std::move(cells);
}

void select_all(Editor& editor) {
    select_none(editor);
    invert_selection(editor);
}

void select_none(Editor& editor) {
    editor.view().objects.clear();
    editor.view().cells = {};
}

void invert_selection(Editor& editor) {
    const MapRef map = editor.compiled_map();
    MapView& view = editor.view();
    if (!works_on_objects(editor.tool)) {
        view.cells = Region(map->cells).without(view.cells);
        return;
    }
    const std::unordered_set<NodeId> selected(view.objects.begin(), view.objects.end());
    view.objects.clear();
    for (const Layer& layer : map->layers) {
        if (!layer.visible || is_locked(*editor.map(), layer.node))
            continue;
        for (const MapObject& object : layer.objects)
            if (!selected.contains(object.node))
                view.objects.push_back(object.node);
    }
}

} // namespace bramble::editor
