#pragma once

#include "engine/content/library.hpp"
#include "engine/data/field.hpp"

#include <optional>

namespace bramble::editor {

/// What a file is to a game.
enum class Role { Game, Map, World, Tileset, Template, Sprite, Script, Recording, Picture, Sound, Font, Other };

/// By the file's ending or, for `.json`, by what it holds. One that cannot be read is Other.
Role role_of(Library& library, const Path& file);
/// The role of a file that is already parsed.
Role role_of(const File& file);

/// The role of the files that a field of this kind names.
Role role_for(FieldKind kind);

/// How a file of this role is parsed; nothing for one that names no others, such as a picture.
std::optional<FileKind> file_kind_for(Role role);

/// The endings of the files that a field of this kind may name.
std::vector<std::string> extensions_for(FieldKind kind);
bool is_of_kind(const Path& path, FieldKind kind);

} // namespace bramble::editor
