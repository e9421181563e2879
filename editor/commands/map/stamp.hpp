#pragma once

#include "editor/document/transaction.hpp"

namespace bramble::editor {

/// The tilesets that some gids count from, kept so that those gids can go into any map, even once theirs has closed.
struct TileSource {
    /// For drawing: `map->tile(gid)`. Only its tilesets and its path are filled in.
    MapRef map;
    /// The document's own `tilesets`, in step with those.
    std::shared_ptr<const List> entries;
    DocumentId document = 0;
};

TileSource tile_source(Workspace& workspace, DocumentId map);
/// The source in which all gids count from one of its tilesets. A sheet that has grown since its map was made has
/// more tiles than there are numbers before the next tileset's.
TileSource narrowed(TileSource source, std::size_t tileset);
/// Brings the pictures and probabilities up to date, if its map is open and still has its tilesets. Gids stay.
void refresh(Workspace& workspace, TileSource& source);

/// Turns the gids of a source into those of a map, and adds to the map the tilesets that it lacks.
void translate_gids(Transaction& transaction, DocumentId map, const TileSource& source, std::span<Gid> gids);

/// A block of tiles to paint with. Its empty cells paint nothing.
struct Stamp {
    IVec2 size{};
    /// Row by row.
    std::vector<Gid> gids;
    TileSource source;

    bool empty() const { return gids.empty(); }
    std::span<const Gid> row(int y) const { return std::span(gids).subspan(std::size_t{1} * y * size.x, size.x); }
    Gid at(IVec2 cell) const { return row(cell.y)[cell.x]; }
};

/// The cells of `region`, in a stamp as large as its bounds.
Stamp capture(const TileGrid& grid, const Region& region, TileSource source);

enum class Turn { FlipAcross, FlipDown, Clockwise, Anticlockwise };

Stamp turned(const Stamp& stamp, Turn turn, Orientation orientation);

} // namespace bramble::editor
