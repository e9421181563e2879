#include "editor/tools/wang_table.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace bramble::editor {
namespace {

WangId flipped(const WangId& colors, Gid flips) {
    WangId shown{};
    for (std::size_t place = 0; place < colors.size(); ++place) {
        IVec2 offset = wang_offsets[place];
        if (flips & flip_diagonal)
            std::swap(offset.x, offset.y);
        offset *= IVec2(flips & flip_horizontal ? -1 : 1, flips & flip_vertical ? -1 : 1);
        shown[std::ranges::find(wang_offsets, offset) - wang_offsets.begin()] = colors[place];
    }
    return shown;
}

std::vector<Gid> allowed_flips(const Node& transformations) {
    const bool across = transformations["hflip"].as_bool();
    const bool down = transformations["vflip"].as_bool();
    const bool turns = transformations["rotate"].as_bool();
    std::vector<Gid> allowed;
    for (Gid bits = 0; bits < 8; ++bits) {
        const Gid flips = bits * flip_diagonal;
        const bool is_turn = std::popcount(bits) % 2 == 0;
        const Gid mirrors = (across ? flip_horizontal : 0) | (down ? flip_vertical : 0);
        if (turns ? is_turn || mirrors != 0 : (flips & ~mirrors) == 0)
            allowed.push_back(flips);
    }
    return allowed;
}

} // namespace

Gid WangTable::Group::pick(double chance) const {
    return gids[std::upper_bound(sums.begin(), sums.end() - 1, chance * sums.back()) - sums.begin()];
}

WangTable::WangTable(const MapTileset& tileset, const WangSet& set, const Node& transformations)
    : kind_(set.kind), color_count_(static_cast<int>(set.colors.size()) + 1) {
    // So that a tile that should never be chosen still is, where nothing else fits.
    constexpr double trace = 1e-30;
    const bool shuns_flips = transformations["preferuntransformed"].as_bool();
    const std::vector<Gid> allowed = allowed_flips(transformations);
    for (WangTile listed : set.tiles) {
        for (std::size_t place = 0; place < listed.colors.size(); ++place)
            listed.colors[place] = uses(place) ? listed.colors[place] : 0;
        const Tile* const tile = tileset.tileset->tile(listed.tile);
        if (!tile || listed.colors == WangId{})
            continue;
        const Gid gid = tileset.first_gid + tile->id;
        colors_[gid] = listed.colors;
        for (const Gid flips : allowed)
            add(set, flipped(listed.colors, flips), gid | flips,
                std::max<double>(tile->probability, trace) * (flips != 0 && shuns_flips ? trace : 1));
    }
    measure_distances();
    find_blobs(tileset, set);
}

void WangTable::add(const WangSet& set, const WangId& colors, Gid gid, double probability) {
    const auto [place, is_new] = group_places_.try_emplace(std::bit_cast<std::uint64_t>(colors), groups_.size());
    if (is_new) {
        groups_.push_back({colors});
        for (const int color : colors)
            groups_.back().probability *= color == 0 ? 1 : set.colors[color - 1].probability;
    }
    Group& group = groups_[place->second];
    group.gids.push_back(gid);
    group.sums.push_back((group.sums.empty() ? 0 : group.sums.back()) + probability);
}

void WangTable::measure_distances() {
    const int count = color_count_;
    distances_.assign(count * count, unconnected);
    for (const Group& group : groups_)
        for_each_cell({0, 0, 8, 8}, [&](IVec2 pair) {
            if (uses(pair.x) && uses(pair.y))
                distances_[group.colors[pair.x] * count + group.colors[pair.y]] = 1;
        });
    for (int color = 0; color < count; ++color)
        distances_[color * count + color] = 0;
    for (int via = 0; via < count; ++via)
        for_each_cell({0, 0, count, count}, [&](IVec2 pair) {
            int& known = distances_[pair.y * count + pair.x];
            known = std::min(known, distance(pair.y, via) + distance(via, pair.x));
        });
}

std::optional<int> WangTable::find_blob_ground(int color) const {
    // A few short of the 46 that touch something, for a set that is nearly whole.
    constexpr int enough_shapes = 40;
    std::set<int> others;
    int shapes = 0;
    for (const Group& group : groups_) {
        const WangId& colors = group.colors;
        if (std::ranges::count(colors, color) == 0)
            continue;
        for (std::size_t corner = 1; corner < colors.size(); corner += 2)
            if (colors[corner] == color && (colors[corner - 1] != color || colors[(corner + 1) % 8] != color))
                return std::nullopt;
        others.insert(colors.begin(), colors.end());
        ++shapes;
    }
    others.erase(color);
    return shapes >= enough_shapes && others.size() == 1 ? std::optional(*others.begin()) : std::nullopt;
}

void WangTable::find_blobs(const MapTileset& tileset, const WangSet& set) {
    blob_grounds_.resize(color_count_);
    lone_tiles_.resize(color_count_);
    for (int color = 1; color < color_count_ && kind_ == WangKind::Mixed; ++color) {
        blob_grounds_[color] = find_blob_ground(color);
        const int sample = set.colors[color - 1].tile;
        const WangId colors = colors_of(tileset.first_gid + sample).value_or(WangId{});
        if (blob_grounds_[color] && tileset.tileset->tile(sample) && std::ranges::count(colors, color) == 0)
            lone_tiles_[color] = tileset.first_gid + sample;
    }
    const auto in_blob = [this](const Group& group) { return blob_of(group.gids.front()) != 0; };
    const auto is_plain = [](const Group& group) { return std::ranges::count(group.colors, group.colors[0]) == 8; };
    is_blobs_ = std::ranges::any_of(groups_, in_blob) &&
                std::ranges::all_of(groups_, [&](const Group& group) { return in_blob(group) || is_plain(group); });
}

std::optional<WangId> WangTable::colors_of(Gid gid) const {
    const auto found = colors_.find(gid & ~all_flips);
    if (found == colors_.end())
        return std::nullopt;
    return gid & all_flips ? flipped(found->second, gid) : found->second;
}

const WangTable::Group* WangTable::find(const WangId& colors) const {
    const auto found = group_places_.find(std::bit_cast<std::uint64_t>(colors));
    return found == group_places_.end() ? nullptr : &groups_[found->second];
}

int WangTable::blob_of(Gid gid) const {
    if (gid == 0)
        return 0;
    for (const int color : colors_of(gid).value_or(WangId{}))
        if (blob_grounds_[color])
            return color;
    const auto lone = std::ranges::find(lone_tiles_, gid & ~all_flips);
    return lone == lone_tiles_.end() ? 0 : static_cast<int>(lone - lone_tiles_.begin());
}

} // namespace bramble::editor
