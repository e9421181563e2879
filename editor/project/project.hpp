#pragma once

#include "editor/project/uses/uses.hpp"

namespace bramble::editor {

struct Editor;

/// The files of a game and all that they name, unsaved changes included. It is cheap to make, and is not to be kept:
/// the Library keeps what was found in each file until that file changes. No bad file makes it throw.
class Project {
public:
    /// `game_file` is a `game.json` or a lone map. `unsaved` are files that the Library has but the disk has not.
    Project(Library& library, Path game_file, const std::vector<Path>& unsaved = {});

    Library& library() const { return *library_; }
    const Path& game_file() const { return game_file_; }
    Path folder() const { return folder_of(game_file_); }
    bool lone() const;

    /// All below the game's folder, sorted, but for other games in there. Of a lone map, what it leads to.
    const std::vector<Path>& files() const { return files_; }
    std::vector<Path> files(Role role) const;

    // Each is sorted, and has no name twice.
    std::vector<std::string> flags() const;
    std::vector<std::string> rows(std::string_view table) const;
    std::vector<std::string> spawns(const Path& map) const;
    /// The names of all its objects, spawns included.
    std::vector<std::string> objects(const Path& map) const;

    /// The maps that the hero may be on when a script starts, or that use a tileset or a template.
    std::vector<Path> maps_using(const Path& file) const;
    /// The maps that a spawn or an object may be on, with none left open.
    std::vector<Path> maps_of(const Use& use) const;

    /// Every use that `wanted` picks, in the game's files and in those outside its folder that they lead to.
    std::vector<Use> uses(FunctionRef<bool(const Use&)> wanted) const;
    /// The files that could not be read, so that their uses are unknown.
    std::vector<Error> troubles() const;

private:
    /// `start`, and all that it leads to.
    std::vector<Path> followed(std::vector<Path> start) const;
    std::vector<std::string> names_in(const std::vector<Path>& files, FunctionRef<bool(const Use&)> wanted) const;

    Library* library_;
    Path game_file_;
    std::vector<Path> files_;
};

/// The game that `file` belongs to, or else `file` as a lone map.
Project project_of(Editor& editor, const Path& file);

} // namespace bramble::editor
