#include "editor/panels/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/text_field.hpp"
#include "engine/content/game.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

struct Picker {
    std::string hint;
    std::function<std::vector<Match>(const std::string&)> search;
    std::string query;
    std::vector<Match> matches;
    int current = 0;
    /// Enter takes the keyboard from the field, even when there is nothing to pick.
    bool refocus = false;

    bool operator()(Shell& shell, bool first) {
        const bool entered = ui::take_key(Key::Enter);
        const int step = ui::take_key(Key::Down) ? 1 : ui::take_key(Key::Up) ? -1 : 0;
        const bool focus = std::exchange(refocus, entered) || first;
        const bool typed = ui::text_field("Search", query, {.hint = hint, .focus = focus}) || first;
        if (typed)
            matches = search(query);
        const int count = static_cast<int>(matches.size());
        current = typed || count == 0 ? 0 : (current + step + count) % count;

        int picked = entered && count > 0 ? current : -1;
        const ui::Scope list = ui::region("Matches", {.size = {0, ui::row_height() * 12}});
        if (count == 0)
            ui::label("Nothing matches", theme::faint);
        const auto show = [&](int index) {
            const Match& match = matches[index];
            if (ui::row(match.label, {.icon = match.icon, .detail = match.detail, .selected = index == current})
                    .clicked)
                picked = index;
        };
        ui::rows(count, show, typed || step != 0 ? current : -1);
        if (picked >= 0)
            shell.later(matches[picked].pick);
        return picked < 0 && !ui::take_key(Key::Escape);
    }
};

/// The folder of the game that the active document belongs to, or else its own.
Path search_root(Editor& editor) {
    const Path folder = usual_folder(editor);
    const Path game = game_file_above(editor.workspace.library(), join_path(folder, game_file_name));
    return game.empty() ? folder : folder_of(game);
}

/// The files that might be opened, nearest first. It gives up early, because the folder may be a whole home folder.
std::vector<Path> openable_files(const Editor& editor, const Path& root) {
    constexpr std::size_t most_folders = 2000;
    std::vector<Path> files = editor.recent_files;
    const std::set<Path> recent(files.begin(), files.end());
    std::vector<Path> folders{root};
    for (std::size_t next = 0; next < std::min(folders.size(), most_folders); ++next) {
        const Path folder = folders[next];
        for (const Path& file : files_in(folder))
            if (is_of_kind(file, FieldKind::MapFile) && !recent.contains(file))
                files.push_back(file);
        std::ranges::move(folders_in(folder), std::back_inserter(folders));
    }
    return files;
}

/// Lower is better; nothing if the letters of `query` are not all in `path`, in order.
std::optional<int> rank_of(const std::string& path, const std::string& query) {
    const std::string name = name_of(path);
    if (name.starts_with(query))
        return 0;
    if (path.find(query) != std::string::npos)
        return name.find(query) != std::string::npos ? 1 : 2;
    std::size_t at = 0;
    for (const char letter : query) {
        if (letter == ' ')
            continue;
        at = path.find(letter, at);
        if (at == std::string::npos)
            return std::nullopt;
        ++at;
    }
    return 3;
}

std::string detail_of(const Command& command) {
    return command.shortcuts.empty() ? command.menu.substr(0, command.menu.find('/')) : command.shortcuts.front();
}

} // namespace

void ask_to_pick(Shell& shell, std::string hint, std::function<std::vector<Match>(const std::string&)> search) {
    shell.open_dialog({"", 560, Picker{std::move(hint), std::move(search)}});
}

void open_command_search(Shell& shell) {
    ask_to_pick(shell, "Search every command", [&shell](const std::string& query) {
        std::vector<Match> matches;
        for (const Command* const command : search_commands(shell.commands, query))
            if (shell.can_run(*command))
                matches.push_back(
                    {command->label, detail_of(*command), {}, [&shell, id = command->id](Editor&) { shell.run(id); }});
        return matches;
    });
}

void open_file_search(Shell& shell) {
    const Path root = search_root(shell.editor);
    ask_to_pick(shell, "Open a file by name",
                [&shell, root, files = openable_files(shell.editor, root)](const std::string& query) {
                    std::array<std::vector<Match>, 4> ranks;
                    for (const Path& file : files) {
                        const std::string shown = is_inside(root, file) ? relative_path(root, file) : file;
                        if (const auto rank = rank_of(lower_case(shown), lower_case(query)))
                            ranks.at(*rank).push_back({name_of(file), folder_of(shown), icon_for(file),
                                                       [&shell, file](Editor&) { shell.open_path(file); }});
                    }
                    std::vector<Match> matches;
                    for (std::vector<Match>& rank : ranks)
                        std::ranges::move(rank, std::back_inserter(matches));
                    return matches;
                });
}

} // namespace bramble::editor
