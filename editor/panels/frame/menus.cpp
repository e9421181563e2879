#include "editor/panels/frame/frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/popups.hpp"

#include <algorithm>
#include <cassert>

namespace bramble::editor {
namespace {

std::string_view shortcut_of(const Command& command) {
    return command.shortcuts.empty() ? std::string_view() : command.shortcuts.front();
}

bool is_checked(Shell& shell, const Command& command) {
    return command.checked && command.checked(shell.editor);
}

void show_item(Shell& shell, const Command& command) {
    const auto button = std::ranges::find(shell.toolbar, command.id, &ToolButton::command);
    const ui::MenuLook look{.shortcut = shortcut_of(command),
                            .icon = button == shell.toolbar.end() || command.checked ? icon::Icon() : button->icon,
                            .checked = is_checked(shell, command),
                            .enabled = shell.can_run(command)};
    if (ui::menu_item(command.label, look))
        shell.run(command.id);
}

void show_recent_files(Shell& shell) {
    const ui::Scope open = ui::menu("Open recent", !shell.editor.recent_files.empty());
    if (!open)
        return;
    for (const Path& path : shell.editor.recent_files) {
        const ui::Scope own = ui::named(path);
        if (ui::menu_item(name_of(path), {.shortcut = name_of(folder_of(path))}))
            shell.later([&shell, path](Editor&) { shell.open_path(path); });
        ui::tip(path);
    }
}

/// Shows what lies directly in the menu whose path, with a slash after it, is `prefix`; "" is the bar itself.
void show_menu(Shell& shell, const std::string& prefix) {
    std::vector<std::string> submenus;
    bool first = true;
    for (const Command& command : shell.commands) {
        const std::string path = command.menu + '/';
        if (command.menu.empty() || !path.starts_with(prefix))
            continue;
        const std::string title = path.substr(prefix.size(), path.find('/', prefix.size()) - prefix.size());
        if (std::ranges::count(submenus, title) > 0)
            continue;
        if (!std::exchange(first, false) && command.starts_group && !prefix.empty())
            ui::separator();
        if (title.empty()) {
            show_item(shell, command);
            if (command.id == "file.open")
                show_recent_files(shell);
        } else if (const ui::Scope open = ui::menu(submenus.emplace_back(title).c_str())) {
            show_menu(shell, prefix + title + '/');
        }
    }
}

} // namespace

void show_menus(Shell& shell) {
    const ui::Scope own = ui::named("Menus");
    if (const ui::Scope bar = ui::menu_bar())
        show_menu(shell, "");
}

void command_item(Shell& shell, std::string_view command) {
    if (const Command* const found = find_command(shell.commands, command))
        show_item(shell, *found);
}

void command_button(Shell& shell, const ToolButton& button, float side) {
    const Command* const command = find_command(shell.commands, button.command);
    assert(command);
    const bool enabled = shell.can_run(*command);
    const ui::IconLook look{.on = enabled && is_checked(shell, *command),
                            .enabled = enabled,
                            .shortcut = shortcut_of(*command),
                            .help = button.help,
                            .side = side};
    if (ui::icon_button(button.icon, command->label, look))
        shell.run(command->id);
}

} // namespace bramble::editor
