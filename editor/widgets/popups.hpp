#pragma once

#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"

// Menus, popups and the frame of a dialog. Escape or a click elsewhere closes a menu or a popup.
namespace bramble::editor::ui {

Scope menu_bar();
/// `title` is the program's own text, never the user's.
Scope menu(const char* title, bool enabled = true);

struct MenuLook {
    std::string_view shortcut;
    icon::Icon icon;
    bool checked = false;
    bool enabled = true;
};

/// Gives whether it was chosen, which closes the menu.
bool menu_item(std::string_view text, const MenuLook& look = {});

void open_popup(std::string_view name);
/// Shows at the pointer, once `open_popup` has been called with this name.
Scope popup(std::string_view name);
/// The same below `anchor`, and at least as wide.
Scope popup_under(std::string_view name, const Rect& anchor);
/// A popup that a right click on the last widget opens.
Scope context_menu();
void close_popup();

/// A box in the middle of the screen that shuts out all else for as long as this is called. `serial` tells one from
/// the next. It is as high as what it holds.
Scope modal(int serial, std::string_view title, float width);

} // namespace bramble::editor::ui
