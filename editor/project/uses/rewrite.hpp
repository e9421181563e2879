#pragma once

#include "editor/document/transaction.hpp"
#include "editor/project/project.hpp"
#include "engine/content/game.hpp"

namespace bramble::editor {

/// A use in an open document.
struct OpenUse {
    Use use;
    NodeRef holder;
    std::string key;
};

/// Opens the document for a file that names others. Throws Error.
const Document& open_by_role(Workspace& workspace, const Path& file);

/// The uses in one document that `wanted` picks.
std::vector<OpenUse> uses_in(Workspace& workspace, const Path& game_file, const Document& document,
                             FunctionRef<bool(const Use&)> wanted);
/// Like `Project::uses`, and opens the documents that hold them. Bramble's installed files are left out.
std::vector<OpenUse> open_uses(Workspace& workspace, const Project& project, FunctionRef<bool(const Use&)> wanted);

/// Writes `name` in place of the old one. A path is given whole, and written as seen from the file `from`.
/// An empty name takes out the key, the term or the placeholder.
void rewrite(Transaction& transaction, const OpenUse& open, const std::string& name, const Path& from = {});

/// Gives a member another key, where it stands.
void rename_key(Node& node, std::string_view from, const std::string& to);

/// Adds to the game's `renamed`, which players' saves follow, and those that recordings start from.
void note_renaming(Transaction& transaction, const Path& game_file, const Renaming& renaming);

} // namespace bramble::editor
