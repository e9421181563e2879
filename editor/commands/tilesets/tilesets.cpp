// A map's list of tilesets.

#include "editor/commands/tilesets/tilesets.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/map/cells.hpp"
#include "editor/commands/objects/objects.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr Gid gid_limit = ~all_flips + 1;

/// The first gid of the tileset whose numbers come next.
Gid next_first_gid(const Map& map, Gid first_gid) {
    const auto next = std::ranges::upper_bound(map.by_gid, first_gid, {}, &MapTileset::first_gid);
    return next == map.by_gid.end() ? gid_limit : next->first_gid;
}

/// The cells and objects of a map that show some tiles.
struct Uses {
    std::vector<std::pair<const Layer*, Region>> cells;
    std::vector<NodeId> objects;
    /// Of their numbers.
    Gid highest = 0;
};

/// Of the tiles whose numbers are from `first` up to `end`.
Uses uses_of(const Map& compiled, const Document& map, Gid first, Gid end) {
    constexpr int side = TileGrid::block_side;
    Uses uses;
    const auto counts = [&](Gid gid) {
        const Gid number = gid & ~all_flips;
        const bool in_range = number >= first && number < end;
        uses.highest = std::max(uses.highest, in_range ? number : 0);
        return in_range;
    };
    for (const Layer& layer : reported("Finding the tiles", compiled.layers)) {
        std::vector<Run> runs;
        layer.cells.for_each_block([&](IVec2 index, const TileGrid::Block& block) {
            report_progress();
            for_each_cell({0, 0, side, side}, [&](IVec2 inside) {
                const IVec2 cell = index * side + inside;
                if (!counts(block[inside.y * side + inside.x]))
                    return;
                if (runs.empty() || runs.back().y != cell.y || runs.back().right != cell.x)
                    runs.push_back({cell.y, cell.x, cell.x});
                ++runs.back().right;
            });
        });
        if (!runs.empty())
            uses.cells.emplace_back(&layer, Region(std::move(runs)));
        for (const MapObject& object : layer.objects)
            if (counts((*map.find(object.node))["gid"].as_int64()))
                uses.objects.push_back(object.node);
    }
    return uses;
}

/// The first gid after all that the map's tilesets have, and after all that it uses of tiles that are missing.
Gid unused_gid(const Map& compiled, const Document& map) {
    Gid end = 1;
    for (const MapTileset& listed : compiled.tilesets)
        end = std::max(end, listed.first_gid + (listed.tileset ? std::max(id_after_last(*listed.tileset), 1) : 1));
    return compiled.gaps.empty() ? end : std::max(end, uses_of(compiled, map, end, gid_limit).highest + 1);
}

void require_gids(std::uint64_t end) {
    if (end >= gid_limit)
        throw Error("The map has no tile numbers left");
}

int add_entry(Editor& editor, Node entry) {
    Transaction transaction(editor.workspace, "Add tileset");
    append_tileset(transaction, editor.workspace.active, std::move(entry));
    const MapRef map = editor.compiled_map();
    transaction.commit();
    const auto place = static_cast<int>(map->tilesets.size()) - 1;
    if (const auto& tiles = map->tilesets.back().tileset; tiles && !tiles->tiles.empty())
        choose_tiles(editor, place, {1, 1}, {&tiles->tiles.front().id, 1});
    return place;
}

Image collision_picture(IVec2 size) {
    Image picture{size, {}};
    for_each_cell(IRect::at({}, size), [&](IVec2 pixel) {
        const bool on_edge = !IRect::at({}, size).grown(-1).contains(pixel);
        picture.pixels.push_back({230, 60, 60, static_cast<std::uint8_t>(on_edge ? 170 : 90)});
    });
    return picture;
}

} // namespace

int id_after_last(const Tileset& tileset) {
    return tileset.tiles.empty() ? 0 : std::max(tileset.tiles[tileset.by_id.back()].id, -1) + 1;
}

