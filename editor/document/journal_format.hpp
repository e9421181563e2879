#pragma once

#include "editor/document/disk_change.hpp"
#include "editor/document/document.hpp"
#include "editor/document/packing.hpp"

namespace bramble::editor {

/// The first line of every journal, with its format number.
std::string journal_header();

/// Builds one record of a journal. A record is replayed whole or not at all.
class JournalRecord {
public:
    bool empty() const { return entries_.size() == 0 && snapshots_.size() == 0; }
    /// These three leave out the snapshots.
    std::size_t size() const { return entries_.size(); }
    void cut_to(std::size_t size) { entries_.cut_to(size); }
    std::size_t weight() const { return entries_.weight(); }

    /// All that a document holds now, which its later edits start from. Snapshots are replayed before a record's
    /// other entries.
    void add_snapshot(const Document& document);
    void add_edit(DocumentId document, const Edit& edit);
    /// Whether it is modified, and its file's stamp.
    void add_status(const Document& document);
    void add_closing(DocumentId document);
    /// What is about to be done to the user's files. An empty change says that the last one is over.
    void add_disk_change(const DiskChange& change);

    /// The slow part, for the thread that writes.
    std::string bytes() const;

private:
    Packer entries_;
    Packer snapshots_;
};

/// A document with changes that were never saved.
struct LostDocument {
    File file;
    /// Its file's, when that was last read or written.
    std::optional<FileStamp> stamp;
    /// It shares an unsaved step with others.
    bool tied = false;
};

/// Replays a journal up to its last whole record. Throws an Error that names `path` if it is of a newer format.
/// `unfinished` gets the change that the editor was making to the user's files, if any.
std::vector<LostDocument> replay_journal(std::string_view bytes, const Path& path, DiskChange* unfinished = nullptr);

} // namespace bramble::editor
