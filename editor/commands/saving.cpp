// Saving and closing, with the questions that keep work from being lost.

#include "editor/commands/assets.hpp"
#include "editor/commands/files.hpp"
#include "engine/tiled/xml_extras.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

using Documents = std::vector<DocumentId>;

const Document& open_document(const Editor& editor, DocumentId document) {
    const Document* const found = editor.workspace.find(document);
    if (!found)
        throw Error("That file is no longer open");
    return *found;
}

void carry_on(Editor& editor, const Then& then) {
    if (then)
        then(editor);
}

/// Whether `other` was changed while `document` was in front, or goes into it.
bool goes_with(Editor& editor, const Document& document, const Document& other) {
    const auto has_other = [&](const Step* step) { return step->involves(other.id()); };
    const History& history = editor.workspace.history();
    return editor.workspace.library().sources_of(document.path()).contains(other.path()) ||
           std::ranges::any_of(history.steps(document.id(), Direction::Undo), has_other) ||
           std::ranges::any_of(history.steps(document.id(), Direction::Redo), has_other);
}

/// The modified documents without a tab that go with this one.
Documents companions(Editor& editor, const Document& document) {
    Documents found;
    for (const Document* const other : editor.workspace.documents())
        if (other != &document && other->modified() && std::ranges::count(editor.tabs, other->id()) == 0 &&
            goes_with(editor, document, *other))
            found.push_back(other->id());
    return found;
}

Documents all_modified(const Editor& editor) {
    Documents found;
    for (const Document* const document : editor.workspace.documents())
        if (document->modified())
            found.push_back(document->id());
    return found;
}

Answer writing(std::string label, DocumentId document, const Path& path, const Then& then) {
    return {std::move(label), [=](Editor& editor) {
                write_document(editor, document, path);
                carry_on(editor, then);
            }};
}

void ask_for_name(Editor& editor, DocumentId document, const Then& then);

void save_one(Editor& editor, DocumentId id, const Then& then) {
    const Document& document = open_document(editor, id);
    if (is_borrowed(document.path()))
        return ask_for_name(editor, id, then);
    const Answer write = writing("Overwrite", id, document.path(), then);
    if (!editor.workspace.changed_outside(id))
        return write.act(editor);
    editor.requests.emplace_back(
        Question{"Changed by another program",
                 fmt::format("{} has changed on the disk since it was read. Overwriting it loses those changes.",
                             document.title()),
                 {{"Save as...", [=](Editor& asked) { ask_for_name(asked, id, then); }}, write, {"Cancel"}}});
}

void save_each(Editor& editor, Documents documents, const Then& then) {
    if (documents.empty())
        return carry_on(editor, then);
    const DocumentId first = documents.front();
    documents.erase(documents.begin());
    save_one(editor, first, [=](Editor& saved) { save_each(saved, documents, then); });
}

std::vector<std::string> extensions_for(const Document& document) {
    std::vector<std::string> extensions{extension_of(document.path())};
    if (document.file().kind == FileKind::Map)
        for (const char* const other : {".tmj", ".json", ".tmx"})
            if (other != extensions.front())
                extensions.emplace_back(other);
    return extensions;
}

void ask_for_name(Editor& editor, DocumentId id, const Then& then) {
    const Document& document = open_document(editor, id);
    const std::vector<std::string> extensions = extensions_for(document);
    const auto chosen = [=](Editor& asked, const Path& typed) {
        const bool has_ending = std::ranges::count(extensions, extension_of(typed)) > 0;
        const Path path = absolute_path(has_ending ? typed : typed + extensions.front());
        if (is_borrowed(path))
            throw Error(path, "", "that folder is Bramble's own; choose another");
        const Answer write = writing("Replace", id, path, then);
        const bool is_own = path == open_document(asked, id).path() && !asked.workspace.changed_outside(id);
        if (is_own || !stamp_of(path))
            return write.act(asked);
        asked.requests.emplace_back(Question{
            "Replace the file?", fmt::format("There is already a file {}.", shown_path(path)), {write, {"Cancel"}}});
    };
    const Path folder = is_borrowed(document.path()) ? usual_folder(editor) : folder_of(document.path());
    const std::string name = document.untitled() ? "map" + extensions.front() : document.title();
    editor.requests.emplace_back(
        FileRequest{"Save " + document.title() + " as", true, folder, name, extensions, chosen});
}