void make_room(Transaction& transaction, DocumentId map, std::size_t tileset, int id) {
    const Document& document = *transaction.workspace().find(map);
    const MapRef compiled = transaction.workspace().compiled_map(map);
    const MapTileset& grown = compiled->tilesets[tileset];
    const Gid next = next_first_gid(*compiled, grown.first_gid);
    if (grown.first_gid + id < next)
        return;
    const Gid by = grown.first_gid + std::max(id + 1, grown.tileset ? id_after_last(*grown.tileset) : 0) - next;
    require_gids(std::uint64_t{unused_gid(*compiled, document)} + by);
    const Uses uses = uses_of(*compiled, document, next, gid_limit);
    for (const auto& [layer, cells] : uses.cells) {
        Patch patch = Patch::read(layer->cells, cells);
        for (Gid& gid : patch.gids)
            gid += by;
        transaction.set_cells(document.ref(layer->node), std::move(patch));
    }
    const auto raise = [&](NodeId node, std::string_view key) {
        transaction.set(document.ref(node), key, (*document.find(node))[key].as_int64() + by);
    };
    for (const NodeId object : uses.objects)
        raise(object, "gid");
    for (const Value& entry : document.root()["tilesets"].as_list())
        if (entry["firstgid"].as_int64() >= next)
            raise(entry.as_node().id, "firstgid");
}

void renumber_tiles(Transaction& transaction, DocumentId map, std::size_t tileset, const WidthChange& change) {
    const Document& document = *transaction.workspace().find(map);
    const MapRef compiled = transaction.workspace().compiled_map(map);
    const Gid first = compiled->tilesets[tileset].first_gid;
    const Uses uses = uses_of(*compiled, document, first, next_first_gid(*compiled, first));
    // Rows that the picture has lost may still be in use.
    const int rows = change.old_count / change.old_columns;
    make_room(transaction, map, tileset, rows * change.new_columns - 1);
    const auto renumbered = [&](Gid gid) {
        const std::optional<int> id = change.new_id(static_cast<int>((gid & ~all_flips) - first));
        return id ? (gid & all_flips) | (first + *id) : 0;
    };
    for (const auto& [layer, cells] : uses.cells) {
        Patch patch = Patch::read(layer->cells, cells);
        std::ranges::transform(patch.gids, patch.gids.begin(), renumbered);
        transaction.set_cells(document.ref(layer->node), std::move(patch));
    }
    for (const NodeId object : uses.objects) {
        const Node& node = *document.find(object);
        const Gid gid = renumbered(node["gid"].as_int64());
        if (gid == 0)
            throw Error(document.path(), fmt::format("object {}", node["id"].as_int()),
                        "its tile's column is gone from the picture; give it another tile, or delete it");
        transaction.set(document.ref(object), "gid", gid);
    }
}

IVec2 sheet_grid(const SheetSettings& settings, IVec2 image_size) {
    const auto fitting = [&](int axis) {
        const int step = settings.tile_size[axis] + settings.spacing;
        return step > 0 ? std::max((image_size[axis] - settings.margin + settings.spacing) / step, 0) : 0;
    };
    return {fitting(0), fitting(1)};
}

Gid append_tileset(Transaction& transaction, DocumentId map, Node entry) {
    const Document& document = *transaction.workspace().find(map);
    const MapRef compiled = transaction.workspace().compiled_map(map);
    Gid first = unused_gid(*compiled, document);
    // A tileset that is missing may be larger than the map shows.
    constexpr Gid spare = 1000;
    if (!compiled->by_gid.empty() && !compiled->by_gid.back().tileset)
        first += spare;
    require_gids(std::uint64_t{first} + max_tiles_in_sheet);
    entry.erase("firstgid");
    entry.members.insert(entry.members.begin(), {"firstgid", first});
    transaction.insert(document.root_ref(), "tilesets", -1, std::move(entry));
    return first;
}

