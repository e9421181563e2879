#include "editor/commands/files/files.hpp"
#include "editor/commands/map/clipboard.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/table.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/schema.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

using CommandAction = std::function<void(Editor&)>;
using CommandTest = std::function<bool(Editor&)>;
using Keys = std::initializer_list<const char*>;

/// Adds commands to one menu after another.
class Menus {
public:
    /// Those that follow go into `menu`, under a line, and can be run while `enabled` holds.
    void group(std::string_view menu, CommandTest enabled = {}) {
        menu_ = menu;
        enabled_ = std::move(enabled);
        starts_group_ = true;
    }

    Command& add(std::string_view id, std::string_view label, Keys keys, CommandAction run) {
        return table.emplace_back(Command{std::string(id),
                                          std::string(label),
                                          menu_,
                                          {keys.begin(), keys.end()},
                                          std::move(run),
                                          enabled_,
                                          {},
                                          std::exchange(starts_group_, false)});
    }

    void add_switch(std::string_view id, std::string_view label, Keys keys, bool Editor::* flag) {
        add(id, label, keys, [flag](Editor& e) { e.*flag = !(e.*flag); }).checked = [flag](Editor& e) {
            return e.*flag;
        };
    }

    Command& add_tool(std::string_view id, std::string_view label, Keys keys, ToolKind tool) {
        Command& command = add(id, label, keys, [tool](Editor& e) { choose_tool(e, tool); });
        command.checked = [tool](Editor& e) { return e.tool == tool; };
        return command;
    }

    CommandTable table;

private:
    std::string menu_;
    CommandTest enabled_;
    bool starts_group_ = false;
};

bool has_document(Editor& e) {
    return e.workspace.find(e.workspace.active) != nullptr;
}

bool has_map(Editor& e) {
    return e.map() != nullptr;
}

bool has_layer(Editor& e) {
    return e.map() && e.map()->find(e.view().layer);
}

bool has_objects(Editor& e) {
    return e.map() && !e.view().objects.empty();
}

bool on_objects(Editor& e) {
    return works_on_objects(e.tool);
}

CommandAction showing(Dialog dialog) {
    return [dialog](Editor& e) { e.requests.emplace_back(dialog); };
}

void step_tab(Editor& e, int direction) {
    const auto count = std::ssize(e.tabs);
    const auto place = std::ranges::find(e.tabs, e.workspace.active) - e.tabs.begin();
    if (count > 0)
        activate(e, e.tabs[(place + direction + count) % count]);
}

void step_layer(Editor& e, int direction) {
    const std::vector<const Node*> layers = all_layers(e.map()->root());
    const auto place = std::ranges::find(layers, e.view().layer, &Node::id) - layers.begin() + direction;
    if (place >= 0 && place < std::ssize(layers))
        choose_layer(e, layers[place]->id);
}

void add_file_menu(Menus& menus) {
    menus.group("File");
    menus.add("file.new", "New map...", {"Ctrl+N"}, showing(Dialog::NewMap));
    menus.add("file.open", "Open...", {"Ctrl+O"}, ask_to_open);
    menus.add("file.open_by_name", "Open by name...", {"Ctrl+P"}, showing(Dialog::OpenByName));
    menus.group("File", has_document);
    menus.add("file.save", "Save", {"Ctrl+S"}, [](Editor& e) { save(e, e.workspace.active); });
    menus.add("file.save_as", "Save as...", {"Ctrl+Shift+S"}, [](Editor& e) { save_as(e, e.workspace.active); });
    menus.add("file.save_all", "Save all", {"Ctrl+Alt+S"}, [](Editor& e) { save_all(e); }).enabled = {};
    menus.add("file.reload", "Reload", {"Ctrl+R"}, [](Editor& e) { revert(e, e.workspace.active); }).enabled =
        [](Editor& e) { return has_document(e) && e.workspace.find(e.workspace.active)->stamp; };
    menus.group("File", has_document);
    menus.add("file.close", "Close", {"Ctrl+W"}, [](Editor& e) { close_tab(e, e.workspace.active); });
    menus.add("file.close_all", "Close all", {"Ctrl+Shift+W"}, [](Editor& e) { close_all(e); });
    menus.add("file.quit", "Quit", {"Ctrl+Q"}, quit).enabled = {};
    menus.group("", has_document);
    menus.add("file.next_tab", "Next tab", {"Ctrl+Tab", "Alt+Right"}, [](Editor& e) { step_tab(e, 1); });
    menus.add("file.previous_tab", "Previous tab", {"Ctrl+Shift+Tab", "Alt+Left"}, [](Editor& e) { step_tab(e, -1); });
}

