#include "editor/commands/files/assets.hpp"
#include "editor/commands/tilesets/sheets.hpp"
#include "editor/commands/tilesets/terrains.hpp"
#include "editor/commands/tilesets/tilesets.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

// The bits of a mask, in the order of a WangId.
constexpr int north = 1;
constexpr int east = 4;
constexpr int south = 16;
constexpr int west = 64;
constexpr int everywhere = 255;

WangId colors_of(int mask) {
    WangId colors{};
    for (std::size_t place = 0; place < colors.size(); ++place)
        colors[place] = mask >> place & 1;
    return colors;
}

WangSet terrain_of(std::string_view name, WangKind kind, std::span<const int> masks, std::span<const int> ids) {
    WangSet set{std::string(name), kind, {blank_wang_color(name, 0)}};
    for (std::size_t index = 0; index < masks.size(); ++index)
        if (masks[index] > 0)
            set.tiles.push_back({ids[index], colors_of(masks[index])});
    std::ranges::sort(set.tiles, {}, &WangTile::tile);
    // Tiled cannot store the tile that touches nothing in a set, so it stands for the terrain, and the brush looks
    // there.
    auto sample = std::ranges::find(masks, 0);
    if (sample == masks.end())
        sample = std::ranges::max_element(masks);
    set.colors.front().tile = ids[sample - masks.begin()];
    return set;
}

/// The 47 masks in which a corner is set only between two edges that are.
std::vector<int> blob_masks() {
    std::vector<int> masks;
    for (int mask = 0; mask <= everywhere; ++mask) {
        const int round = mask | mask << 8;
        const int corners = mask & 0xaa;
        if ((corners & round >> 1 & round << 1) == corners)
            masks.push_back(mask);
    }
    return masks;
}

/// Where in an A2 block, in half tiles, a quarter (0 or 1 each way) of the tile with this mask comes from.
IVec2 quarter_source(int mask, IVec2 quarter) {
    constexpr int diagonals[2][2] = {{128, 2}, {32, 8}};
    const bool side = (mask & (quarter.x == 0 ? west : east)) != 0;
    const bool end = (mask & (quarter.y == 0 ? north : south)) != 0;
    if (side && end && (mask & diagonals[quarter.y][quarter.x]) == 0)
        return quarter + IVec2{2, 0};
    return {side ? 2 - quarter.x : 3 * quarter.x, end ? 4 - quarter.y : 2 + 3 * quarter.y};
}

Image baked_a2(const Tileset& sheet, std::span<const int> block, std::span<const int> masks, IVec2 grid) {
    const IVec2 size = sheet.tile_size;
    if (size.x % 2 != 0 || size.y % 2 != 0)
        throw Error("RPG Maker's tiles are cut into quarters, so their size must be even");
    const IVec2 half = size / 2;
    Image picture = blank_picture(grid * size);
    for (int index = 0; index < static_cast<int>(masks.size()); ++index) {
        for_each_cell({0, 0, 2, 2}, [&](IVec2 quarter) {
            const IVec2 source = quarter_source(masks[index], quarter);
            copy_pixels(*sheet.tile(block[source.y / 2 * 2 + source.x / 2]), IRect::at(source % 2 * half, half),
                        picture, IVec2(index % grid.x, index / grid.x) * size + quarter * half);
        });
    }
    return picture;
}

} // namespace

std::span<const AutotileLayout> autotile_layouts() {
    // clang-format off
    static const std::vector<AutotileLayout> layouts{
        {"47 tiles, 11x5 (Tilesetter)", {11, 5}, WangKind::Mixed,
         {28, 124, 112, 16, 20, 116,  92,  80,  84, 221,  -1,
          31, 255, 241, 17, 23, 247, 223, 209, 215, 119,  -1,
           7, 199, 193,  1, 29, 253, 127, 113, 125,  93, 117,
           4,  68,  64,  0,  5, 197,  71,  65,  69,  87, 213,
          -1,  -1,  -1, -1, 21, 245,  95,  81,  85,  -1,  -1}},
        {"47 tiles, 12x4 (Godot 3)", {12, 4}, WangKind::Mixed,
         {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
          17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
           1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
           0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {"16 tiles by edge, 4x4", {4, 4}, WangKind::Edge,
         {16, 20, 84, 80,
          17, 21, 85, 81,
           1,  5, 69, 65,
           0,  4, 68, 64}},
        {"16 tiles by corner, 4x4", {4, 4}, WangKind::Corner,
         { 32,  10, 168,  40,
          136,  42, 170, 162,
            2, 130, 138, 160,
           -1,   8,  34, 128}},
        {"RPG Maker A2, 2x3", {2, 3}, WangKind::Mixed, {}}};
    // clang-format on
    return layouts;
}

void make_autotile(Editor& editor, int tileset, const AutotileLayout& layout, IVec2 first, std::string_view name) {
    const MapRef map = editor.compiled_map();
    std::vector<int> ids = block_ids(*map, tileset, IRect::at(first, layout.size));
    std::vector<int> masks = layout.masks;
    const std::string label(name.empty() ? "Terrain" : name);

    Transaction transaction(editor.workspace, "Make terrain");
    if (masks.empty()) {
        constexpr IVec2 grid{8, 6};
        const Tileset& sheet = *map->tilesets[tileset].tileset;
        masks = blob_masks();
        const Path picture = stash_picture(baked_a2(sheet, ids, masks, grid), label);
        append_tileset(transaction, editor.workspace.active,
                       sheet_entry(editor.workspace, map->file, {picture, label, sheet.tile_size}));
        tileset = static_cast<int>(map->tilesets.size());
        ids = block_ids(*editor.compiled_map(), tileset, IRect::at({}, grid));
    }
    const int set =
        insert_wang_set(transaction, tileset_node(editor, tileset), terrain_of(label, layout.kind, masks, ids));
    transaction.commit();
    choose_terrain(editor, {tileset, set, 1});
}

} // namespace bramble::editor
