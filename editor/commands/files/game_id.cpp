#include "editor/commands/files/game_id.hpp"

#include "editor/commands/files/assets.hpp"
#include "engine/content/game.hpp"

namespace bramble::editor {

void give_game_id(Workspace& workspace, const Path& file) {
    const Path game_file = game_file_above(workspace.library(), file);
    if (game_file.empty() || is_borrowed(game_file))
        return;
    try {
        // It throws for another program's file of that name, and for a newer release's.
        workspace.library().get<Game>(game_file);
        if (!workspace.library().file(game_file, FileKind::Data)->root["id"].as_string().empty())
            return;
        const Document& game = workspace.open(game_file, FileKind::Data);
        const std::string id = id_of_game(load_file(game_file, FileKind::Data).root, game_file);
        if (workspace.changed_outside(game.id()))
            return;
        workspace.amend(game.id(), SetField{game.root().id, "id", Value(id)});
        if (!game.modified())
            workspace.save(game.id(), game_file);
    } catch (const Error&) {
        // The work that is being saved matters more, and the checker reports what is wrong with game.json.
        return;
    }
}

} // namespace bramble::editor
