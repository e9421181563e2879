#include "editor/project/world/atlas.hpp"

#include "engine/content/game.hpp"
#include "engine/content/maps/map_world.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// A whole number of tiles of every common size.
constexpr int shelf_grid = 96;
constexpr IVec2 least_size{64, 64};

int round_up(int length) {
    return (floor_div(length - 1, shelf_grid) + 1) * shelf_grid;
}

AtlasMap read_map(Library& library, const Path& file, std::optional<IVec2> size) {
    AtlasMap map{.file = file, .area = IRect::at({}, size.value_or(least_size * 4))};
    try {
        map.map = library.get<Map>(file);
        map.area = pixel_bounds(*map.map).empty() ? IRect::at({}, least_size) : pixel_bounds(*map.map);
    } catch (const Error& error) {
        map.fault = error.what();
    }
    return map;
}

/// Maps that keep their places among each other: those of a world, or one alone.
struct Cluster {
    Path name;
    std::vector<AtlasMap> maps;
    IRect bounds;

    void add(AtlasMap map, IVec2 position) {
        map.position = position;
        map.area = map.area.moved(position);
        bounds = bounds.united(map.area);
        maps.push_back(std::move(map));
    }
};

std::vector<Cluster> read_clusters(Library& library, Atlas& atlas, std::span<const Path> maps) {
    std::vector<Cluster> clusters;
    std::set<Path> placed;
    for (const Path& file : world_files(*library.get<Game>(atlas.game))) {
        try {
            const auto world = library.get<MapWorld>(file);
            atlas.worlds.push_back(file);
            Cluster& cluster = clusters.emplace_back(Cluster{file});
            for (const WorldEntry& entry : world->maps)
                if (placed.insert(entry.map).second) {
                    cluster.add(read_map(library, entry.map, entry.size), entry.position);
                    cluster.maps.back().world = file;
                }
        } catch (const Error& error) {
            atlas.faults.emplace_back(error.what());
        }
    }
    for (const Path& file : maps)
        if (!placed.contains(file))
            clusters.emplace_back(Cluster{file}).add(read_map(library, file, std::nullopt), {});
    return clusters;
}

void put(Atlas& atlas, const Cluster& cluster, IVec2 origin) {
    atlas.shelves[cluster.name] = origin;
    for (AtlasMap map : cluster.maps) {
        map.position += origin;
        map.area = map.area.moved(origin);
        atlas.maps.push_back(std::move(map));
    }
}

bool is_clear(const Atlas& atlas, const Cluster& cluster, IVec2 origin) {
    return std::ranges::none_of(cluster.maps, [&](const AtlasMap& map) {
        const IRect room = map.area.moved(origin).grown(1);
        return std::ranges::any_of(atlas.maps, [&](const AtlasMap& other) { return other.area.overlaps(room); });
    });
}

/// In rows below all else, so that the whole is about as wide as a screen for its height.
void shelve(Atlas& atlas, std::span<const Cluster* const> clusters) {
    const IRect taken = atlas.bounds();
    double surface = static_cast<double>(taken.width) * taken.height;
    for (const Cluster* const cluster : clusters)
        surface += static_cast<double>(cluster->bounds.width) * cluster->bounds.height;
    const int gap = round_up(static_cast<int>(std::sqrt(surface / static_cast<double>(clusters.size() + 1)) / 6));
    const double width = std::max<double>(taken.width, std::sqrt(surface * 4));
    const int left = round_up(taken.x);
    IVec2 corner{left, taken.empty() ? 0 : round_up(taken.bottom()) + gap};
    int next_row = corner.y;
    for (const Cluster* const cluster : clusters) {
        if (corner.x > left && corner.x - left + cluster->bounds.width > width)
            corner = {left, next_row};
        put(atlas, *cluster, corner - cluster->bounds.position());
        corner.x += round_up(cluster->bounds.width) + gap;
        next_row = std::max(next_row, corner.y + round_up(cluster->bounds.height) + gap);
    }
}

} // namespace

const AtlasMap* Atlas::find(const Path& map) const {
    const auto found = std::ranges::find(maps, map, &AtlasMap::file);
    return found == maps.end() ? nullptr : &*found;
}

IRect Atlas::bounds() const {
    IRect all;
    for (const AtlasMap& map : maps)
        all = all.united(map.area);
    return all;
}

Atlas make_atlas(Library& library, const Path& game, std::span<const Path> maps, Shelves shelves) {
    Atlas atlas{.game = game, .shelves = std::move(shelves)};
    const std::vector<Cluster> clusters = read_clusters(library, atlas, maps);
    if (!atlas.worlds.empty())
        atlas.shelves[atlas.worlds.front()] = {};
    std::vector<const Cluster*> homeless;
    for (const Cluster& cluster : clusters) {
        const auto shelf = atlas.shelves.find(cluster.name);
        if (shelf != atlas.shelves.end() && is_clear(atlas, cluster, shelf->second))
            put(atlas, cluster, shelf->second);
        else
            homeless.push_back(&cluster);
    }
    shelve(atlas, homeless);
    return atlas;
}

} // namespace bramble::editor
