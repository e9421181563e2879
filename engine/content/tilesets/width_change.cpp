#include "engine/content/tilesets/width_change.hpp"

#include "engine/content/library.hpp"
#include "engine/content/maps/map_parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

bool holds_gid(const Node& layer, FunctionRef<bool(Gid)> wanted) {
    bool found = false;
    layer["data"].as_grid().for_each_block(
        [&](IVec2, const TileGrid::Block& block) { found = found || std::ranges::any_of(block, wanted); });
    const auto in_object = [&](const Value& object) { return wanted(static_cast<Gid>(object["gid"].as_int64())); };
    const auto in_child = [&](const Value& child) { return holds_gid(child.as_node(), wanted); };
    return found || std::ranges::any_of(layer["objects"].as_list(), in_object) ||
           std::ranges::any_of(layer["layers"].as_list(), in_child);
}

void read_as(Library& library, Map& compiled, const Node& map, std::size_t place, Painted painted) {
    MapTileset& listed = compiled.tilesets[place];
    const auto old = std::exchange(
        listed.tileset, tileset_listed(library, map["tilesets"].as_list()[place].as_node(), compiled.file, painted));
    for (MapTileset& sorted : compiled.by_gid)
        if (sorted.first_gid == listed.first_gid && sorted.tileset == old)
            sorted = listed;
}

} // namespace

std::optional<int> WidthChange::new_id(int id) const {
    if (id < 0 || id >= old_count)
        return id;
    const int column = id % old_columns;
    return column < new_columns ? std::optional(id / old_columns * new_columns + column) : std::nullopt;
}

std::shared_ptr<const Tileset> tileset_listed(Library& library, const Node& entry, const Path& holder,
                                              Painted painted) {
    const Path source = resolve_reference(holder, entry["source"].as_string());
    if (source.empty())
        return std::make_shared<const Tileset>(Tileset::compile(library, entry, holder, painted));
    if (painted == Painted::Before)
        return library.get<Tileset>(source);
    return library.get<Tileset>(source, "painted after", [&] {
        return Tileset::compile(library, library.file(source, FileKind::Tileset)->root, source, painted);
    });
}

void follow_proven_readings(Library& library, Map& compiled, const Node& map) {
    for (std::size_t place = 0; place < compiled.tilesets.size(); ++place) {
        const MapTileset listed = compiled.tilesets[place];
        if (!listed.tileset || !listed.tileset->width_change)
            continue;
        const auto is_proof = [&](Gid gid) {
            return listed.tileset->width_change->is_only_new(static_cast<int>((gid & ~all_flips) - listed.first_gid)) &&
                   compiled.tileset_of(gid)->first_gid == listed.first_gid;
        };
        if (holds_gid(map, is_proof))
            read_as(library, compiled, map, place, Painted::After);
    }
}

std::vector<const Tileset*> tilesets_in_use(const Map& map) {
    std::vector<const Tileset*> tilesets;
    for (const MapTileset& listed : map.tilesets)
        if (listed.tileset)
            tilesets.push_back(listed.tileset.get());
    for (const auto& [path, held] : map.templates)
        if (held && tileset_of(*held))
            tilesets.push_back(tileset_of(*held));
    return tilesets;
}

Error width_warning(const Tileset& tileset) {
    const WidthChange& change = *tileset.width_change;
    return {tileset.file, fmt::format("tileset \"{}\"", tileset.name),
            fmt::format("its picture, \"{}\", was {} {} wide and is now {}; open a map that uses it in the editor to "
                        "renumber the tiles",
                        make_reference(tileset.file, tileset.picture), change.old_columns,
                        change.old_columns == 1 ? "tile" : "tiles", change.new_columns)};
}

Painted reading_of(const Tileset& tileset) {
    return tileset.columns == tileset.width_change->old_columns ? Painted::Before : Painted::After;
}

Map compile_as_painted(Library& library, const File& map, const Path& picture, Painted painted) {
    const MapRef usual = library.get<Map>(map.path);
    Map tiles{.file = map.path, .tilesets = usual->tilesets, .by_gid = usual->by_gid};
    const auto is_meant = [&](const Tileset* held) { return held && held->width_change && held->picture == picture; };
    for (std::size_t place = 0; place < tiles.tilesets.size(); ++place)
        if (is_meant(usual->tilesets[place].tileset.get()))
            read_as(library, tiles, map.root, place, painted);
    for (const auto& [path, held] : usual->templates)
        if (held && is_meant(tileset_of(*held)))
            tiles.templates[path] = template_as_painted(library, path, painted);
    return compile_map(library, map, &tiles);
}

} // namespace bramble
