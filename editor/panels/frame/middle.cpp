#include "editor/commands/files/files.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/widgets/lists.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// What was in front in the last pass.
struct Front {
    DocumentId document = 0;
    std::string page;
};

const View* view_for(Shell& shell, const Document& document) {
    for (auto view = shell.views.rbegin(); view != shell.views.rend(); ++view)
        if (view->shows(shell, document))
            return &*view;
    return nullptr;
}

/// The documents' tabs come first, then the pages'. Gives -1 if there is none.
int tab_in_front(const Shell& shell) {
    const std::vector<DocumentId>& tabs = shell.editor.tabs;
    if (const Page* const page = page_in_front(shell))
        return static_cast<int>(std::ssize(tabs) + (page - shell.pages.data()));
    const auto active = std::ranges::find(tabs, shell.editor.workspace.active);
    return active == tabs.end() ? -1 : static_cast<int>(active - tabs.begin());
}

int tab_count(const Shell& shell) {
    return static_cast<int>(shell.editor.tabs.size() + shell.pages.size());
}

void use_tab(Shell& shell, int index, bool closing) {
    const int documents = static_cast<int>(shell.editor.tabs.size());
    if (index >= documents) {
        shell.later([&shell, closing, id = shell.pages[index - documents].id](Editor&) {
            if (closing)
                shell.close_page(id);
            else
                shell.front_page = id;
        });
    } else if (index >= 0) {
        shell.later([&shell, closing, id = shell.editor.tabs[index]](Editor&) {
            if (closing)
                return close_tab(shell.editor, id);
            activate(shell.editor, id);
            shell.front_page.clear();
        });
    }
}

void show_tabs(Shell& shell) {
    Editor& editor = shell.editor;
    std::vector<ui::Tab> tabs;
    for (const DocumentId id : editor.tabs) {
        const Document& document = *editor.workspace.find(id);
        const View* const view = view_for(shell, document);
        tabs.push_back({.title = document.title(),
                        .icon = view ? view->icon : icon::file,
                        .tip = document.untitled() ? "Not saved yet" : document.path(),
                        .closable = true,
                        .modified = needs_saving(editor, id)});
    }
    for (const Page& page : shell.pages)
        tabs.push_back({.title = page.title, .icon = page.icon, .closable = true});

    const ui::TabResult result = ui::tabs(tabs, tab_in_front(shell));
    use_tab(shell, std::max(result.chosen, result.closed), result.closed >= 0);
}

} // namespace

void furnish_tabs(Shell& shell) {
    const auto take_over = [&shell](std::string_view id, std::function<void(Editor&)> run) {
        Command& command = *std::ranges::find(shell.commands, id, &Command::id);
        command.run = std::move(run);
        command.enabled = [&shell](Editor&) { return tab_count(shell) > 0; };
    };
    const auto stepping = [&shell](int by) {
        return [&shell, by](Editor&) {
            use_tab(shell, (tab_in_front(shell) + by + tab_count(shell)) % tab_count(shell), false);
        };
    };
    take_over("file.close", [&shell](Editor&) { use_tab(shell, tab_in_front(shell), true); });
    take_over("file.next_tab", stepping(1));
    take_over("file.previous_tab", stepping(-1));
    take_over("file.close_all", [&shell](Editor& editor) {
        close_all(editor, [&shell](Editor&) {
            while (!shell.pages.empty())
                shell.close_page(std::string(shell.pages.back().id));
        });
    });
    // A page that belongs to no document only hides the active one.
    Command& reload = *std::ranges::find(shell.commands, "file.reload", &Command::id);
    reload.enabled = [&shell, enabled = reload.enabled](Editor& editor) {
        const Page* const page = page_in_front(shell);
        return (!page || page->document) && enabled(editor);
    };
}

const Page* page_in_front(const Shell& shell) {
    const auto page = std::ranges::find(shell.pages, shell.front_page, &Page::id);
    return page == shell.pages.end() ? nullptr : &*page;
}

void tidy_pages(Shell& shell) {
    Editor& editor = shell.editor;
    for (std::size_t index = shell.pages.size(); index-- > 0;)
        if (const Page& page = shell.pages[index]; page.document && std::ranges::count(editor.tabs, page.document) == 0)
            shell.close_page(std::string(page.id));

    Front& last = shell.state<Front>();
    const Page* const page = page_in_front(shell);
    if (page && page->id != last.page && page->document)
        activate(editor, page->document);
    // A command has brought a document to the front.
    else if (page && page->id == last.page && editor.workspace.active != last.document)
        shell.front_page.clear();
    if (shell.front_page.empty() && editor.tabs.empty() && !shell.pages.empty())
        shell.front_page = shell.pages.back().id;
    last = {editor.workspace.active, shell.front_page};
}

void show_middle(Shell& shell, const Rect& area) {
    const ui::Scope middle = ui::region_at("Middle", area, 0, ui::Scroll::None);
    if (shell.editor.tabs.empty() && shell.pages.empty())
        return show_guarded(shell, shell.start_page);
    show_tabs(shell);
    const Page* const page = page_in_front(shell);
    const Document* const document = shell.editor.workspace.find(shell.editor.workspace.active);
    const View* const view = document ? view_for(shell, *document) : nullptr;
    if (!page && !view)
        return;
    const ui::Scope own = ui::id(page ? 0 : document->id());
    // A copy, because a page may open another.
    const ShowPanel show = page ? page->show : view->show;
    if (const ui::Scope inside = ui::region(page ? page->id : "View", {.scroll = ui::Scroll::None}))
        show_guarded(shell, show);
}

} // namespace bramble::editor