/// Goes on to `then` once the documents are saved, or their changes given up.
void ask_to_save(Editor& editor, const Documents& documents, const Then& then) {
    if (documents.empty())
        return then(editor);
    std::string names;
    for (const DocumentId document : documents)
        names += (names.empty() ? "" : ", ") + open_document(editor, document).title();
    editor.requests.emplace_back(Question{
        "Save changes?",
        fmt::format("There are unsaved changes in {}.", names),
        {{"Save", [=](Editor& asked) { save_each(asked, documents, then); }}, {"Don't save", then}, {"Cancel"}}});
}

void close_now(Editor& editor, const Documents& documents) {
    const auto place = std::ranges::find(editor.tabs, editor.workspace.active) - editor.tabs.begin();
    for (const DocumentId document : documents) {
        std::erase(editor.tabs, document);
        if (editor.workspace.find(document))
            editor.workspace.close(document);
    }
    if (editor.workspace.active == 0 && !editor.tabs.empty())
        activate(editor, editor.tabs[std::min<std::size_t>(place, editor.tabs.size() - 1)]);
    tidy_view(editor);
}

} // namespace

void write_document(Editor& editor, DocumentId document, const Path& path) {
    const Document& saved = open_document(editor, document);
    const bool is_new_name = path != saved.path();
    bring_along(editor.workspace, document, folder_of(path));
    editor.workspace.save(document, path);
    editor.status = "Saved " + saved.title();
    if (is_new_name && syntax_for(path) == Syntax::Json && has_xml_extras(saved.file()))
        editor.status += ", without the comments and unknown elements of the XML, which JSON cannot hold";
    if (is_new_name && saved.file().kind == FileKind::Map)
        note_recent(editor, saved.path());
}

void save_moved(Editor& editor, const Step& step) {
    if (step.moves.empty())
        return;
    Workspace& workspace = editor.workspace;
    for (const FileMove& move : step.moves) {
        workspace.library().forget(move.from);
        workspace.library().forget(move.to);
    }
    std::optional<Error> failure;
    for (const StepPart& part : step.parts) {
        const Document* const changed = workspace.find(part.document);
        if (!changed || !changed->modified() || is_borrowed(changed->path()) ||
            workspace.changed_outside(part.document))
            continue;
        try {
            write_document(editor, part.document, changed->path());
        } catch (const Error& error) {
            failure = failure.value_or(error);
        }
    }
    if (failure)
        throw Error(*failure);
}

void save(Editor& editor, DocumentId document, const Then& then) {
    Documents documents = companions(editor, open_document(editor, document));
    documents.push_back(document);
    save_each(editor, std::move(documents), then);
}

void save_as(Editor& editor, DocumentId document, const Then& then) {
    const Documents others = companions(editor, open_document(editor, document));
    ask_for_name(editor, document, [=](Editor& saved) { save_each(saved, others, then); });
}

void save_all(Editor& editor, const Then& then) {
    save_each(editor, all_modified(editor), then);
}

bool needs_saving(Editor& editor, DocumentId document) {
    const Document* const open = editor.workspace.find(document);
    return open && (open->modified() || !companions(editor, *open).empty());
}

void close_tab(Editor& editor, DocumentId document) {
    const Document& closing = open_document(editor, document);
    Documents documents = companions(editor, closing);
    for (const DocumentId tab : editor.tabs)
        if (tab != document)
            for (const DocumentId shared : companions(editor, open_document(editor, tab)))
                std::erase(documents, shared);
    Documents unsaved = documents;
    if (closing.modified())
        unsaved.push_back(document);
    documents.push_back(document);
    ask_to_save(editor, unsaved, [documents](Editor& asked) { close_now(asked, documents); });
}

void close_all(Editor& editor, const Then& then) {
    ask_to_save(editor, all_modified(editor), [then](Editor& asked) {
        Documents all;
        for (const Document* const document : asked.workspace.documents())
            all.push_back(document->id());
        close_now(asked, all);
        carry_on(asked, then);
    });
}

void quit(Editor& editor) {
    close_all(editor, [](Editor& closed) { closed.quit = true; });
}

} // namespace bramble::editor
