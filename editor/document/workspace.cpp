// The open documents, and their files.

#include "editor/document/journal.hpp"
#include "editor/document/transaction.hpp"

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
    library().forget(this->document(document).path());
    documents_.erase(document);
    std::erase_if(open_edits_, [&](const Undoing& edit) { return edit.document == document; });
    history_.forget(document);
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

void Workspace::save(DocumentId document, const Path& path) {
    Document& saved = this->document(document);
    const Path old_path = saved.path();
    const Path new_path = absolute_path(path);
    if (new_path != old_path && find(new_path))
        throw Error(new_path, "", "it is open here too; close it first");
    if (new_path != old_path)
        apply(document, SetPath{new_path});
    try {
        make_folders(folder_of(new_path));
        save_file(saved.file());
    } catch (...) {
        if (new_path != old_path)
            amend(document, SetPath{old_path});
        throw;
    }
    saved.stamp = stamp_of(new_path);
    saved.saved_state = saved.state;
    journal_->note_status(document);
    flush();
}

bool Workspace::changed_outside(DocumentId document) const {
    const Document* const open = find(document);
    const std::optional<FileStamp> now = open ? stamp_of(open->path()) : std::nullopt;
    return now && now != open->stamp;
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
    forbid_cancelling();
    journal_->drop(document);
    flush();

    const DocumentId was_active = std::exchange(active, document);
    Transaction transaction(*this, "Reload");
    transaction.set_root(document, std::move(file.root));
    reloaded.stamp = stamp;
    reloaded.saved_state = reloaded.state;
    transaction.commit();
    active = was_active;
}

DocumentId Workspace::recover(LostDocument lost) {
    File& file = lost.file;
    const Document* twin = find(file.path);
    if (twin && (twin->modified() || twin->untitled() || twin->file().kind != file.kind)) {
        move_file(file, untitled_path("Recovered " + stem_of(file.path), extension_of(file.path)));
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
    for (LostDocument& lost : std::exchange(work.documents, {}))
        recovered.push_back(recover(std::move(lost)));
    journal_->wait();
    if (!journal_->failure())
        work.journal.remove();
    return recovered;
}

} // namespace bramble::editor
