#pragma once

#include "editor/document/document.hpp"

namespace bramble::editor {

/// What one step did to one document.
struct StepPart {
    DocumentId document = 0;
    /// Applied last to first, these take the step back or, once it is undone, make it again.
    std::vector<Edit> edits;
    /// The state that those edits lead to.
    std::uint64_t state = 0;
    /// The document's path when they were made, which the relative paths in them start from.
    Path base;
};

struct FileMove {
    Path from;
    Path to;

    /// Gives the move that takes it back. Throws Error.
    FileMove make() const;
};

/// One action of the user's, which may span several documents.
struct Step {
    std::string label;
    /// The document that was active. The step is in its history even if it changed only others.
    DocumentId home = 0;
    std::vector<StepPart> parts;
    /// Like a part's edits, but on the disk.
    std::vector<FileMove> moves;
    std::uint64_t merge = 0;

    bool involves(DocumentId document) const;
    bool overlaps(const Step& other) const;
};

enum class Direction { Undo, Redo };

/// Every step, without limit. A document's history is the steps that involve it.
class History {
public:
    /// Drops the undone steps that can no longer be redone.
    void add(Step step);

    /// The step that an undo or redo in `document` takes next, or null. If its own next step spans another document
    /// that has moved on since, this is the step that stands in the way.
    const Step* next(DocumentId document, Direction direction) const;
    /// Moves a step that `next` gave to the other side, and gives it.
    Step& turn(const Step& step, Direction direction);

    /// The steps of `document` that can be undone, or redone, in the order in which they were first made.
    std::vector<const Step*> steps(DocumentId document, Direction direction) const;

    /// For a document that closes.
    void forget(DocumentId document);

private:
    /// In both, the last is the first to be taken.
    std::vector<Step> done_;
    std::vector<Step> undone_;
};

} // namespace bramble::editor
