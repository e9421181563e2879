#pragma once

#include "editor/commands/map/stamp.hpp"
#include "editor/commands/requests.hpp"

#include <array>

namespace bramble::editor {

// clang-format off
enum class ToolKind {
    Stamp, Terrain, Bucket, Rectangle, Ellipse, Eraser, Collision, Select, Wand, SameTile,
    SelectObjects, PlaceObject,
};
// clang-format on

constexpr bool works_on_objects(ToolKind tool) {
    return tool == ToolKind::SelectObjects || tool == ToolKind::PlaceObject;
}

constexpr bool fills_areas(ToolKind tool) {
    return tool == ToolKind::Bucket || tool == ToolKind::Rectangle || tool == ToolKind::Ellipse;
}

/// What the user has chosen in one map, and where they are looking. It is no part of the file or its history.
struct MapView {
    /// The map pixel in the middle of the canvas.
    Vec2 centre{};
    /// Screen pixels per map pixel. 0 asks the canvas to fit the map, and to fill in both.
    float zoom = 0;
    /// The active layer, of any kind.
    NodeId layer = 0;
    /// The one that was active before a move between tile and object tools, to come back to.
    NodeId other_layer = 0;
    std::vector<NodeId> objects;
    /// While it is not empty, tile tools change nothing outside it.
    Region cells;
    /// Where the terrain brush found no fitting tile, by layer.
    std::map<NodeId, Region> marked;
};

/// A colour of one of the active map's Wang sets, by their places in the Map.
struct TerrainBrush {
    int tileset = 0;
    int set = 0;
    /// From 1; 0 takes terrain away.
    int color = 1;

    bool operator==(const TerrainBrush&) const = default;
};

/// What ToolKind::PlaceObject makes.
struct ObjectBrush {
    std::string label;
    std::string type;
    /// Tile, Point, Rectangle, Ellipse, Polygon or Polyline.
    ShapeKind shape = ShapeKind::Point;
    /// For a tile: `source.map->tile(gid)`.
    Gid gid = 0;
    TileSource source;
    Properties properties;
};

struct Clipboard {
    Stamp tiles;
    /// Where those were.
    IVec2 corner{};
    /// Objects, whose gids count from `source` and whose paths start from its map's file.
    List objects;
    /// Their middle, in stored pixels.
    Vec2 centre{};
    TileSource source;
};

/// Everything that the editor knows, apart from its widgets. Panels read it, set its plain members, and call commands.
struct Editor {
    Workspace workspace;
    /// The documents that have tabs, in order. `workspace.active` is the one in front.
    std::vector<DocumentId> tabs;
    std::map<DocumentId, MapView> views;

    /// Change it with `choose_tool`.
    ToolKind tool = ToolKind::Stamp;
    Stamp stamp;
    std::array<Stamp, 9> stored_stamps;
    /// Each cell gets one of the stamp's tiles, by their probabilities.
    bool random = false;
    TerrainBrush terrain;
    /// The tools that fill areas use the terrain, and not the stamp.
    bool fills_with_terrain = false;
    ObjectBrush object;
    Clipboard clipboard;
    /// The map pixel under the pointer, if it is over the canvas. The Toolbox keeps it.
    std::optional<Vec2> pointer;
    /// The map pixels that the canvas shows, if there is a canvas. Previews leave out what lies beyond.
    std::optional<Rect> in_view;

    bool show_grid = true;
    bool show_collision = false;
    bool highlight_layer = false;
    /// Objects snap to the grid. Ctrl does the opposite for as long as it is held.
    bool snap = true;

    /// Oldest first. The user interface shows the first, and takes it off before it acts on the answer.
    std::vector<Request> requests;
    /// A sentence for the status bar about what has just happened; the user interface may clear it.
    std::string status;
    /// Newest first.
    std::vector<Path> recent_files;
    /// Set once nothing unsaved stands in the way of leaving.
    bool quit = false;
    /// The outside changes that the user has already been told of.
    std::map<DocumentId, std::optional<FileStamp>> noticed;
    bool journal_failed = false;

    /// The active document if it is a map, or else null.
    const Document* map() const;

    // These need an active map.
    MapView& view();
    MapRef compiled_map();
    NodeRef in_map(NodeId node) const { return {workspace.active, node}; }
};

/// Runs `action`. If it throws Error, its edits roll back and the user is shown the message; so they do if it is
/// cancelled. Says whether it ran through. Command functions throw, so the user interface calls each through this.
bool attempt(Editor& editor, FunctionRef<void()> action);

void show_error(Editor& editor, const Error& error);

/// Brings a document to the front, and gives it a tab if it has none.
void activate(Editor& editor, DocumentId document);

/// Also moves to a layer that the tool can work on, if the active one is not.
void choose_tool(Editor& editor, ToolKind tool);
/// Also moves to a tool that can work on it.
void choose_layer(Editor& editor, NodeId layer);
/// Tiles picked in the palette: their ids, row by row, with -1 for a hole. Moves to a tool that paints with them.
void choose_tiles(Editor& editor, int tileset, IVec2 size, std::span<const int> ids);
void choose_stamp(Editor& editor, Stamp stamp);
void choose_terrain(Editor& editor, TerrainBrush terrain);
bool paints_terrain(const Editor& editor);
/// Turning it on moves to a tool that fills.
void fill_with_terrain(Editor& editor, bool on);
void choose_object(Editor& editor, ObjectBrush object);

/// Drops from the active view what no longer exists, as after an undo.
void tidy_view(Editor& editor);

/// Undoes (`count` < 0) or redoes that many of the active document's steps.
void travel(Editor& editor, int count);

} // namespace bramble::editor
