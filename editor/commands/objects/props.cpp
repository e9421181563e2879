#include "editor/commands/files/assets.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/sheets.hpp"
#include "editor/commands/tilesets/tilesets.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr std::string_view props_name = "Props";

/// The box round the solid pixels of `area`. Shadows, which are see-through, do not count.
IRect solid_bounds(const Image& picture, const IRect& area) {
    constexpr int solid = 200;
    IRect bounds;
    for_each_cell(area.intersection(IRect::at({}, picture.size)), [&](IVec2 pixel) {
        if (picture.at(pixel).a >= solid)
            bounds = bounds.united(IRect::at(pixel, {1, 1}));
    });
    return bounds;
}

/// As wide as the thing is where it meets the ground, and no deeper than it is wide or than a tile is high.
Shape trunk_of(const Image& picture, int tile_height) {
    const IRect whole = IRect::at({}, picture.size);
    const IRect body = solid_bounds(picture, whole);
    const int foot = body.empty() ? whole.bottom() : body.bottom();
    const int strip = std::max(tile_height / 2, 1);
    const IRect base = body.empty() ? whole : solid_bounds(picture, {0, foot - strip, whole.width, strip});
    const int depth = std::min({std::max(base.width, strip), tile_height, foot});
    return {ShapeKind::Rectangle, Vec2(base.x, foot - depth), Vec2(base.width, depth)};
}

/// The place of a "Props" collection in the map; it is added if there is none.
std::size_t props_tileset(Editor& editor, Transaction& transaction) {
    const MapRef map = editor.compiled_map();
    for (std::size_t place = 0; place < map->tilesets.size(); ++place) {
        const Tileset* const held = map->tilesets[place].tileset.get();
        if (held && held->name == props_name && held->file == map->file && held->columns == 0)
            return place;
    }
    append_tileset(transaction, editor.workspace.active,
                   {{"name", props_name},
                    {"tilewidth", 1},
                    {"tileheight", 1},
                    {"spacing", 0},
                    {"margin", 0},
                    {"tilecount", 0},
                    {"columns", 0},
                    {"tiles", List{}}});
    return map->tilesets.size();
}

} // namespace

void make_prop(Editor& editor, int tileset, const IRect& block, std::string_view name) {
    const MapRef map = editor.compiled_map();
    const std::vector<int> ids = block_ids(*map, tileset, block);
    const Tileset& sheet = *map->tilesets[tileset].tileset;
    Image picture = blank_picture(block.size() * sheet.tile_size);
    for (int index = 0; index < static_cast<int>(ids.size()); ++index)
        copy_pixels(*sheet.tile(ids[index]), IRect::at({}, sheet.tile_size), picture,
                    IVec2(index % block.width, index / block.width) * sheet.tile_size);
    const std::string label(name.empty() ? "Prop" : name);
    const Shape trunk = trunk_of(picture, map->tile_size.y);

    Transaction transaction(editor.workspace, "Make prop");
    const std::size_t place = props_tileset(editor, transaction);
    const MapTileset props = editor.compiled_map()->tilesets[place];
    const int id = id_after_last(*props.tileset);
    make_room(transaction, editor.workspace.active, place, id);
    const NodeRef holder = tileset_node(editor, place);
    const NodeRef tile = transaction.insert(holder, "tiles", -1,
                                            Node{{"id", id},
                                                 {"type", "scenery"},
                                                 {"image", make_reference(map->file, stash_picture(picture, label))},
                                                 {"imagewidth", picture.size.x},
                                                 {"imageheight", picture.size.y},
                                                 {"objectgroup", collision_group({&trunk, 1}, {})}});
    put_property(transaction, tile, {"name", "string", label});
    transaction.set(holder, "tilecount", props.tileset->tiles.size() + 1);
    transaction.set(holder, "tilewidth", std::max(props.tileset->tile_size.x, picture.size.x));
    transaction.set(holder, "tileheight", std::max(props.tileset->tile_size.y, picture.size.y));
    transaction.commit();
    choose_object(editor, {label, "scenery", ShapeKind::Tile, props.first_gid + id,
                           narrowed(tile_source(editor.workspace, editor.workspace.active), place)});
}

} // namespace bramble::editor