Node sheet_entry(Workspace& workspace, const Path& map, const SheetSettings& settings) {
    const IVec2 tile = settings.tile_size;
    if (std::min(tile.x, tile.y) < 1 || std::min(settings.margin, settings.spacing) < 0 ||
        std::max({tile.x, tile.y, settings.margin, settings.spacing}) > max_tile_side)
        throw Error(fmt::format("A tile's sides are from 1 to {0} pixels, and margin and spacing from 0 to {0}",
                                max_tile_side));
    const Path image = absolute_path(settings.image);
    const IVec2 size = load_image(workspace.library(), image, settings.key)->size;
    const IVec2 grid = sheet_grid(settings, size);
    if (grid.x * grid.y == 0)
        throw Error(image, "",
                    fmt::format("it is {}x{} pixels, which holds no tile of {}x{}", size.x, size.y, tile.x, tile.y));
    Node entry{{"name", settings.name.empty() ? stem_of(image) : settings.name},
               {"tilewidth", tile.x},
               {"tileheight", tile.y},
               {"spacing", settings.spacing},
               {"margin", settings.margin},
               {"tilecount", grid.x * grid.y},
               {"columns", grid.x},
               {"image", make_reference(map, image)},
               {"imagewidth", size.x},
               {"imageheight", size.y}};
    if (settings.key)
        entry.set("transparentcolor", format_color({settings.key->r, settings.key->g, settings.key->b}));
    return entry;
}

int add_tileset(Editor& editor, const SheetSettings& settings) {
    return add_entry(editor, sheet_entry(editor.workspace, editor.map()->path(), settings));
}

int add_tileset_file(Editor& editor, const Path& file) {
    const Path whole = absolute_path(file);
    const auto tileset = editor.workspace.library().get<Tileset>(whole);
    const MapRef map = editor.compiled_map();
    const auto known = std::ranges::find(map->tilesets, tileset, &MapTileset::tileset);
    if (known != map->tilesets.end())
        return static_cast<int>(known - map->tilesets.begin());
    // Bramble's own are copied in, so that they can be edited.
    return add_entry(editor, is_borrowed(whole) ? embedded_copy(whole, map->file)
                                                : Node{{"source", make_reference(map->file, whole)}});
}

Gid collision_tile(Transaction& transaction, DocumentId map, const Layer* layer) {
    Workspace& workspace = transaction.workspace();
    const MapRef compiled = workspace.compiled_map(map);
    Gid used = 0;
    if (layer)
        layer->cells.for_each_block([&](IVec2, const TileGrid::Block& block) {
            for (auto gid = block.begin(); used == 0 && gid != block.end(); ++gid)
                used = *gid;
        });
    for (const MapTileset& listed : compiled->tilesets)
        if (listed.tileset && listed.tileset->name == "collision" && listed.tileset->tiles.size() == 1)
            return listed.first_gid + listed.tileset->tiles.front().id;
    if (used != 0)
        return used;
    const SheetSettings sheet{stash_picture(collision_picture(compiled->tile_size), "collision"), "collision",
                              compiled->tile_size};
    return append_tileset(transaction, map, sheet_entry(workspace, compiled->file, sheet));
}

void remove_tileset(Editor& editor, int tileset) {
    const MapRef compiled = editor.compiled_map();
    const Document& map = *editor.map();
    const Gid first = compiled->tilesets.at(tileset).first_gid;
    const Uses uses = uses_of(*compiled, map, first, next_first_gid(*compiled, first));
    Transaction transaction(editor.workspace, "Remove tileset");
    for (const auto& [layer, cells] : uses.cells)
        paint(editor, transaction, layer->node, blank_patch(cells));
    erase_objects(transaction, map.id(), uses.objects);
    transaction.remove(map.root_ref(), "tilesets", tileset);
    transaction.commit();
    editor.stamp = {};
}

NodeRef tileset_node(Editor& editor, int tileset) {
    const Document& map = *editor.map();
    const Node& entry = map.root()["tilesets"].as_list().at(tileset).as_node();
    const Path file = resolve_reference(map.path(), entry["source"].as_string());
    return file.empty() ? map.ref(entry.id) : editor.workspace.open(file, FileKind::Tileset).root_ref();
}

} // namespace bramble::editor
