#include "engine/content/tilesets/tileset.hpp"

#include "engine/content/library.hpp"
#include "engine/content/maps/map_parts.hpp"
#include "engine/core/progress.hpp"
#include "engine/tiled/old_form.hpp"
#include "engine/tiled/references.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace bramble {
namespace {

std::string place_of(const Tileset& tileset) {
    return fmt::format("tileset \"{}\"", tileset.name);
}

/// The real size, or the stored one if the picture is missing.
IVec2 size_of(const NamedImage& named, const Node& node) {
    const auto stored = [&](std::string_view key) { return std::clamp(node[key].as_int(), 0, max_image_side); };
    return named.image ? named.image->size : IVec2(stored("imagewidth"), stored("imageheight"));
}

/// Gives `tiles`, whose sources are set, their picture. `cut` tells apart the ways to cut one picture.
void set_image(Library& library, const NamedImage& named, std::span<Tile> tiles, const std::string& cut) {
    if (!named.image)
        return;

    const IRect whole = IRect::at({}, named.image->size);
    // This looks at every pixel, so the library keeps it: the tilesets inside a map then compile again fast.
    const auto averages = library.get<std::vector<Color>>(named.path, cut + named.variant, [&] {
        std::vector<Color> made;
        for (const Tile& tile : reported("Cutting out the tiles", tiles))
            made.push_back(whole.contains(tile.source) ? average_color(*named.image, tile.source) : tile.average);
        return made;
    });
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        tiles[index].image = whole.contains(tiles[index].source) ? named.image : nullptr;
        tiles[index].opaque = (*averages)[index].a == 255;
        tiles[index].average = (*averages)[index];
    }
}

/// The columns and rows that a picture of `size` holds.
IVec2 grid_in(IVec2 size, const Tileset& tileset, const Node& node) {
    const int spacing = node["spacing"].as_int();
    const IVec2 fitting = (size - node["margin"].as_int() + spacing) / (tileset.tile_size + spacing);
    return {std::max(fitting.x, 0), std::max(fitting.y, 0)};
}

/// As in Tiled `imagewidth` counts first, but either it or `columns` agreeing with the picture settles the matter.
void note_width(Tileset& tileset, const Node& node, IVec2 grid) {
    const IVec2 by_size = grid_in(size_of({}, node), tileset, node);
    const int stated = std::clamp(node["columns"].as_int(), 0, max_image_side);
    const int columns = by_size.x > 0 ? by_size.x : stated;
    tileset.states_width = columns > 0;
    if (!tileset.image || columns == 0 || grid.x * grid.y == 0 || columns == grid.x || stated == grid.x)
        return;
    const int old_rows = by_size.y > 0 ? by_size.y : std::min(node["tilecount"].as_int() / columns, max_image_side);
    // A single row has the same numbers at any width.
    if (const int rows = std::max(old_rows, grid.y); rows > 1)
        tileset.width_change = {columns, grid.x, columns * rows, grid.x * grid.y};
}

void cut_sheet(Library& library, Tileset& tileset, const Node& node, Painted painted) {
    const NamedImage sheet = image_named_by(library, node, tileset.file, place_of(tileset), tileset.gaps);
    const int margin = node["margin"].as_int();
    const int spacing = node["spacing"].as_int();
    const IVec2 step = tileset.tile_size + spacing;
    IVec2 fitting = grid_in(size_of(sheet, node), tileset, node);
    tileset.image = sheet.image;
    tileset.picture = sheet.path;
    note_width(tileset, node, fitting);
    if (tileset.width_change && painted == Painted::Before)
        fitting.x = tileset.width_change->old_columns;
    const int count = fitting.x * fitting.y;
    if (count > max_tiles_in_sheet)
        throw Error(tileset.file, place_of(tileset),
                    fmt::format("its image holds {} tiles, and the most allowed is {}", count, max_tiles_in_sheet));
    tileset.tiles.resize(count);
    for (int id = 0; id < count; ++id) {
        tileset.tiles[id].id = id;
        tileset.tiles[id].source = IRect::at(IVec2(id % fitting.x, id / fitting.x) * step + margin, tileset.tile_size);
    }
    tileset.columns = std::max(fitting.x, 1);
    set_image(library, sheet, tileset.tiles,
              fmt::format("sheet {} {} {} {} {}", step.x, step.y, margin, spacing, fitting.x));
}

void set_own_image(Library& library, Tileset& tileset, Tile& tile, const Node& node) {
    const NamedImage named = image_named_by(library, node, tileset.file, place_of(tileset), tileset.gaps);
    const auto measure = [&](std::string_view key) { return std::clamp(node[key].as_int(), 0, max_image_side); };
    const IRect whole = IRect::at({}, size_of(named, node));
    const IRect part{measure("x"), measure("y"), node.has("width") ? measure("width") : whole.width,
                     node.has("height") ? measure("height") : whole.height};
    const IRect inside = part.empty() ? whole : part.intersection(whole);
    if (inside.empty())
        return;
    tile.source = inside;
    set_image(library, named, {&tile, 1}, fmt::format("{} {} {} {}", inside.x, inside.y, inside.width, inside.height));
}

/// Only the template's shape is read: its own tileset may be the one that is being compiled.
Shape collision_shape(Library& library, Tileset& tileset, const Tile& tile, const Node& object) {
    const Path file = resolve_reference(tileset.file, object["template"].as_string());
    if (file.empty())
        return shape_of(object);
    try {
        const auto read = [&] { return shape_of(library.file(file, FileKind::Template)->root["object"].as_node()); };
        return shape_of(object, *library.get<Shape>(file, "", read));
    } catch (const Error& failure) {
        const std::string place = fmt::format("{}, tile {}", place_of(tileset), tile.id);
        tileset.gaps.push_back(file_gap(tileset.file, place, "template", file, failure));
        return shape_of(object);
    }
}

