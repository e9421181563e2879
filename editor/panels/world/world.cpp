#include "editor/panels/world/world.hpp"

#include "editor/commands/objects/objects.hpp"
#include "editor/commands/story/warps.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/project/project.hpp"
#include "editor/tools/story_tools.hpp"
#include "engine/core/text.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// The selected object, if it is the only one and of that type. Good until the map changes.
const MapObject* selected_of_type(Editor& editor, std::string_view type) {
    if (!editor.map() || editor.view().objects.size() != 1)
        return nullptr;
    const std::vector<FoundObject> found = find_objects(*editor.compiled_map(), editor.view().objects);
    return !found.empty() && found.front().object->type == type ? found.front().object : nullptr;
}

/// Offers the other maps of the game, and then this one. With no others there is nothing to ask.
void ask_where_to(Shell& shell) {
    Editor& editor = shell.editor;
    const Path here = editor.map()->path();
    std::vector<Path> maps = project_of(editor, here).files(Role::Map);
    for (const DocumentId tab : editor.tabs)
        if (const Document& open = *editor.workspace.find(tab);
            open.file().kind == FileKind::Map && std::ranges::count(maps, open.path()) == 0)
            maps.push_back(open.path());
    std::erase(maps, here);
    if (maps.empty())
        return;
    maps.push_back(here);
    ask_to_pick(shell, "Which map does the warp lead to?", [maps, here](const std::string& query) {
        std::vector<Match> matches;
        for (const Path& map : maps)
            if (lower_case(name_of(map)).find(lower_case(trimmed(query))) != std::string::npos)
                matches.push_back({name_of(map), map == here ? "this map" : name_of(folder_of(map)), icon::map,
                                   [map](Editor& in) { open_map(in, map); }});
        return matches;
    });
}

void open_world_page(Shell& shell) {
    const Path file = shell.editor.workspace.find(shell.editor.workspace.active)->path();
    shell.open_page({"World", "World", icon::world,
                     [game = project_of(shell.editor, file).game_file()](Shell& in) { show_world(in, game); }});
}

void add_commands(Shell& shell) {
    shell.commands.push_back(
        {.id = "tool.warp",
         .label = "Make a warp",
         .menu = "Tools",
         .shortcuts = {"J"},
         .run =
             [&shell](Editor&) {
                 start_warp_tool(shell.toolbox, [&shell] { shell.later([&shell](Editor&) { ask_where_to(shell); }); });
             },
         .enabled = [](Editor& editor) { return editor.map() != nullptr; },
         .starts_group = true});
    shell.commands.push_back({.id = "tool.follow_warp",
                              .label = "Follow the warp",
                              .menu = "Tools",
                              .run = [](Editor& editor) { follow_warp(editor, *selected_of_type(editor, "warp")); },
                              .enabled = [](Editor& editor) { return selected_of_type(editor, "warp") != nullptr; }});
    shell.commands.push_back(
        {.id = "tool.route",
         .label = "Draw a patrol route",
         .menu = "Tools",
         .run = [&shell](Editor& editor) { start_route_tool(editor, shell.toolbox, editor.view().objects.front()); },
         .enabled = [](Editor& editor) { return selected_of_type(editor, "npc") != nullptr; }});
    shell.commands.push_back({.id = "map.world",
                              .label = "World view",
                              .menu = "Map",
                              .shortcuts = {"Ctrl+M"},
                              .run = [&shell](Editor&) { open_world_page(shell); },
                              .enabled =
                                  [](Editor& editor) {
                                      const Document* const active = editor.workspace.find(editor.workspace.active);
                                      return active && !active->untitled();
                                  },
                              .starts_group = true});
    const auto place = std::ranges::find(shell.toolbar, "tool.place_object", &ToolButton::command) + 1;
    shell.toolbar.insert(
        place, {{"tool.warp", icon::warp, "Click its two ends. The way back is made with it."},
                {"map.world", icon::world, "All the maps and their warps. Drag maps side by side to stitch them."}});
}

} // namespace

void furnish_world(Shell& shell) {
    add_commands(shell);
    shell.views.push_back(
        {[](Shell&, const Document& document) { return role_of(document.file()) == Role::World; }, icon::world,
         [](Shell& in) { show_world(in, in.editor.workspace.find(in.editor.workspace.active)->path()); }});
    shell.openers.emplace_back([](Shell& in, const Path& path) {
        if (role_of(in.editor.workspace.library(), path) != Role::World)
            return false;
        activate(in.editor, in.editor.workspace.open(path, FileKind::Data).id());
        in.front_page.clear();
        return true;
    });
}

} // namespace bramble::editor
