// The pickers for maps, scripts, sprites, pictures, sounds and fonts.

#include "editor/commands/objects/objects.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/export/credits_dialog.hpp"
#include "editor/panels/story/picker.hpp"
#include "editor/panels/story/story.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

Path file_in(const FieldEdit& edit) {
    return resolve_reference(edit.holder, trimmed(edit.value().as_string()));
}

/// Takes a whole path.
TakeName path_setter(const FieldEdit& edit) {
    return [set = setter_of(edit), holder = edit.holder](Editor& editor, const Path& file) {
        set(editor, make_reference(holder, file));
    };
}

/// A map that is in no game is offered what it uses already, and what lies beside it.
std::vector<Path> files_to_offer(const Project& project, Role role, FieldKind kind) {
    std::vector<Path> files = project.files(role);
    if (project.lone())
        for (const Path& file : files_in(project.folder()))
            if (is_of_kind(file, kind) && std::ranges::count(files, file) == 0 &&
                role_of(project.library(), file) == role)
                files.push_back(file);
    return files;
}

Picks file_picks(Editor& editor, const FieldEdit& edit, Role role) {
    const Project project = project_of(editor, edit.holder);
    Picks picks;
    for (const Path& file : files_to_offer(project, role, edit.field.kind)) {
        const std::string folder =
            folder_of(file) == project.folder() ? "" : relative_path(project.folder(), folder_of(file));
        picks.push_back({name_of(file), folder, icon_for(file),
                         [set = path_setter(edit), file](Editor& in) { set(in, file); }, file == file_in(edit), file});
    }
    return picks;
}

/// A picture, a sound or a font from outside the game is copied into it.
Pick browse_pick(Shell& shell, const FieldEdit& edit, Role role) {
    const auto chosen = [&shell, set = path_setter(edit), holder = edit.holder, role](Editor& editor,
                                                                                      const Path& file) {
        const Project project = project_of(editor, holder);
        const bool copied = !file_kind_for(role) && !project.lone() && !is_inside(project.folder(), file);
        const Path used = copied ? bring_in(editor, project.game_file(), file) : file;
        set(editor, used);
        if (!project.lone())
            offer_credits(shell, project.game_file(), file, used);
    };
    const FileRequest request{.title = "Choose a file: " + widget_name(edit),
                              .folder = is_file(file_in(edit)) ? folder_of(file_in(edit)) : usual_folder(shell.editor),
                              .extensions = extensions_for(edit.field.kind),
                              .chosen = chosen};
    return {"Browse...", "", icon::open, [&shell, request](Editor&) { open_file_browser(shell, request); }};
}

Path scripts_folder(const Project& project) {
    return join_path(project.folder(), "scripts");
}

/// Makes a script of that name, gives it to the field, and opens it.
TakeName script_maker(Shell& shell, const FieldEdit& edit) {
    return [&shell, set = path_setter(edit), holder = edit.holder](Editor& editor, const std::string& name) {
        if (const Document* const document = editor.workspace.find(holder); document && document->untitled())
            throw Error("Save the map first, so that its scripts have a folder to go in");
        const Project project = project_of(editor, holder);
        const Path path = path_for_name(project.game_file(), scripts_folder(project), name, ".json");
        new_script(editor, path);
        set(editor, path);
        open_script(shell, path);
    };
}

/// After the selected object, or else the file that will use it.
std::string name_for_script(Editor& editor, const Path& holder) {
    std::string wish = stem_of(holder);
    if (editor.map() && !editor.view().objects.empty()) {
        const MapRef map = editor.compiled_map();
        for (const FoundObject& found : find_objects(*map, {editor.view().objects.data(), 1}))
            wish = found.object->name.empty() ? found.object->type : found.object->name;
    }
    wish = plain_name(wish).empty() ? "script" : plain_name(wish);
    const Path folder = scripts_folder(project_of(editor, holder));
    std::string name = wish;
    for (int number = 2; stamp_of(join_path(folder, name + ".json")); ++number)
        name = fmt::format("{}-{}", wish, number);
    return name;
}

void show_script_button(Shell& shell, const FieldEdit& edit) {
    const std::string what = lower_case(widget_name(edit));
    if (const Path file = file_in(edit); !file.empty()) {
        if (ui::icon_button(icon::rename, "Edit " + what))
            shell.later([&shell, file](Editor&) { open_script(shell, file); });
    } else if (ui::icon_button(icon::add, "New " + what)) {
        ask_for_text(shell, "New script", "Make", name_for_script(shell.editor, edit.holder),
                     script_maker(shell, edit));
    }
}

void show_listen_button(Shell& shell, const Path& file) {
    if (ui::icon_button(is_heard(shell, file) ? icon::stop : icon::play, "Listen", {.enabled = !file.empty()}))
        hear(shell, file);
}

void game_file_widget(Shell& shell, const FieldEdit& edit) {
    const Role role = role_for(edit.field.kind);
    const ui::Scope own = ui::id(static_cast<std::int64_t>(std::hash<std::string>{}(widget_name(edit))));
    const Path file = file_in(edit);
    const bool missing = !file.empty() && !shell.editor.workspace.library().exists(file);
    const auto more = [&](const std::string& typed) {
        Picks picks{browse_pick(shell, edit, role)};
        if (role == Role::Script)
            picks.insert(picks.begin(), pick_for_new(shell, "script", typed, script_maker(shell, edit)));
        return picks;
    };
    show_picker(
        shell, edit, missing ? fmt::format("{} {}", icon::warning, name_of(file)) : name_of(file),
        [&] { return file_picks(shell.editor, edit, role); }, more,
        role == Role::Script || role == Role::Sound ? 1 : 0);
    ui::tip(edit.value().as_string(), {}, missing ? "There is no such file." : "");
    if (role == Role::Script)
        show_script_button(shell, edit);
    else if (role == Role::Sound)
        show_listen_button(shell, file);
}

} // namespace

void add_file_pickers(Shell& shell) {
    for (const FieldKind kind : {FieldKind::MapFile, FieldKind::ScriptFile, FieldKind::SpriteFile, FieldKind::ImageFile,
                                 FieldKind::SoundFile, FieldKind::FontFile})
        shell.field_widgets[kind] = game_file_widget;
}

} // namespace bramble::editor