void describe_tile(Library& library, Tileset& tileset, Tile& tile, const Node& node) {
    tile.type = class_of(node);
    tile.probability = static_cast<float>(value_of(node, NodeKind::Tile, "probability").as_double());
    tile.properties = properties_of(node);
    std::vector<Vec2> corners;
    for (const Value& object : node["objectgroup"]["objects"].as_list()) {
        tile.collision.push_back(collision_shape(library, tileset, tile, object.as_node()));
        std::ranges::copy(outline_of(tile.collision.back()), std::back_inserter(corners));
    }
    tile.collision_bounds = bounds_of(corners);
    for (const Value& frame : node["animation"].as_list())
        tile.animation.push_back({frame["tileid"].as_int(), std::max(frame["duration"].as_int(), 0)});
}

void read_tiles(Library& library, Tileset& tileset, const Node& node) {
    const auto in_sheet = static_cast<int>(tileset.tiles.size());
    std::map<int, std::size_t> others;
    const auto tile_with = [&](int id) -> Tile& {
        if (id >= 0 && id < in_sheet)
            return tileset.tiles[id];
        const auto [found, is_new] = others.try_emplace(id, tileset.tiles.size());
        if (is_new)
            tileset.tiles.push_back({.id = id, .source = IRect::at({}, tileset.tile_size)});
        return tileset.tiles[found->second];
    };
    for (const Value& described : reported("Reading the tiles", node["tiles"].as_list())) {
        Tile& tile = tile_with(described["id"].as_int());
        describe_tile(library, tileset, tile, described.as_node());
        if (!described["image"].as_string().empty())
            set_own_image(library, tileset, tile, described.as_node());
    }
}

std::optional<Vec2> anchor_named(std::string_view name) {
    if (name.empty() || name == "unspecified")
        return std::nullopt;
    const auto share = [](bool at_start, bool at_end) {
        return 0.5F + (at_end ? 0.5F : 0.F) - (at_start ? 0.5F : 0.F);
    };
    return Vec2(share(name.ends_with("left"), name.ends_with("right")),
                share(name.starts_with("top"), name.starts_with("bottom")));
}

} // namespace

NamedImage image_named_by(Library& library, const Node& node, const Path& file, const std::string& place,
                          std::vector<Gap>& gaps) {
    const std::string& reference = node["image"].as_string();
    const std::optional<Color> key = parse_color(node["transparentcolor"].as_string());
    NamedImage named{file, key ? format_color(*key) : "", nullptr};
    try {
        if (const auto bytes = embedded_image(reference)) {
            named.variant += reference;
            named.image = library.get<Image>(file, named.variant, [&] {
                Image image = decode_image(*bytes, file);
                if (key)
                    clear_color(image, *key);
                return image;
            });
        } else {
            named.path = resolve_reference(file, reference);
            named.image = load_image(library, named.path, key);
        }
    } catch (const Error& failure) {
        gaps.push_back(file_gap(file, place, "image", named.path, failure));
    }
    return named;
}

const Tile* Tileset::search(int id) const {
    const auto found = std::ranges::lower_bound(by_id, id, {}, [this](int index) { return tiles[index].id; });
    return found != by_id.end() && tiles[*found].id == id ? &tiles[*found] : nullptr;
}

Tileset Tileset::load(Library& library, const Path& path) {
    return compile(library, library.file(path, FileKind::Tileset)->root, path);
}

Tileset Tileset::compile(Library& library, const Node& node, const Path& file, Painted painted) {
    if (is_old_form(node)) {
        Node upgraded = node;
        upgrade_old_form(upgraded);
        return compile(library, upgraded, file, painted);
    }
    Tileset tileset;
    tileset.file = file;
    tileset.name = node["name"].as_string();
    tileset.tile_size = {std::max(node["tilewidth"].as_int(), 1), std::max(node["tileheight"].as_int(), 1)};
    tileset.offset = point_in(node["tileoffset"].as_node(), "x", "y");
    tileset.properties = properties_of(node);
    tileset.object_anchor = anchor_named(node["objectalignment"].as_string());
    tileset.fits_grid = node["tilerendersize"].as_string() == "grid";
    tileset.keeps_aspect = node["fillmode"].as_string() == "preserve-aspect-fit";
    if (!node["image"].as_string().empty())
        cut_sheet(library, tileset, node, painted);
    read_tiles(library, tileset, node);
    tileset.wang_sets = wang_sets_of(node);

    tileset.by_id.resize(tileset.tiles.size());
    std::iota(tileset.by_id.begin(), tileset.by_id.end(), 0);
    std::ranges::sort(tileset.by_id, {}, [&](int index) { return tileset.tiles[index].id; });
    return tileset;
}

ShownFrame frame_at(const Tileset& tileset, const Tile& tile, std::int64_t milliseconds) {
    if (tile.animation.empty())
        return {&tile};
    std::int64_t cycle = 0;
    for (const TileFrame& frame : tile.animation)
        cycle += frame.milliseconds;
    // As in Tiled, a frame that takes no time is where the animation stops for good.
    const bool loops = std::ranges::find(tile.animation, 0, &TileFrame::milliseconds) == tile.animation.end();
    std::int64_t from = loops ? milliseconds - (milliseconds % cycle + cycle) % cycle : 0;
    const TileFrame* frame = tile.animation.data();
    for (; frame->milliseconds > 0 && from + frame->milliseconds <= milliseconds; ++frame)
        from += frame->milliseconds;
    return {tileset.tile(frame->tile), from, frame->milliseconds > 0 ? from + frame->milliseconds : INT64_MAX};
}

} // namespace bramble
