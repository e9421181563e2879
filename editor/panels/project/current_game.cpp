#include "editor/commands/files/assets.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/panels/tileset/sheet.hpp"
#include "editor/project/uses/rewrite.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/content/game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

struct CurrentGame {
    Path document;
    Path game;
};

void offer_copy(Shell& shell, const Path& game_file) {
    shell.editor.requests.emplace_back(Question{
        "This game is part of Bramble",
        "Its files are never changed where they are installed. Make a copy of your own to take it apart.",
        {{"Make a copy...", [&shell, game_file](Editor&) { ask_for_new_game(shell, game_file); }}, {"Just look"}}});
}

/// A tileset is edited through a map that has it.
void open_tileset(Shell& shell, const Path& file) {
    Editor& editor = shell.editor;
    const std::vector<Path> maps = project_of(editor, file).maps_using(file);
    if (!editor.map() || (!maps.empty() && std::ranges::count(maps, editor.map()->path()) == 0))
        open_map(editor, maps.empty() ? model_map(shell) : maps.front());
    const MapRef map = editor.compiled_map();
    for (int index = 0; index < std::ssize(map->tilesets); ++index) {
        if (const auto& tileset = map->tilesets[index].tileset; tileset && tileset->file == file) {
            show_tileset(shell, index);
            return open_tileset_editor(shell);
        }
    }
    editor.requests.emplace_back(
        Question{"Add the tileset?",
                 fmt::format("No map has {} yet. Add it to {}?", name_of(file), editor.map()->title()),
                 {{"Add", [&shell, file](Editor&) { open_new_tileset_dialog(shell, file); }}, {"Cancel"}}});
}

void open_picture(Shell& shell, const Path& file) {
    shell.open_page({"picture", name_of(file), icon::image, [file](Shell& in) {
                         const ImageRef picture = load_image(in.editor.workspace.library(), file);
                         ui::fill(ui::room(), theme::backdrop);
                         ui::fitted_image(picture, IRect::at({}, picture->size), ui::room().grown(-ui::px(16)));
                     }});
}

} // namespace

const Path& current_game(Shell& shell) {
    CurrentGame& current = shell.state<CurrentGame>();
    const Document* const front = shell.editor.workspace.find(shell.editor.workspace.active);
    if (front && front->path() != current.document)
        current = {front->path(), game_file_above(shell.editor.workspace.library(), front->path())};
    return current.game;
}

Path model_map(Shell& shell) {
    if (const Document* const map = shell.editor.map())
        return map->path();
    return shell.editor.workspace.library().get<Game>(current_game(shell))->start_map;
}

void open_game(Shell& shell, const Path& game_file) {
    Editor& editor = shell.editor;
    try {
        open_map(editor, editor.workspace.library().get<Game>(game_file)->start_map);
    } catch (const Error& error) {
        // The settings are where this is put right.
        activate(editor, editor.workspace.open(game_file, FileKind::Data).id());
        show_error(editor, error);
    }
    shell.front_page.clear();
    shell.show_panel("Project");
    if (is_borrowed(game_file))
        offer_copy(shell, game_file);
}

void open_project_file(Shell& shell, const Path& file) {
    Workspace& workspace = shell.editor.workspace;
    const Document* const open = workspace.find(file);
    switch (open ? role_of(open->file()) : role_of(workspace.library(), file)) {
    case Role::Map:
        open_map(shell.editor, file);
        return shell.front_page.clear();
    case Role::Game:
    case Role::Sprite:
    case Role::Script:
        activate(shell.editor, open_by_role(workspace, file).id());
        return shell.front_page.clear();
    case Role::World:
        return shell.open_path(file);
    case Role::Tileset:
        return open_tileset(shell, file);
    case Role::Picture:
        return open_picture(shell, file);
    default:
        if (const auto found = survey(workspace.library(), current_game(shell), file); found->trouble)
            throw Error(*found->trouble);
        show_uses(shell, {FieldKind::Any, file});
    }
}

icon::Icon icon_for(Role role) {
    constexpr std::array icons{icon::settings, icon::map,  icon::world, icon::grid,  icon::object, icon::person,
                               icon::script,   icon::play, icon::image, icon::sound, icon::letter, icon::file};
    return icons.at(static_cast<std::size_t>(role));
}

} // namespace bramble::editor
