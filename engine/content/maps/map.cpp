#include "engine/content/maps/map.hpp"

#include "engine/content/library.hpp"
#include "engine/content/maps/map_parts.hpp"
#include "engine/core/progress.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// `Enum` lists the field's choices in the same order. Any other word counts as the first.
template <class Enum>
Enum choice(const Node& node, NodeKind kind, std::string_view key) {
    const auto& names = find_field(fields_of(kind), key)->choices;
    const auto found = std::ranges::find(names, node[key].as_string());
    return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
}

Color multiplied(Color a, Color b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

GridLayout layout_of(const Node& map) {
    const std::string& order = map["renderorder"].as_string();
    return {.leftwards = order.starts_with("left"),
            .upwards = order.ends_with("up"),
            .stagger_x = map["staggeraxis"].as_string() == "x",
            .stagger_even = map["staggerindex"].as_string() == "even",
            .hex_side = std::max(map["hexsidelength"].as_int(), 0),
            .skew = {map["skewx"].as_int(), map["skewy"].as_int()},
            .rows = map["height"].as_int()};
}

void add_tileset(Library& library, Map& map, const Node& node) {
    MapTileset added{static_cast<Gid>(node["firstgid"].as_int64(1)), nullptr};
    const Path source = resolve_reference(map.file, node["source"].as_string());
    try {
        added.tileset = tileset_listed(library, node, map.file, Painted::Before);
    } catch (const Error& failure) {
        if (source.empty())
            throw;
        add_gaps(map, {file_gap(map.file, "", "tileset", source, failure)});
    }
    if (added.tileset)
        add_gaps(map, added.tileset->gaps);
    map.by_gid.insert(std::ranges::upper_bound(map.by_gid, added.first_gid, {}, &MapTileset::first_gid), added);
    map.tilesets.push_back(std::move(added));
}

/// What layers of every kind have, groups included, inside the group `parent`.
Layer layer_within(const Layer& parent, const Node& node) {
    const auto field = [&](std::string_view key) -> const Value& { return value_of(node, NodeKind::Group, key); };
    Layer layer;
    layer.node = node.id;
    layer.name = node["name"].as_string();
    layer.type = node["class"].as_string();
    layer.visible = parent.visible && field("visible").as_bool();
    layer.opacity = parent.opacity * std::clamp(static_cast<float>(field("opacity").as_double()), 0.F, 1.F);
    layer.tint = multiplied(parent.tint, parse_color(node["tintcolor"].as_string()).value_or(Color{}));
    layer.offset = parent.offset + point_in(node, "offsetx", "offsety");
    layer.parallax = parent.parallax * point_in(node, "parallaxx", "parallaxy", 1);
    // As in Tiled, a group's mode does not reach its layers.
    layer.blend = choice<BlendMode>(node, NodeKind::Group, "mode");
    layer.properties = properties_of(node);
    inherit(layer.properties, parent.properties, {}, {});
    layer.groups = parent.groups;
    return layer;
}

/// The same layer in the map that is being compiled again; null if there is none.
const Layer* counterpart(const Map* before, NodeId node, LayerKind kind) {
    const Layer* const found = before ? find_layer(*before, node) : nullptr;
    return found && found->kind == kind ? found : nullptr;
}

void fill_tile_layer(Map& map, Layer& layer, const Node& node, const Map* before) {
    layer.cells = node["data"].as_grid();
    // Before Tiled had offsets, a layer could be moved by whole cells.
    layer.offset += cell_foot(map, {node["x"].as_int(), node["y"].as_int()}) - cell_foot(map, {0, 0});
    const Layer* const old = counterpart(before, node.id, LayerKind::Tiles);
    note_unknown_gids(map, layer, old ? old->cells : TileGrid{});
}

bool places_objects_alike(const Map& a, const Map& b) {
    GridLayout layout = a.layout;
    if (a.orientation != Orientation::Isometric)
        layout.rows = b.layout.rows;
    return a.orientation == b.orientation && a.tile_size == b.tile_size && layout == b.layout;
}

void fill_object_layer(Library& library, Map& map, Layer& layer, const Node& node, const Map* before) {
    layer.kind = LayerKind::Objects;
    layer.top_down = node["draworder"].as_string() != "index";
    if (const Layer* const old = counterpart(before, node.id, LayerKind::Objects);
        old && old->offset == layer.offset && places_objects_alike(*before, map)) {
        layer.objects = old->objects;
        return;
    }
    std::vector<ObjectList::Splice> all(1);
    all[0].added.reserve(node["objects"].as_list().size());
    for (const Value& object : reported({}, node["objects"].as_list()))
        all[0].added.push_back(compile_object(library, map, layer, object.as_node()));
    layer.objects.splice(std::move(all));
}

void fill_image_layer(Library& library, Map& map, Layer& layer, const Node& node) {
    layer.kind = LayerKind::Image;
    layer.repeat_x = node["repeatx"].as_bool();
    layer.repeat_y = node["repeaty"].as_bool();
    if (node["image"].as_string().empty())
        return;
    std::vector<Gap> gaps;
    layer.image = image_named_by(library, node, map.file, fmt::format("layer \"{}\"", layer.name), gaps).image;
    add_gaps(map, gaps);
}

void add_layers(Library& library, Map& map, const Node& holder, const Layer& parent, const Map* before) {
    for (const Value& child : reported("Setting out the map", holder["layers"].as_list())) {
        const Node& node = child.as_node();
        const NodeKind kind = layer_kind(node);
        Layer layer = layer_within(parent, node);
        if (kind == NodeKind::Group) {
            layer.groups.push_back(layer.name);
            add_layers(library, map, node, layer, before);
            continue;
        }
        if (kind == NodeKind::TileLayer)
            fill_tile_layer(map, layer, node, before);
        else if (kind == NodeKind::ObjectLayer)
            fill_object_layer(library, map, layer, node, before);
        else
            fill_image_layer(library, map, layer, node);

        map.layers.push_back(std::move(layer));
    }
}

} // namespace

