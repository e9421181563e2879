#pragma once

#include "engine/core/files/path.hpp"
#include "engine/data/value.hpp"

#include <string>
#include <string_view>

namespace bramble {

/// What a file must be. `Data` is any JSON object: Bramble's own files, and worlds.
enum class FileKind { Map, Tileset, Template, Data };

enum class Syntax { Json, Xml };

/// A parsed file. Whatever its syntax, `root` has the keys of Tiled's JSON, and a tile layer's cells are one
/// TileGrid under `data`, whether they were an array, encoded text or chunks.
struct File {
    /// Absolute.
    Path path;
    FileKind kind = FileKind::Data;
    Node root;
};

/// XML for .tmx, .tsx, .tx and .xml; JSON for anything else.
Syntax syntax_for(const Path& path);

/// Parses and checks `text`, and opens no other file. Throws Error.
File parse_file(std::string_view text, const Path& path, FileKind kind);
File load_file(const Path& path, FileKind kind);
/// Loads a map, a tileset or a template, whichever the file holds.
File load_tiled_file(const Path& path);

/// The text of `file`, in the syntax that its path calls for.
std::string format_file(const File& file);
/// Writes it to its path, atomically. Throws Error.
void save_file(const File& file);

/// A value as JSON on one line, for results and messages.
std::string format_json(const Value& value);

} // namespace bramble