void add_edit_menu(Menus& menus) {
    const auto has_step = [](Direction direction) {
        return [direction](Editor& e) { return e.workspace.history().next(e.workspace.active, direction) != nullptr; };
    };
    const auto can_paste = [](Editor& e) {
        return e.map() && (!e.clipboard.tiles.empty() || !e.clipboard.objects.empty());
    };
    menus.group("Edit");
    menus.add("edit.undo", "Undo", {"Ctrl+Z"}, [](Editor& e) { travel(e, -1); }).enabled = has_step(Direction::Undo);
    menus.add("edit.redo", "Redo", {"Ctrl+Y", "Ctrl+Shift+Z"}, [](Editor& e) { travel(e, 1); }).enabled =
        has_step(Direction::Redo);
    menus.group("Edit", has_selection);
    menus.add("edit.cut", "Cut", {"Ctrl+X"}, cut_selection);
    menus.add("edit.copy", "Copy", {"Ctrl+C"}, copy_selection);
    menus.add("edit.paste", "Paste", {"Ctrl+V"}, paste).enabled = can_paste;
    menus.add("edit.paste_in_place", "Paste in place", {"Ctrl+Shift+V"}, paste_in_place).enabled = can_paste;
    menus.add("edit.duplicate", "Duplicate objects", {"Ctrl+D", "Ctrl+J"}, duplicate_objects).enabled = has_objects;
    menus.add("edit.delete", "Delete", {"Delete", "Backspace"}, delete_selection);
    menus.group("Edit", has_map);
    menus.add("edit.select_all", "Select all", {"Ctrl+A"}, select_all);
    menus.add("edit.invert_selection", "Invert selection", {"Ctrl+I"}, invert_selection);
    menus.add("edit.select_none", "Select none", {"Ctrl+Shift+A", "Esc"}, select_none);
    menus.group("Edit");
    menus.add("edit.search", "Search commands...", {"Ctrl+Shift+P"}, showing(Dialog::SearchCommands));
}

void add_view_menu(Menus& menus) {
    const auto zooming = [](int steps) {
        return [steps](Editor& e) { e.view().zoom = stepped_zoom(e.view().zoom, steps); };
    };
    const std::size_t first = menus.table.size();
    menus.group("View", has_map);
    menus.add("view.zoom_in", "Zoom in", {"Ctrl+=", "Ctrl++", "Ctrl+Shift+=", "=", "+"}, zooming(1));
    menus.add("view.zoom_out", "Zoom out", {"Ctrl+-", "-"}, zooming(-1));
    menus.add("view.actual_size", "Actual size", {"Ctrl+0"}, [](Editor& e) { e.view().zoom = 1; });
    menus.add("view.fit", "Fit map", {"Ctrl+/"}, [](Editor& e) { e.view().zoom = 0; });
    menus.group("View");
    menus.add_switch("view.grid", "Grid", {"Ctrl+G"}, &Editor::show_grid);
    menus.add_switch("view.collision", "What blocks", {"Ctrl+K"}, &Editor::show_collision);
    menus.add_switch("view.highlight", "Highlight layer", {"H"}, &Editor::highlight_layer);
    menus.add_switch("view.snap", "Snap objects to grid", {}, &Editor::snap);
    for (Command& command : std::span(menus.table).subspan(first))
        command.while_busy = true;
}

void add_map_menu(Menus& menus) {
    const auto is_infinite = [](Editor& e) { return e.map() && e.map()->root()["infinite"].as_bool(); };
    menus.group("Map", has_map);
    menus.add("map.resize", "Resize...", {}, showing(Dialog::ResizeMap)).enabled = [=](Editor& e) {
        return e.map() && !is_infinite(e);
    };
    menus.add("map.crop", "Crop to selection", {}, [](Editor& e) { crop_map(e, e.view().cells.bounds()); }).enabled =
        [](Editor& e) { return e.map() && !e.view().cells.empty(); };
    menus.add("map.infinite", "Infinite", {}, [=](Editor& e) { set_infinite(e, !is_infinite(e)); }).checked =
        is_infinite;
    menus.group("Map", has_map);
    menus.add("map.new_tileset", "New tileset from a picture...", {}, showing(Dialog::NewTileset));
    menus.add("map.add_tileset", "Add a tileset file...", {}, [](Editor& e) {
        e.requests.emplace_back(
            FileRequest{"Add a tileset", false, usual_folder(e), "", {".tsj", ".tsx", ".json"}, add_tileset_file});
    });
}

