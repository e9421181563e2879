#include "engine/check/files/inventory.hpp"

#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"

namespace bramble::checker {
namespace {

enum class Holds { Map, Script, Other };

Holds what_file_holds(Library& library, const Path& path) {
    const std::string ending = extension_of(path);
    if (ending != ".json")
        return ending == ".tmj" || ending == ".tmx" ? Holds::Map : Holds::Other;
    try {
        const auto file = library.file(path, FileKind::Data);
        if (file->root.has("layers") && file->root.has("tilewidth"))
            return Holds::Map;
        const List& steps = file->root["steps"].as_list();
        return !steps.empty() && !steps.front()["do"].is_null() ? Holds::Script : Holds::Other;
    } catch (const Error&) {
        return Holds::Other;
    }
}

/// Tiled's automapping rules are maps with layers such as `input_ground` and `output_walls`, which often use a tileset
/// that is built into Tiled.
bool is_rule_map(const Map& map) {
    const auto has_layer = [&](std::string_view start) {
        return std::ranges::any_of(map.layers, [&](const Layer& layer) {
            return lower_case(layer.name).starts_with(start) && layer.name.find('_') != std::string::npos;
        });
    };
    const auto is_tileds_own = [](const Gap& gap) {
        return gap.file.find("/:/") != Path::npos || gap.file.find("/qrc:/") != Path::npos;
    };
    return (has_layer("input") && has_layer("output")) || std::ranges::any_of(map.gaps, is_tileds_own);
}

/// Without those of another game that lies inside this one's folder.
std::vector<Path> files_of(const Game& game) {
    std::vector<Path> files = files_below(folder_of(game.file));
    std::vector<Path> other_games;
    for (const Path& file : files)
        if (name_of(file) == game_file_name && file != game.file)
            other_games.push_back(folder_of(file));
    std::erase_if(files, [&](const Path& file) {
        return std::ranges::any_of(other_games, [&](const Path& folder) { return is_inside(folder, file); });
    });
    return files;
}

void add_loose_files(GameContent& content, Inventory& inventory, Effort& effort) {
    std::set<Path> linked{inventory.game->start_map};
    for (const GameMapRef& game_map : inventory.linked.game_maps)
        linked.insert(game_map->map->file);
    for (const ScriptRef& script : inventory.linked.scripts)
        linked.insert(script->file);
    for (const Error& failure : inventory.linked.failures)
        linked.insert(failure.file());
    for (const Path& file : files_of(*inventory.game)) {
        effort.report();
        const Holds holds = linked.contains(file) ? Holds::Other : what_file_holds(content.library(), file);
        try {
            if (holds == Holds::Map && !is_rule_map(*content.library().get<Map>(file)))
                inventory.loose.game_maps.push_back(content.game_map(file));
            else if (holds == Holds::Script)
                inventory.loose.scripts.push_back(content.script(file));
        } catch (const Error& error) {
            inventory.unplayable.push_back(error);
        }
    }
}

template <class T>
std::vector<T> both(std::vector<T> first, const std::vector<T>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

std::vector<GameMapRef> Inventory::all_game_maps() const {
    return both(linked.game_maps, loose.game_maps);
}

std::vector<ScriptRef> Inventory::all_scripts() const {
    return both(linked.scripts, loose.scripts);
}

std::vector<Path> worlds_in_play(GameContent& content, const Reachable& played) {
    std::set<Path> homeless;
    for (const GameMapRef& game_map : played.game_maps)
        homeless.insert(game_map->map->file);
    std::vector<Path> worlds;
    for (const Path& file : world_files(*content.game())) {
        const std::size_t before = homeless.size();
        try {
            for (const auto world = content.library().get<MapWorld>(file); const WorldEntry& entry : world->maps)
                homeless.erase(entry.map);
        } catch (const Error&) {
            continue; // If play reads it, it is among the failures.
        }
        if (homeless.size() < before)
            worlds.push_back(file);
    }
    return worlds;
}

Inventory take_inventory(GameContent& content, bool only_played, Effort& effort) {
    Inventory inventory{content.game()};
    if (content.library().exists(inventory.game->start_map))
        inventory.linked = gather_reachable(content, inventory.game->start_map);
    if (inventory.game->lone)
        return inventory;
    if (only_played) {
        inventory.worlds = worlds_in_play(content, inventory.linked);
    } else {
        inventory.worlds = world_files(*inventory.game);
        add_loose_files(content, inventory, effort);
    }
    return inventory;
}

} // namespace bramble::checker
