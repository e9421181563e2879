#include "engine/content/maps/map_world.hpp"

#include "engine/content/game.hpp"
#include "engine/content/library.hpp"
#include "engine/content/maps/map.hpp"
#include "engine/content/maps/name_pattern.hpp"
#include "engine/core/files/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace bramble {
namespace {

/// Further out, sums of positions would overflow.
constexpr int farthest_pixel = 1 << 28;
/// About half of the widest view.
constexpr int tiles_in_sight = 20;

int coordinate(double pixels, const Path& file, const std::string& place) {
    if (pixels < -farthest_pixel || pixels > farthest_pixel)
        throw Error(file, place, fmt::format("a map lies more than {} pixels from the origin", farthest_pixel));
    return static_cast<int>(pixels);
}

WorldEntry read_entry(const Value& entry, const Path& file, const std::string& place) {
    if (entry["fileName"].as_string().empty())
        throw Error(file, place, "\"fileName\" is missing");
    const auto read = [&](std::string_view key) { return coordinate(entry[key].as_double(), file, place); };
    const IVec2 size{read("width"), read("height")};
    return {resolve_reference(file, entry["fileName"].as_string()),
            {read("x"), read("y")},
            size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt};
}

/// The files whose names match, each with its two captures.
std::map<Path, std::vector<std::string>> matches_of(const std::string& regexp, const std::vector<Path>& files,
                                                    const Path& file, const std::string& place) {
    try {
        const NamePattern names(regexp);
        if (names.capture_count() != 2)
            throw Error("must capture two numbers, x and y");
        std::map<Path, std::vector<std::string>> matches;
        for (const Path& map : files)
            if (auto captures = names.search(name_of(map)))
                matches.emplace(map, std::move(*captures));
        return matches;
    } catch (const Error& error) {
        throw Error(file, place, fmt::format("\"regexp\" {}", error.cause()));
    }
}

std::vector<Neighbour> neighbours_in(Library& library, const MapWorld& world, const WorldEntry& home) {
    const auto map = library.get<Map>(home.map);
    const IRect sight = pixel_bounds(*map).grown(tiles_in_sight * std::max(map->tile_size.x, map->tile_size.y));
    std::vector<std::pair<Neighbour, IRect>> in_sight{{{home.map}, pixel_bounds(*map)}};
    for (const WorldEntry& entry : world.maps) {
        const IVec2 offset = entry.position - home.position;
        // Tripling a size allows for a map that has grown, and still spares loading those that are far away.
        if ((entry.size && !IRect::at(offset - *entry.size, *entry.size * 3).overlaps(sight)) ||
            !library.exists(entry.map))
            continue;
        const IRect area = pixel_bounds(*library.get<Map>(entry.map)).moved(offset);
        const auto clashes = [&](const auto& other) {
            return other.first.map == entry.map || other.second.contains(area.centre()) ||
                   area.contains(other.second.centre());
        };
        if (area.overlaps(sight) && std::ranges::none_of(in_sight, clashes))
            in_sight.push_back({{entry.map, offset}, area});
    }
    // Keeps those that touch the home map, or one that has been kept.
    std::vector<Neighbour> found;
    auto loose = in_sight.begin() + 1;
    for (auto kept = in_sight.begin(); kept != loose; ++kept) {
        loose = std::stable_partition(loose, in_sight.end(),
                                      [&](const auto& other) { return other.second.overlaps(kept->second.grown(1)); });
        if (kept != in_sight.begin())
            found.push_back(kept->first);
    }
    return found;
}

} // namespace

std::vector<WorldEntry> placed_by_patterns(const File& world, const std::vector<Path>& files) {
    std::vector<WorldEntry> entries;
    for (int count = 0; const Value& pattern : world.root["patterns"].as_list()) {
        const std::string place = fmt::format("pattern {}", ++count);
        const auto along = [&](std::string_view digits, std::string_view multiplier, std::string_view offset) {
            digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
            int number = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
            return coordinate(number * pattern[multiplier].as_double(1) + pattern[offset].as_double(), world.path,
                              place);
        };
        for (const auto& [map, captures] : matches_of(pattern["regexp"].as_string(), files, world.path, place))
            entries.push_back(
                {map, {along(captures[0], "multiplierX", "offsetX"), along(captures[1], "multiplierY", "offsetY")}});
    }
    return entries;
}

MapWorld MapWorld::load(Library& library, const Path& path) {
    const auto file = library.file(path, FileKind::Data);
    MapWorld world{path};
    for (const Value& entry : file->root["maps"].as_list())
        world.maps.push_back(read_entry(entry, path, fmt::format("map {}", world.maps.size() + 1)));
    if (!file->root["patterns"].as_list().empty())
        std::ranges::move(placed_by_patterns(*file, files_in(folder_of(path))), std::back_inserter(world.maps));
    return world;
}

std::vector<Path> world_files(const Game& game) {
    const Path folder = folder_of(game.file);
    std::vector<Path> files = game.lone ? files_in(folder) : files_below(folder);
    if (game.lone && folder_of(folder) != folder)
        std::ranges::copy(files_in(folder_of(folder)), std::back_inserter(files));
    std::erase_if(files, [](const Path& file) { return extension_of(file) != ".world"; });
    return files;
}

std::vector<Neighbour> neighbours_of(Library& library, const std::vector<Path>& worlds, const Path& map) {
    for (const Path& file : worlds) {
        const auto world = library.get<MapWorld>(file);
        if (const auto home = std::ranges::find(world->maps, map, &WorldEntry::map); home != world->maps.end())
            return neighbours_in(library, *world, *home);
    }
    return {};
}

} // namespace bramble
