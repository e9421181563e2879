#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/export/credits_dialog.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/panels/sprite/sprite_panels.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "editor/widgets/controls.hpp"
#include "engine/content/game.hpp"
#include "engine/core/files/places.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

bool has_game(Shell& shell) {
    return !current_game(shell).empty();
}

Command& command_named(Shell& shell, std::string_view id) {
    return *std::ranges::find(shell.commands, id, &Command::id);
}

void add_file_commands(Shell& shell) {
    shell.commands.insert(shell.commands.begin(),
                          {{"file.new_game", "New game...", "File", {}, [&shell](Editor&) { ask_for_new_game(shell); }},
                           {"file.copy_demo", "Copy the demo...", "File", {}, [&shell](Editor&) {
                                ask_for_new_game(shell, demo_game());
                            }}});
    Command& new_map = command_named(shell, "file.new");
    new_map.run = [&shell, lone = new_map.run](Editor& editor) {
        has_game(shell) ? ask_for_game_map(shell) : lone(editor);
    };
    command_named(shell, "file.open").run = [&shell](Editor& editor) {
        editor.requests.emplace_back(FileRequest{"Open a map, or a game's game.json", false, usual_folder(editor), "",
                                                 extensions_for(FieldKind::MapFile),
                                                 [&shell](Editor&, const Path& path) { shell.open_path(path); }});
    };
    command_named(shell, "file.save_as").run = [](Editor& editor) {
        save_as_with_paths(editor, editor.workspace.active);
    };
    command_named(shell, "edit.delete").run = [&shell](Editor&) { delete_selection_with_care(shell); };
}

void ask_for_art(Shell& shell) {
    FileRequest request{.title = "Bring in a picture, a sound or a font", .folder = home_folder()};
    request.chosen = [&shell, game = current_game(shell)](Editor&, const Path& file) {
        bring_in_with_credits(shell, game, file);
    };
    for (const FieldKind kind : {FieldKind::ImageFile, FieldKind::SoundFile, FieldKind::FontFile})
        std::ranges::move(extensions_for(kind), std::back_inserter(request.extensions));
    open_file_browser(shell, std::move(request));
}

void add_game_commands(Shell& shell) {
    const auto add = [&](std::string id, std::string label, void (*run)(Shell&), bool starts_group = false) {
        shell.commands.push_back({.id = std::move(id),
                                  .label = std::move(label),
                                  .menu = "Game",
                                  .run = [&shell, run](Editor&) { run(shell); },
                                  .enabled = [&shell](Editor&) { return has_game(shell); },
                                  .starts_group = starts_group});
    };
    add("game.settings", "Settings, items and credits", [](Shell& in) { open_game_settings(in); }, true);
    add("game.new_script", "New script...", ask_for_new_script, true);
    add("game.new_item", "New item...", ask_for_new_item);
    add("game.import_sprite", "Import a character sheet...", ask_for_sheet);
    add("game.bring_in", "Bring in a picture or sound...", ask_for_art);
}

void ask_about_picture(Shell& shell, const Path& picture) {
    Question question{"What is " + name_of(picture) + "?",
                      "The game gets a copy. Your own file is left alone.",
                      {{"A character", [&shell, picture](Editor&) { open_sprite_import(shell, picture); }}}};
    const Path game = current_game(shell);
    if (shell.editor.map())
        question.answers.push_back({"Tiles", [&shell, picture, game](Editor& editor) {
                                        const Path copy = bring_in(editor, game, picture);
                                        open_new_tileset_dialog(shell, copy);
                                        offer_credits(shell, game, picture, copy);
                                    }});
    question.answers.push_back(
        {"Just a picture", [&shell, picture, game](Editor&) { bring_in_with_credits(shell, game, picture); }});
    question.answers.push_back({"Cancel"});
    shell.editor.requests.emplace_back(std::move(question));
}

bool open_any(Shell& shell, const Path& path) {
    Library& library = shell.editor.workspace.library();
    if (is_folder(path) || name_of(path) == game_file_name) {
        open_game(shell, choose_game(library, path).game);
        return true;
    }
    const Role role = role_of(library, path);
    if (role == Role::Sprite || role == Role::Script) {
        open_project_file(shell, path);
        return true;
    }
    if (!has_game(shell))
        return false;
    if (role == Role::Picture)
        ask_about_picture(shell, path);
    else if (role == Role::Sound || role == Role::Font)
        bring_in_with_credits(shell, current_game(shell), path);
    else if (role == Role::Other && extension_of(path) == ".json")
        open_sprite_import(shell, path);
    else
        return false;
    return true;
}

/// The project and the inspector share a place, and a selected object is there to be inspected.
void follow_selection(Shell& shell) {
    struct Followed {
        NodeRef object;
    };
    Editor& editor = shell.editor;
    const bool any = editor.map() && !editor.view().objects.empty();
    const NodeRef object = any ? editor.in_map(editor.view().objects.front()) : NodeRef();
    if (std::exchange(shell.state<Followed>().object, object) != object && any)
        shell.show_panel("Inspector");
}

View view_of(Role role, ShowPanel show) {
    return {[role](Shell&, const Document& document) { return role_of(document.file()) == role; }, icon_for(role),
            std::move(show)};
}

} // namespace

void furnish_project(Shell& shell) {
    add_file_commands(shell);
    add_game_commands(shell);
    shell.panels.push_back({"Project", Dock::LeftTop, show_project_panel, has_game, false});
    // Recovery gives a tab to every changed file, worlds and recordings too.
    const auto no_form = [](Shell&) {
        const ui::Scope padded = ui::region("No form", {.padding = ui::px(16)});
        ui::paragraph("This file has no form. Save it to keep its changes.", theme::dim);
    };
    shell.views.insert(shell.views.begin(), {[](Shell&, const Document&) { return true; }, icon::file, no_form});
    shell.views.push_back(view_of(Role::Game, show_game_settings));
    shell.views.push_back(view_of(Role::Sprite, show_sprite_editor));
    shell.openers.emplace_back(open_any);
    shell.chores.insert(shell.chores.end(), {follow_selection, follow_object_names});
}

} // namespace bramble::editor
