#pragma once

#include "editor/document/disk_change.hpp"
#include "editor/document/document.hpp"

namespace bramble::editor {

struct UndoStep;

enum class Direction { Undo, Redo };

/// Gives what a file holds once its paths have followed a move. It may throw Error.
using FollowMove = std::function<Node(const File&, const FileMove&)>;
/// Throws Error if a step cannot be undone or redone whole as things stand.
using StepCheck = std::function<void(const UndoStep&, Direction)>;

/// What one step did to one document.
struct StepPart {
    DocumentId document = 0;
    /// Applied last to first, these take the step back or, once it is undone, make it again.
    std::vector<Edit> edits;
    /// The state that those edits lead to.
    std::uint64_t state = 0;
    /// The document's path when they were made, which the relative paths in them start from.
    Path base;
    /// If the step was last made on the document's file apart from the document: `saved_state` before and after.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> saved_states;
};

/// One action of the user's, which may span several documents.
struct UndoStep {
    std::string label;
    /// The document that was active. The step is in its history even if it changed only others.
    DocumentId home = 0;
    std::vector<StepPart> parts;
    /// Like a part's edits, but on the disk.
    std::vector<FileMove> moves;
    FollowMove follow;
    StepCheck check;
    /// A step with a check has covered the whole game as it then was. What an earlier step would bring back has missed
    /// it, so it is in the history of each document that had one.
    std::vector<DocumentId> witnesses;
    std::uint64_t merge = 0;
    /// No two steps have the same.
    std::uint64_t serial = 0;
    /// It is the reload that brought in another program's work.
    bool from_outside = false;
    /// Why it can never be undone or redone again; empty if it can.
    std::string obstacle;

    bool changes(DocumentId document) const;
    bool involves(DocumentId document) const;
    bool overlaps(const UndoStep& other) const;
};

/// Every step, without limit. A document's history is the steps that involve it.
class History {
public:
    /// Drops the undone steps that can no longer be redone. Gives it, or the step that it has merged with.
    const UndoStep& add(UndoStep step);

    /// The step that an undo or redo in `document` takes next, or null. If its own next step spans another document
    /// that has moved on since, this is the step that stands in the way.
    const UndoStep* next(DocumentId document, Direction direction) const;
    UndoStep* next(DocumentId document, Direction direction);
    /// Moves a step that `next` gave to the other side, and gives it.
    UndoStep& turn(const UndoStep& step, Direction direction);
    /// Takes the next step of `document` out of its history, if that step did not change it. Says whether it did.
    bool set_aside(DocumentId document, Direction direction);

    /// The steps of `document` that can be undone, or redone, in the order in which they were first made.
    std::vector<const UndoStep*> steps(DocumentId document, Direction direction) const;

    /// For a document that closes. The steps that changed other files along with it get `obstacle`.
    void forget(DocumentId document, const std::string& obstacle);
    /// For a document that leaves its file for another: the steps that moved files and changed it get `obstacle`.
    void block_moves(DocumentId document, const std::string& obstacle);

private:
    std::vector<DocumentId> documents_with_steps() const;

    /// In both, the last is the first to be taken.
    std::vector<UndoStep> done_;
    std::vector<UndoStep> undone_;
};

} // namespace bramble::editor
