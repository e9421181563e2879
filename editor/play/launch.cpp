#include "editor/play/launch.hpp"

namespace bramble::editor {

Launch launch_here(Editor& editor, GameChoice game) {
    if (const Document* const map = editor.map())
        return {{game.game, map->path()}, editor.pointer};
    // A script is in front, and is best tried where the author has been working.
    for (const DocumentId tab : editor.tabs) {
        const Document& document = *editor.workspace.find(tab);
        if (document.file().kind == FileKind::Map && is_inside(folder_of(game.game), document.path()))
            game.map = document.path();
    }
    if (game.map.empty())
        game.map = editor.workspace.library().get<Game>(game.game)->start_map;
    return {std::move(game)};
}

} // namespace bramble::editor
