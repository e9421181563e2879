#pragma once

#include "engine/core/files/path.hpp"

namespace bramble::editor {

/// The demo's `game.json`, as installed.
Path demo_game();

/// Copies the game in the folder `model` into `folder`, with this title and saves of its own. Gives its `game.json`.
/// Throws Error, and leaves nothing behind, if the folder holds files or cannot be written.
Path copy_game(const Path& model, const Path& folder, const std::string& title);

/// The starter game. Without a title it takes the folder's name.
Path new_game(const Path& folder, const std::string& title = {});

/// A title as a name that every system allows for a file: "My Game!" gives "my-game". Empty if nothing is left.
std::string plain_name(std::string_view title);

} // namespace bramble::editor
