#pragma once

#include "editor/commands/files/files.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/table.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/tools/toolbox.hpp"
#include "tests/document/sample_documents.hpp"
#include "tests/support/errors.hpp"

namespace bramble::editor {

/// A picture of a tile layer, a row a line: a digit for a tile's number and a dot for an empty cell.
using Rows = std::vector<std::string>;

inline constexpr Modifiers shift{.shift = true};
inline constexpr Modifiers control{.control = true};

inline void name_tile(Editor& editor, NodeRef tileset, int tile, std::string_view name) {
    Transaction transaction(editor.workspace, "Name tile");
    put_property(transaction, tile_node(transaction, tileset, tile), {"name", "string", name});
    transaction.commit();
}

/// An editor without its widgets, with map.tmj open: 6x4 cells of 16 pixels, the layers Ground, Details and Objects,
/// and the tileset tiles.png, whose 3x3 tiles have the gids 1 to 9.
class Workbench : public testing::Test {
protected:
    Workbench();

    /// Writes a picture in which no two pixels are alike.
    Path write_sheet(std::string_view name, IVec2 size) const;
    /// Makes, saves and opens a map like the first.
    void start_map(std::string_view name, MapSettings settings = {{6, 4}});
    /// Copies a folder of tests/cases, such as "good/isometric", and opens its map.
    void open_case(std::string_view name);

    /// Such as "B", "Ctrl+Z" or "Delete".
    void key(std::string_view shortcut);
    void run(std::string_view id);
    /// Gives the answer of this label to the question that is showing.
    void answer(std::string_view label);
    void choose_file(const Path& path);
    /// Takes the question that is showing, and gives its text.
    std::string dismiss();

    /// The middle of a cell, in map pixels.
    Vec2 at(int x, int y);
    void click(Vec2 position, Modifiers modifiers = {}, MouseButton button = MouseButton::Left);
    void drag(Vec2 from, Vec2 to, Modifiers modifiers = {}, MouseButton button = MouseButton::Left);
    /// Makes a stamp of the first tileset's tiles.
    void pick(std::vector<int> gids, int width = 0);
    /// Sets the active layer's cells.
    void draw(const Rows& rows);

    const Document& map() const { return *editor.map(); }
    const TileGrid& cells() { return (*map().find(editor.view().layer))["data"].as_grid(); }
    std::string text() const { return format_file(map().file()); }
    int step_count() const;

    /// Saves, and reads the file as another program would.
    Map saved();
    Rows saved_rows(int layer = 0);
    /// Of all layers.
    std::vector<MapObject> saved_objects();

    test::EditorFolder folder;
    Editor editor;
    Toolbox toolbox{editor};
    CommandTable table = standard_commands();

private:
    /// Keeps the tiles of the last `saved_objects`.
    Map last_saved_;
};

} // namespace bramble::editor
