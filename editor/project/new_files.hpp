#pragma once

#include "editor/commands/files/files.hpp"

// Files that come into a game and leave it. They are on the disk at once, and undo moves them to the game's trash.
// All of these throw Error.
namespace bramble::editor {

// Building blocks.

/// Throws Error if the file is part of Bramble as installed.
void require_own(const Path& file);
/// Where a name that the user typed leads, from `folder`: it gets `ending` if it lacks it. Throws Error unless that is
/// a free and visible place inside the game, with a name that every system allows.
Path path_for_name(const Path& game_file, const Path& folder, std::string_view typed, std::string_view ending);

/// Writes a file, and opens it as a document without a tab.
const Document& add_document(Transaction& transaction, const Path& game_file, const File& file);
/// Copies a file into `folder`, under a free name. One that is in the game already, or has been copied there before,
/// is not copied. Gives where it is in the game.
Path add_copy(Transaction& transaction, const Path& game_file, const Path& original, const Path& folder);
/// Commits a transaction that has moved files, and saves the documents that it changed.
void commit_moves(Editor& editor, Transaction& transaction);

// One step each.

/// An empty script in the game that `path` lies in. With `in_front` it gets a tab.
const Document& new_script(Editor& editor, const Path& path, bool in_front = false);

/// A map with the game's tilesets, and the size of tiles of the map `model`. With `filled`, its ground is the commonest
/// ground of that map. It gets a tab.
const Document& new_game_map(Editor& editor, const Path& path, const Path& model, IVec2 size, bool filled = true);

/// Copies a picture, a sound or a font into the game's folder for such files. Gives where it is.
Path bring_in(Editor& editor, const Path& game_file, const Path& original);

/// Moves a file to the game's trash. What uses it is left as it is.
void delete_file(Editor& editor, const Path& game_file, const Path& file);

/// `id` is what scripts call it.
void add_row(Editor& editor, const Path& game_file, std::string_view table, const std::string& id);

} // namespace bramble::editor
