#pragma once

#include "editor/export/archive.hpp"
#include "engine/content/library.hpp"

namespace bramble::editor {

/// Every file that play can come to read, and no other. Throws Error if one is missing or cannot be used.
std::set<Path> files_in_play(Library& library, const Path& game_file);

/// `files` as a folder that stands alone, named from that folder. Those inside the game's folder keep their places,
/// so that saves stay good; the others come under `outside`, and references follow them.
std::vector<Packed> pack_game(Library& library, const Path& game_file, const std::set<Path>& files);

} // namespace bramble::editor
