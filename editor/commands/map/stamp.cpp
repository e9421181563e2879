#include "editor/commands/map/stamp.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/tilesets/sheets.hpp"
#include "editor/commands/tilesets/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

/// Whether every tile of `wanted` is in `held` with the same id and the same look, or only numbering sets them apart.
bool has_tiles_of(const Tileset& held, const Tileset& wanted) {
    if (held.name == wanted.name && count_differently(held, wanted))
        return true;
    const Image* last_compared = nullptr;
    return held.name == wanted.name && std::ranges::all_of(wanted.tiles, [&](const Tile& tile) {
               const Tile* const twin = held.tile(tile.id);
               if (!twin || twin->source != tile.source || !twin->image != !tile.image)
                   return false;
               return twin->image == tile.image || std::exchange(last_compared, tile.image.get()) == tile.image.get() ||
                      twin->image->pixels == tile.image->pixels;
           });
}

std::optional<std::size_t> place_of_entry(const Document& map, const Value& entry) {
    const std::optional<Slot> slot = map.slot_of(entry.as_node().id);
    return slot ? std::optional<std::size_t>(slot->index) : std::nullopt;
}

/// The place in the map of the source's tileset that starts at `first_gid`, which is added if the map lacks it.
std::size_t place_in_map(Transaction& transaction, DocumentId map, const TileSource& source, Gid first_gid) {
    const std::vector<MapTileset>& offered = source.map->tilesets;
    const auto wanted = std::ranges::find(offered, first_gid, &MapTileset::first_gid);
    const Value& entry = (*source.entries)[wanted - offered.begin()];
    const Document& document = *transaction.workspace().find(map);
    if (const auto place = source.document == map ? place_of_entry(document, entry) : std::nullopt)
        return *place;

    const MapRef compiled = transaction.workspace().compiled_map(map);
    const List& entries = document.root()["tilesets"].as_list();
    const Path file = resolve_reference(source.map->file, entry["source"].as_string());
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const auto& held = compiled->tilesets[place].tileset;
        if (file.empty() ? held && wanted->tileset && has_tiles_of(*held, *wanted->tileset)
                         : resolve_reference(compiled->file, entries[place]["source"].as_string()) == file)
            return place;
    }
    append_tileset(transaction, map, rebased_tilesets({entry}, source.map->file, compiled->file).front().as_node());
    return compiled->tilesets.size();
}

/// The id in `to` of a tile of `from`, which is the same tileset as it was when the tile was picked.
int id_in(const MapTileset& to, const MapTileset& from, Gid gid) {
    const auto id = static_cast<int>((gid & ~all_flips) - from.first_gid);
    const std::optional<int> match = from.tileset && to.tileset ? matching_id(*from.tileset, *to.tileset, id) : id;
    if (!match)
        throw Error(
            fmt::format("Column {} of \"{}\" {}", id % from.tileset->columns + 1, to.tileset->name,
                        to.tileset->width_change ? "cannot be used until its tiles are renumbered" : "is gone"));
    return *match;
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
    const MapRef whole = workspace.compiled_map(map);
    auto tiles = std::make_shared<Map>();
    tiles->file = whole->file;
    tiles->tile_size = whole->tile_size;
    tiles->tilesets = whole->tilesets;
    tiles->by_gid = whole->by_gid;
    return {tiles, std::make_shared<const List>(workspace.find(map)->root()["tilesets"].as_list()), map};
}

TileSource narrowed(TileSource source, std::size_t tileset) {
    auto tiles = std::make_shared<Map>(*source.map);
    tiles->by_gid = tiles->tilesets = {source.map->tilesets.at(tileset)};
    source.map = std::move(tiles);
    source.entries = std::make_shared<const List>(List{(*source.entries)[tileset]});
    return source;
}

