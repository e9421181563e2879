#include "editor/commands/files/assets.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/project/name_check.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "engine/content/game.hpp"
#include "engine/core/files/new_folder.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

class NewGameDialog {
public:
    NewGameDialog(Path model, std::string title, Path above)
        : model_(std::move(model)), title_(std::move(title)), above_(std::move(above)), folder_(suggestion()) {}

    bool operator()(Shell& shell, bool first) {
        const bool follows_title = folder_ == suggestion();
        ui::field_label("Title");
        if (ui::text_field("Title", title_, {.focus = first}) && follows_title)
            folder_ = suggestion();
        ui::field_label("Folder");
        ui::text_field("Folder", folder_, {.width = -ui::row_height() - ui::px(2)});
        ui::same_line(ui::px(2));
        if (ui::icon_button(icon::open, "Choose the folder"))
            browse(shell);
        const bool fits = show_check([&] {
            if (trimmed(title_).empty() || trimmed(folder_).empty())
                throw Error("The game needs a title and a folder");
            require_empty_folder(whole_folder());
            return "All of the game's files go in this folder. You can move it later.";
        });
        const Verdict verdict = dialog_buttons("Create", fits);
        if (verdict == Verdict::Accepted)
            shell.later([&shell, model = model_, folder = whole_folder(), title = std::string(trimmed(title_))](
                            Editor&) { open_game(shell, copy_game(model, folder, title)); });
        return verdict == Verdict::Undecided;
    }

private:
    Path suggestion() const { return join_path(above_, plain_name(title_).empty() ? "game" : plain_name(title_)); }

    Path whole_folder() const {
        const std::string typed(trimmed(folder_));
        return absolute_path(typed.starts_with("~/") ? home_folder() + typed.substr(1) : join_path(above_, typed));
    }

    void browse(Shell& shell) {
        open_file_browser(shell, {.title = "Where does the game's folder go?",
                                  .saving = true,
                                  .folder = folder_of(whole_folder()),
                                  .name = name_of(whole_folder()),
                                  .chosen = [this](Editor&, const Path& folder) {
                                      above_ = folder_of(folder);
                                      folder_ = folder;
                                  }});
    }

    Path model_;
    std::string title_;
    Path above_;
    Path folder_;
};

/// Beside the last game that was open, or else in the home folder.
Path usual_place_for_games(Editor& editor) {
    for (const Path& recent : editor.recent_files)
        if (const Path game = game_file_above(editor.workspace.library(), recent); !game.empty() && !is_borrowed(game))
            return folder_of(folder_of(game));
    return home_folder();
}

/// The name of a new file. Gives its path, or nothing while the name will not do.
std::optional<Path> name_row(const Path& game, std::string_view folder, std::string_view ending, std::string& name,
                             bool first) {
    ui::field_label("Name");
    ui::text_field("Name", name, {.focus = first});
    std::optional<Path> path;
    show_check([&] {
        if (name.empty())
            return fmt::format("It goes in the game's {} folder.", folder);
        path = path_for_name(game, resolve_reference(game, folder), name, ending);
        return "It will be " + make_reference(game, *path);
    });
    return path;
}

} // namespace

void ask_for_new_game(Shell& shell, const Path& model) {
    const Path above = usual_place_for_games(shell.editor);
    if (model.empty())
        return shell.open_dialog({"New game", 520, NewGameDialog(starter_folder(), "My game", above)});
    const std::string title = shell.editor.workspace.library().get<Game>(model)->title;
    shell.open_dialog({"Copy " + title, 520, NewGameDialog(folder_of(model), title, above)});
}

void ask_for_game_map(Shell& shell) {
    require_own(current_game(shell));
    auto show = [game = current_game(shell), model = model_map(shell), name = std::string(), size = IVec2(30, 20),
                 filled = true](Shell& in, bool first) mutable {
        const std::optional<Path> path = name_row(game, "maps", ".tmj", name, first);
        ui::field_label("Size in tiles");
        ui::pair_field("Size", size, {1, max_map_side});
        ui::checkbox("Cover it with the ground of " + stem_of(model), filled);
        const Verdict verdict = dialog_buttons("Create", path.has_value());
        if (verdict == Verdict::Accepted && path)
            in.later([=, file = *path](Editor& editor) { new_game_map(editor, file, model, size, filled); });
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({"New map", 420, std::move(show)});
}

void ask_for_new_script(Shell& shell) {
    auto show = [game = current_game(shell), name = std::string()](Shell& in, bool first) mutable {
        const std::optional<Path> path = name_row(game, "scripts", ".json", name, first);
        const Verdict verdict = dialog_buttons("Create", path.has_value());
        if (verdict == Verdict::Accepted && path)
            in.later([file = *path](Editor& editor) { new_script(editor, file, true); });
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({"New script", 420, std::move(show)});
}

void ask_for_new_item(Shell& shell) {
    ask_for_text(shell, "What do scripts call the new item?", "Add", "",
                 [&shell, game = current_game(shell)](Editor& editor, const std::string& typed) {
                     const std::string id(trimmed(typed));
                     open_game_settings(shell, id);
                     add_row(editor, game, item_table, id);
                 });
}

} // namespace bramble::editor
