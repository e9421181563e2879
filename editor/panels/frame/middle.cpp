#include "editor/commands/files.hpp"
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

void show_tabs(Shell& shell) {
    Editor& editor = shell.editor;
    std::vector<ui::Tab> tabs;
    int current = -1;
    for (const DocumentId id : editor.tabs) {
        const Document& document = *editor.workspace.find(id);
        const View* const view = view_for(shell, document);
        if (id == editor.workspace.active)
            current = static_cast<int>(tabs.size());
        tabs.push_back({.title = document.title(),
                        .icon = view ? view->icon : icon::file,
                        .tip = document.untitled() ? "Not saved yet" : document.path(),
                        .closable = true,
                        .modified = needs_saving(editor, id)});
    }
    for (const Page& page : shell.pages) {
        if (page.id == shell.front_page)
            current = static_cast<int>(tabs.size());
        tabs.push_back({.title = page.title, .icon = page.icon, .closable = true});
    }

    const ui::TabResult result = ui::tabs(tabs, current);
    const int index = std::max(result.chosen, result.closed);
    const int documents = static_cast<int>(editor.tabs.size());
    const bool closing = result.closed >= 0;
    if (index >= documents) {
        shell.later([&shell, closing, id = shell.pages[index - documents].id](Editor&) {
            if (closing)
                shell.close_page(id);
            else
                shell.front_page = id;
        });
    } else if (index >= 0) {
        shell.later([&shell, closing, id = editor.tabs[index]](Editor&) {
            if (closing)
                return close_tab(shell.editor, id);
            activate(shell.editor, id);
            shell.front_page.clear();
        });
    }
}

} // namespace

const Page* page_in_front(const Shell& shell) {
    const auto page = std::ranges::find(shell.pages, shell.front_page, &Page::id);
    return page == shell.pages.end() ? nullptr : &*page;
}

void tidy_pages(Shell& shell) {
    Editor& editor = shell.editor;
    for (std::size_t index = shell.pages.size(); index-- > 0;)
        if (const Page& page = shell.pages[index]; page.document && !editor.workspace.find(page.document))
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
    const Show show = page ? page->show : view->show;
    if (const ui::Scope inside = ui::region(page ? page->id : "View", {.scroll = ui::Scroll::None}))
        show_guarded(shell, show);
}

} // namespace bramble::editor
