#pragma once

#include "engine/core/files/path.hpp"

namespace bramble {

// Bramble's folders under the user's XDG folders. They may not exist yet.

/// Options and the editor's layout.
Path config_folder();
/// Saved games.
Path data_folder();
/// Recovery journals and recent files.
Path state_folder();

Path home_folder();

/// The running program.
Path program_path();

/// The folder that holds `demo` and `starter`: `../share/bramble` from the program, installed or built.
Path assets_folder();

} // namespace bramble
