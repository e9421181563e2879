#pragma once

#include "editor/document/history.hpp"
#include "engine/content/library.hpp"
#include "engine/content/maps/map.hpp"
#include "engine/core/function_ref.hpp"

#include <map>
#include <unordered_set>

namespace bramble::editor {

class Journal;
struct LostDocument;
struct LostWork;

/// The files that the user has agreed to overwrite or to put back, each as it was when they were asked.
using Consent = std::map<Path, std::optional<FileStamp>>;

/// A step that changed several documents, while some of their files lack it. Those are saved together.
struct Tie {
    std::string label;
    /// Each with its state before the step, and after.
    std::map<DocumentId, std::pair<std::uint64_t, std::uint64_t>> unsaved;
    /// Whether any file has it.
    bool partly_saved = false;
};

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
    /// Asks nothing: its changes and its history are gone, and the steps that it shared can no longer be undone.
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
    MapRef compiled_map(DocumentId map);

    // These two ask nothing, and throw Error; see commands/files/files.hpp. Without consent they replace only what the
    // document itself has read or written, and put back nothing that has been removed.
    /// Writes a document to `path`, which becomes its own.
    void save(DocumentId document, const Path& path, const Consent& consent = {});
    /// Writes all of them, or none.
    void save_together(const std::vector<DocumentId>& documents, const Consent& consent = {});
    /// Whether another program has removed the document's file, or written what the document has not taken in.
    bool changed_outside(DocumentId document) const;
    /// Each has a modified document.
    std::vector<Tie> ties() const;
    /// For a document whose file has gone: it is now the only copy, so it counts as modified.
    void mark_unsaved(DocumentId document);
    /// Reads the file again, as a step that can be undone. Throws Error.
    void reload(DocumentId document);
    /// Makes the library forget the files that have changed on the disk, such as pictures. Says whether any had.
    bool refresh_library();

    const History& history() const { return history_; }
    /// Takes the active document's next step, if it has one and no transaction is open. Gives it, or null.
    /// Throws Error, changing nothing, if the step cannot be taken whole.
    const UndoStep* take_step(Direction direction);
    /// Whether a transaction is open.
    bool busy() const { return depth_ > 0; }
    /// Applies an edit that is not the user's and has no place in the history.
    void amend(DocumentId document, Edit edit);

    /// Hands the edits so far to the journal and the library. A commit does this; a drag does it as it goes.
    void flush() { flush(nullptr); }
    Journal& journal() { return *journal_; }
    /// Opens the documents of a crashed editor, with its changes unsaved. Gives them.
    std::vector<DocumentId> recover(LostWork& work);

private:
    friend class Transaction;

    /// A move that waits for the commit.
    struct PlannedMove {
        FileMove move;
        FollowMove follow;
    };
    /// What takes back one edit of the open transaction, or what its step is to be given.
    struct Undoing {
        DocumentId document = 0;
        std::variant<Edit, FileMove, PlannedMove, StepCheck> change;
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
    void flush(const DiskChange* change);
    void roll_back(std::size_t start);
    void finish_step(std::string label, std::uint64_t merge);
    void turn_part(StepPart& part);
    void turn_parts(UndoStep& step);
    /// Turns a step in the documents and in their files. Of its moves, `made` have been made already.
    void turn_with_files(UndoStep& step, std::vector<FileMove> moves, const std::vector<FileMove>& made = {});
    void refuse_if_blocked(const UndoStep& next, Direction direction);
    void note_tie(const UndoStep& step, bool turned);
    void require_seen(const Document& document, const Path& path, const Consent& consent) const;
    void note_saved(Document& document);
    /// Makes the change, and gives the documents these saved states; or, throwing Error, does neither.
    void change_disk(const DiskChange& change, std::map<DocumentId, std::uint64_t> saved_states,
                     FunctionRef<void()> take_back);
    void note_stale(const Document& document, const Edit& edit);
    void update_library();
    bool patch_map(const Document& map, const Stale& stale);
    Path untitled_path(std::string_view stem, std::string_view extension) const;
    DocumentId recover(LostDocument lost);

    std::map<DocumentId, Document> documents_;
    DocumentId last_id_ = 0;
    std::uint64_t last_state_ = 0;
    History history_;
    /// By the step's serial.
    std::map<std::uint64_t, Tie> ties_;
    std::vector<Undoing> open_edits_;
    int depth_ = 0;

    Library library_;
    std::map<DocumentId, Stale> stale_;
    std::map<Path, std::optional<FileStamp>> source_stamps_;
    std::int64_t last_refresh_ns_ = 0;
    std::unique_ptr<Journal> journal_;
};

} // namespace bramble::editor