IRect covered_cells(const Map& map) {
    IRect covered;
    for (const Layer& layer : map.layers)
        covered = covered.united(layer.cells.bounds());
    return covered.empty() ? IRect{0, 0, 1, 1} : covered;
}

const MapTileset* Map::tileset_of(Gid gid) const {
    const auto after = std::ranges::upper_bound(by_gid, gid & ~all_flips, {}, &MapTileset::first_gid);
    return after == by_gid.begin() ? nullptr : &*(after - 1);
}

PlacedTile Map::tile(Gid gid) const {
    const Gid number = gid & ~all_flips;
    const MapTileset* const owner = number == 0 ? nullptr : tileset_of(number);
    if (!owner || !owner->tileset)
        return {nullptr, nullptr, gid & all_flips};
    return {owner->tileset.get(), owner->tileset->tile(static_cast<int>(number - owner->first_gid)), gid & all_flips};
}

Map Map::load(Library& library, const Path& path) {
    return compile(library, *library.file(path, FileKind::Map));
}

Map Map::compile(Library& library, const File& file) {
    return compile_map(library, file, nullptr);
}

Map compile_map(Library& library, const File& file, const Map* before) {
    const Node& map = file.root;
    Map compiled;
    compiled.file = file.path;
    compiled.orientation = choice<Orientation>(map, NodeKind::Map, "orientation");
    compiled.tile_size = {std::max(map["tilewidth"].as_int(), 1), std::max(map["tileheight"].as_int(), 1)};
    compiled.layout = layout_of(map);
    compiled.parallax_origin = point_in(map, "parallaxoriginx", "parallaxoriginy");
    compiled.infinite = map["infinite"].as_bool();
    compiled.background = parse_color(map["backgroundcolor"].as_string());
    compiled.type = map["class"].as_string();
    compiled.properties = properties_of(map);

    if (before) {
        compiled.tilesets = before->tilesets;
        compiled.by_gid = before->by_gid;
        compiled.templates = before->templates;
    } else {
        for (const Value& tileset : map["tilesets"].as_list())
            add_tileset(library, compiled, tileset.as_node());
        follow_proven_readings(library, compiled, map);
    }
    compiled.reach = reach_of_tiles(compiled);

    add_layers(library, compiled, map, {}, before);
    compiled.cells =
        compiled.infinite ? covered_cells(compiled) : IRect{0, 0, map["width"].as_int(), map["height"].as_int()};
    return compiled;
}

const Layer* find_layer(const Map& map, NodeId layer) {
    const auto found = std::ranges::find(map.layers, layer, &Layer::node);
    return found == map.layers.end() ? nullptr : &*found;
}

} // namespace bramble
