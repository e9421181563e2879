#pragma once

#include "editor/document/workspace.hpp"

namespace bramble::editor {

Path starter_folder();

/// A tileset that has a file of its own, as an entry that `map` can hold in itself, but for its first gid.
Node embedded_copy(const Path& tileset, const Path& map);

/// Keeps a picture that the editor has made until a map that uses it is saved. Gives its path.
Path stash_picture(const Image& picture, std::string_view name);

/// Whether a file is part of Bramble as installed, or is kept by it. The editor never saves over such a file.
bool is_borrowed(const Path& path);

/// The hidden folder in a game that keeps its deleted files.
inline constexpr std::string_view trash_folder_name = ".trash";
bool is_trashed(const Path& path);

/// Copies the borrowed pictures, tilesets and templates that a document uses into `folder`, and points it at the
/// copies, so that once saved there it depends on nothing of Bramble's. It overwrites no file. Throws Error.
void bring_along(Workspace& workspace, DocumentId document, const Path& folder);

/// Copies of the items of a map's `tilesets`, or of objects, with their paths moved from one map to another.
List rebased_tilesets(List tilesets, const Path& from, const Path& to);
List rebased_objects(List objects, const Path& from, const Path& to);

} // namespace bramble::editor
