#pragma once

#include "editor/commands/editor.hpp"
#include "tests/support/folders.hpp"

namespace bramble::test {

/// A game of one room, 20 by 12 cells, whose layers are Ground and Walls (which blocks) and Entities.
/// The hero starts at 40,104 and faces Mara, who has two pages of dialogue and then runs talk.json. A rock lies north
/// of the hero at 40,56, a hen wanders, and the trigger at 288,16 runs goal.json, which ends the game if `met` is set.
struct SmallGame {
    explicit SmallGame(const ScratchFolder& scratch);

    /// Writes a script of these steps, given as JSON without the brackets. Gives its path.
    Path write_script(std::string_view name, std::string_view steps) const;
    /// Writes the room again with more objects, given the same way.
    void write_room(std::string_view more_objects) const;
    /// Every file, with what it holds.
    std::map<Path, std::string> files() const;

    const ScratchFolder& folder;
    Path game;
    Path room;
    Path talk;
};

/// The object of that name in the active map.
editor::NodeRef object_called(editor::Editor& editor, std::string_view name);

} // namespace bramble::test
