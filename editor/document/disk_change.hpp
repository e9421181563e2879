#pragma once

#include "engine/core/files/path.hpp"

#include <optional>
#include <vector>

namespace bramble::editor {

struct FileMove {
    Path from;
    Path to;

    /// Gives the move that takes it back. Throws Error.
    FileMove make() const;
};

struct FileWrite {
    /// For a file that moves too, where it goes.
    Path path;
    /// Nothing for a new file.
    std::optional<std::string> before;
    std::string after;
};

/// Moves and writes that belong together. New names come first and old ones go last, so at no point does a file name
/// one that is missing. The journal holds all of it meanwhile.
struct DiskChange {
    std::vector<FileMove> moves;
    std::vector<FileWrite> writes;

    bool empty() const { return moves.empty() && writes.empty(); }

    /// Makes all of it or, throwing Error, none.
    void make() const;
    /// Makes what a killed editor left unmade. A file that has changed since is left alone, and then the old names
    /// stay too, and it throws Error.
    void finish() const;
    /// Whether it has left the file as it meant to.
    bool has_written(const Path& path) const;
};

/// Throws Error unless the moves can be made, in this order.
void check_moves(const std::vector<FileMove>& moves);

} // namespace bramble::editor
