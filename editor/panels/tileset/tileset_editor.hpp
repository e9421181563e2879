#pragma once

#include "editor/panels/tileset/sheet.hpp"

#include <cmath>

// The parts of the page that edits a tileset.
namespace bramble::editor {

/// What the page keeps from one pass to the next.
struct TilesetChoices {
    TilesetMode mode = TilesetMode::Tiles;
    float zoom = 0;
    /// The id of the selected tile.
    int tile = 0;
    /// Where the pointer was in the last pass of a drag over the sheet, and the button that it holds.
    std::optional<Vec2> stroke;
    MouseButton button = MouseButton::Left;
};

/// The tileset that is being edited, for the length of one pass.
struct TilesetWork {
    Shell& shell;
    const Tileset& tileset;
    NodeRef node;
    TilesetChoices& choices;

    /// The selected tile; null if the tileset has none.
    const Tile* tile() const { return tileset.tile(choices.tile); }
    /// Queues a change, which is given the tileset's node and the `merge` of the gesture under way.
    void change(std::function<void(Editor&, NodeRef tileset, std::uint64_t merge)> action) const;
    /// A click on the sheet selects a tile.
    void select_on(const Sheet& sheet) const;
    /// Visits the points that a drag over the sheet has crossed since the last pass, in tiles from its corner.
    void trace_on(const Sheet& sheet, FunctionRef<void(Vec2)> visit) const;
};

// Each mode has a part that works on the sheet, and a form beside it.
void blocking_sheet(const TilesetWork& work, const Sheet& sheet);
void collision_sheet(const TilesetWork& work, const Sheet& sheet);
void collision_form(const TilesetWork& work);
void animation_sheet(const TilesetWork& work, const Sheet& sheet);
void animation_form(const TilesetWork& work);
void terrain_sheet(const TilesetWork& work, const Sheet& sheet);
void terrain_form(const TilesetWork& work);

/// So that a float's 0.1 is not shown as 0.100000001.
inline double without_noise(float number) {
    return std::round(number * 1e5) / 1e5;
}

/// One terrain of a set as a row of a list. Gives whether it was clicked.
bool terrain_row(const Tileset& tileset, const WangSet& set, int color, bool selected);

} // namespace bramble::editor
