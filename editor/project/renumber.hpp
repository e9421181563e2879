#pragma once

// Bringing tile numbers up to date with a sheet's picture that has changed width.

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// When each map was painted.
using Readings = std::map<Path, Painted>;

/// The first of a map's tilesets whose picture has changed width; null if there is none.
const Tileset* resized_tileset(const Map& map);

/// The maps that go with the active one and count by the old width of `picture`, as they are read now. Throws Error.
Readings readings_of(Editor& editor, const Path& picture);

/// One step that makes every tileset cut from `picture` count by its new width. The maps painted before the change are
/// renumbered, and the others keep their numbers. Templates and what the tilesets say of their tiles are renumbered
/// unless every map keeps its numbers. Cells and data of columns that are gone are cleared.
/// Throws Error, changing nothing, if an object shows a tile of such a column.
void renumber_sheet(Editor& editor, const Path& picture, const Readings& readings);

/// Tilesets that state no width cannot show that it has changed, so this remembers it for as long as the editor runs.
class WidthWatch {
public:
    /// Notes the active map's pictures. Where one has changed, writes the old width into its tilesets, as a step.
    void look(Editor& editor);

private:
    struct Seen {
        int width = 0;
        Path map;
    };

    std::map<Path, Seen> pictures_;
};

} // namespace bramble::editor
