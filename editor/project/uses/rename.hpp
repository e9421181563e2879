#pragma once

#include "editor/commands/editor.hpp"
#include "editor/project/project.hpp"

// Renames that reach every use. Each is one step of undo, and throws Error, changing nothing, if it cannot be done.
namespace bramble::editor {

/// Something that a game's files refer to.
struct Named {
    /// Flag, Row, Object (a spawn or any other), or Any for a file.
    FieldKind kind = FieldKind::Any;
    /// For a file, its whole path.
    std::string name;
    /// The map that an object is on.
    Path map;
    /// For a Row.
    std::string_view table = item_table;

    bool operator==(const Named&) const = default;
};

/// All that refers to it, without the thing itself.
std::vector<Use> uses_of(const Project& project, const Named& named);

/// Throws Error if a flag, an item or an object cannot be given this name.
void check_new_name(const Project& project, const Named& named, const std::string& name);

/// For a flag, an item or an object. The changed documents are left unsaved.
void rename(Editor& editor, const Path& game_file, const Named& named, const std::string& name);

/// For an object whose name has just been changed from `old` by itself: brings along what named it, as part of the step
/// `merge`. If that cannot be done, the object gets its old name back before the Error is thrown.
void follow_rename(Editor& editor, NodeRef object, const std::string& old, std::uint64_t merge = 0);

/// The uses that deleting the active map's selected objects would leave with nothing to name.
std::vector<Use> uses_of_selection(Editor& editor);

/// Moves a file on the disk, and rewrites the files that use it, so that the game there stays whole. Their unsaved
/// changes stay unsaved. It asks first if the new name gives a map a new place in a world, unless that is `agreed`.
void move_project_file(Editor& editor, const Path& game_file, const Path& from, const Path& to, bool agreed = false);

/// Like `save_as`. A script or a sprite that goes to another folder has its paths rewritten to lead where they did.
void save_as_with_paths(Editor& editor, DocumentId document);

/// Takes out the steps that set a flag, and the terms and placeholders that read it.
void delete_flag(Editor& editor, const Path& game_file, const std::string& flag);

/// Takes an item out of the game's list, or an object off its map. What uses it is left as it is.
void delete_declared(Editor& editor, const Path& game_file, const Named& named);

} // namespace bramble::editor
