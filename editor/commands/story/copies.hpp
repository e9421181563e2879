#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// Gives `copies`, which have just gone into the active map, names and links of their own. One whose name is taken gets
/// the next number, and an actor goes on speaking under the old name. A link to one of the originals now leads to its
/// copy, and any other where it did on `origin`, the map that they came from. The names in `shared` are not taken.
/// Gives a sentence about the new names, if there are any.
std::string settle_copies(Transaction& transaction, std::span<const NodeId> copies, const Path& origin,
                          const std::unordered_set<std::string_view>& shared = {});

} // namespace bramble::editor
