#pragma once

#include "editor/document/journal_format.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files/locked_file.hpp"

#include <set>

namespace bramble::editor {

/// Keeps this editor's unsaved changes in a file of its own, outside the user's folders, written by another thread.
/// It holds each modified document whole, and then its edits, so it needs nothing from the user's files.
class Journal {
public:
    Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    /// Finishes writing. The file stays unless `discard` was called.
    ~Journal();

    /// For an edit that is about to be applied. If that fails, hand what this gives to `take_back`.
    std::size_t note_edit(DocumentId document, const Edit& edit);
    void take_back(std::size_t noted) { record_.cut_to(noted); }
    /// For a document that has been saved, or whose state has changed in any other way.
    void note_status(DocumentId document) { touched_.insert(document); }
    /// Forgets a document until it is next modified. Call `write` before that.
    void drop(DocumentId document);

    /// Writes what has been noted, as one record. `change` is about to be made to the user's files, and the next start
    /// finishes it unless an empty one follows.
    void write(std::span<const Document* const> documents, const DiskChange* change = nullptr);
    /// Returns once all of that is on the disk, or has failed.
    void wait();
    /// Why the last write failed, if it did. The next one starts a new file.
    std::optional<Error> failure() const;
    void discard();

    /// The file need not exist yet.
    const Path& path() const;

private:
    class Writer;

    std::unique_ptr<Writer> writer_;
    JournalRecord record_;
    /// The documents that the file has a snapshot of.
    std::set<DocumentId> tracked_;
    std::set<DocumentId> touched_;
    std::size_t edit_bytes_ = 0;
};

/// The journal of an editor that ended with unsaved changes. No other editor is offered it while this lasts.
struct LostWork {
    LockedFile journal;
    std::vector<LostDocument> documents;
};

/// A change to the user's files that an editor was killed in the middle of.
struct Interrupted {
    std::vector<FileMove> moves;
    /// Why it could not be finished.
    std::optional<Error> failure;
};

/// Finishes what killed editors were doing to the user's files, and removes the journals that hold nothing unsaved.
/// One that cannot be read is left as it is, and goes into `trouble`.
std::vector<LostWork> find_lost_work(std::vector<Error>& trouble, std::vector<Interrupted>* interrupted = nullptr);

Path journal_folder();

} // namespace bramble::editor
