#include "engine/content/maps/map_parts.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/progress.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// More would say nothing new, and every copy of the Map would pay for them.
constexpr std::size_t most_gid_gaps = 100;

/// Whether one tileset has every gid from `least` to `most`, which settles most blocks without a look at each cell.
bool is_known_range(const Map& map, Gid least, Gid most) {
    const MapTileset* const owner = map.tileset_of(least);
    if (!owner || owner != map.tileset_of(most) || !owner->tileset)
        return false;
    const Tileset& tileset = *owner->tileset;
    const std::size_t id = most - owner->first_gid;
    return id < tileset.by_id.size() && tileset.tiles[tileset.by_id[id]].id == static_cast<int>(id);
}

} // namespace

Gap file_gap(const Path& holder, std::string place, std::string_view what, const Path& file, const Error& failure) {
    const bool missing = failure.file() == file && !is_file(file);
    std::string cause = missing ? fmt::format("the {} {} does not exist", what, shown_path(file))
                                : fmt::format("the {} cannot be used: {}", what, failure.what());
    return {file, Error(holder, std::move(place), std::move(cause))};
}

void add_gaps(Map& map, const std::vector<Gap>& gaps) {
    for (const Gap& gap : gaps)
        if (std::ranges::find(map.gaps, gap.file, &Gap::file) == map.gaps.end())
            map.gaps.push_back(gap);
}

void require_files(const Map& map) {
    for (const Gap& gap : map.gaps)
        if (!gap.file.empty())
            throw Error(gap.error);
}

bool is_unknown_gid(const Map& map, Gid gid) {
    if ((gid & ~all_flips) == 0 || map.tile(gid).tile)
        return false;
    const MapTileset* const owner = map.tileset_of(gid);
    return !owner || (owner->tileset && owner->tileset->gaps.empty());
}

bool has_unknown_gids(const Map& map, const TileGrid::Block* block) {
    if (!block)
        return false;
    // Empty cells wrap round to the largest number, so that this loop has no branch.
    Gid below_least = ~Gid{0};
    Gid most = 0;
    for (const Gid gid : *block) {
        below_least = std::min(below_least, (gid & ~all_flips) - 1);
        most = std::max(most, gid & ~all_flips);
    }
    if (most == 0 || is_known_range(map, below_least + 1, most))
        return false;
    return std::ranges::any_of(*block, [&](Gid gid) { return is_unknown_gid(map, gid); });
}

void note_unknown_gids(Map& map, const Layer& layer, const TileGrid& sound) {
    constexpr int side = TileGrid::block_side;
    IVec2 first{};
    std::size_t count = 0;
    const IRect& bounds = layer.cells.bounds();
    Progress progress({}, bounds.height);
    layer.cells.for_each_changed_block(sound, [&](IVec2 index) {
        progress.reach(std::max(index.y * side - bounds.y, 0));
        const TileGrid::Block* const block = layer.cells.block(index);
        if (!has_unknown_gids(map, block))
            return;
        for (int place = 0; place < side * side; ++place)
            if (is_unknown_gid(map, (*block)[place]) && count++ == 0)
                first = index * side + IVec2(place % side, place / side);
    });
    if (count > 0)
        note_unknown_gid(map, layer.node, fmt::format("layer \"{}\", column {}, row {}", layer.name, first.x, first.y),
                         layer.cells.at(first), count - 1);
}

void note_unknown_gid(Map& map, NodeId node, std::string place, Gid gid, std::size_t others) {
    if (map.gaps.size() >= most_gid_gaps)
        return;
    std::string cause = fmt::format("no tileset has gid {}", gid & ~all_flips);
    if (others > 0)
        cause += fmt::format(", nor what {} more of this layer's cells hold", others);
    map.gaps.push_back({{}, Error(map.file, std::move(place), std::move(cause)), node});
}

} // namespace bramble
