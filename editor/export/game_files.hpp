#pragma once

#include "editor/export/archive.hpp"
#include "engine/content/library.hpp"

namespace bramble::editor {

/// Every file that play can come to read, and no other. Throws Error if one is missing or cannot be used.
std::set<Path> files_in_play(Library& library, const Path& game_file);

/// A file's path in the exported game. It depends on no other file, so a map outside has the same name, and so the same
/// saves, in every export.
std::string packed_name(const Path& game_file, const Path& file);

/// `files` as a folder that stands alone, named from that folder. Those inside the game's folder keep their places,
/// so that saves stay good; the others come under `outside`, and references follow them. Paths to files that stay
/// behind are emptied if they tell of the author's folders.
std::vector<Packed> pack_game(Library& library, const Path& game_file, const std::set<Path>& files);

} // namespace bramble::editor
