#pragma once

#include "editor/panels/shell.hpp"
#include "editor/project/uses/rename.hpp"

// A game as a whole: its files, its settings, and the names that run through them.
namespace bramble::editor {

/// Adds the commands, panels, views and openers of this folder.
void furnish_project(Shell& shell);

/// The `game.json` of the document in front or, while there is none, of the last that was. Empty for a lone map.
const Path& current_game(Shell& shell);
/// The map whose tiles a new map or sprite goes by: the one in front, or else the game's first. Throws Error.
Path model_map(Shell& shell);

/// Shows the game's start map. Throws Error.
void open_game(Shell& shell, const Path& game_file);
/// Shows any file of the current game in whatever way suits it. Throws Error.
void open_project_file(Shell& shell, const Path& file);
/// Opens the game's settings; with `item`, at that item.
void open_game_settings(Shell& shell, const std::string& item = {});
icon::Icon icon_for(Role role);

/// Asks for a title and a folder. `model` is the game to copy, or empty for the starter.
void ask_for_new_game(Shell& shell, const Path& model = {});
void ask_for_game_map(Shell& shell);
void ask_for_new_script(Shell& shell);
void ask_for_new_item(Shell& shell);

void show_uses(Shell& shell, const Named& named);
void ask_to_rename(Shell& shell, const Named& named);
void ask_to_delete(Shell& shell, const Named& named);
/// Deletes what is selected on the map, but first shows what names any of the objects.
void delete_selection_with_care(Shell& shell);
/// A chore: once a new name has been typed for an object, what named it follows.
void follow_object_names(Shell& shell);

void show_project_panel(Shell& shell);
void show_game_settings(Shell& shell);

} // namespace bramble::editor
