#pragma once

#include "editor/document/history.hpp"
#include "engine/content/level.hpp"
#include "engine/content/library.hpp"

#include <map>
#include <unordered_set>

namespace bramble::editor {

class Journal;
struct LostDocument;
struct LostWork;

/// The open documents, their history and their crash journal, and a Library that sees their unsaved changes.
class Workspace {
public:
    Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    /// The journal stays behind, to be offered at the next start, only if a document is still modified.
    ~Workspace();

    /// The document whose history an undo uses and a new step joins.
    DocumentId active = 0;

    /// Gives the document if it is open, or else reads it. Throws Error.
    const Document& open(const Path& path, FileKind kind);
    /// Opens a map that has no file yet. Its relative paths start from `untitled_folder()`.
    const Document& open_untitled(Node root);
    /// Asks nothing: its changes and its history are gone.
    void close(DocumentId document);

    /// Null if it is not open.
    const Document* find(DocumentId document) const;
    const Document* find(const Path& path) const;
    const Node* find(NodeRef node) const;
    /// In the order of opening.
    std::vector<const Document*> documents() const;

    /// Up to date with every edit so far.
    Library& library();
    /// A map, compiled. Throws Error if the map is bad.
    LevelRef level(DocumentId map);

    /// Writes a document to `path`, which becomes its own. It asks nothing and throws Error; see commands/files.hpp.
    void save(DocumentId document, const Path& path);
    /// Whether another program has written the document's file since it was last read or written here.
    bool changed_outside(DocumentId document) const;
    /// For a document whose file has gone: it is now the only copy, so it counts as modified.
    void mark_unsaved(DocumentId document);
    /// Reads the file again, as a step that can be undone. Throws Error.
    void reload(DocumentId document);
    /// Makes the library forget the files that have changed on the disk, such as pictures. Says whether any had.
    bool refresh_library();

    const History& history() const { return history_; }
    /// Takes the active document's next step, if it has one and no transaction is open. Gives it, or null.
    const Step* take_step(Direction direction);
    /// Whether a transaction is open.
    bool busy() const { return depth_ > 0; }
    /// Applies an edit that is not the user's and has no place in the history.
    void amend(DocumentId document, Edit edit);

    /// Hands the edits so far to the journal and the library. A commit does this; a drag does it as it goes.
    void flush();
    Journal& journal() { return *journal_; }
    /// Opens the documents of a crashed editor, with its changes unsaved. Gives them.
    std::vector<DocumentId> recover(LostWork& work);

private:
    friend class Transaction;

    /// What takes back one edit of the open transaction.
    struct Undoing {
        DocumentId document = 0;
        std::variant<Edit, FileMove> change;
        /// The document's state before.
        std::uint64_t state = 0;
    };
    /// What has happened to a document since the library last heard.
    struct Stale {
        /// The path by which the library knows it.
        Path path;
        bool whole = false;
        /// The fields of the map or of its layers, or their order.
        bool outline = false;
        std::set<NodeId> layers;
        /// Changed, added, moved or removed.
        std::unordered_set<NodeId> objects;
    };

    Document& document(DocumentId id);
    Document& add(File file);
    Edit apply(DocumentId document, Edit edit);
    void roll_back(std::size_t start);
    void finish_step(std::string label, std::uint64_t merge);
    void turn_part(StepPart& part);
    void note_stale(const Document& document, const Edit& edit);
    void update_library();
    bool patch_level(const Document& map, const Stale& stale);
    Path untitled_path(std::string_view stem, std::string_view extension) const;
    DocumentId recover(LostDocument lost);

    std::map<DocumentId, Document> documents_;
    DocumentId last_id_ = 0;
    std::uint64_t last_state_ = 0;
    History history_;
    std::vector<Undoing> open_edits_;
    int depth_ = 0;

    Library library_;
    std::map<DocumentId, Stale> stale_;
    std::map<Path, std::optional<FileStamp>> source_stamps_;
    std::int64_t last_refresh_ns_ = 0;
    std::unique_ptr<Journal> journal_;
};

} // namespace bramble::editor