void add_layer_menu(Menus& menus) {
    const auto adding = [](LayerType type) { return [type](Editor& e) { add_layer(e, type); }; };
    const auto add_flag = [&](std::string_view id, std::string_view label, Keys keys, std::string_view key) {
        const auto is_set = [key](Editor& e) {
            return has_layer(e) && value_of(*e.map()->find(e.view().layer), NodeKind::Group, key).as_bool();
        };
        menus.add(id, label, keys, [=](Editor& e) { set_field(e, e.in_map(e.view().layer), key, !is_set(e)); })
            .checked = is_set;
    };
    menus.group("Layer/New", has_map);
    menus.add("layer.new_tiles", "New tile layer", {}, adding(LayerType::Tiles));
    menus.add("layer.new_objects", "New object layer", {}, adding(LayerType::Objects));
    menus.add("layer.new_image", "New image layer", {}, adding(LayerType::Image));
    menus.add("layer.new_group", "New group", {}, adding(LayerType::Group));
    menus.group("Layer", has_layer);
    menus.add("layer.rename", "Rename layer...", {"F2"}, showing(Dialog::RenameLayer));
    menus.add("layer.duplicate", "Duplicate layer", {"Ctrl+Shift+D"},
              [](Editor& e) { duplicate_layer(e, e.view().layer); });
    menus.add("layer.remove", "Remove layer", {}, [](Editor& e) { remove_layer(e, e.view().layer); });
    menus.group("Layer", has_layer);
    menus.add("layer.raise", "Raise layer", {"Ctrl+Shift+Up"}, [](Editor& e) { raise_layer(e, e.view().layer, 1); });
    menus.add("layer.lower", "Lower layer", {"Ctrl+Shift+Down"}, [](Editor& e) { raise_layer(e, e.view().layer, -1); });
    menus.add("layer.next", "Select the layer above", {"Ctrl+PageUp"}, [](Editor& e) { step_layer(e, 1); });
    menus.add("layer.previous", "Select the layer below", {"Ctrl+PageDown"}, [](Editor& e) { step_layer(e, -1); });
    menus.group("Layer", has_layer);
    add_flag("layer.visible", "Show layer", {"Ctrl+H"}, "visible");
    add_flag("layer.locked", "Lock layer", {"Ctrl+L"}, "locked");
}

void add_tools_menu(Menus& menus) {
    const auto add_shape = [&](std::string_view id, std::string_view label, Keys keys, ShapeKind shape) -> Command& {
        return menus.add(id, label, keys, [shape](Editor& e) { choose_object(e, shape_brush(shape)); });
    };
    menus.group("Tools", has_map);
    menus.add_tool("tool.stamp", "Stamp", {"B"}, ToolKind::Stamp);
    menus.add_tool("tool.terrain", "Terrain brush", {"T"}, ToolKind::Terrain);
    menus.add_tool("tool.bucket", "Bucket fill", {"F"}, ToolKind::Bucket);
    menus.add_tool("tool.rectangle", "Rectangle fill", {"P"}, ToolKind::Rectangle);
    menus.add_tool("tool.ellipse", "Ellipse fill", {"P"}, ToolKind::Ellipse).owns_keys = [](Editor& e) {
        return e.tool == ToolKind::Rectangle;
    };
    menus.add_tool("tool.eraser", "Eraser", {"E"}, ToolKind::Eraser);
    menus.add_tool("tool.collision", "Collision brush", {"K"}, ToolKind::Collision);
    menus.group("Tools", has_map);
    menus.add_tool("tool.select", "Select cells", {"R"}, ToolKind::Select);
    menus.add_tool("tool.wand", "Magic wand", {"W"}, ToolKind::Wand);
    menus.add_tool("tool.same_tile", "Select same tile", {"S"}, ToolKind::SameTile);
    menus.group("Tools", has_map);
    menus.add_tool("tool.select_objects", "Select objects", {"V"}, ToolKind::SelectObjects);
    menus.add_tool("tool.place_object", "Place object", {"O"}, ToolKind::PlaceObject);
    menus.add("tool.place_scenery", "Place the tile as scenery", {},
              [](Editor& e) { choose_tile_object(e, "scenery"); });
    menus.group("Tools/Draw", has_map);
    add_shape("tool.draw_point", "Draw a point", {"I"}, ShapeKind::Point);
    add_shape("tool.draw_rectangle", "Draw a rectangle", {"R"}, ShapeKind::Rectangle).owns_keys = on_objects;
    add_shape("tool.draw_ellipse", "Draw an ellipse", {"C"}, ShapeKind::Ellipse);
    add_shape("tool.draw_polygon", "Draw a polygon", {"P"}, ShapeKind::Polygon).owns_keys = on_objects;
    add_shape("tool.draw_polyline", "Draw a polyline", {"L"}, ShapeKind::Polyline);
    menus.group("", has_map);
    menus
        .add("tool.back_to_objects", "Stop placing objects", {"S"},
             [](Editor& e) { choose_tool(e, ToolKind::SelectObjects); })
        .owns_keys = on_objects;
}

