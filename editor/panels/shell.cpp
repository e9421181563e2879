#include "editor/panels/shell.hpp"

#include "editor/commands/files/files.hpp"

#include <algorithm>
#include <array>

namespace bramble::editor {
namespace {

bool works_on_canvas(std::string_view id) {
    constexpr std::array<std::string_view, 5> groups{"tool.", "stamp.", "object.", "layer.", "edit."};
    return id != "edit.undo" && id != "edit.redo" && id != "edit.search" &&
           std::ranges::any_of(groups, [&](std::string_view group) { return id.starts_with(group); });
}

} // namespace

void Shell::later(std::function<void(Editor&)> action) {
    queue_.push_back(std::move(action));
}

bool Shell::can_run(const Command& command) {
    try {
        return (front_page.empty() || !works_on_canvas(command.id)) && is_enabled(editor, command);
    } catch (const Error&) {
        // The map cannot be compiled as it stands. The canvas says why, and undo must stay within reach.
        return false;
    }
}

void Shell::run(std::string_view command) {
    later([this, id = std::string(command)](Editor&) {
        const Command* const found = find_command(commands, id);
        if (found && can_run(*found))
            run_command(editor, *found);
    });
}

bool Shell::run_queued() {
    const bool any = !queue_.empty();
    while (!queue_.empty())
        for (const auto& action : std::exchange(queue_, {}))
            attempt(editor, [&] {
                const Cancellable cancellable;
                action(editor);
            });
    return any;
}

void Shell::open_dialog(Modal dialog) {
    dialog.serial = ++last_dialog_;
    dialogs.push_back(std::make_shared<Modal>(std::move(dialog)));
}

void Shell::open_page(Page page) {
    front_page = page.id;
    const auto same = std::ranges::find(pages, page.id, &Page::id);
    (same == pages.end() ? pages.emplace_back() : *same) = std::move(page);
}

void Shell::close_page(const std::string& id) {
    const auto found = std::ranges::find(pages, id, &Page::id);
    if (found == pages.end())
        return;
    if (front_page == id)
        front_page.clear();
    const ShowPanel closed = std::move(found->closed);
    pages.erase(found);
    if (closed)
        closed(*this);
}

void Shell::show_panel(std::string_view title) {
    const auto panel = std::ranges::find(panels, title, &Panel::title);
    if (panel == panels.end())
        return;
    layout.front(panel->dock) = title;
    layout.bottom_open = layout.bottom_open || panel->dock == Dock::Bottom;
}

void Shell::open_path(const Path& path) {
    const Path whole = absolute_path(path);
    for (std::size_t index = openers.size(); index-- > 0;)
        if (openers[index](*this, whole))
            return;
    open_map(editor, whole);
    front_page.clear();
}

} // namespace bramble::editor
