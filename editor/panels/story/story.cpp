#include "editor/panels/story/story.hpp"

#include "editor/panels/story/picker.hpp"
#include "editor/panels/story/script_view.hpp"
#include "editor/panels/story/speech.hpp"
#include "editor/project/role.hpp"

namespace bramble::editor {

void open_script(Shell& shell, const Path& script) {
    Workspace& workspace = shell.editor.workspace;
    if (role_of(*workspace.library().file(script, FileKind::Data)) != Role::Script)
        throw Error(script, "", "it is not a script");
    activate(shell.editor, workspace.open(script, FileKind::Data).id());
    shell.front_page.clear();
}

void open_step(Shell& shell, const Path& script, std::string_view place) {
    open_script(shell, script);
    ScriptView& view = script_view(shell);
    view.go_to(line_at_place(view.lines, place));
}

void furnish_story(Shell& shell) {
    add_picker(shell);
    add_name_pickers(shell);
    add_file_pickers(shell);
    add_condition_builder(shell);
    add_speech_widgets(shell);
    add_script_commands(shell);
    shell.views.push_back({[](Shell&, const Document& document) { return role_of(document.file()) == Role::Script; },
                           icon::script, show_script});
}

} // namespace bramble::editor
