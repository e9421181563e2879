#pragma once

#include "editor/document/workspace.hpp"

namespace bramble::editor {

/// Copies of the documents that differ from their files, for another thread to read. They are made a slice at a
/// time, so that a map of very many objects holds up no frame.
class FrozenFiles {
public:
    /// Copies up to `most_items` more objects, layers, steps and the like, and gives whether all is done. It starts
    /// again if a document has changed since the last call.
    bool copy_more(const Workspace& workspace, int most_items);

    /// A Library that has loaded nothing yet, and takes the copies with it. Only once all is done.
    Library take_library();

private:
    struct Unfinished {
        const List* from = nullptr;
        List* to = nullptr;
    };

    void begin_copy(const Node& from, Node& to);

    std::map<DocumentId, std::uint64_t> revisions_;
    std::map<Path, std::shared_ptr<File>> files_;
    std::vector<Unfinished> unfinished_;
};

} // namespace bramble::editor
