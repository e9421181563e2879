#pragma once

#include "engine/core/error.hpp"
#include "engine/data/value.hpp"

namespace bramble {

enum class ProblemKind {
    /// A key, step or value that makes no sense.
    BadValue,
    MissingFile,
    UnknownItem,
    /// A warp that names no spawn.
    DeadWarp,
    OutsideMap,
};

/// A fault in a map's object or a script's step. Loading goes on without that part, so that the editor can show the
/// rest and the checker can list them all; the player refuses to start.
struct Problem {
    ProblemKind kind = ProblemKind::BadValue;
    Error error;
    /// The object or step, in the editor.
    NodeId node = 0;
    /// Tiled's id of the object; 0 if it is not about one.
    int object = 0;
    /// The file that is missing.
    Path missing;
};

} // namespace bramble
