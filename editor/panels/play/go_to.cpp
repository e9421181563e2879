#include "editor/commands/objects/objects.hpp"
#include "editor/panels/play/playing.hpp"
#include "editor/panels/story/story.hpp"
#include "engine/story/objects/entity_reader.hpp"

namespace bramble::editor {
namespace {

void select_object(Editor& editor, const std::string& place, int id) {
    const MapRef map = editor.compiled_map();
    for (const Layer& layer : map->layers) {
        for (const MapObject& object : layer.objects) {
            if (id != 0 ? object.id != id : !place.starts_with(place_of(object)))
                continue;
            choose_tool(editor, ToolKind::SelectObjects);
            select_objects(editor, {object.node});
            MapView& view = editor.view();
            view.centre = object.bounds.centre();
            // Near enough to see it; a map that has only just been opened would otherwise be fitted anew.
            view.zoom = std::max(view.zoom, std::max(1.0F, std::floor(32.0F / map->tile_size.y)));
            return;
        }
    }
}

} // namespace

void go_to(Shell& shell, const Path& file, const std::string& place, int object) {
    Playing& state = playing(shell);
    state.large = state.wants_keyboard = false;
    if (role_of(shell.editor.workspace.library(), file) == Role::Script)
        return open_step(shell, file, place);
    open_project_file(shell, file);
    if (const Document* const map = shell.editor.map(); map && map->path() == file) {
        select_object(shell.editor, place, object);
        shell.show_panel("Inspector");
    }
}

} // namespace bramble::editor
