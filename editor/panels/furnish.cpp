#include "editor/commands/files/files.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/export/export_dialog.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/panels/map/canvas.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/panels/play/play_panels.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/panels/story/story.hpp"
#include "editor/panels/tileset/renumber_dialog.hpp"
#include "editor/panels/tileset/sheet.hpp"
#include "editor/panels/world/world.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

bool has_map(Shell& shell) {
    return shell.map_in_front();
}

bool has_document(Shell& shell) {
    return !shell.editor.tabs.empty();
}

std::vector<Panel> panels() {
    return {
        {"Inspector", Dock::LeftTop, show_inspector, has_map},
        {"Minimap", Dock::LeftBottom, show_minimap, has_map, false},
        {"History", Dock::LeftBottom, show_history, has_document},
        {"Layers", Dock::RightTop, show_layers, has_map, false},
        {"Objects", Dock::RightTop, show_object_list, has_map, false},
        {"Tiles", Dock::RightBottom, show_tile_palette, has_map, false},
        {"Terrains", Dock::RightBottom, show_terrain_palette, has_map},
        {"Place", Dock::RightBottom, show_object_palette, has_map},
    };
}

std::vector<ToolButton> toolbar() {
    return {
        {"file.new", icon::file},
        {"file.open", icon::open},
        {"file.save", icon::save},
        {"edit.undo", icon::undo},
        {"edit.redo", icon::redo},
        {},
        {"tool.stamp", icon::brush, "Right-click picks tiles off the map. Shift+click draws a line."},
        {"tool.terrain", icon::terrain, "Paints ground that picks its own edges and corners."},
        {"tool.bucket", icon::bucket},
        {"tool.rectangle", icon::rectangle},
        {"tool.ellipse", icon::ellipse},
        {"tool.eraser", icon::eraser},
        {"tool.collision", icon::wall, "Paints what blocks. The right button clears."},
        {},
        {"tool.select", icon::select, "Shift adds and Ctrl subtracts."},
        {"tool.wand", icon::wand, "Selects the joined cells that have the same tile."},
        {"tool.same_tile", icon::same, "Selects every cell that has the same tile."},
        {},
        {"tool.select_objects", icon::pointer},
        {"tool.place_object", icon::place, "Places what is chosen in the Place panel."},
        {},
        {"stamp.flip_across", icon::flip_across},
        {"stamp.flip_down", icon::flip_down},
        {"stamp.rotate", icon::rotate},
        {"stamp.random", icon::random, "Each cell gets one of the stamp's tiles."},
        {"stamp.terrain", icon::terrain_fill, "The bucket, rectangle and ellipse paint the chosen terrain."},
        {},
        {"view.grid", icon::grid},
        {"view.snap", icon::snap, "Ctrl does the opposite while it is held."},
        {"view.highlight", icon::highlight},
        {"view.collision", icon::collision},
        {"view.fit", icon::fit},
    };
}

void add_tileset_commands(Shell& shell) {
    const auto has_tileset = [&shell](Editor& editor) { return editor.map() && shown_tileset(shell) >= 0; };
    const auto add = [&](std::string id, std::string label, void (*run)(Shell&)) {
        shell.commands.push_back(
            {std::move(id), std::move(label), "Map", {}, [&shell, run](Editor&) { run(shell); }, has_tileset});
    };
    add("tileset.edit", "Edit the tileset", [](Shell& in) { open_tileset_editor(in); });
    add("tileset.prop", "Make a prop from the picked tiles...", ask_to_make_prop);
    add("tileset.autotile", "Make a terrain from an autotile...", open_autotile_dialog);
    add("tileset.remove", "Remove the tileset", [](Shell& in) { remove_tileset(in.editor, shown_tileset(in)); });
}

void add_view_commands(Shell& shell) {
    bool& animate = shell.state<TileAnimation>().on;
    shell.commands.push_back({.id = "view.animate",
                              .label = "Animate tiles",
                              .menu = "View",
                              .run = [&animate](Editor&) { animate = !animate; },
                              .checked = [&animate](Editor&) { return animate; }});

    LayoutSettings& layout = shell.layout;
    const auto add = [&](std::string id, std::string label, std::function<void(Editor&)> run) {
        shell.commands.push_back({std::move(id), std::move(label), "View/Interface", {}, std::move(run)});
    };
    add("view.larger", "Larger interface", [&layout](Editor&) { layout.scale = std::min(layout.scale + 0.25F, 3.0F); });
    shell.commands.back().starts_group = true;
    add("view.smaller", "Smaller interface",
        [&layout](Editor&) { layout.scale = std::max(layout.scale - 0.25F, 0.75F); });
    add("view.reset_layout", "Reset the layout", [&layout](Editor&) { layout = {}; });
}

/// A tool brings forward the palette that it paints from.
void follow_tool(Shell& shell) {
    struct Followed {
        std::optional<std::pair<ToolKind, bool>> choice;
    };
    const ToolKind tool = shell.editor.tool;
    const std::pair choice(tool, paints_terrain(shell.editor));
    if (std::exchange(shell.state<Followed>().choice, choice) == choice)
        return;
    if (paints_terrain(shell.editor))
        shell.show_panel("Terrains");
    else if (works_on_objects(tool))
        shell.show_panel("Place");
    else if (tool <= ToolKind::Ellipse)
        shell.show_panel("Tiles");
}

bool opens_as_tileset(Shell& shell, const Path& path) {
    const bool tileset = is_of_kind(path, FieldKind::TilesetFile) && !is_of_kind(path, FieldKind::MapFile);
    if (!shell.editor.map() || !(tileset || is_of_kind(path, FieldKind::ImageFile)))
        return false;
    open_new_tileset_dialog(shell, path);
    return true;
}

} // namespace

void furnish(Shell& shell) {
    shell.commands = standard_commands();
    add_tileset_commands(shell);
    add_view_commands(shell);
    shell.panels = panels();
    shell.toolbar = toolbar();
    shell.views = {{[](Shell&, const Document& document) { return document.file().kind == FileKind::Map; }, icon::map,
                    show_canvas}};
    shell.openers = {opens_as_tileset};
    shell.overlays = {paint_grid, paint_collision, paint_selection, paint_objects, paint_preview};
    shell.chores = {follow_tool, offer_renumbering};
    shell.start_page = show_start_page;
    add_field_widgets(shell);
    furnish_project(shell);
    furnish_story(shell);
    furnish_world(shell);
    furnish_play(shell);
    furnish_export(shell);
}

} // namespace bramble::editor
