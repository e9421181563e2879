// The open documents: opening, closing, reloading and recovering them.

#include "editor/document/journal.hpp"
#include "editor/document/transaction.hpp"
#include "engine/features/features.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {

Workspace::Workspace() : journal_(std::make_unique<Journal>()) {
    library_.set_open_files([this](const Path& path) {
        const Document* const open = find(path);
        return open ? open->shared_file() : nullptr;
    });
    refresh_library();
}

Workspace::~Workspace() {
    if (std::ranges::none_of(documents(), &Document::modified))
        journal_->discard();
}

Document& Workspace::document(DocumentId id) {
    const auto found = documents_.find(id);
    if (found == documents_.end())
        throw Error("That file is no longer open");
    return found->second;
}

Document& Workspace::add(File file) {
    library().forget(file.path);
    ++last_id_;
    return documents_.emplace(last_id_, Document(last_id_, std::move(file))).first->second;
}

const Document& Workspace::open(const Path& path, FileKind kind) {
    const Path whole = absolute_path(path);
    // Taken first, so that a write during the reading counts as a change.
    const std::optional<FileStamp> stamp = stamp_of(whole);
    const Document* known = find(whole);
    for (const Document* const other : documents())
        if (!known && stamp && other->stamp == stamp)
            known = other;
    if (known && known->file().kind != kind)
        throw Error(whole, "", "it is already open as another kind of file");
    if (known)
        return *known;
    Document& opened = add(load_file(whole, kind));
    opened.stamp = stamp;
    return opened;
}

Path Workspace::untitled_path(std::string_view stem, std::string_view extension) const {
    for (int number = 1;; ++number)
        if (Path path = join_path(untitled_folder(), fmt::format("{} {}{}", stem, number, extension)); !find(path))
            return path;
}

const Document& Workspace::open_untitled(Node root) {
    return add({untitled_path("Untitled", ".tmj"), FileKind::Map, std::move(root)});
}

void Workspace::close(DocumentId document) {
    const Document& closing = this->document(document);
    const bool removed = closing.stamp && !stamp_of(closing.path());
    history_.forget(document, fmt::format("{} has been {} since", closing.title(), removed ? "removed" : "closed"));
    library().forget(closing.path());
    documents_.erase(document);
    std::erase_if(open_edits_, [&](const Undoing& edit) { return edit.document == document; });
    journal_->drop(document);
    if (active == document)
        active = 0;
    flush();
}

const Document* Workspace::find(DocumentId document) const {
    const auto found = documents_.find(document);
    return found != documents_.end() && found->second.present() ? &found->second : nullptr;
}

const Document* Workspace::find(const Path& path) const {
    for (const auto& [id, document] : documents_)
        if (document.present() && document.path() == path)
            return &document;
    return nullptr;
}

const Node* Workspace::find(NodeRef node) const {
    const Document* const holder = find(node.document);
    return holder ? holder->find(node.node) : nullptr;
}

std::vector<const Document*> Workspace::documents() const {
    std::vector<const Document*> present;
    for (const auto& [id, document] : documents_)
        if (document.present())
            present.push_back(&document);
    return present;
}

void Workspace::mark_unsaved(DocumentId document) {
    this->document(document).saved_state = ++last_state_;
    journal_->note_status(document);
    flush();
}

void Workspace::reload(DocumentId document) {
    Document& reloaded = this->document(document);
    const std::optional<FileStamp> stamp = stamp_of(reloaded.path());
    File file = load_file(reloaded.path(), reloaded.file().kind);
    const bool from_outside = changed_outside(document);
    // A checkout or a save that changed nothing must not stand in the way of undo.
    const bool is_same =
        !reloaded.modified() && file.root == reloaded.root() && format_file(file) == format_file(reloaded.file());
    forbid_cancelling();
    // No flush may come while it is still modified: a record's snapshots are replayed before its closings.
    journal_->drop(document);
    reloaded.stamp = stamp;
    reloaded.reloads_undone = 0;
    if (is_same)
        return flush();

    const DocumentId was_active = std::exchange(active, document);
    Transaction transaction(*this, "Reload");
    transaction.set_root(document, std::move(file.root));
    reloaded.saved_state = reloaded.state;
    transaction.commit();
    if (UndoStep* const step = history_.next(document, Direction::Undo))
        step->from_outside = from_outside;
    active = was_active;
}

DocumentId Workspace::recover(LostDocument lost) {
    File& file = lost.file;
    const Document* twin = find(file.path);
    if (twin && (twin->modified() || twin->untitled() || twin->file().kind != file.kind)) {
        move_file(file, untitled_path("Recovered " + stem_of(file.path), extension_of(file.path)), path_properties());
        lost.stamp.reset();
    } else if (twin) {
        Transaction transaction(*this, "Recover");
        active = twin->id();
        transaction.set_root(active, std::move(file.root));
        document(active).stamp = lost.stamp;
        transaction.commit();
        return active;
    }
    Document& added = add(std::move(file));
    added.stamp = lost.stamp;
    mark_unsaved(added.id());
    return added.id();
}

std::vector<DocumentId> Workspace::recover(LostWork& work) {
    forbid_cancelling();
    std::vector<DocumentId> recovered;
    std::vector<LostDocument> documents = std::exchange(work.documents, {});
    // Those that shared a step come back in one, so that they are still undone and saved together.
    Transaction shared(*this, "Recover");
    const auto alone = std::ranges::stable_partition(documents, &LostDocument::tied);
    for (LostDocument& lost : std::ranges::subrange(documents.begin(), alone.begin()))
        recovered.push_back(recover(std::move(lost)));
    shared.commit();
    for (LostDocument& lost : alone)
        recovered.push_back(recover(std::move(lost)));
    journal_->wait();
    if (!journal_->failure())
        work.journal.remove();
    return recovered;
}

} // namespace bramble::editor
