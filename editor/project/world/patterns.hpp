#pragma once

#include "editor/document/transaction.hpp"
#include "editor/project/project.hpp"

// A world's patterns place maps by their names, which a move changes.
namespace bramble::editor {

/// Has each world list the map where a pattern placed it, if no pattern will any longer. Gives a sentence if a pattern
/// will place it somewhere new instead. Throws Error.
std::string keep_world_places(Transaction& transaction, const Project& project, const FileMove& move);

} // namespace bramble::editor
