#pragma once

#include "editor/commands/editor.hpp"
#include "engine/core/input/events.hpp"

namespace bramble::editor {

/// One thing that the user can ask for, by menu, shortcut or search.
struct Command {
    /// "file.save", "tool.stamp".
    std::string id;
    std::string label;
    /// "File", or "Layer/New" for a submenu; empty for one that only keys and the search reach.
    std::string menu;
    /// Such as "Ctrl+Alt+Shift+S", in that order. The first is the one to show.
    std::vector<std::string> shortcuts;
    std::function<void(Editor&)> run;
    /// Always, if empty.
    std::function<bool(Editor&)> enabled;
    /// Set for switches and tools.
    std::function<bool(Editor&)> checked;
    /// A line goes above it in its menu.
    bool starts_group = false;
    /// Whether it may run in the middle of a drag, as zooming may.
    bool while_busy = false;
    /// If set, its shortcuts are its own only while this holds: as in Tiled, some mean one thing on a tile layer and
    /// another on an object layer.
    std::function<bool(Editor&)> owns_keys;
};

/// In the order of the menus. The user interface adds its own.
using CommandTable = std::vector<Command>;

CommandTable standard_commands();

/// Null if there is none.
const Command* find_command(const CommandTable& table, std::string_view id);
/// The command that a key press stands for, or null.
const Command* find_command(Editor& editor, const CommandTable& table, const KeyEvent& key);
/// Those whose menu and label hold the words of `query`, best first.
std::vector<const Command*> search_commands(const CommandTable& table, std::string_view query);

bool is_enabled(Editor& editor, const Command& command);
/// Runs it, if it is enabled, through `attempt`.
void run_command(Editor& editor, const Command& command);

/// The next zoom in (`steps` > 0) or out from `zoom`, among those that keep pixel art crisp.
float stepped_zoom(float zoom, int steps);

} // namespace bramble::editor
