#include "editor/commands/stamp.hpp"

#include "editor/commands/assets.hpp"
#include "editor/commands/tilesets.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

/// Whether every tile of `wanted` is in `held` with the same id and the same look.
bool has_tiles_of(const Tileset& held, const Tileset& wanted) {
    const Image* last_compared = nullptr;
    return held.name == wanted.name && std::ranges::all_of(wanted.tiles, [&](const Tile& tile) {
               const Tile* const twin = held.tile(tile.id);
               if (!twin || twin->source != tile.source || !twin->image != !tile.image)
                   return false;
               return twin->image == tile.image || std::exchange(last_compared, tile.image.get()) == tile.image.get() ||
                      twin->image->pixels == tile.image->pixels;
           });
}

Gid turned_square(Gid gid, Turn turn) {
    if (turn == Turn::FlipAcross || turn == Turn::FlipDown)
        return gid ^ (turn == Turn::FlipAcross ? flip_horizontal : flip_vertical);
    // A quarter turn swaps the axes, which swaps the two mirrors too, and then mirrors once more.
    const Gid swapped = (gid & ~(flip_horizontal | flip_vertical)) | (gid & flip_horizontal ? flip_vertical : 0) |
                        (gid & flip_vertical ? flip_horizontal : 0);
    return swapped ^ flip_diagonal ^ (turn == Turn::Clockwise ? flip_horizontal : flip_vertical);
}

/// There the last two flags turn by 60 and 120 degrees, and both mirrors together by 180.
Gid turned_hexagon(Gid gid, Turn turn) {
    int sixths = (gid & flip_diagonal ? 1 : 0) + (gid & flip_hexagonal ? 2 : 0);
    gid &= ~(flip_diagonal | flip_hexagonal);
    if (turn == Turn::FlipAcross || turn == Turn::FlipDown) {
        gid = turned_square(gid, turn);
        sixths = 6 - sixths;
    } else {
        sixths += turn == Turn::Clockwise ? 1 : 5;
    }
    if (sixths % 6 >= 3)
        gid ^= flip_horizontal | flip_vertical;
    return gid | (sixths % 3 == 1 ? flip_diagonal : 0) | (sixths % 3 == 2 ? flip_hexagonal : 0);
}

} // namespace

TileSource tile_source(Workspace& workspace, DocumentId map) {
    const LevelRef whole = workspace.level(map);
    auto tiles = std::make_shared<Level>();
    tiles->file = whole->file;
    tiles->tile_size = whole->tile_size;
    tiles->tilesets = whole->tilesets;
    tiles->by_gid = whole->by_gid;
    return {tiles, std::make_shared<const List>(workspace.find(map)->root()["tilesets"].as_list()), map};
}

GidTranslator::GidTranslator(Transaction& transaction, DocumentId map, TileSource source)
    : transaction_(transaction), map_(map), source_(std::move(source)),
      shifts_(source_.level ? source_.level->tilesets.size() : 0) {}

Gid GidTranslator::first_gid_in_map(std::size_t tileset) {
    Workspace& workspace = transaction_.workspace();
    const LevelRef level = workspace.level(map_);
    const List& entries = workspace.find(map_)->root()["tilesets"].as_list();
    const Value& wanted = (*source_.entries)[tileset];
    const Path wanted_file = resolve_reference(source_.level->file, wanted["source"].as_string());
    const auto& wanted_tiles = source_.level->tilesets[tileset].tileset;
    for (std::size_t index = 0; index < entries.size(); ++index)
        if (source_.map == map_ && entries[index].as_node().id == wanted.as_node().id)
            return level->tilesets[index].first_gid;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const LevelTileset& held = level->tilesets[index];
        const bool same_file =
            !wanted_file.empty() && resolve_reference(level->file, entries[index]["source"].as_string()) == wanted_file;
        if (same_file ||
            (wanted_file.empty() && held.tileset && wanted_tiles && has_tiles_of(*held.tileset, *wanted_tiles)))
            return held.first_gid;
    }
    return append_tileset(transaction_, map_,
                          rebased_tilesets({wanted}, source_.level->file, level->file).front().as_node());
}

Gid GidTranslator::operator()(Gid gid) {
    const Gid number = gid & ~all_flips;
    const LevelTileset* const listed = number != 0 && source_.level ? source_.level->tileset_of(gid) : nullptr;
    if (!listed)
        return source_.map == map_ ? gid : 0;
    const std::vector<LevelTileset>& all = source_.level->tilesets;
    const std::size_t index = std::ranges::find(all, listed->first_gid, &LevelTileset::first_gid) - all.begin();
    if (!shifts_[index])
        shifts_[index] = first_gid_in_map(index) - listed->first_gid;
    return (number + *shifts_[index]) | (gid & all_flips);
}

Stamp capture(const TileGrid& grid, const Region& region, TileSource source) {
    const IRect bounds = region.bounds();
    Stamp stamp{bounds.size(), std::vector<Gid>(static_cast<std::size_t>(bounds.width) * bounds.height),
                std::move(source)};
    for (const Run& run : region.runs()) {
        const std::size_t start = static_cast<std::size_t>(run.y - bounds.y) * bounds.width + run.left - bounds.x;
        grid.read_row({run.left, run.y}, std::span(stamp.gids).subspan(start, run.length()));
    }
    return stamp;
}

Stamp turned(const Stamp& stamp, Turn turn, Orientation orientation) {
    const bool hexagonal = orientation == Orientation::Hexagonal;
    const bool quarter = !hexagonal && (turn == Turn::Clockwise || turn == Turn::Anticlockwise);
    Stamp result{quarter ? IVec2(stamp.size.y, stamp.size.x) : stamp.size, {}, stamp.source};
    result.gids.reserve(stamp.gids.size());
    for_each_cell(IRect::at({}, result.size), [&](IVec2 cell) {
        IVec2 from = quarter ? IVec2(cell.y, cell.x) : cell;
        if (turn == Turn::FlipAcross || (quarter && turn == Turn::Anticlockwise))
            from.x = stamp.size.x - 1 - from.x;
        if (turn == Turn::FlipDown || (quarter && turn == Turn::Clockwise))
            from.y = stamp.size.y - 1 - from.y;
        const Gid gid = stamp.at(from);
        result.gids.push_back(gid == 0 ? 0 : (hexagonal ? turned_hexagon : turned_square)(gid, turn));
    });
    return result;
}

} // namespace bramble::editor
