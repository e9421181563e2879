#pragma once

#include "editor/commands/editor.hpp"

#include <set>

namespace bramble::editor {

/// The files whose tile numbers count by some tilesets.
struct SheetUsers {
    std::set<Path> maps;
    /// Those that have files of their own.
    std::set<Path> tilesets;
    std::set<Path> templates;
};

/// Of the tilesets that are `wanted`, among the open files and those of the game of `map` or, for a lone map, those
/// near it. Throws Error if a file that may be one of them cannot be read.
SheetUsers users_of(Editor& editor, const Path& map, FunctionRef<bool(const Tileset&)> wanted);

} // namespace bramble::editor
