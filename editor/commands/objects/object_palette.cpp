#include "editor/commands/objects/objects.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace bramble::editor {
namespace {

std::string label_for(std::string_view name) {
    std::string label(name == "npc" ? "NPC" : name);
    label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
    return label;
}

void add_tiles(std::vector<ObjectBrush>& palette, const MapTileset& listed, const TileSource& source) {
    for (const Tile& tile : listed.tileset->tiles) {
        const std::string& name = property(tile.properties, "name").as_string();
        if (!find_object_type(tile.type))
            continue;
        const std::string label = name.empty() ? fmt::format("{} {}", listed.tileset->name, tile.id) : label_for(name);
        palette.push_back({label, tile.type, ShapeKind::Tile, listed.first_gid + tile.id, source});
    }
}

std::vector<ObjectBrush> make_palette(Editor& editor) {
    const TileSource source = tile_source(editor.workspace, editor.workspace.active);
    std::vector<ObjectBrush> palette;
    for (std::size_t place = 0; place < source.map->tilesets.size(); ++place)
        if (const MapTileset& listed = source.map->tilesets[place]; listed.tileset)
            add_tiles(palette, listed, narrowed(source, place));
    for (const ObjectType& type : object_types()) {
        const bool is_area = type.body == Body::Flat || type.body == Body::Unseen;
        palette.push_back(
            {label_for(type.name), std::string(type.name), is_area ? ShapeKind::Rectangle : ShapeKind::Point});
    }
    for (const ShapeKind shape :
         {ShapeKind::Rectangle, ShapeKind::Point, ShapeKind::Ellipse, ShapeKind::Polyline, ShapeKind::Polygon})
        palette.push_back(shape_brush(shape));
    return palette;
}

} // namespace

ObjectBrush shape_brush(ShapeKind shape) {
    constexpr std::string_view labels[] = {"Rectangle", "Point", "Ellipse", "Capsule", "Polygon", "Polyline"};
    return {std::string(labels[static_cast<int>(shape)]), "", shape};
}

std::vector<ObjectBrush> object_palette(Editor& editor) {
    return *editor.workspace.library().get<std::vector<ObjectBrush>>(editor.map()->path(), "",
                                                                     [&] { return make_palette(editor); });
}

void choose_tile_object(Editor& editor, std::string_view type) {
    const auto tile = std::ranges::find_if(editor.stamp.gids, [](Gid gid) { return gid != 0; });
    if (tile == editor.stamp.gids.end())
        throw Error("Choose a tile first");
    choose_object(editor, {type.empty() ? "Tile" : label_for(type), std::string(type), ShapeKind::Tile, *tile,
                           editor.stamp.source});
}

} // namespace bramble::editor
