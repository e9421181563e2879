#pragma once

#include "engine/content/maps/map.hpp"

#include <unordered_map>

namespace bramble::editor {

/// From a cell's middle to each of the eight places of a WangId.
inline constexpr std::array<IVec2, 8> wang_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// One Wang set of a map, arranged for painting.
class WangTable {
public:
    /// The tiles that have one WangId.
    struct Group {
        WangId colors{};
        std::vector<Gid> gids;
        /// The running sum of their probabilities.
        std::vector<double> sums;
        /// That of its colours together.
        double probability = 1;

        /// `chance` is from 0 up to 1.
        Gid pick(double chance) const;
    };

    static constexpr int unconnected = 1000;

    /// `transformations` is the tileset's node of that name, which says how its tiles may be turned to fit.
    WangTable(const MapTileset& tileset, const WangSet& set, const Node& transformations);

    WangKind kind() const { return kind_; }
    /// Whether sets of its kind use this one of the eight places.
    bool uses(std::size_t place) const {
        return kind_ == WangKind::Mixed || (place % 2 == 1) == (kind_ == WangKind::Corner);
    }

    /// As it is drawn, flips and all. Nothing for a tile that is not in the set.
    std::optional<WangId> colors_of(Gid gid) const;
    const std::vector<Group>& groups() const { return groups_; }
    /// Null if no tile has these colours.
    const Group* find(const WangId& colors) const;
    /// How many transitions lie between two colours, or `unconnected`.
    int distance(int from, int to) const { return distances_[from * color_count_ + to]; }

    /// Whether the set is made of 47-tile terrains, which are painted a cell at a time.
    bool is_blobs() const { return is_blobs_; }
    /// The colour round a 47-tile terrain, often 0. Nothing for any other colour.
    std::optional<int> blob_ground(int color) const { return blob_grounds_[color]; }
    /// The 47-tile terrain that a tile is part of, or 0.
    int blob_of(Gid gid) const;
    /// Its tile that touches nothing, or 0.
    Gid lone_tile(int color) const { return lone_tiles_[color]; }

private:
    void add(const WangSet& set, const WangId& colors, Gid gid, double probability);
    void measure_distances();
    std::optional<int> find_blob_ground(int color) const;
    void find_blobs(const MapTileset& tileset, const WangSet& set);

    WangKind kind_;
    /// With 0.
    int color_count_;
    std::unordered_map<Gid, WangId> colors_;
    std::vector<Group> groups_;
    std::unordered_map<std::uint64_t, std::size_t> group_places_;
    std::vector<int> distances_;
    bool is_blobs_ = false;
    std::vector<std::optional<int>> blob_grounds_;
    std::vector<Gid> lone_tiles_;
};

} // namespace bramble::editor