void turn(Editor& e, Turn how) {
    const Stamp object{{1, 1}, {e.object.gid}};
    if (e.tool == ToolKind::SelectObjects)
        turn_objects(e, how);
    else if (e.tool != ToolKind::PlaceObject)
        e.stamp = turned(e.stamp, how, e.compiled_map()->orientation);
    else if (how == Turn::FlipAcross || how == Turn::FlipDown)
        e.object.gid = turned(object, how, Orientation::Orthogonal).gids.front();
}

void add_stamp_commands(Menus& menus) {
    const auto turning = [](Turn how) { return [how](Editor& e) { turn(e, how); }; };
    menus.group("Tools", has_map);
    menus.add("stamp.flip_across", "Flip left to right", {"X"}, turning(Turn::FlipAcross));
    menus.add("stamp.flip_down", "Flip top to bottom", {"Y"}, turning(Turn::FlipDown));
    menus.add("stamp.rotate", "Rotate clockwise", {"Z"}, turning(Turn::Clockwise));
    menus.add("stamp.rotate_back", "Rotate anticlockwise", {"Shift+Z"}, turning(Turn::Anticlockwise));
    menus.add_switch("stamp.random", "Random tiles", {"D"}, &Editor::random);
    menus
        .add("stamp.terrain", "Fill with terrain", {"Shift+T"},
             [](Editor& e) { fill_with_terrain(e, !e.fills_with_terrain); })
        .checked = [](Editor& e) { return e.fills_with_terrain; };
    menus.group("", has_map);
    for (int slot = 0; slot < 9; ++slot) {
        const std::string key = std::to_string(slot + 1);
        menus.add("stamp.store_" + key, "Store the stamp as " + key, {("Ctrl+" + key).c_str()}, [slot, key](Editor& e) {
            e.stored_stamps[slot] = e.stamp;
            e.status = fmt::format("Stored the stamp. Press {} to get it back", key);
        });
        menus
            .add("stamp.recall_" + key, "Recall stamp " + key, {key.c_str()},
                 [slot](Editor& e) { choose_stamp(e, e.stored_stamps[slot]); })
            .enabled = [slot](Editor& e) { return e.map() && !e.stored_stamps[slot].empty(); };
    }
}

void add_object_commands(Menus& menus) {
    menus.group("", has_objects);
    menus.add("object.raise", "Raise objects to the top", {"Home", "PageUp"}, [](Editor& e) { raise_objects(e, 1); });
    menus.add("object.lower", "Lower objects to the bottom", {"End", "PageDown"},
              [](Editor& e) { raise_objects(e, -1); });
    const std::pair<std::string, Vec2> ways[] = {
        {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    for (const auto& [key, way] : ways) {
        const std::string name = lower_case(key);
        menus.add("object.nudge_" + name, "Nudge " + name, {key.c_str()},
                  [by = way](Editor& e) { nudge_objects(e, by); });
        menus.add("object.step_" + name, "Nudge a cell " + name, {("Shift+" + key).c_str()},
                  [by = way](Editor& e) { nudge_objects(e, by * stored_cell_size(*e.compiled_map())); });
    }
}

} // namespace

CommandTable standard_commands() {
    Menus menus;
    for (const auto add : {add_file_menu, add_edit_menu, add_view_menu, add_map_menu, add_layer_menu, add_tools_menu,
                           add_stamp_commands, add_object_commands})
        add(menus);
    return std::move(menus.table);
}

} // namespace bramble::editor
