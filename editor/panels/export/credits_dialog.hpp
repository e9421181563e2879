#pragma once

#include "editor/panels/shell.hpp"

namespace bramble::editor {

/// For whatever brings a file into a game or names one outside it: offers the licence and credits that lie near
/// `original`, if there are any. The game knows it as `used`. A tileset or a sprite stands for its pictures.
void offer_credits(Shell& shell, const Path& game_file, const Path& original, const Path& used);

/// `bring_in`, and then that offer.
Path bring_in_with_credits(Shell& shell, const Path& game_file, const Path& original);

} // namespace bramble::editor
