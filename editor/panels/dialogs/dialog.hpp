#pragma once

#include "editor/commands/files/files.hpp"
#include "editor/panels/shell.hpp"
#include "editor/project/role.hpp"

namespace bramble::editor {

enum class Verdict { Undecided, Accepted, Cancelled };

/// The last line of a dialog: Cancel, and a button that accepts, if it has a label. Escape and Enter press them.
Verdict dialog_buttons(std::string_view accept, bool can_accept = true);

/// Asks for one line of text. `accepted` is queued; if it throws Error, the user is told.
void ask_for_text(Shell& shell, std::string title, std::string accept, std::string text,
                  std::function<void(Editor&, const std::string&)> accepted);

/// Something to pick in a `ask_to_pick` list.
struct Match {
    std::string label;
    std::string detail;
    icon::Icon icon;
    std::function<void(Editor&)> pick;
};

/// A search box over a list, which `search` gives anew whenever the text changes.
void ask_to_pick(Shell& shell, std::string hint, std::function<std::vector<Match>(const std::string&)> search);

/// Turns the first of the editor's requests into a dialog, and shows the dialog in front.
void show_dialogs(Shell& shell);

// One file each.
void open_file_browser(Shell& shell, FileRequest request);
void open_new_map_dialog(Shell& shell);
void open_resize_dialog(Shell& shell);
/// `source` is a picture, or a tileset file, which is added at once. With none, it first asks for one.
void open_new_tileset_dialog(Shell& shell, const Path& source = {});
void open_command_search(Shell& shell);
void open_file_search(Shell& shell);

icon::Icon icon_for(const Path& file);

} // namespace bramble::editor
