#include "tests/app/sample_map.hpp"

#include "engine/content/library.hpp"

namespace bramble::test {
namespace {

Node tile_layer(int id, std::string_view name) {
    TileGrid cells;
    cells.set_bounds({0, 0, 12, 10});
    return {{"id", id}, {"name", name}, {"type", "tilelayer"}, {"data", cells}, {"opacity", 1}, {"visible", true}};
}

Node corner_set() {
    List tiles;
    for (int sand = 0; sand < 16; ++sand) {
        List colors;
        for (int place = 0; place < 8; ++place)
            colors.emplace_back(place % 2 == 0 ? 0 : 1 + (sand >> (place / 2) & 1));
        tiles.emplace_back(Node{{"tileid", 16 + sand}, {"wangid", colors}});
    }
    const auto color = [](const char* name, const char* mark) {
        return Node{{"name", name}, {"color", mark}, {"tile", -1}, {"probability", 1}};
    };
    return {{"name", "Land"},
            {"type", "corner"},
            {"tile", -1},
            {"colors", List{color("Grass", "#00ff00"), color("Sand", "#ffff00")}},
            {"wangtiles", tiles}};
}

Node tileset() {
    const Node name{{"name", "name"}, {"type", "string"}, {"value", "Rock"}};
    const Node rock{{"id", 7}, {"type", "scenery"}, {"properties", List{name}}};
    return {{"firstgid", 1},
            {"name", "Sample"},
            {"image", "tiles.png"},
            {"imagewidth", 128},
            {"imageheight", 128},
            {"tilewidth", 16},
            {"tileheight", 16},
            {"columns", sample_columns},
            {"tilecount", 64},
            {"tiles", List{rock}},
            {"wangsets", List{corner_set()}}};
}

} // namespace

Color sample_color(int tile) {
    return {static_cast<std::uint8_t>(40 + tile % 8 * 28), static_cast<std::uint8_t>(200 - tile / 8 * 12), 60};
}

std::string sample_sheet(IVec2 tiles) {
    Image sheet{tiles * 16};
    for_each_cell(IRect::at({}, sheet.size),
                  [&](IVec2 pixel) { sheet.pixels.push_back(sample_color(pixel.y / 16 * tiles.x + pixel.x / 16)); });
    return encode_png(sheet);
}

Path write_sample_map(const ScratchFolder& folder, std::string_view name) {
    folder.write("tiles.png", sample_sheet());
    const Node entities{{"id", 3},           {"name", "Things"}, {"type", "objectgroup"},
                        {"objects", List()}, {"opacity", 1},     {"visible", true}};
    const Node root{{"type", "map"},
                    {"version", "1.10"},
                    {"orientation", "orthogonal"},
                    {"width", 12},
                    {"height", 10},
                    {"tilewidth", 16},
                    {"tileheight", 16},
                    {"nextlayerid", 4},
                    {"nextobjectid", 1},
                    {"tilesets", List{tileset()}},
                    {"layers", List{tile_layer(1, "Ground"), tile_layer(2, "Details"), entities}}};
    save_file({folder / name, FileKind::Map, root});
    return folder / name;
}

SavedMap::SavedMap(const Path& path) : root(load_file(path, FileKind::Map).root), map(Library().get<Map>(path)) {}

const Layer& SavedMap::layer(std::string_view name) const {
    for (const Layer& each : map->layers)
        if (each.name == name)
            return each;
    throw Error(map->file, "", "it has no layer " + std::string(name));
}

int SavedMap::painted(std::string_view in_layer) const {
    int count = 0;
    for_each_cell(map->cells, [&](IVec2 cell) { count += at(cell, in_layer) != 0 ? 1 : 0; });
    return count;
}

std::string SavedMap::layer_names() const {
    std::string names;
    for (const Layer& each : map->layers)
        names += (names.empty() ? "" : ",") + each.name;
    return names;
}

} // namespace bramble::test
