#pragma once

#include "editor/panels/shell.hpp"

// The parts of the window.
namespace bramble::editor {

void show_menus(Shell& shell);
void show_toolbar(Shell& shell, const Rect& area);
void show_status_bar(Shell& shell, const Rect& area);
/// Lays the panels out round the edges of `area`, and gives what is left in the middle.
Rect show_docks(Shell& shell, const Rect& area);
/// The tabs of the documents and pages, and the one in front.
void show_middle(Shell& shell, const Rect& area);
void show_start_page(Shell& shell);

/// Has the commands that close and change tabs count the pages' tabs too.
void furnish_tabs(Shell& shell);
/// Keeps the pages in step with the documents. Call it before the rest.
void tidy_pages(Shell& shell);
/// Null while a document is in front.
const Page* page_in_front(const Shell& shell);

/// Calls `show`, and if that throws Error shows the message in its place.
void show_guarded(Shell& shell, const ShowPanel& show);

/// A command of the table as an item of any menu.
void command_item(Shell& shell, std::string_view command);
/// The same as a button.
void command_button(Shell& shell, const ToolButton& button, float side = 0);

} // namespace bramble::editor