void refresh(Workspace& workspace, TileSource& source) {
    const Document* const map = workspace.find(source.document);
    if (!map)
        return;
    const MapRef now = workspace.compiled_map(source.document);
    Map tiles = *source.map;
    std::vector<std::size_t> places;
    bool any_changed = false;
    for (const Value& entry : *source.entries) {
        const std::optional<std::size_t> place = place_of_entry(*map, entry);
        if (!place)
            return;
        const auto& tileset = now->tilesets[*place].tileset;
        // Gids stay, so they need the sheet that they count by.
        if (const auto& old = tiles.tilesets[places.size()].tileset;
            old && tileset && count_differently(*old, *tileset))
            return;
        any_changed = std::exchange(tiles.tilesets[places.size()].tileset, tileset) != tileset || any_changed;
        places.push_back(*place);
    }
    if (!any_changed)
        return;
    tiles.file = now->file;
    tiles.by_gid = tiles.tilesets;
    std::ranges::sort(tiles.by_gid, {}, &MapTileset::first_gid);
    List entries;
    for (const std::size_t place : places)
        entries.push_back(map->root()["tilesets"].as_list()[place]);
    source = {std::make_shared<const Map>(std::move(tiles)), std::make_shared<const List>(std::move(entries)),
              source.document};
}

void translate_gids(Transaction& transaction, DocumentId map, const TileSource& source, std::span<Gid> gids) {
    // Most patches repeat a few tiles many times, so a tile is looked up only if it is not in this small table.
    std::array<std::pair<Gid, Gid>, 256> known{};
    const auto listed_for = [&](Gid gid) { return source.map ? source.map->tileset_of(gid) : nullptr; };
    std::map<Gid, Gid> highest_gids;
    for (const Gid gid : reported("Matching the tiles", gids))
        if (std::exchange(known[gid % known.size()].first, gid) != gid)
            if (const MapTileset* const listed = listed_for(gid))
                highest_gids[listed->first_gid] = std::max(highest_gids[listed->first_gid], gid & ~all_flips);

    // Making room renumbers the map, so all of that comes before any gid is worked out.
    std::map<Gid, std::size_t> places;
    for (const auto& [first_gid, gid] : highest_gids) {
        const std::size_t place = places[first_gid] = place_in_map(transaction, map, source, first_gid);
        make_room(transaction, map, place,
                  id_in(transaction.workspace().compiled_map(map)->tilesets[place], *listed_for(gid), gid));
    }
    const MapRef compiled = transaction.workspace().compiled_map(map);
    const auto keeps_numbers = [&](const auto& place) {
        const auto& [first_gid, now] = compiled->tilesets[place.second];
        const auto& then = listed_for(place.first)->tileset;
        return first_gid == place.first && !(then && now && count_differently(*then, *now));
    };
    if (source.document == map && std::ranges::all_of(places, keeps_numbers))
        return;
    known = {};
    for (Gid& gid : reported("Matching the tiles", gids)) {
        auto& [from, to] = known[gid % known.size()];
        if (std::exchange(from, gid) != gid) {
            const MapTileset* const listed = listed_for(gid);
            if (listed) {
                const MapTileset& held = compiled->tilesets[places[listed->first_gid]];
                to = (gid & all_flips) | (held.first_gid + id_in(held, *listed, gid));
            } else {
                to = source.document == map ? gid : 0;
            }
        }
        gid = to;
    }
}

Stamp capture(const TileGrid& grid, const Region& region, TileSource source) {
    const IRect bounds = region.bounds();
    Stamp stamp{bounds.size(), {}, std::move(source)};
    stamp.gids.reserve(static_cast<std::size_t>(bounds.width) * bounds.height);
    for (const Run& run : reported("Copying the tiles", region.runs())) {
        const std::size_t row = static_cast<std::size_t>(run.y - bounds.y) * bounds.width;
        stamp.gids.resize(row + bounds.width);
        grid.read_row({run.left, run.y}, std::span(stamp.gids).subspan(row + run.left - bounds.x, run.length()));
    }
    return stamp;
}

Stamp turned(const Stamp& stamp, Turn turn, Orientation orientation) {
    const bool hexagonal = orientation == Orientation::Hexagonal;
    const bool quarter = !hexagonal && (turn == Turn::Clockwise || turn == Turn::Anticlockwise);
    Stamp result{quarter ? IVec2(stamp.size.y, stamp.size.x) : stamp.size, {}, stamp.source};
    result.gids.reserve(stamp.gids.size());
    Progress progress("Turning the tiles", result.size.y);
    for_each_cell(IRect::at({}, result.size), [&](IVec2 cell) {
        progress.reach(cell.y);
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
