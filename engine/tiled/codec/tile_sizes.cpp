#include "engine/tiled/codec/tile_sizes.hpp"

#include "engine/data/tile_grid.hpp"

namespace bramble {
namespace {

/// Null unless the object lacks a size and shows a tile of an embedded sheet.
const Value* sheet_that_sizes(const Node& object, const Node& map) {
    if (!object.has("gid") || object.has("template") || (object.has("width") && object.has("height")))
        return nullptr;
    const std::int64_t gid = object["gid"].as_int64() & ~all_flips;
    const Value* found = nullptr;
    for (const Value& tileset : map["tilesets"].as_list())
        if (const int first = tileset["firstgid"].as_int(1);
            first <= gid && (!found || first > (*found)["firstgid"].as_int(1)))
            found = &tileset;
    return found && found->as_node().has("image") && !found->as_node().has("source") ? found : nullptr;
}

} // namespace

std::optional<Node> with_tile_sizes(const Node& layer, const Node& map) {
    std::optional<Node> sized;
    const List& objects = layer["objects"].as_list();
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const Value* const sheet = sheet_that_sizes(objects[i].as_node(), map);
        if (!sheet)
            continue;
        if (!sized)
            sized = layer;
        Node& object = *(*sized->find("objects")->list())[i].node();
        if (!object.has("width"))
            object.set("width", (*sheet)["tilewidth"]);
        if (!object.has("height"))
            object.set("height", (*sheet)["tileheight"]);
    }
    return sized;
}

} // namespace bramble
