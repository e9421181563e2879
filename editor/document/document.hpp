#pragma once

#include "editor/document/edit.hpp"
#include "engine/core/files/files.hpp"
#include "engine/tiled/file.hpp"

#include <memory>

namespace bramble::editor {

/// Names a document for as long as it is open. 0 is none.
using DocumentId = std::uint32_t;

/// Names a node of an open document. Unlike a pointer it may be kept: undo and redo bring back the same ids.
struct NodeRef {
    DocumentId document = 0;
    NodeId node = 0;

    bool operator==(const NodeRef&) const = default;
};

/// An open file: a map, a tileset, or one of Bramble's own. Every node in it has an id.
/// The Workspace hands documents out const; a Transaction changes them.
class Document {
public:
    /// Nodes that have no id get one.
    Document(DocumentId id, File file);

    DocumentId id() const { return id_; }
    const File& file() const { return *file_; }
    std::shared_ptr<const File> shared_file() const { return file_; }
    /// An untitled map has one too, in a folder of the editor's own, for its relative paths to start from.
    const Path& path() const { return file_->path; }
    const Node& root() const { return file_->root; }
    /// For tabs and questions: "cave.tmj", "Untitled 1".
    std::string title() const;

    bool untitled() const;
    /// Whether closing it would lose something.
    bool modified() const { return present() && state != saved_state; }
    bool present() const { return present_ || stamp; }
    /// Counts edits, undos included, for those who keep something made from it.
    std::uint64_t revision() const { return revision_; }

    /// Null if the document has no such node now.
    const Node* find(NodeId id) const;
    /// The node that holds it; 0 for the root.
    NodeId parent_of(NodeId id) const;
    /// Where it is in its parent's lists; nothing for a node that is not a list's item.
    std::optional<Slot> slot_of(NodeId id) const;
    NodeRef ref(NodeId id) const { return {id_, id}; }
    NodeRef root_ref() const { return ref(root().id); }

    /// Gives every node in `value` an id that this document has never used.
    void number(Value& value);
    /// The one mutator. Gives the edit that undoes it. Throws Error, changing nothing, if the edit does not fit.
    Edit apply(Edit edit);

    /// Names what it holds now, and what its file holds. Undo returns to an earlier state.
    std::uint64_t state = 0;
    std::uint64_t saved_state = 0;
    /// The file as it was when last read or written; nothing if it never was.
    std::optional<FileStamp> stamp;
    /// The highest `nextobjectid` that a map has been saved with here. Undo gives back no id that a save may know.
    int saved_next_object_id = 0;
    /// How many reloads of another program's work have been undone since. Its file holds that work, and it does not.
    int reloads_undone = 0;
    /// Whether it has shared a step with other documents since then.
    bool tied = false;

private:
    struct Entry {
        Node* node = nullptr;
        NodeId parent = 0;
    };

    Edit change(SetField edit);
    Edit change(InsertItem edit);
    Edit change(RemoveItem edit);
    Edit change(MoveItem edit);
    Edit change(SetCells edit);
    Edit change(SetRoot edit);
    Edit change(SetPath edit);
    Edit change(SetPresent edit);
    Edit change(ReorderItems edit);

    Node& node_at(NodeId id);
    List& list_at(const Slot& slot, int spare);
    void require(bool fits) const;
    void index(Node& node, NodeId parent);
    void index(Value& value, NodeId parent);
    void unindex(Value& value);

    DocumentId id_;
    std::shared_ptr<File> file_;
    /// By NodeId.
    std::vector<Entry> entries_;
    bool present_ = true;
    std::uint64_t revision_ = 0;
};

/// Where untitled maps, and the pictures made for them, stay until they are first saved.
Path untitled_folder();

} // namespace bramble::editor
