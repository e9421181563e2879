#include "engine/content/level.hpp"

#include "engine/content/level_parts.hpp"
#include "engine/content/library.hpp"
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

void add_tileset(Library& library, Level& level, const Node& node) {
    LevelTileset added{static_cast<Gid>(node["firstgid"].as_int64(1)), nullptr};
    const Path source = resolve_reference(level.file, node["source"].as_string());
    try {
        added.tileset = tileset_listed(library, node, level.file, Painted::Before);
    } catch (const Error& failure) {
        if (source.empty())
            throw;
        add_gaps(level, {file_gap(level.file, "", "tileset", source, failure)});
    }
    if (added.tileset)
        add_gaps(level, added.tileset->gaps);
    level.by_gid.insert(std::ranges::upper_bound(level.by_gid, added.first_gid, {}, &LevelTileset::first_gid), added);
    level.tilesets.push_back(std::move(added));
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

/// The same layer in the level that is being compiled again; null if there is none.
const Layer* counterpart(const Level* before, NodeId node, LayerKind kind) {
    const Layer* const found = before ? find_layer(*before, node) : nullptr;
    return found && found->kind == kind ? found : nullptr;
}

void fill_tile_layer(Level& level, Layer& layer, const Node& node, const Level* before) {
    layer.cells = node["data"].as_grid();
    // Before Tiled had offsets, a layer could be moved by whole cells.
    layer.offset += cell_foot(level, {node["x"].as_int(), node["y"].as_int()}) - cell_foot(level, {0, 0});
    const Layer* const old = counterpart(before, node.id, LayerKind::Tiles);
    note_unknown_gids(level, layer, old ? old->cells : TileGrid{});
}

bool places_objects_alike(const Level& a, const Level& b) {
    GridLayout layout = a.layout;
    if (a.orientation != Orientation::Isometric)
        layout.rows = b.layout.rows;
    return a.orientation == b.orientation && a.tile_size == b.tile_size && layout == b.layout;
}

void fill_object_layer(Library& library, Level& level, Layer& layer, const Node& node, const Level* before) {
    layer.kind = LayerKind::Objects;
    layer.top_down = node["draworder"].as_string() != "index";
    if (const Layer* const old = counterpart(before, node.id, LayerKind::Objects);
        old && old->offset == layer.offset && places_objects_alike(*before, level)) {
        layer.objects = old->objects;
        return;
    }
    std::vector<ObjectList::Splice> all(1);
    all[0].added.reserve(node["objects"].as_list().size());
    for (const Value& object : reported({}, node["objects"].as_list()))
        all[0].added.push_back(compile_object(library, level, layer, object.as_node()));
    layer.objects.splice(std::move(all));
}

void fill_image_layer(Library& library, Level& level, Layer& layer, const Node& node) {
    layer.kind = LayerKind::Image;
    layer.repeat_x = node["repeatx"].as_bool();
    layer.repeat_y = node["repeaty"].as_bool();
    if (node["image"].as_string().empty())
        return;
    std::vector<Gap> gaps;
    layer.image = image_named_by(library, node, level.file, fmt::format("layer \"{}\"", layer.name), gaps).image;
    add_gaps(level, gaps);
}

void add_layers(Library& library, Level& level, const Node& holder, const Layer& parent, const Level* before) {
    for (const Value& child : reported("Setting out the map", holder["layers"].as_list())) {
        const Node& node = child.as_node();
        const NodeKind kind = layer_kind(node);
        Layer layer = layer_within(parent, node);
        if (kind == NodeKind::Group) {
            layer.groups.push_back(layer.name);
            add_layers(library, level, node, layer, before);
            continue;
        }
        if (kind == NodeKind::TileLayer)
            fill_tile_layer(level, layer, node, before);
        else if (kind == NodeKind::ObjectLayer)
            fill_object_layer(library, level, layer, node, before);
        else
            fill_image_layer(library, level, layer, node);

        level.layers.push_back(std::move(layer));
    }
}

} // namespace

IRect covered_cells(const Level& level) {
    IRect covered;
    for (const Layer& layer : level.layers)
        covered = covered.united(layer.cells.bounds());
    return covered.empty() ? IRect{0, 0, 1, 1} : covered;
}

const LevelTileset* Level::tileset_of(Gid gid) const {
    const auto after = std::ranges::upper_bound(by_gid, gid & ~all_flips, {}, &LevelTileset::first_gid);
    return after == by_gid.begin() ? nullptr : &*(after - 1);
}

PlacedTile Level::tile(Gid gid) const {
    const Gid number = gid & ~all_flips;
    const LevelTileset* const owner = number == 0 ? nullptr : tileset_of(number);
    if (!owner || !owner->tileset)
        return {nullptr, nullptr, gid & all_flips};
    return {owner->tileset.get(), owner->tileset->tile(static_cast<int>(number - owner->first_gid)), gid & all_flips};
}

Level Level::load(Library& library, const Path& path) {
    return compile(library, *library.file(path, FileKind::Map));
}

Level Level::compile(Library& library, const File& file) {
    return compile_level(library, file, nullptr);
}

Level compile_level(Library& library, const File& file, const Level* before) {
    const Node& map = file.root;
    Level level;
    level.file = file.path;
    level.orientation = choice<Orientation>(map, NodeKind::Map, "orientation");
    level.tile_size = {std::max(map["tilewidth"].as_int(), 1), std::max(map["tileheight"].as_int(), 1)};
    level.layout = layout_of(map);
    level.parallax_origin = point_in(map, "parallaxoriginx", "parallaxoriginy");
    level.infinite = map["infinite"].as_bool();
    level.background = parse_color(map["backgroundcolor"].as_string());
    level.type = map["class"].as_string();
    level.properties = properties_of(map);

    if (before) {
        level.tilesets = before->tilesets;
        level.by_gid = before->by_gid;
        level.templates = before->templates;
    } else {
        for (const Value& tileset : map["tilesets"].as_list())
            add_tileset(library, level, tileset.as_node());
        follow_proven_readings(library, level, map);
    }
    level.reach = reach_of_tiles(level);

    add_layers(library, level, map, {}, before);
    level.cells = level.infinite ? covered_cells(level) : IRect{0, 0, map["width"].as_int(), map["height"].as_int()};
    return level;
}

const Layer* find_layer(const Level& level, NodeId layer) {
    const auto found = std::ranges::find(level.layers, layer, &Layer::node);
    return found == level.layers.end() ? nullptr : &*found;
}

} // namespace bramble
