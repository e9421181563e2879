#pragma once

#include "editor/document/transaction.hpp"

namespace bramble::editor {

/// The tilesets that some gids count from, kept so that those gids can go into any map, even once theirs has closed.
struct TileSource {
    /// For drawing: `level->tile(gid)`. Only its tilesets and its path are filled in.
    LevelRef level;
    /// The map's own `tilesets`, in step with the level's.
    std::shared_ptr<const List> entries;
    DocumentId map = 0;
};

TileSource tile_source(Workspace& workspace, DocumentId map);

/// Turns the gids of a source into those of a map, and adds to the map the tilesets that it lacks as they are met.
class GidTranslator {
public:
    GidTranslator(Transaction& transaction, DocumentId map, TileSource source);
    Gid operator()(Gid gid);

private:
    Gid first_gid_in_map(std::size_t tileset);

    Transaction& transaction_;
    DocumentId map_;
    TileSource source_;
    /// What to add to the gids of each tileset of the source, once known.
    std::vector<std::optional<Gid>> shifts_;
};

/// A block of tiles to paint with. Its empty cells paint nothing.
struct Stamp {
    IVec2 size{};
    /// Row by row.
    std::vector<Gid> gids;
    TileSource source;

    bool empty() const { return gids.empty(); }
    Gid at(IVec2 cell) const { return gids[static_cast<std::size_t>(cell.y) * size.x + cell.x]; }
};

/// The cells of `region`, in a stamp as large as its bounds.
Stamp capture(const TileGrid& grid, const Region& region, TileSource source);

enum class Turn { FlipAcross, FlipDown, Clockwise, Anticlockwise };

Stamp turned(const Stamp& stamp, Turn turn, Orientation orientation);

} // namespace bramble::editor
