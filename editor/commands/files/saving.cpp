// Saving and closing, with the questions that keep work from being lost.

#include "editor/commands/files/assets.hpp"
#include "editor/commands/files/files.hpp"
#include "editor/commands/files/game_id.hpp"
#include "engine/content/game.hpp"
#include "engine/tiled/xml_extras.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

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

bool has_tab(const Editor& editor, DocumentId document) {
    return std::ranges::count(editor.tabs, document) > 0;
}

/// Whether `other` was changed while `document` was in front, or goes into it.
bool goes_with(Editor& editor, const Document& document, const Document& other) {
    const auto has_other = [&](const UndoStep* step) { return step->involves(other.id()); };
    const History& history = editor.workspace.history();
    return editor.workspace.library().sources_of(document.path()).contains(other.path()) ||
           std::ranges::any_of(history.steps(document.id(), Direction::Undo), has_other) ||
           std::ranges::any_of(history.steps(document.id(), Direction::Redo), has_other);
}

/// The modified documents without a tab that go with this one.
Documents companions(Editor& editor, const Document& document) {
    Documents found;
    for (const Document* const other : editor.workspace.documents())
        if (other != &document && other->modified() && !has_tab(editor, other->id()) && !is_trashed(other->path()) &&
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

std::string titles_of(const Editor& editor, const Documents& documents) {
    std::string titles;
    for (const DocumentId document : documents)
        titles += (titles.empty() ? "" : ", ") + open_document(editor, document).title();
    return titles;
}

bool holds_any(const Tie& tie, const Documents& documents) {
    return std::ranges::any_of(documents, [&](DocumentId document) { return tie.unsaved.contains(document); });
}

/// These, and then all that share an unsaved step with them, directly or not.
Documents with_tied(const std::vector<Tie>& ties, Documents documents) {
    for (std::size_t known = 0; std::exchange(known, documents.size()) != documents.size();)
        for (const Tie& tie : ties)
            if (holds_any(tie, documents))
                for (const auto& [document, states] : tie.unsaved)
                    if (std::ranges::count(documents, document) == 0)
                        documents.push_back(document);
    return documents;
}

/// Whether all of a document's unsaved changes are steps that it shares with others.
bool has_only_tied_changes(const std::vector<Tie>& ties, const Document& document) {
    std::multimap<std::uint64_t, std::uint64_t> steps;
    for (const Tie& tie : ties)
        if (const auto states = tie.unsaved.find(document.id()); states != tie.unsaved.end())
            steps.insert(states->second);
    std::uint64_t state = document.saved_state;
    while (const auto step = steps.extract(state))
        state = step.mapped();
    return state == document.state;
}

/// A save of some documents, which writes nothing until every question is answered.
struct Saving {
    Documents documents;
    Then then;
    Consent consent;
};

void prepare_to_save(Workspace& workspace, DocumentId document, const Path& path) {
    bring_along(workspace, document, folder_of(path));
    give_game_id(workspace, path);
    if (const Document& map = *workspace.find(document);
        map.root()["nextobjectid"].as_int() < map.saved_next_object_id &&
        !game_file_above(workspace.library(), path).empty())
        workspace.amend(document, SetField{map.root().id, "nextobjectid", Value(map.saved_next_object_id)});
}

void write_all(Editor& editor, const Saving& saving) {
    const std::vector<Tie> ties = editor.workspace.ties();
    Documents together;
    Documents alone;
    for (const DocumentId id : saving.documents) {
        const bool is_tied = std::ranges::any_of(ties, [&](const Tie& tie) { return tie.unsaved.contains(id); });
        (is_tied ? together : alone).push_back(id);
        if (is_tied)
            prepare_to_save(editor.workspace, id, open_document(editor, id).path());
    }
    if (!together.empty())
        editor.workspace.save_together(together, saving.consent);
    for (const DocumentId id : alone)
        write_document(editor, id, open_document(editor, id).path(), saving.consent);
    if (const std::size_t count = saving.documents.size(); count > 0)
        editor.status = "Saved " + (count > 3 ? fmt::format("{} files", count) : titles_of(editor, saving.documents));
    carry_on(editor, saving.then);
}

void ask_for_name(Editor& editor, DocumentId document, const Then& then);
void save_each(Editor& editor, const Saving& saving);

Then going_on(Saving saving, DocumentId without) {
    std::erase(saving.documents, without);
    return [saving = std::move(saving)](Editor& editor) { save_each(editor, saving); };
}

Question about_outside_change(const Editor& editor, const Document& document, Saving saving) {
    const DocumentId id = document.id();
    const Then without = going_on(saving, id);
    const bool is_there = (saving.consent[document.path()] = stamp_of(document.path())).has_value();
    const Then with = [saving](Editor& asked) { save_each(asked, saving); };
    if (is_there)
        return {"Changed by another program",
                fmt::format("{} has changed on the disk, and those changes are not here. Overwriting it loses them.",
                            document.title()),
                {{"Save as...", [=](Editor& asked) { ask_for_name(asked, id, without); }},
                 {"Overwrite", with},
                 {"Cancel"}}};
    Question question{"Removed by another program", document.title() + " is no longer on the disk."};
    if (has_tab(editor, id)) {
        question.answers = {{"Put it back", with}, {"Leave it out", without}, {"Cancel"}};
        return question;
    }
    question.text += " Leaving it out gives up its unsaved changes.";
    const auto leave = [=](Editor& asked) {
        asked.workspace.close(id);
        without(asked);
    };
    question.answers = {{"Leave it out", leave}, {"Put it back", with}, {"Cancel"}};
    return question;
}

void save_each(Editor& editor, const Saving& saving) {
    for (const DocumentId id : saving.documents) {
        const Document& document = open_document(editor, id);
        if (!is_borrowed(document.path()) && editor.workspace.changed_outside(id) &&
            !saving.consent.contains(document.path())) {
            editor.requests.emplace_back(about_outside_change(editor, document, saving));
            return;
        }
    }
    for (const DocumentId id : saving.documents)
        if (is_borrowed(open_document(editor, id).path()))
            return ask_for_name(editor, id, going_on(saving, id));
    write_all(editor, saving);
}

/// Asks first if that would also save changes in another tab that have nothing to do with these.
void save_with_tied(Editor& editor, const Documents& documents, const Then& then) {
    const std::vector<Tie> ties = editor.workspace.ties();
    const Saving all{with_tied(ties, documents), then};
    Documents busy;
    for (const DocumentId other : std::span(all.documents).subspan(documents.size()))
        if (has_tab(editor, other) && !has_only_tied_changes(ties, open_document(editor, other)))
            busy.push_back(other);
    if (busy.empty())
        return save_each(editor, all);
    const Tie& tie = *std::ranges::find_if(ties, [&](const Tie& one) { return holds_any(one, busy); });
    editor.requests.emplace_back(Question{
        "Save the other files too?",
        fmt::format("\"{}\" also changed {}, where there are other unsaved changes. Until all are saved, it is only "
                    "half done on the disk.",
                    tie.label, titles_of(editor, busy)),
        {{"Save them too", [all](Editor& asked) { save_each(asked, all); }},
         {"Not now", [=](Editor& asked) { save_each(asked, {documents, then}); }},
         {"Cancel"}}});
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
        const Then write = [=, consent = Consent{{path, stamp_of(path)}}](Editor& agreed) {
            write_document(agreed, id, path, consent);
            carry_on(agreed, then);
        };
        const Document& saved = open_document(asked, id);
        const bool is_own = path == saved.path() && !asked.workspace.changed_outside(id);
        const bool replaces = !is_own && stamp_of(path);
        std::string text = replaces ? fmt::format("There is already a file {}.", shown_path(path)) : "";
        if (const std::string left = half_done_without(asked, {id});
            !left.empty() && path != saved.path() && !is_borrowed(saved.path()))
            text += fmt::format("{}{} itself will stay as it is.{}", replaces ? " " : "", saved.title(), left);
        if (text.empty())
            return write(asked);
        asked.requests.emplace_back(Question{replaces ? "Replace the file?" : "Save under another name?",
                                             text,
                                             {{replaces ? "Replace" : "Save", write}, {"Cancel"}}});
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
    editor.requests.emplace_back(Question{
        "Save changes?",
        fmt::format("There are unsaved changes in {}.{}", titles_of(editor, documents),
                    half_done_without(editor, documents)),
        {{"Save", [=](Editor& asked) { save_with_tied(asked, documents, then); }}, {"Don't save", then}, {"Cancel"}}});
}

/// Whether undo or redo in a tab may need the document.
bool shares_step_with_tab(const Editor& editor, DocumentId document) {
    const auto is_shared = [&](const UndoStep* step) {
        return step->changes(document) &&
               std::ranges::any_of(editor.tabs, [&](DocumentId tab) { return step->involves(tab); });
    };
    const History& history = editor.workspace.history();
    return std::ranges::any_of(history.steps(document, Direction::Undo), is_shared) ||
           std::ranges::any_of(history.steps(document, Direction::Redo), is_shared);
}

void close_now(Editor& editor, const Documents& documents) {
    const auto place = std::ranges::find(editor.tabs, editor.workspace.active) - editor.tabs.begin();
    std::erase_if(editor.tabs, [&](DocumentId tab) { return std::ranges::count(documents, tab) > 0; });
    for (const DocumentId document : documents)
        if (const Document* const open = editor.workspace.find(document);
            open && (open->modified() || open->untitled() || !shares_step_with_tab(editor, document)))
            editor.workspace.close(document);
    if (!has_tab(editor, editor.workspace.active))
        editor.workspace.active = 0;
    if (editor.workspace.active == 0 && !editor.tabs.empty())
        activate(editor, editor.tabs[std::min<std::size_t>(place, editor.tabs.size() - 1)]);
    tidy_view(editor);
}

} // namespace

void write_document(Editor& editor, DocumentId document, const Path& path, const Consent& consent) {
    const Document& saved = open_document(editor, document);
    const bool is_new_name = path != saved.path();
    // The user could not close this one, which has no tab.
    if (const Document* const other = editor.workspace.find(path);
        is_new_name && other && !other->modified() && !has_tab(editor, other->id()))
        editor.workspace.close(other->id());
    prepare_to_save(editor.workspace, document, path);
    editor.workspace.save(document, path, consent);
    editor.status = "Saved " + saved.title();
    if (is_new_name && syntax_for(path) == Syntax::Json && has_xml_extras(saved.file()))
        editor.status += ", without the comments and unknown elements of the XML, which JSON cannot hold";
    if (is_new_name && saved.file().kind == FileKind::Map)
        note_recent(editor, saved.path());
}

std::string half_done_without(const Editor& editor, const Documents& documents) {
    for (const Tie& tie : editor.workspace.ties()) {
        const auto is_given_up = [&](const auto& entry) { return std::ranges::count(documents, entry.first) > 0; };
        if (holds_any(tie, documents) && (tie.partly_saved || !std::ranges::all_of(tie.unsaved, is_given_up)))
            return fmt::format("\n\n\"{}\" changed other files too. Without these changes it is left half done.",
                               tie.label);
    }
    return {};
}

void save(Editor& editor, DocumentId document, const Then& then) {
    Documents documents = companions(editor, open_document(editor, document));
    documents.push_back(document);
    save_with_tied(editor, documents, then);
}

void save_as(Editor& editor, DocumentId document, const Then& then) {
    const Documents others = companions(editor, open_document(editor, document));
    ask_for_name(editor, document, [=](Editor& saved) { save_with_tied(saved, others, then); });
}

void save_all(Editor& editor, const Then& then) {
    save_each(editor, {all_modified(editor), then});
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
