// Listing what uses a thing, and renaming and deleting with that list in sight.

#include "editor/commands/map/clipboard.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/play/play_panels.hpp"
#include "editor/panels/project/name_check.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/project/new_files.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/text_field.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr float dialog_width = 560;

struct UseList {
    Path game;
    std::vector<Use> uses;
    std::vector<Error> troubles;
};

UseList list_uses(Shell& shell, const Named& named) {
    const Project project = project_of(shell.editor, current_game(shell));
    return {project.game_file(), uses_of(project, named), project.troubles()};
}

std::string title_of(const Named& named) {
    return named.kind == FieldKind::Any ? name_of(named.name) : named.name;
}

/// Gives whether one was clicked, which leads there.
bool show_list(Shell& shell, const UseList& list) {
    constexpr std::size_t most_rows = 8;
    const std::size_t count = list.uses.size();
    if (!list.troubles.empty())
        ui::paragraph(fmt::format("Not looked at, because it cannot be read: {}", list.troubles.front().what()),
                      theme::warning);
    if (count == 0) {
        ui::label("Nothing uses it.", theme::dim);
        return false;
    }
    ui::heading(count == 1 ? "1 use" : fmt::format("{} uses", count));
    const float height = ui::row_height() * static_cast<float>(std::min(count, most_rows)) + ui::px(14);
    ui::fill(Rect::at(ui::room().position(), {ui::room().width, height}), theme::field, ui::px(4));
    const ui::Scope region = ui::region("Uses", {.size = {0, height}, .padding = ui::px(4)});
    bool left = false;
    ui::rows(static_cast<int>(count), [&](int index) {
        const Use& use = list.uses[index];
        const icon::Icon glyph = icon_for(role_of(shell.editor.workspace.library(), use.file));
        if (ui::row(make_reference(list.game, use.file), {.icon = glyph, .detail = use.place}).clicked) {
            shell.later([&shell, use](Editor&) { go_to(shell, use.file, use.place, use.object); });
            left = true;
        }
    });
    return left;
}

void confirm_deletion(Shell& shell, const std::string& what, UseList list, std::string warning,
                      std::function<void(Editor&)> act) {
    auto show = [list = std::move(list), warning = std::move(warning), act = std::move(act)](Shell& in, bool) {
        if (show_list(in, list))
            return false;
        if (!list.uses.empty())
            ui::paragraph(warning, theme::warning);
        const Verdict verdict = dialog_buttons(list.uses.empty() ? "Delete" : "Delete anyway");
        if (verdict == Verdict::Accepted)
            in.later(act);
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({fmt::format("Delete {}?", what), dialog_width, std::move(show)});
}

constexpr const char* left_dangling = "These will be left naming something that is gone. Undo brings it back.";

/// The selected object and its name, as of the last time that nothing was being typed.
struct NameWatch {
    NodeRef object;
    std::string name;
    /// The gesture that has changed the name since; 0 if none has.
    std::uint64_t typed = 0;
};

} // namespace

void show_uses(Shell& shell, const Named& named) {
    shell.open_dialog({"Uses of " + title_of(named), dialog_width, [list = list_uses(shell, named)](Shell& in, bool) {
                           return !show_list(in, list) && dialog_buttons("") == Verdict::Undecided;
                       }});
}

void ask_to_rename(Shell& shell, const Named& named) {
    const bool is_file = named.kind == FieldKind::Any;
    const std::string old = is_file ? make_reference(current_game(shell), named.name) : named.name;
    auto show = [=, list = list_uses(shell, named), typed = old](Shell& in, bool first) mutable {
        ui::text_field("New name", typed, {.focus = first});
        std::string name(trimmed(typed));
        const bool fits = show_check([&] {
            if (name == old)
                return std::string(is_file ? "Change the name or, to move the file, the folder."
                                           : "Every use gets the new name.");
            if (!is_file) {
                check_new_name(project_of(in.editor, list.game), named, name);
                return std::string("Every use gets the new name.");
            }
            // A name alone stays in its folder.
            const Path from = name.find('/') == std::string::npos ? named.name : list.game;
            name = path_for_name(list.game, folder_of(from), name, extension_of(named.name));
            return fmt::format("It will be {}. The files that use it follow at once.", make_reference(list.game, name));
        });
        if (show_list(in, list))
            return false;
        const Verdict verdict = dialog_buttons("Rename", fits && name != old);
        if (verdict == Verdict::Accepted)
            in.later([=, game = list.game](Editor& editor) {
                is_file ? move_project_file(editor, game, named.name, name) : rename(editor, game, named, name);
            });
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({"Rename " + title_of(named), dialog_width, std::move(show)});
}

void ask_to_delete(Shell& shell, const Named& named) {
    const bool is_flag = named.kind == FieldKind::Flag;
    confirm_deletion(shell, title_of(named), list_uses(shell, named),
                     is_flag ? "The steps that set it go, and conditions and texts no longer read it." : left_dangling,
                     [named, is_flag, game = current_game(shell)](Editor& editor) {
                         if (named.kind == FieldKind::Any)
                             delete_file(editor, game, named.name);
                         else if (is_flag)
                             delete_flag(editor, game, named.name);
                         else
                             delete_declared(editor, game, named);
                     });
}

void delete_selection_with_care(Shell& shell) {
    Editor& editor = shell.editor;
    std::vector<Use> uses = uses_of_selection(editor);
    if (uses.empty())
        return delete_selection(editor);
    const std::string what = editor.view().objects.size() == 1 ? uses.front().name : "these objects";
    const Path& game = current_game(shell);
    confirm_deletion(shell, what, {game.empty() ? editor.map()->path() : game, std::move(uses)}, left_dangling,
                     delete_selection);
}

void follow_object_names(Shell& shell) {
    Editor& editor = shell.editor;
    NameWatch& watch = shell.state<NameWatch>();
    const auto name_of_object = [&](NodeRef object) {
        const Node* const node = editor.workspace.find(object);
        return node ? (*node)["name"].as_string() : std::string();
    };
    const bool is_one = editor.map() && editor.view().objects.size() == 1;
    const NodeRef object = is_one ? editor.in_map(editor.view().objects.front()) : NodeRef();
    const bool goes_on = ui::typing() && object == watch.object && (watch.typed == 0 || watch.typed == ui::gesture());
    if (goes_on && name_of_object(object) != watch.name)
        watch.typed = ui::gesture();
    if (goes_on || editor.workspace.busy())
        return;
    if (watch.typed != 0)
        shell.later([done = watch](Editor& in) { follow_rename(in, done.object, done.name, done.typed); });
    watch = {object, name_of_object(object)};
}

} // namespace bramble::editor
