#pragma once

#include "editor/document/workspace.hpp"

namespace bramble::editor {

/// Makes edits, in any documents, that undo as one step. They show at once, and are rolled back unless committed.
/// A drag keeps one open. One that starts while another is open becomes part of it, so commands can be combined.
/// Nodes that go into a document get fresh ids. An edit that would change nothing is left out.
/// Each edit, and the commit, may throw Cancelled.
/// One that moves files also makes its edits in the documents' files, and saves nothing else: at the commit, which may
/// then throw Error and roll back, and at each undo and redo.
class Transaction {
public:
    /// `label` names the step in the history: "Paint".
    Transaction(Workspace& workspace, std::string label);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    Workspace& workspace() const { return workspace_; }
    /// The node, which must exist. Throws Error otherwise.
    const Node& operator[](NodeRef node) const;

    /// Replaces the member where it stands, or adds it last.
    void set(NodeRef node, std::string_view key, Value value);
    void erase(NodeRef node, std::string_view key);
    /// The node under `key`, which is made if there is none.
    NodeRef child(NodeRef node, std::string_view key);

    /// Puts `value` in the list under `key`, which is made if need be; last if `index` is negative.
    /// Gives its name, if it is a node.
    NodeRef insert(NodeRef parent, std::string_view key, int index, Value value);
    void remove(NodeRef parent, std::string_view key, int index);
    /// Takes a node out of the list that holds it.
    void remove(NodeRef item);
    /// Moves a list's item within its document. `index` counts as if it were already out; last if negative.
    void move(NodeRef item, NodeId parent, std::string_view key, int index);

    enum class End { Front, Back };
    /// Brings `items`, in this order, to one end of the list that holds them. Removing many or moving them to another
    /// list is quick only from the back.
    void gather(NodeRef parent, std::string_view key, std::span<const NodeId> items, End end);

    /// On an infinite map the layer grows to hold the patch. On any other, the patch must lie inside.
    void set_cells(NodeRef layer, Patch patch);
    /// Replaces all that a document holds.
    void set_root(DocumentId document, Node root);

    /// Opens a new document, whose file is written when it is saved. Throws Error if its path is taken.
    const Document& create(File file);
    /// Renames any file on the disk at once; an open document follows it. No path in any file is rewritten.
    /// Throws Error if `to` is taken.
    void move_on_disk(const Path& from, const Path& to);
    /// The same for a file that others name: it moves at the commit, along with the writing of those. `follow` is for
    /// the files of documents with unsaved changes, which may name it in places where the documents do not.
    void move_at_commit(const Path& from, const Path& to, FollowMove follow);

    /// Has the step run `check` before each undo and redo.
    void check_with(StepCheck check);

    /// Takes back the edits so far, and stays open: a drag does this before each new position.
    void rewind();
    /// Steps that follow each other with the same `merge`, other than 0, become one: for typing and sliders.
    void commit(std::uint64_t merge = 0);

private:
    void apply(DocumentId document, Edit edit);

    Workspace& workspace_;
    std::string label_;
    /// How many of the workspace's open edits belong to the transactions round this one.
    std::size_t start_;
    bool open_ = true;
};

} // namespace bramble::editor
